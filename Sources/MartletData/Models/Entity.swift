import Foundation

extension Schema {
  /// Describes a class of models.
  public final class Entity: Hashable, @unchecked Sendable {
    /// The name of the class.
    public let name: String
    let make: () -> AnyModel
    let typed: (AnyObject) -> AnyModel
    /// The key paths that give a model's `persistentModelID`.
    let identity: [AnyKeyPath]
    private(set) var properties: [Property] = []
    /// The properties that hold values, and are saved.
    public private(set) var attributes: [Attribute] = []
    /// The properties that hold models.
    public private(set) var relationships: [Relationship] = []
    /// The attributes that are in the model's own row.
    private(set) var columns: [Attribute] = []
    /// The others, and the relationships.
    private(set) var loadedLater: [Property] = []
    private(set) var uniques: [[Property]] = []
    private(set) var indices: [[Property]] = []
    /// What is wrong with the class, for the container to report.
    private(set) var fault: String?

    public init<Model>(
      _ name: String, identity: [AnyKeyPath], make: @escaping () -> Model, describe: (_EntityBuilder<Model>) -> Void
    ) {
      (self.name, self.make, typed) = (name, make, { unsafeDowncast($0, to: Model.self) })
      self.identity = identity.filter { type(of: $0).valueType == PersistentIdentifier.self }
      describe(_EntityBuilder(entity: self))
      attributes = properties.compactMap { $0 as? Attribute }.filter { !$0.options.flags.contains(.ephemeral) }
      relationships = properties.compactMap { $0 as? Relationship }
      columns = attributes.filter { !$0.isExternal }
      loadedLater = attributes.filter(\.isExternal) + relationships
      uniques += properties.filter { $0.options.flags.contains(.unique) }.map { [$0] }
      if (uniques + indices).joined().contains(where: { $0 is Attribute && !columns.contains($0 as! Attribute) }) {
        fault = "an attribute of \(name) that is external or ephemeral cannot be unique or indexed"
      }
    }

    public static func == (a: Entity, b: Entity) -> Bool { a === b }
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

    func isPlain(at index: Int) -> Bool { !relationships.contains { $0.index == index } }

    func property(at keyPath: AnyKeyPath) -> Property? { properties.first { $0.keyPath == keyPath } }

    fileprivate func add(_ property: Property) { properties.append(property) }

    fileprivate func addGroups(_ groups: [[AnyKeyPath]], areUnique: Bool) {
      let found: [[Property]] = groups.map { $0.compactMap(property) }
      if found.map(\.count) != groups.map(\.count) {
        fault = "#Unique or #Index names a property that \(name) does not store"
      }
      if areUnique { uniques += found.filter { !$0.isEmpty } } else { indices += found }
    }
  }
}

/// What `@Attribute` or `@Relationship` says of a property.
public struct _PropertyOptions {
  var flags: [Schema.Attribute.Option] = []
  var originalName: String?
  var deleteRule: Schema.Relationship.DeleteRule = .nullify
  var counts: ClosedRange<Int> = 0...Int.max
  var inverse: AnyKeyPath?

  public static func attribute(
    _ options: Schema.Attribute.Option..., originalName: String? = nil, hashModifier: String? = nil
  ) -> Self {
    Self(flags: options, originalName: originalName)
  }

  public static func relationship(
    _ options: Schema.Relationship.Option..., deleteRule: Schema.Relationship.DeleteRule = .nullify,
    minimumModelCount: Int? = 0,
    maximumModelCount: Int? = 0, originalName: String? = nil, inverse: AnyKeyPath? = nil, hashModifier: String? = nil
  ) -> Self {
    let (least, most): (Int, Int) = (minimumModelCount ?? 0, maximumModelCount ?? 0)
    return Self(
      flags: options.isEmpty ? [] : [.unique], originalName: originalName, deleteRule: deleteRule,
      counts: least...(most > 0 ? max(least, most) : .max), inverse: inverse)
  }
}

/// What `@Model` describes a class to.
public struct _EntityBuilder<Model: PersistentModel> {
  let entity: Schema.Entity

  @_disfavoredOverload public func add<Value: Codable>(
    _ name: String, _ keyPath: KeyPath<Model, Value>, _ get: @escaping (Model) -> Value?,
    _ set: @escaping (Model, Value?) -> Void,
    _ options: _PropertyOptions
  ) {
    entity.add(TypedAttribute(Property.Origin(entity, name, keyPath, options), get: get, set: set))
  }

  public func add<Value: _Related>(
    _ name: String, _ keyPath: KeyPath<Model, Value>, _ get: @escaping (Model) -> Value?,
    _ set: @escaping (Model, Value?) -> Void,
    _ options: _PropertyOptions
  ) {
    entity.add(TypedRelationship(Property.Origin(entity, name, keyPath, options), get: get, set: set))
  }

  public func unique(_ groups: [PartialKeyPath<Model>]...) { entity.addGroups(groups, areUnique: true) }
  public func index(_ groups: [PartialKeyPath<Model>]...) { entity.addGroups(groups, areUnique: false) }
}

typealias Property = _Property

/// A stored property of a class of models.
public class _Property: Hashable {
  typealias Origin = (entity: Schema.Entity, name: String, keyPath: AnyKeyPath?, options: _PropertyOptions)

  /// Its name.
  public final let name: String
  /// Whether it may be nil.
  public final let isOptional: Bool
  final let entity: Schema.Entity
  final let keyPath: AnyKeyPath?
  final let options: _PropertyOptions
  final let index: Int
  /// What stands for it in Observation.
  final let signal: KeyPath<_ModelRecord, Void>

  init(_ origin: Origin, isOptional: Bool) {
    (entity, name, keyPath, options) = origin
    self.isOptional = isOptional
    index = keyPath == nil ? -1 : entity.properties.count
    signal = \.[signal: index]
  }

  final var fullName: String { "\(entity.name).\(name)" }

  /// Loads the value if need be.
  func value(in model: AnyModel) -> Any { preconditionFailure("Property is abstract") }
  func assign(_ value: UnsafeRawPointer, to model: AnyModel) {}
  /// Forgets the value, so that it is loaded when it is next read.
  func unload(_ model: AnyModel) {}

  public static func == (a: _Property, b: _Property) -> Bool { a === b }
  public final func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
