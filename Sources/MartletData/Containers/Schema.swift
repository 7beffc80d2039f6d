/// The classes of models that a container holds.
public final class Schema: Hashable, Sendable {
  /// The version of a schema.
  public struct Version: Hashable, Comparable, Codable, Sendable, CustomStringConvertible {
    /// The parts of the version.
    public let major: Int, minor: Int, patch: Int

    /// Creates a version.
    public init(_ major: Int, _ minor: Int, _ patch: Int) {
      (self.major, self.minor, self.patch) = (major, minor, patch)
    }

    public var description: String { "\(major).\(minor).\(patch)" }
    public static func < (a: Self, b: Self) -> Bool { (a.major, a.minor, a.patch) < (b.major, b.minor, b.patch) }
  }

  /// The classes that were given and all that they are related to, by name.
  public let entities: [Entity]
  /// The version.
  public var version: Version { declaredVersion ?? Version(1, 0, 0) }
  let declaredVersion: Version?

  /// Creates a schema of some classes, and of all that they are related to.
  public convenience init(_ types: [any PersistentModel.Type], version: Version? = nil) {
    self.init(entities: types.map { $0._entity }, version: version)
  }

  init(entities given: [Entity], version: Version?) {
    var (found, waiting): (Set<Entity>, [Entity]) = ([], given)
    while let entity = waiting.popLast() {
      if found.insert(entity).inserted { waiting += entity.relationships.map(\.target) }
    }
    (entities, declaredVersion) = (found.sorted { $0.name < $1.name }, version)
  }

  /// Creates a schema of some classes, and of all that they are related to.
  public convenience init(_ types: any PersistentModel.Type..., version: Version? = nil) {
    self.init(types, version: version)
  }

  /// Creates the schema of a version of an app.
  public convenience init(versionedSchema: any VersionedSchema.Type) {
    self.init(versionedSchema.models, version: versionedSchema.versionIdentifier)
  }

  /// The classes, by their names.
  public var entitiesByName: [String: Entity] { Dictionary(entities.map { ($0.name, $0) }) { first, _ in first } }

  public static func == (a: Schema, b: Schema) -> Bool { a.entities == b.entities && a.version == b.version }
  public func hash(into hasher: inout Hasher) { hasher.combine(entities) }

  func check() throws {
    var faults: [String] = entities.compactMap(\.fault)
    for (first, second) in zip(entities, entities.dropFirst()) where first.name == second.name {
      faults.append("two classes of models are named \(first.name)")
    }
    for end in entities.flatMap(\.relationships) where end.options.inverse != nil {
      if end.opposite.keyPath != end.options.inverse || end.opposite.opposite !== end {
        faults.append(
          "the inverse of \(end.fullName) must be another relationship, to \(end.entity.name), that has no other inverse"
        )
      }
    }
    if let fault = faults.first { throw SwiftDataError(.invalidModel, fault) }
  }
}

/// The classes of models of one version of an app.
public protocol VersionedSchema: SendableMetatype {
  /// The classes.
  static var models: [any PersistentModel.Type] { get }
  /// The version.
  static var versionIdentifier: Schema.Version { get }
}

/// How a store goes from each version of a schema to the next.
public protocol SchemaMigrationPlan: SendableMetatype {
  /// The versions, from the oldest.
  static var schemas: [any VersionedSchema.Type] { get }
  /// The steps between them.
  static var stages: [MigrationStage] { get }
}

/// A step from one version of a schema to another.
public enum MigrationStage: Sendable {
  /// An automatic step.
  case lightweight(fromVersion: any VersionedSchema.Type, toVersion: any VersionedSchema.Type)
  /// An automatic step, with code that runs before it on the old models, and after it on the new ones.
  case custom(
    fromVersion: any VersionedSchema.Type, toVersion: any VersionedSchema.Type,
    willMigrate: (@Sendable (ModelContext) throws -> Void)?, didMigrate: (@Sendable (ModelContext) throws -> Void)?)
}
