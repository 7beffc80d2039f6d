import Foundation
import MartletFoundation
import MartletSupport
import Synchronization

/// Opens the stores of a schema, and migrates them if need be.
public final class ModelContainer: Equatable, @unchecked Sendable {
  let database: Database
  private var knownMainContext: ModelContext?

  /// The classes of models that it holds.
  public var schema: Schema { database.schema }
  /// Its stores.
  public var configurations: Set<ModelConfiguration> { Set(database.stores.map(\.configuration)) }

  /// The context that views use. It saves by itself.
  @MainActor public var mainContext: ModelContext {
    if let knownMainContext { return knownMainContext }
    let context: ModelContext = database.mainContext ?? ModelContext(database)
    (context.autosaveEnabled, context.queue, context.owner) = (true, .main, self)
    (knownMainContext, database.mainContext) = (context, context)
    return context
  }

  init(_ database: Database) { self.database = database }

  /// Opens the stores of a schema. With no configuration, there is one in the app's folder.
  public convenience init(
    for schema: Schema, migrationPlan: (any SchemaMigrationPlan.Type)? = nil, configurations: [ModelConfiguration]
  ) throws {
    try schema.check()
    let all: [ModelConfiguration] = configurations.isEmpty ? [ModelConfiguration()] : configurations
    let files: [URL] = all.filter { !$0.isStoredInMemoryOnly }.map(\.url)
    guard Set(files).count == files.count else {
      throw SwiftDataError(.unreadable, "two configurations have the same file. Give each a name.")
    }
    // What no configuration names goes in the one that names nothing or, if there is only one, in that.
    let stores: [Store] = try all.map {
      try Store($0, schema: (all.count > 1 ? $0.schema : nil) ?? schema, plan: migrationPlan)
    }
    self.init(
      Database(
        schema,
        stores: stores.filter { $0.configuration.schema != nil } + stores.filter { $0.configuration.schema == nil }))
  }

  /// Opens the stores of a schema.
  public convenience init(
    for schema: Schema, migrationPlan: (any SchemaMigrationPlan.Type)? = nil, configurations: ModelConfiguration...
  ) throws {
    try self.init(for: schema, migrationPlan: migrationPlan, configurations: configurations)
  }

  /// Opens the stores of some classes, and of all that they are related to.
  public convenience init(
    for types: any PersistentModel.Type..., migrationPlan: (any SchemaMigrationPlan.Type)? = nil,
    configurations: ModelConfiguration...
  ) throws {
    try self.init(for: Schema(types), migrationPlan: migrationPlan, configurations: configurations)
  }

  /// Removes every model, and saves.
  public func erase() throws {
    let context: ModelContext = ModelContext(self)
    for entity in schema.entities { for model in try context.table(entity).load("", []) { context.remove(model) } }
    try context.save()
  }

  /// The same as `erase`, with a failure reported rather than thrown.
  public func deleteAllData() { do { try erase() } catch { database.report(error) } }

  public static func == (a: ModelContainer, b: ModelContainer) -> Bool { a.database === b.database }
}

/// What the contexts of a container share.
final class Database: @unchecked Sendable {
  private struct Member: @unchecked Sendable {
    weak var inbox: Inbox?
  }

  let schema: Schema
  let stores: [Store]
  weak var mainContext: ModelContext?
  private let members: Mutex<[Member]> = Mutex([])

  init(_ schema: Schema, stores: [Store]) { (self.schema, self.stores) = (schema, stores) }

  func store(for entity: Schema.Entity) throws -> Store {
    if let store = stores.first(where: { $0.schema.entities.contains(entity) }) { return store }
    throw SwiftDataError(
      .invalidModel,
      stores.isEmpty
        ? "there is no container for \(entity.name). Add .modelContainer(for: \(entity.name).self) to the scene or the preview."
        : "\(entity.name) is not in the container's schema. Add it to the types that the container is made for.")
  }

  /// The relationships of an entity, and the hidden inverses of those that lead to it.
  func ends(of entity: Schema.Entity) -> [Schema.Relationship] {
    entity.relationships
      + schema.entities.flatMap(\.relationships).map(\.opposite).filter { $0.isHidden && $0.entity === entity }
  }

  /// For a failure that no caller can be told of.
  func report(_ error: any Error) { Diagnostics.report(error.localizedDescription) }

  func add(_ inbox: Inbox) { members.withLock { $0 = $0.filter { $0.inbox != nil } + [Member(inbox: inbox)] } }

  /// Nil keys mean that anything may have changed.
  func post(_ keys: [Schema.Entity: Set<Int64>]?, from sender: Inbox?) {
    for inbox in members.withLock({ $0 }).compactMap(\.inbox) where inbox !== sender { inbox.receive(keys) }
  }

  var hasSeveralContexts: Bool { members.withLock { $0.count { $0.inbox != nil } > 1 } }
}

/// The rows that other contexts have saved, and that one context has yet to catch up with.
final class Inbox: @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var keys: [Schema.Entity: Set<Int64>]? = [:]
  private var onArrival: (@Sendable () -> Void)?

  func setAction(_ action: @escaping @Sendable () -> Void) { lock.withLock { onArrival = action } }

  fileprivate func receive(_ new: [Schema.Entity: Set<Int64>]?) {
    let action: (@Sendable () -> Void)? = lock.withLock {
      if let new { for (entity, more) in new { keys?[entity, default: []].formUnion(more) } } else { keys = nil }
      // A context that is not in use must not gather keys for ever.
      if keys?.values.contains(where: { $0.count > 200_000 }) == true { keys = nil }
      return onArrival
    }
    action?()
  }

  func take() -> [Schema.Entity: Set<Int64>]? { lock.withLock { exchange(&keys, with: [:]) } }
}
