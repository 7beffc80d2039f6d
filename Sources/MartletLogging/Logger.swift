// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

/// Where messages come from.
public final class OSLog: Sendable {
  /// A log with no name, and one that drops everything.
  public static let `default`: OSLog = OSLog(subsystem: "", category: ""),
    disabled: OSLog = OSLog(subsystem: "", category: "")

  private let category: String

  /// Creates a log.
  public init(subsystem: String, category: String) { self.category = category.isEmpty ? subsystem : category }

  /// As under Xcode, someone who watches a terminal sees all. A file or the journal gets no debug messages or private values.
  static let isWatched: Bool = isatty(STDERR_FILENO) != 0

  func write(_ type: OSLogType, _ text: @autoclosure () -> String) {
    guard self !== Self.disabled, type != .debug || Self.isWatched else { return }
    let prefix: String = (category.isEmpty ? "" : "[\(category)] ") + (type == .default ? "" : type.name + ": ")
    try? FileHandle.standardError.write(contentsOf: Data((prefix + text() + "\n").utf8))
  }
}

/// How much a message matters.
public struct OSLogType: Equatable, Sendable {
  fileprivate let name: String

  /// One level, from the least to the most.
  public static let debug: Self = Self(name: "debug"), info: Self = Self(name: "info"),
    `default`: Self = Self(name: ""),
    error: Self = Self(name: "error"), fault: Self = Self(name: "fault")
}

/// Writes messages to standard error.
public struct Logger: Sendable {
  private let target: OSLog

  /// Creates a logger for a log.
  public init(_ log: OSLog = .default) { target = log }
  /// Creates a logger whose messages start with its category.
  public init(subsystem: String, category: String) { target = OSLog(subsystem: subsystem, category: category) }

  /// Writes a message.
  public func log(level: OSLogType = .default, _ message: OSLogMessage) { target.write(level, message.text) }
  /// Writes a message at the debug level.
  public func trace(_ message: OSLogMessage) { log(level: .debug, message) }
  /// Writes a message at the debug level.
  public func debug(_ message: OSLogMessage) { log(level: .debug, message) }
  /// Writes a message at the info level.
  public func info(_ message: OSLogMessage) { log(level: .info, message) }
  /// Writes a message at the default level.
  public func notice(_ message: OSLogMessage) { log(message) }
  /// Writes a message at the error level.
  public func warning(_ message: OSLogMessage) { log(level: .error, message) }
  /// Writes a message at the error level.
  public func error(_ message: OSLogMessage) { log(level: .error, message) }
  /// Writes a message at the fault level.
  public func critical(_ message: OSLogMessage) { log(level: .fault, message) }
  /// Writes a message at the fault level.
  public func fault(_ message: OSLogMessage) { log(level: .fault, message) }
}

/// Writes a message with a format. Texts are private, unless their specifier has `{public}`.
public func os_log(
  _ message: StaticString, log: OSLog = .default, type: OSLogType = .default, _ arguments: any CVarArg...
) {
  write(message, arguments, to: log, type)
}

/// Writes a message with a format. Texts are private, unless their specifier has `{public}`.
public func os_log(_ type: OSLogType, log: OSLog = .default, _ message: StaticString, _ arguments: any CVarArg...) {
  write(message, arguments, to: log, type)
}

private func write(_ format: StaticString, _ arguments: [any CVarArg], to log: OSLog, _ type: OSLogType) {
  var rest: ArraySlice<any CVarArg> = arguments[...]
  let text: String = "\(format)".replacing(/%(?:\{([^}]*)\})?([-+ #\d.]*[lhqz]*)([a-zA-Z@%])/) { match in
    guard match.3 != "%", let value = rest.popFirst() else { return "%" }
    let isText: Bool = "@s".contains(match.3)
    let isPrivate: Bool = match.1.map { $0.contains("private") || (isText && !$0.contains("public")) } ?? isText
    return isPrivate && !OSLog.isWatched
      ? "<private>" : isText ? "\(value)" : String(format: "%\(match.2)\(match.3)", value)
  }
  log.write(type, text)
}
