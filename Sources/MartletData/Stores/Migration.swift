import Foundation
import MartletSQLite
import MartletSupport

/// Brings a store to a schema, through the stages of a plan, in one transaction.
struct Migration {
  private struct Step {
    var from: Schema?
    let to: Schema
    var before: ((ModelContext) throws -> Void)?
    var after: ((ModelContext) throws -> Void)?
  }

  private let schema: Schema
  private let versions: [Schema]
  private let stages: [MigrationStage]
  /// The classes that the container has and the plan does not. They go through its stages unchanged.
  private let unplanned: [Schema.Entity]
  private(set) var target: Layout

  init(to schema: Schema, plan: (any SchemaMigrationPlan.Type)?) {
    let versions: [Schema] = plan?.schemas.map(Schema.init(versionedSchema:)).sorted { $0.version < $1.version } ?? []
    (self.schema, self.versions, stages) = (schema, versions, plan?.stages ?? [])
    let planned: Set<String> = Set(versions.flatMap(\.entities).map(\.name))
    unplanned = schema.entities.filter {
      planned.isDisjoint(with: Schema(entities: [$0], version: nil).entitiesByName.keys)
    }
    target = Layout(schema)
    // A container that is given classes has no version of its own.
    let shares: (Schema) -> Int = { Set($0.entities).intersection(schema.entities).count }
    target.version = target.version ?? versions.reversed().max { shares($0) < shares($1) }?.version
  }

  func run(on store: Store, _ connection: Connection) throws {
    guard case let found = try split(Layout(readFrom: connection)).own,
      found.entities != target.entities || found.version != target.version ?? found.version
    else { return }
    guard store.configuration.allowsSave else {
      if found.entities == target.entities { return }
      throw SwiftDataError(.unreadable, "the store needs migrating, but it is read-only")
    }
    var backup: URL?
    do {
      try store.transaction {
        // Another copy of the app may have migrated it meanwhile.
        var (layout, others): (Layout, [Layout.Entity]) = try split(Layout(readFrom: connection))
        var result: Layout = target
        (result.version, result.entities) = (
          target.version ?? layout.version, (target.entities + others).sorted { $0.name < $1.name }
        )
        let steps: [Step] = try steps(from: layout)
        if losesData(steps, from: layout) { backup = try store.file.map(Self.backUp) }
        for step in steps {
          if let before = step.before, let from = step.from { try run(before, on: store, as: from) }
          try Reshaping(from: layout, to: step.to).apply(to: connection)
          layout = Layout(step.to)
          if let after = step.after { try run(after, on: store, as: step.to) }
        }
        try checkRequiredLinks(connection)
        try connection.run("UPDATE `$schema` SET layout = ?", [result.text])
      }
    } catch {
      if let backup { unlink(backup.path) }
      throw error
    }
    store.schema = schema
  }

  /// Sets aside the models that another container of the program may be keeping in the same file: those whose classes
  /// it still has, and that are not linked to this container's.
  private func split(_ stored: Layout) -> (own: Layout, others: [Layout.Entity]) {
    let known: Set<String> = Set(([schema] + versions).flatMap(\.entities).map(\.name))
    var apart: Set<String> = Set(stored.entities.map(\.name)).subtracting(known)
    guard !apart.isEmpty else { return (stored, []) }
    apart.formIntersection(
      Conformances.types(conformingTo: (any PersistentModel).self).compactMap {
        ($0 as? any PersistentModel.Type)?._entity.name
      })
    let links: [[String]] = stored.entities.flatMap { entity in entity.relationships.map { [entity.name, $0.target] } }
    while let link = links.first(where: { $0.count(where: apart.contains) == 1 }) { apart.subtract(link) }
    var own: Layout = stored
    own.entities.removeAll { apart.contains($0.name) }
    return (own, stored.entities.filter { apart.contains($0.name) })
  }

  private func whole(_ version: Schema) -> Schema {
    Schema(entities: version.entities + unplanned, version: version.version)
  }

