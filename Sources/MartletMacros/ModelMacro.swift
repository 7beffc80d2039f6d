import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Makes a class persistent. It describes the class, and marks each stored property with its index in that description.
struct ModelMacro: MemberMacro, MemberAttributeMacro, ExtensionMacro {
  static func expansion(
    of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
    conformingTo protocols: [TypeSyntax],
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    guard let model = declaration.as(ClassDeclSyntax.self), model.genericParameterClause == nil else {
      throw MacroExpansionErrorMessage("@Model goes on a class that is not generic")
    }
    let conditional: [DeclSyntax] = declaration.memberBlock.members.compactMap { $0.decl.as(IfConfigDeclSyntax.self) }
      .flatMap(\.clauses).compactMap { $0.elements?.as(MemberBlockItemListSyntax.self) }.joined().map(\.decl)
    if let property = conditional.lazy.compactMap({ PersistedProperty($0) }).first {
      throw MacroExpansionErrorMessage(
        "\(property.name) is inside #if, where it cannot be saved. Move it out, or mark it @Transient.")
    }
    let (type, access): (String, String) = (model.name.text, declaration.publicAccess)
    let properties: [String] = PersistedProperty.all(in: declaration).map { property in
      let options: String =
        property.variable.attributes.compactMap { $0.as(AttributeSyntax.self) }
        .filter { ["Attribute", "Relationship"].contains($0.baseName) }
        .map { ".\($0.baseName.lowercased())(\($0.arguments?.trimmedDescription ?? ""))" }.last ?? ".attribute()"
      return """
        entity.add("\(property.name)", \\\(type).\(property.spelling), { $0._stored_\(property.name) }, { $0._stored_\(property.name) = $1 }, \(options))
        """
    }
    let constraints: [String] = declaration.memberBlock.members.compactMap { $0.decl.as(MacroExpansionDeclSyntax.self) }
      .filter { ["Unique", "Index"].contains($0.macroName.text) }
      .map { "entity.\($0.macroName.text.lowercased())(\($0.arguments.trimmedDescription))" }
    return [
      "\(raw: access)let _record = SwiftData._ModelRecord()",
      "private init(_blank: Swift.Void) {}",
      """
      \(raw: access)static let _entity = SwiftData.Schema.Entity(
        "\(raw: type)", identity: [\\\(raw: type).persistentModelID, \\\(raw: type).id], make: { \(raw: type)(_blank: ()) }
      ) { (entity: SwiftData._EntityBuilder<\(raw: type)>) in
        \(raw: (properties + constraints).joined(separator: "\n  "))
      }
      """,
    ]
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingAttributesFor member: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [AttributeSyntax] {
    guard let name = PersistedProperty(member)?.name,
      let index = PersistedProperty.all(in: declaration).firstIndex(where: { $0.name == name })
    else { return [] }
    return ["@SwiftData._Persisted(\(raw: index))"]
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingExtensionsOf type: some TypeSyntaxProtocol,
    conformingTo protocols: [TypeSyntax], in context: some MacroExpansionContext
  ) throws -> [ExtensionDeclSyntax] {
    try protocols.map { try ExtensionDeclSyntax("nonisolated extension \(type.trimmed): \($0) {}") }
  }
}

/// Gives a property of a model its accessors and its storage, which is nil until the value is set or loaded.
struct PersistedMacro: AccessorMacro, PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [AccessorDeclSyntax] {
    guard let property = PersistedProperty(declaration), let index = node.arguments else { return [] }
    return [
      "get { _value(at: \(index), _stored_\(raw: property.name)) }",
      "set { if _isPlain(at: \(index)) { _stored_\(raw: property.name) = .some(newValue) } else { _setValue(newValue, at: \(index)) } }",
    ]
  }

  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    guard let property = PersistedProperty(declaration) else { return [] }
    let type: String? = property.binding.typeAnnotation.map {
      $0.type.as(ImplicitlyUnwrappedOptionalTypeSyntax.self).map { "\($0.wrappedType.trimmed)?" }
        ?? $0.type.trimmedDescription
    }
    let annotation: String = type.map { ": Swift.Optional<\($0)>" } ?? ""
    let value: String = property.binding.initializer.map { " = Swift.Optional.some(\($0.value.trimmed))" } ?? " = nil"
    return ["private var _stored_\(raw: property.name)\(raw: annotation)\(raw: value)"]
  }
}

/// `@Attribute`, `#Unique` and their kin, which only `@Model` reads.
struct ModelMarkMacro: PeerMacro, DeclarationMacro {
  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] { [] }

  static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext)
    -> [DeclSyntax]
  { [] }
}

/// Gives an actor a context of its own.
struct ModelActorMacro: MemberMacro, ExtensionMacro {
  static func expansion(
    of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
    conformingTo protocols: [TypeSyntax],
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    guard declaration.is(ActorDeclSyntax.self) else { throw MacroExpansionErrorMessage("@ModelActor goes on an actor") }
    let access: String = declaration.publicAccess
    return [
      "\(raw: access)nonisolated let modelExecutor: any SwiftData.ModelExecutor",
      "\(raw: access)nonisolated let modelContainer: SwiftData.ModelContainer",
      """
      \(raw: access)init(modelContainer: SwiftData.ModelContainer) {
        self.modelExecutor = SwiftData.DefaultSerialModelExecutor(modelContext: SwiftData.ModelContext(modelContainer))
        self.modelContainer = modelContainer
      }
      """,
    ]
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingExtensionsOf type: some TypeSyntaxProtocol,
    conformingTo protocols: [TypeSyntax], in context: some MacroExpansionContext
  ) throws -> [ExtensionDeclSyntax] {
    try protocols.map { try ExtensionDeclSyntax("extension \(type.trimmed): \($0) {}") }
  }
}

private struct PersistedProperty {
  let variable: VariableDeclSyntax
  let binding: PatternBindingSyntax
  /// As written, with any backticks.
  let spelling: String

  var name: String { spelling.filter { $0 != "`" } }

  init?(_ declaration: some DeclSyntaxProtocol) {
    guard let variable = declaration.as(VariableDeclSyntax.self), let binding = variable.bindings.first,
      let pattern = binding.pattern.as(IdentifierPatternSyntax.self),
      !variable.modifiers.contains(where: { ["static", "class", "lazy"].contains($0.name.text) }),
      !variable.attributes.contains(where: { $0.as(AttributeSyntax.self)?.baseName == "Transient" })
    else { return nil }
    if let block = binding.accessorBlock {
      guard case .accessors(let accessors) = block.accessors,
        accessors.allSatisfy({ ["willSet", "didSet"].contains($0.accessorSpecifier.text) })
      else { return nil }
    }
    (self.variable, self.binding, spelling) = (variable, binding, pattern.identifier.text)
  }

  static func all(in declaration: some DeclGroupSyntax) -> [PersistedProperty] {
    declaration.memberBlock.members.compactMap { PersistedProperty($0.decl) }
  }
}

extension AttributeSyntax {
  fileprivate var baseName: String { attributeName.lastToken(viewMode: .sourceAccurate)?.text ?? "" }
}

extension DeclGroupSyntax {
  fileprivate var publicAccess: String {
    modifiers.lazy.compactMap { ["public": "public ", "open": "public ", "package": "package "][$0.name.text] }.first
      ?? ""
  }
}
