import Foundation

/// Runs closures somewhere, now or later.
public protocol Scheduler<SchedulerTimeType> {
  /// The type of its moments.
  associatedtype SchedulerTimeType: Strideable where SchedulerTimeType.Stride: SchedulerTimeIntervalConvertible
  /// The type of its options.
  associatedtype SchedulerOptions
  /// The present moment.
  var now: SchedulerTimeType { get }
  /// How late it may be at the least.
  var minimumTolerance: SchedulerTimeType.Stride { get }
  /// Runs a closure as soon as it can.
  func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void)
  /// Runs a closure at a moment.
  func schedule(
    after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride, options: SchedulerOptions?,
    _ action: @escaping () -> Void)
}

extension Scheduler {
  /// Runs a closure as soon as it can.
  public func schedule(_ action: @escaping () -> Void) { schedule(options: nil, action) }
  /// Runs a closure at a moment.
  public func schedule(after date: SchedulerTimeType, _ action: @escaping () -> Void) {
    schedule(after: date, tolerance: minimumTolerance, options: nil, action)
  }
}

/// A length of time.
public protocol SchedulerTimeIntervalConvertible {
  static func seconds(_ s: Int) -> Self
  static func seconds(_ s: Double) -> Self
  static func milliseconds(_ ms: Int) -> Self
  static func microseconds(_ us: Int) -> Self
  static func nanoseconds(_ ns: Int) -> Self
}

/// A moment on the clock that never jumps. The standard schedulers share it.
public struct _SchedulerTime: Strideable, Hashable, Sendable {
  /// A length of time. A literal is in seconds.
  public struct Stride: SchedulerTimeIntervalConvertible, SignedNumeric, Comparable, ExpressibleByFloatLiteral, Sendable
  {
    /// In seconds.
    public let timeInterval: TimeInterval

    public init(_ timeInterval: TimeInterval) { self.timeInterval = timeInterval }
    public init(integerLiteral value: Int) { self.init(Double(value)) }
    public init(floatLiteral value: Double) { self.init(value) }
    public init?(exactly source: some BinaryInteger) { self.init(Double(source)) }

    public static func seconds(_ s: Int) -> Self { Self(Double(s)) }
    public static func seconds(_ s: Double) -> Self { Self(s) }
    public static func milliseconds(_ ms: Int) -> Self { Self(Double(ms) / 1e3) }
    public static func microseconds(_ us: Int) -> Self { Self(Double(us) / 1e6) }
    public static func nanoseconds(_ ns: Int) -> Self { Self(Double(ns) / 1e9) }

    public var magnitude: TimeInterval { abs(timeInterval) }
    public static func < (a: Self, b: Self) -> Bool { a.timeInterval < b.timeInterval }
    public static func + (a: Self, b: Self) -> Self { Self(a.timeInterval + b.timeInterval) }
    public static func - (a: Self, b: Self) -> Self { Self(a.timeInterval - b.timeInterval) }
    public static func * (a: Self, b: Self) -> Self { Self(a.timeInterval * b.timeInterval) }
    public static func *= (a: inout Self, b: Self) { a = a * b }
  }

  private let seconds: TimeInterval

  static var now: Self { Self(seconds: Double(DispatchTime.now().uptimeNanoseconds) / 1e9) }
  var dispatchTime: DispatchTime { DispatchTime(uptimeNanoseconds: UInt64(max(1, min(seconds * 1e9, 9e18)))) }

  public func distance(to other: Self) -> Stride { Stride(other.seconds - seconds) }
  public func advanced(by n: Stride) -> Self { Self(seconds: seconds + n.timeInterval) }
}

/// A scheduler on the standard clock.
public protocol _StandardScheduler: Scheduler where SchedulerTimeType == _SchedulerTime, SchedulerOptions == Never {}

extension _StandardScheduler {
  public var now: _SchedulerTime { .now }
  public var minimumTolerance: _SchedulerTime.Stride { 0 }

  public func schedule(
    after date: _SchedulerTime, tolerance: _SchedulerTime.Stride, options: Never?, _ action: @escaping () -> Void
  ) {
    _delays.asyncAfter(deadline: date.dispatchTime, execute: DispatchWorkItem { schedule(action) })
  }
}

/// Serial, so that what is put off by the same time stays in order.
private let _delays: DispatchQueue = DispatchQueue(label: "Scheduler")

extension DispatchQueue: _StandardScheduler {
  public func schedule(options: Never?, _ action: @escaping () -> Void) {
    async(execute: DispatchWorkItem(block: action))
  }
}

extension OperationQueue: _StandardScheduler {
  public func schedule(options: Never?, _ action: @escaping () -> Void) {
    nonisolated(unsafe) let action: () -> Void = action
    addOperation { action() }
  }
}

extension RunLoop: _StandardScheduler {
  /// The main queue is served wherever the main run loop is, and in more places.
  public func schedule(options: Never?, _ action: @escaping () -> Void) {
    nonisolated(unsafe) let action: () -> Void = action
    if self === RunLoop.main { DispatchQueue.main.schedule(action) } else { perform { action() } }
  }
}

/// Runs closures at once, whenever they were meant for.
public struct ImmediateScheduler: _StandardScheduler, Sendable {
  /// The one scheduler.
  public static let shared: ImmediateScheduler = ImmediateScheduler()

  public func schedule(options: Never?, _ action: @escaping () -> Void) { action() }
  public func schedule(
    after date: _SchedulerTime, tolerance: _SchedulerTime.Stride, options: Never?, _ action: @escaping () -> Void
  ) { action() }
}
