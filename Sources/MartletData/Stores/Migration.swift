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
  private(set) var target: Layout

  init(to schema: Schema, plan: (any SchemaMigrationPlan.Type)?) {
    self.schema = schema
    (versions, stages) = (
      plan?.schemas.map(Schema.init(versionedSchema:)).sorted { $0.version < $1.version } ?? [], plan?.stages ?? []
    )
    target = Layout(schema)
    // A container that is given classes has no version of its own.
    if !versions.contains(schema),
      let match = versions.last(where: { Set($0.entities).isSuperset(of: schema.entities) })
    {
      target.version = match.version
    }
  }

  func run(on store: Store, _ connection: Connection) throws {
    guard try Layout(readFrom: connection) != target else { return }
    guard store.configuration.allowsSave else {
      if try Layout(readFrom: connection).entities == target.entities { return }
      throw SwiftDataError(.unreadable, "the store needs migrating, but it is read-only")
    }
    var backup: URL?
    do {
      try store.transaction {
        // Another copy of the app may have migrated it meanwhile.
        var layout: Layout = try Layout(readFrom: connection)
        let steps: [Step] = try steps(from: layout)
        if losesData(steps, from: layout) { backup = try store.file.map(Self.backUp) }
        for step in steps {
          if let before = step.before, let from = step.from { try run(before, on: store, as: from) }
          try Reshaping(from: layout, to: step.to).apply(to: connection)
          layout = Layout(step.to)
          if let after = step.after { try run(after, on: store, as: step.to) }
        }
        try checkRequiredLinks(connection)
        try connection.run("UPDATE `$schema` SET layout = ?", [target.text])
      }
    } catch {
      if let backup { unlink(backup.path) }
      throw error
    }
    store.schema = schema
  }

  private func steps(from stored: Layout) throws -> [Step] {
    guard stored.version <= target.version else {
      throw SwiftDataError(
        .newerStore, "the store has version \(stored.version) of the schema, and the app has \(target.version)")
    }
    guard stored.version < target.version, !versions.isEmpty else { return [Step(to: schema)] }
    let alike: [Schema] = versions.filter { Layout($0).entities == stored.entities }
    guard
      var current = alike.first(where: { $0.version == stored.version }) ?? alike.first
        ?? versions.first(where: { $0.version == stored.version })
    else {
      throw SwiftDataError(.unknownSchema, "the migration plan has no schema of the store's version, \(stored.version)")
    }
    var steps: [Step] = [Step(to: current)]
    while let next = versions.first(where: { $0.version > current.version && $0.version <= target.version }) {
      let planned: [Step] = stages.map { stage in
        switch stage {
        case .lightweight(let from, let to): Step(from: Schema(versionedSchema: from), to: Schema(versionedSchema: to))
        case .custom(let from, let to, let before, let after):
          Step(from: Schema(versionedSchema: from), to: Schema(versionedSchema: to), before: before, after: after)
        }
      }
      let step: Step =
        planned.first { $0.from?.version == current.version && (next.version...target.version).contains($0.to.version) }
        ?? Step(to: next)
      steps.append(step)
      current = step.to
    }
    return steps + [Step(to: schema)]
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
