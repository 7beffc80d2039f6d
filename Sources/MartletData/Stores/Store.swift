import Foundation
import MartletFoundation
import MartletSQLite
import MartletSupport

/// A name, as SQL must have it. Backticks never turn into a text, as double quotes can.
func quoted(_ name: String) -> String { "`\(name.replacing("`", with: "``"))`" }

/// One SQLite file, or a database in memory. Contexts take turns with it.
final class Store {
  /// "MRTL"
  private static let applicationID: Int64 = 0x4D52_544C
  private static let formatVersion: Int64 = 1

  let configuration: ModelConfiguration
  /// It steps through the versions during a migration.
  var schema: Schema
  let file: URL?
  private let connection: Connection
  private let lock: NSRecursiveLock = NSRecursiveLock()
  private var dataVersion: [SQLValue] = []

  init(_ configuration: ModelConfiguration, schema: Schema, plan: (any SchemaMigrationPlan.Type)?) throws {
    (self.configuration, self.schema) = (configuration, schema)
    file = configuration.isStoredInMemoryOnly ? nil : configuration.url.absoluteURL
    do {
      let migration: Migration = Migration(to: schema, plan: plan)
      if let file, configuration.allowsSave, access(file.path, F_OK) != 0 {
        try Self.create(file, layout: migration.target)
      }
      connection = try Connection(path: file?.path, isReadOnly: file != nil && !configuration.allowsSave)
      if file == nil { try Self.format(connection, layout: migration.target) }
      try checkFormat()
      // With EXTRA, a commit also outlasts a power cut straight after it.
      try connection.run("PRAGMA synchronous = EXTRA")
      try connection.defineTextFunctions()
      try migration.run(on: self, connection)
      dataVersion = try connection.values("PRAGMA data_version")
    } catch {
      throw Self.explained(error, file: file, otherwise: .unreadable)
    }
  }

  /// The file appears whole or not at all, so an empty one is always a damaged one.
  private static func create(_ file: URL, layout: Layout) throws {
    try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    let draft: String = file.deletingLastPathComponent().appendingPathComponent(".\(UUID()).store").path
    guard case let descriptor = open(draft, O_CREAT | O_EXCL | O_CLOEXEC, 0o600), descriptor >= 0 else {
      throw SystemError()
    }
    close(descriptor)
    defer { unlink(draft) }
    try format(Connection(path: draft), layout: layout)
    // Another copy of the app may have been quicker. Some file systems have no links.
    guard link(draft, file.path) == 0 || errno == EEXIST || (errno == EPERM && rename(draft, file.path) == 0) else {
      throw SystemError()
    }
  }

  private static func format(_ connection: Connection, layout: Layout) throws {
    try connection.run("BEGIN")
    try connection.run("PRAGMA application_id = \(applicationID)")
    try connection.run("PRAGMA user_version = \(formatVersion)")
    try connection.run("CREATE TABLE `$schema` (layout TEXT NOT NULL)")
    try connection.run("INSERT INTO `$schema` VALUES (?)", [layout.text])
    for table in layout.tables { for sql in [table.definition] + table.indices { try connection.run(sql) } }
    try connection.run("COMMIT")
  }

  private func checkFormat() throws {
    guard try connection.values("PRAGMA application_id") == [.integer(Self.applicationID)] else {
      throw SwiftDataError(.unreadable, "the file is damaged, or is not a store of Martlet's")
    }
    guard try connection.values("PRAGMA user_version") == [.integer(Self.formatVersion)] else {
      throw SwiftDataError(.newerStore, "the store has a newer format than this version of Martlet reads")
    }
  }

  private static func explained(_ error: any Error, file: URL?, otherwise kind: SwiftDataError.Kind) -> SwiftDataError {
    let prefix: String = file.map { $0.path + ": " } ?? ""
    switch error {
    case let error as SwiftDataError:
      return error.description.hasPrefix(prefix) ? error : SwiftDataError(error.kind, prefix + error.description)
    case let error as SQLError: return SwiftDataError(kind, prefix + error.message)
    case is CocoaError: return SwiftDataError(kind, prefix + error.localizedDescription)
    default: return SwiftDataError(kind, "\(prefix)\(error)")
    }
  }

  func use<Result>(_ body: (Connection) throws -> Result) throws -> Result {
    do { return try lock.withLock { try body(connection) } } catch let error
      where error is SQLError || error is SwiftDataError
    {
      throw Self.explained(error, file: file, otherwise: .storage)
    }
  }

  /// All of `body` is saved, or none of it. Inside a migration, it is part of that.
  func transaction(_ body: () throws -> Void) throws {
    try use { connection in
      guard configuration.allowsSave else { throw SwiftDataError(.storage, "the store is read-only") }
      let isInner: Bool = connection.isInTransaction
      try connection.run(isInner ? "SAVEPOINT inner" : "BEGIN IMMEDIATE")
      do {
        try body()
        try connection.run(isInner ? "RELEASE inner" : "COMMIT")
      } catch {
        // After some errors, SQLite has rolled back already.
        if connection.isInTransaction { try? connection.run(isInner ? "ROLLBACK TO inner" : "ROLLBACK") }
        throw error
      }
    }
  }

  /// Whether another process or container has saved since this was last asked.
  func takeOutsideChange() throws -> Bool {
    guard file != nil, !dataVersion.isEmpty else { return false }
    return try use { connection in
      guard case let version = try connection.values("PRAGMA data_version"), version != dataVersion else {
        return false
      }
      guard try Layout(schema).entities.allSatisfy(Layout(readFrom: connection).entities.contains) else {
        throw SwiftDataError(.newerStore, "another version of the app has migrated the store. Start the app again.")
      }
      dataVersion = version
      return true
    }
  }
}

struct SystemError: Error, CustomStringConvertible {
  let description: String = String(cString: strerror(errno))
}
