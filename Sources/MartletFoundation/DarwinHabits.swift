// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

/// How many of a small unit of time make a larger one.
public let NSEC_PER_SEC: UInt64 = 1_000_000_000
public let NSEC_PER_MSEC: UInt64 = 1_000_000
public let NSEC_PER_USEC: UInt64 = 1000
public let USEC_PER_SEC: UInt64 = 1_000_000
public let MSEC_PER_SEC: UInt64 = 1000

/// Runs a closure. On Linux, objects are freed at once, so there is no pool.
public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result { try body() }

/// Seconds since the start of 2001.
public typealias CFAbsoluteTime = Double
/// Seconds.
public typealias CFTimeInterval = Double

/// Seconds since the start of 2001.
public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime { Date.timeIntervalSinceReferenceDate }
/// Seconds on a clock that never goes back.
public func CACurrentMediaTime() -> CFTimeInterval { ProcessInfo.processInfo.systemUptime }

extension DispatchSourceProtocol {
  /// What a source calls.
  public typealias DispatchSourceHandler = @convention(block) () -> Void
}

extension UserDefaults {
  /// The same as `object(forKey:)`.
  public func value(forKey key: String) -> Any? { object(forKey: key) }
  /// The same as `set(_:forKey:)`.
  public func setValue(_ value: Any?, forKey key: String) { set(value, forKey: key) }
}