  private func steps(from stored: Layout) throws -> [Step] {
    let newest: Schema.Version = target.version ?? schema.version
    // An app that gives no version may be an older one, so it is not allowed to drop anything.
    if let version = stored.version, version > newest,
      target.version != nil || Reshaping(from: stored, to: schema).dropsData
    {
      throw SwiftDataError(.newerStore, "the store has version \(version) of the schema, and the app has \(newest)")
    }
    guard !versions.isEmpty, stored.version != newest else { return [Step(to: schema)] }
    var current: Schema = try start(of: stored)
    var steps: [Step] = [Step(to: whole(current))]
    let planned: [Step] = stages.map { stage in
      switch stage {
      case .lightweight(let from, let to):
        Step(from: whole(Schema(versionedSchema: from)), to: whole(Schema(versionedSchema: to)))
      case .custom(let from, let to, let before, let after):
        Step(
          from: whole(Schema(versionedSchema: from)), to: whole(Schema(versionedSchema: to)), before: before,
          after: after)
      }
    }
    while let next = versions.first(where: { $0.version > current.version && $0.version <= newest }) {
      let step: Step =
        planned.first { $0.from?.version == current.version && (next.version...newest).contains($0.to.version) }
        ?? Step(to: whole(next))
      steps.append(step)
      current = step.to
    }
    return steps + [Step(to: schema)]
  }

  /// The plan's schema that the store has, or can be given with no loss.
  private func start(of stored: Layout) throws -> Schema {
    var planned: Layout = stored
    planned.entities.removeAll { entity in unplanned.contains { $0.name == entity.name } }
    let alike: [Schema] = versions.filter { Layout($0).entities == planned.entities }
    let named: Schema? = stored.version == nil ? versions.first : versions.first { $0.version == stored.version }
    guard let found = alike.first(where: { $0.version == stored.version }) ?? alike.first ?? named,
      !Reshaping(from: planned, to: found).dropsData
    else { throw SwiftDataError(.unknownSchema, "the store has none of the migration plan's schemas") }
    return found
  }

  /// The app's own code may do anything.
  private func losesData(_ steps: [Step], from stored: Layout) -> Bool {
    zip([stored] + steps.map { Layout($0.to) }, steps).contains { layout, step in
      step.before != nil || step.after != nil || Reshaping(from: layout, to: step.to).dropsData
    }
  }

  /// The migration's lock keeps writers out, while another connection reads the store as it was.
  private static func backUp(_ file: URL) throws -> URL {
    let stamp: String = Date().formatted(
      .iso8601.year().month().day().dateSeparator(.omitted).time(includingFractionalSeconds: true).timeSeparator(
        .omitted))
    let backup: URL = file.appendingPathExtension("backup-\(stamp)")
    guard case let descriptor = open(backup.path, O_CREAT | O_EXCL | O_CLOEXEC, 0o600), descriptor >= 0 else {
      throw SystemError()
    }
    defer { close(descriptor) }
    do {
      try Connection(path: file.path).run("VACUUM INTO ?", [.text(backup.path)])
      guard fsync(descriptor) == 0 else { throw SystemError() }
    } catch {
      unlink(backup.path)
      throw error
    }
    return backup
  }

  private func run(_ code: (ModelContext) throws -> Void, on store: Store, as version: Schema) throws {
    store.schema = version
    let context: ModelContext = ModelContext(Database(version, stores: [store]))
    try code(context)
    try context.save()
  }

  private func checkRequiredLinks(_ connection: Connection) throws {
    for end in schema.entities.flatMap(\.relationships) where end.isRequired {
      let sql: String =
        "SELECT 1 FROM \(quoted(end.entity.name)) WHERE `$key` NOT IN (SELECT \(end.column) FROM \(quoted(end.table))) LIMIT 1"
      guard try connection.values(sql).isEmpty else {
        throw SwiftDataError(
          .unreadable, "the store cannot be migrated: \(end.fullName) is not optional, and some models have none")
      }
    }
  }
}
