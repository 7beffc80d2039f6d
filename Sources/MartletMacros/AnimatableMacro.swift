import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Adds the conformance to `Animatable`, and data that holds each stored variable.
struct AnimatableMacro: MemberMacro, ExtensionMacro {
  static func expansion(
    of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
    conformingTo protocols: [TypeSyntax],
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    let names: [String] = declaration.memberBlock.members.compactMap { $0.decl.as(VariableDeclSyntax.self) }
      .filter {
        $0.bindingSpecifier.text == "var" && $0.attributes.isEmpty
          && !$0.modifiers.contains { $0.name.text == "static" }
      }
      .flatMap(\.bindings).filter(isStored).map(\.pattern.trimmedDescription)
    let access: String = declaration.modifiers.first { ["public", "package"].contains($0.name.text) }?.name.text ?? ""
    return [
      """
      \(raw: access) nonisolated var animatableData: _AnimatableProperties {
        get { _AnimatableProperties.zero\(raw: names.map { ".adding(self.\($0))" }.joined()) }
        set { \(raw: names.enumerated().map { "newValue.assign(\($0), to: &self.\($1))" }.joined(separator: "; ")) }
      }
      """
    ]
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingExtensionsOf type: some TypeSyntaxProtocol,
    conformingTo protocols: [TypeSyntax], in context: some MacroExpansionContext
  ) throws -> [ExtensionDeclSyntax] {
    protocols.isEmpty ? [] : [try ExtensionDeclSyntax("extension \(type.trimmed): nonisolated Animatable {}")]
  }

  private static func isStored(_ binding: PatternBindingSyntax) -> Bool {
    guard let block = binding.accessorBlock else { return true }
    return block.accessors.as(AccessorDeclListSyntax.self)?.allSatisfy {
      ["willSet", "didSet"].contains($0.accessorSpecifier.text)
    } ?? false
  }
}

/// Only marks a variable.
struct AnimatableIgnoredMacro: PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] { [] }
}
