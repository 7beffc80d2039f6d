import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Turns `#Preview` into a type that conforms to `PreviewRegistry`, which is how previews are found at run time.
struct PreviewMacro: DeclarationMacro {
  static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext) throws
    -> [DeclSyntax]
  {
    guard let body = node.trailingClosure ?? node.arguments.last?.expression.as(ClosureExprSyntax.self),
      let place = context.location(of: node)
    else { throw MacroExpansionErrorMessage("#Preview needs a closure that makes its view") }
    let name: ExprSyntax = node.arguments.first.flatMap { $0.label == nil ? $0.expression : nil } ?? "nil"
    let traits: [String] = node.arguments.drop { $0.label?.text != "traits" }.filter { $0.label?.text != "body" }.map(
      \.expression.trimmedDescription)
    var (properties, statements): ([String], [String]) = ([], [])
    for statement in body.statements {
      guard var variable = statement.item.as(VariableDeclSyntax.self),
        variable.attributes.contains(where: isPreviewable)
      else {
        statements.append(statement.trimmedDescription)
        continue
      }
      variable.attributes = variable.attributes.filter { !isPreviewable($0) }
      properties.append(variable.trimmedDescription)
    }
    // Inside the view, its modifiers would hide globals of the same names.
    let isOutside: Bool = properties.isEmpty
    let content: String = """
      \(hasReturn(Syntax(body.statements)) ? "" : "@ViewBuilder ")@MainActor \(isOutside ? "static " : "")func __content() -> any View {
      \(statements.joined(separator: "\n"))
      }
      """
    return [
      """
      nonisolated struct \(context.makeUniqueName("Preview")): PreviewRegistry {
        static var fileID: String { \(place.file) }
        static var line: Int { \(place.line) }
        static var name: String? { \(name) }
        \(raw: isOutside ? content : "")
        @MainActor struct __Preview: View {
          \(raw: properties.joined(separator: "\n"))
          var body: AnyView { AnyView(__content()) }
          \(raw: isOutside ? "" : content)
        }
        @MainActor static func makeView() -> AnyView { __Preview()._preview(\(raw: traits.joined(separator: ", "))) }
      }
      """
    ]
  }

  /// Closures and declarations have returns of their own.
  private static func hasReturn(_ node: Syntax) -> Bool {
    node.is(ReturnStmtSyntax.self)
      || (!node.is(ClosureExprSyntax.self) && !node.is(DeclSyntax.self)
        && node.children(viewMode: .sourceAccurate).contains(where: hasReturn))
  }

  private static func isPreviewable(_ attribute: AttributeListSyntax.Element) -> Bool {
    attribute.as(AttributeSyntax.self)?.attributeName.trimmedDescription == "Previewable"
  }
}

/// Only a marker, which `#Preview` reads.
struct PreviewableMacro: PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] { [] }
}
