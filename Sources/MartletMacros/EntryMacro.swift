import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Turns a property of `EnvironmentValues` or `ContainerValues` into a key type and accessors that use it.
struct EntryMacro: AccessorMacro, PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [AccessorDeclSyntax] {
    // The peer expansion reports what is wrong, and once is enough.
    guard let key = try? entry(declaration).key else { return ["get { fatalError() }"] }
    return ["get { self[\(raw: key).self] }", "set { self[\(raw: key).self] = newValue }"]
  }

  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    let (key, binding): (String, PatternBindingSyntax) = try entry(declaration)
    let owner: String? = context.lexicalContext.first?.as(ExtensionDeclSyntax.self)?.extendedType.lastToken(
      viewMode: .sourceAccurate)?.text
    guard
      let keyProtocol = [
        "EnvironmentValues": "EnvironmentKey", "ContainerValues": "ContainerValueKey",
        "FocusedValues": "FocusedValueKey", "Transaction": "TransactionKey",
      ][owner ?? ""]
    else {
      throw MacroExpansionErrorMessage(
        "@Entry goes in an extension of EnvironmentValues, ContainerValues, FocusedValues or Transaction")
    }
    let value: String = binding.initializer?.value.trimmedDescription ?? "nil"
    let type: String? = binding.typeAnnotation?.type.trimmedDescription
    if let type, owner == "FocusedValues" {
      return ["private struct \(raw: key): FocusedValueKey { typealias Value = _Unwrapped<\(raw: type)> }"]
    }
    let defaultValue: String =
      type.map { "static var defaultValue: \($0) { \(value) }" }
      ?? "nonisolated(unsafe) static var defaultValue = \(value)"
    return ["private struct \(raw: key): \(raw: keyProtocol) { \(raw: defaultValue) }"]
  }

  private static func entry(_ declaration: some DeclSyntaxProtocol) throws -> (
    key: String, binding: PatternBindingSyntax
  ) {
    guard let variable = declaration.as(VariableDeclSyntax.self), variable.bindingSpecifier.text == "var",
      let binding = variable.bindings.first,
      let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.identifier?.name
    else { throw MacroExpansionErrorMessage("@Entry goes on a stored 'var'") }
    let type: String = binding.typeAnnotation?.type.trimmedDescription ?? ""
    guard binding.initializer != nil || type.hasSuffix("?") || type.hasPrefix("Optional<") else {
      throw MacroExpansionErrorMessage("@Entry needs a default value, unless its type is optional")
    }
    return ("__Key_\(name)", binding)
  }
}
