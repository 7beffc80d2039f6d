import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Stores a `Query` beside a property. A property wrapper could not infer the element from the property's type.
struct QueryMacro: AccessorMacro, PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [AccessorDeclSyntax] {
    guard let name = property(declaration)?.name else {
      throw MacroExpansionErrorMessage("@Query goes on a variable whose type is given, as in `var trips: [Trip]`")
    }
    return ["get { _\(raw: name).wrappedValue }"]
  }

  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] {
    guard let (name, type) = property(declaration) else { return [] }
    let arguments: String = node.arguments?.trimmedDescription ?? ""
    return ["private(set) var _\(raw: name): SwiftData.Query<\(type).Element, \(type)> = .init(\(raw: arguments))"]
  }

  private static func property(_ declaration: some DeclSyntaxProtocol) -> (name: String, type: TypeSyntax)? {
    guard let binding = declaration.as(VariableDeclSyntax.self)?.bindings.first, let type = binding.typeAnnotation?.type
    else { return nil }
    return (binding.pattern.trimmedDescription.filter { $0 != "`" }, type.trimmed)
  }
}
