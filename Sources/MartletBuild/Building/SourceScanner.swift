internal import SwiftSyntax

/// Reads one file for `SourceFile`.
final class SourceScanner: SyntaxVisitor {
  private let conditions: Conditions
  private let isActive: (Syntax) -> Bool
  private(set) var declaresMain: Bool = false
  private(set) var imports: Set<String> = []
  private(set) var names: Set<String> = []
  private(set) var topLevel: Set<String> = []
  private(set) var extended: Set<String> = []
  private(set) var members: Set<String> = []
  private(set) var marks: [(position: AbsolutePosition, cause: Cause)] = []
  private(set) var edits: [(range: Range<Int>, text: String)] = []

  init(_ tree: SourceFileSyntax, conditions: Conditions) {
    (self.conditions, isActive) = (conditions, conditions.active(in: tree))
    super.init(viewMode: .sourceAccurate)
    walk(tree)
  }

  private func replace(_ node: some SyntaxProtocol, with text: String) {
    edits.append(
      (node.positionAfterSkippingLeadingTrivia.utf8Offset..<node.endPositionBeforeTrailingTrivia.utf8Offset, text))
  }

  private func mark(_ node: some SyntaxProtocol, _ cause: Cause) {
    if isActive(Syntax(node)) { marks.append((node.positionAfterSkippingLeadingTrivia, cause)) }
  }

  override func visit(_ node: ImportDeclSyntax) -> SyntaxVisitorContinueKind {
    guard let name = node.path.first?.name.text, isActive(Syntax(node)) else { return .skipChildren }
    if conditions.modules.contains(name) {
      imports.insert(name)
      // Apple's frameworks have submodules, and ours do not.
      if node.path.count > 1, node.importKindSpecifier == nil { replace(node.path, with: name) }
    } else {
      mark(node, Compatibility.cause(ofMissingFramework: name))
      // Without the import, the compiler goes on to find what else is missing.
      replace(node, with: "")
    }
    return .skipChildren
  }

  override func visit(_ node: AttributeSyntax) -> SyntaxVisitorContinueKind {
    switch node.attributeName.trimmedDescription {
    case "UIApplicationMain", "NSApplicationMain":
      replace(node, with: "@main")
      fallthrough
    case "main": declaresMain = declaresMain || isActive(Syntax(node))
    case "objc", "objcMembers", "IBAction", "IBOutlet", "NSManaged": mark(node, Compatibility.objectiveC)
    default: break
    }
    return .visitChildren
  }

  override func visit(_ node: MacroExpansionExprSyntax) -> SyntaxVisitorContinueKind {
    if ["selector", "keyPath"].contains(node.macroName.text) { mark(node, Compatibility.objectiveC) }
    return .visitChildren
  }

  override func visit(_ node: FunctionCallExprSyntax) -> SyntaxVisitorContinueKind {
    if let member = node.calledExpression.as(MemberAccessExprSyntax.self)?.declName,
      let cause = Compatibility.cause(ofIdleCall: member.baseName.text)
    {
      mark(member, cause)
    }
    guard let name = node.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text else {
      return .visitChildren
    }
    if let cause = Compatibility.cause(ofIdleCall: name), name.first?.isUppercase == true { mark(node, cause) }
    guard ["os", "canImport"].contains(name),
      sequence(first: Syntax(node), next: \.parent).contains(where: {
        $0.keyPathInParent == \IfConfigClauseSyntax.condition
      })
    else { return .visitChildren }
    let argument: String = node.arguments.trimmedDescription
    if name == "os", conditions.isChosen(system: argument) { replace(node, with: "(true)") }
    if name == "canImport", conditions.hides(argument) { replace(node, with: "(false)") }
    return .skipChildren
  }

  override func visit(_ token: TokenSyntax) -> SyntaxVisitorContinueKind {
    guard case .identifier(let name) = token.tokenKind, isActive(Syntax(token)) else { return .skipChildren }
    names.insert(name)
    guard let parent = token.parent,
      parent.is(IdentifierPatternSyntax.self) || parent.asProtocol(NamedDeclSyntax.self)?.name == token,
      let declaration = sequence(first: parent, next: \.parent).first(where: { $0.is(DeclSyntax.self) })
    else { return .skipChildren }
    let modifiers: [String] =
      declaration.asProtocol(WithModifiersSyntax.self)?.modifiers.filter { $0.detail == nil }.map(\.name.text) ?? []
    let owner: Syntax? = sequence(first: declaration, next: \.parent).dropFirst().first {
      ($0.is(DeclSyntax.self) && !$0.is(IfConfigDeclSyntax.self)) || $0.is(ExprSyntax.self)
    }
    if modifiers.contains("private") || modifiers.contains("fileprivate") {
      members.insert(name)
    } else if owner == nil {
      topLevel.insert(name)
    } else if owner?.is(ExtensionDeclSyntax.self) == true {
      extended.insert(name)
    } else {
      members.insert(name)
    }
    return .skipChildren
  }
}
