import CSQLite
import Foundation
package import MartletSupport

/// What SQLite said went wrong.
package struct SQLError: Error {
  package let message: String
  package let isConstraint: Bool
}

/// An open database. It must be used by one thread at a time.
package final class Connection {
  private var handle: OpaquePointer?
  /// A statement is taken out while it runs, so that one with the same text can run inside it.
  private var idle: [String: OpaquePointer] = [:]

  /// The file must exist. Nil is a database in memory.
  package init(path: String?, isReadOnly: Bool = false) throws {
    let access: Int32 = isReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE
    try check(sqlite3_open_v2(path ?? ":memory:", &handle, access | SQLITE_OPEN_NOMUTEX, nil))
    sqlite3_busy_timeout(handle, 20_000)
  }

  deinit {
    for statement in idle.values { sqlite3_finalize(statement) }
    sqlite3_close_v2(handle)
  }

  package var isInTransaction: Bool { sqlite3_get_autocommit(handle) == 0 }

  fileprivate func check(_ status: Int32) throws {
    guard status != SQLITE_OK, status != SQLITE_DONE else { return }
    let cause: Int32 = [SQLITE_IOERR, SQLITE_CANTOPEN].contains(status) ? sqlite3_system_errno(handle) : 0
    throw SQLError(
      message: String(cString: sqlite3_errmsg(handle)) + (cause == 0 ? "" : " (\(String(cString: strerror(cause))))"),
      isConstraint: status == SQLITE_CONSTRAINT)
  }

  /// Lends a statement, to be run any number of times.
  package func prepare<Result>(_ sql: String, _ body: (Statement) throws -> Result) throws -> Result {
    var statement: OpaquePointer? = idle.removeValue(forKey: sql)
    if statement == nil { try check(sqlite3_prepare_v2(handle, sql, -1, &statement, nil)) }
    defer {
      sqlite3_reset(statement)
      sqlite3_clear_bindings(statement)
      if idle.count > 200 { sqlite3_finalize(idle.popFirst()?.value) }
      sqlite3_finalize(exchange(&idle[sql], with: statement))
    }
    return try body(Statement(handle: statement, connection: self))
  }

  package func run(_ sql: String, _ values: [SQLValue] = [], row: (Statement) throws -> Void = { _ in }) throws {
    try prepare(sql) { statement in
      for (index, value) in values.enumerated() { try statement.bind(value, at: index) }
      try statement.run(row: row)
    }
  }

  /// The first column of each row.
  package func values(_ sql: String, _ values: [SQLValue] = []) throws -> [SQLValue] {
    var found: [SQLValue] = []
    try run(sql, values) { found.append($0[0]) }
    return found
  }

  private final class Function {
    let run: ([SQLValue]) -> SQLValue
    init(_ run: @escaping ([SQLValue]) -> SQLValue) { self.run = run }
  }

  /// Adds a function of texts to SQL. An argument that is not a text is null, and the result is an integer, a blob or null.
  package func define(_ name: String, _ body: @escaping ([SQLValue]) -> SQLValue) throws {
    try check(
      sqlite3_create_function_v2(
        handle, name, -1, SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_DIRECTONLY,
        Unmanaged.passRetained(Function(body)).toOpaque(),
        { context, count, arguments in
          let values: [SQLValue] = UnsafeBufferPointer(start: arguments, count: Int(count)).map {
            guard sqlite3_value_type($0) == SQLITE_TEXT, let start = sqlite3_value_text($0) else { return .null }
            return .text(
              String(decoding: UnsafeBufferPointer(start: start, count: Int(sqlite3_value_bytes($0))), as: UTF8.self))
          }
          switch Unmanaged<Function>.fromOpaque(sqlite3_user_data(context)).takeUnretainedValue().run(values) {
          case .integer(let value): sqlite3_result_int64(context, value)
          case .blob(let data):
            data.withUnsafeBytes { sqlite3_result_blob64(context, $0.baseAddress, UInt64($0.count), copied) }
          default: sqlite3_result_null(context)
          }
        }, nil, nil, { $0.map { Unmanaged<Function>.fromOpaque($0).release() } ?? () }))
  }
}

/// `SQLITE_TRANSIENT`, which Swift does not import.
private var copied: sqlite3_destructor_type { unsafeBitCast(-1, to: sqlite3_destructor_type.self) }

/// A prepared statement, and the row that it is at. Parameters and columns count from 0.
package final class Statement {
  private let handle: OpaquePointer?
  private let connection: Connection

  fileprivate init(handle: OpaquePointer?, connection: Connection) {
    (self.handle, self.connection) = (handle, connection)
  }

  package func bind(_ value: SQLValue, at index: Int) throws {
    let place: Int32 = Int32(index + 1)
    let status: Int32 =
      switch value {
      case .null: sqlite3_bind_null(handle, place)
      case .integer(let number): sqlite3_bind_int64(handle, place, number)
      case .real(let number): sqlite3_bind_double(handle, place, number)
      case .text(let text):
        text.withCString { sqlite3_bind_text64(handle, place, $0, UInt64(text.utf8.count), copied, UInt8(SQLITE_UTF8)) }
      case .blob(let data):
        data.isEmpty
          ? sqlite3_bind_zeroblob(handle, place, 0)
          : data.withUnsafeBytes { sqlite3_bind_blob64(handle, place, $0.baseAddress, UInt64($0.count), copied) }
      }
    try connection.check(status)
  }

  package func run(row: (Statement) throws -> Void = { _ in }) throws {
    defer { sqlite3_reset(handle) }
    while true {
      let status: Int32 = sqlite3_step(handle)
      guard status == SQLITE_ROW else { return try connection.check(status) }
      try row(self)
    }
  }

  package func integer(_ column: Int) -> Int64 { sqlite3_column_int64(handle, Int32(column)) }

  package subscript(column: Int) -> SQLValue {
    // Going through the value spares each read the upkeep of the connection's error state.
    let value: OpaquePointer? = sqlite3_column_value(handle, Int32(column))
    var bytes: UnsafeRawBufferPointer {
      UnsafeRawBufferPointer(start: sqlite3_value_blob(value), count: Int(sqlite3_value_bytes(value)))
    }
    return switch sqlite3_value_type(value) {
    case SQLITE_INTEGER: .integer(sqlite3_value_int64(value))
    case SQLITE_FLOAT: .real(sqlite3_value_double(value))
    case SQLITE_TEXT: .text(String(decoding: bytes, as: UTF8.self))
    case SQLITE_BLOB: .blob(Data(bytes))
    default: .null
    }
  }
}
