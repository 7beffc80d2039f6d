/// The dates at which a `TimelineView` is updated.
public protocol TimelineSchedule {
  /// How often updates are wanted.
  typealias Mode = TimelineScheduleMode
  /// The type of the dates.
  associatedtype Entries: Sequence<Date>

  /// The dates, in order. The last one that is not after `startDate` is shown first.
  func entries(from startDate: Date, mode: Mode) -> Entries
}

/// How often a timeline is to be updated. A desktop always asks for `normal`.
public enum TimelineScheduleMode: Hashable, Sendable {
  case normal, lowFrequency
}

/// Dates at equal intervals.
public struct PeriodicTimelineSchedule: TimelineSchedule, Sendable {
  /// Dates at equal intervals.
  public struct Entries: Sequence, IteratorProtocol, Sendable {
    fileprivate var date: Date?
    fileprivate let interval: TimeInterval

    public mutating func next() -> Date? {
      exchange(&date, with: date.flatMap { interval.isFinite ? $0 + interval : nil })
    }
  }

  private let origin: Date
  private let interval: TimeInterval

  /// Creates a schedule whose dates are whole intervals away from one.
  public init(from startDate: Date, by interval: TimeInterval) {
    (origin, self.interval) = (startDate, interval > 0.001 ? interval : 0.001)
  }

  public func entries(from startDate: Date, mode: Mode) -> Entries {
    let count: Double = ((startDate.timeIntervalSince(origin) + Clock.tolerance) / interval).rounded(.down)
    return Entries(date: count == 0 ? origin : origin + count * interval, interval: interval)
  }
}

/// The start of each minute.
public struct EveryMinuteTimelineSchedule: TimelineSchedule, Sendable {
  /// Creates the schedule.
  public init() {}

  public func entries(from startDate: Date, mode: Mode) -> PeriodicTimelineSchedule.Entries {
    PeriodicTimelineSchedule(from: Date(timeIntervalSinceReferenceDate: 0), by: 60).entries(from: startDate, mode: mode)
  }
}

/// Dates of the app's choosing.
public struct ExplicitTimelineSchedule<Entries: Sequence<Date>>: TimelineSchedule {
  private let dates: Entries

  /// Creates a schedule from dates that are in order.
  public init(_ dates: Entries) { self.dates = dates }

  public func entries(from startDate: Date, mode: Mode) -> Entries { dates }
}

/// Every frame of the display.
public struct AnimationTimelineSchedule: TimelineSchedule, Sendable {
  private let minimumInterval: Double?
  private let isPaused: Bool

  /// Creates a schedule that can be slower than the display, or stand still.
  public init(minimumInterval: Double? = nil, paused: Bool = false) {
    (self.minimumInterval, isPaused) = (minimumInterval, paused)
  }

  var followsFrames: Bool { !isPaused && !(minimumInterval ?? 0 > 0.0168) }

  public func entries(from startDate: Date, mode: Mode) -> PeriodicTimelineSchedule.Entries {
    PeriodicTimelineSchedule(from: startDate, by: isPaused ? .infinity : minimumInterval ?? 1 / 60).entries(
      from: startDate, mode: mode)
  }
}

extension TimelineSchedule where Self == PeriodicTimelineSchedule {
  /// Dates that are whole intervals away from one.
  public static func periodic(from startDate: Date, by interval: TimeInterval) -> Self {
    Self(from: startDate, by: interval)
  }
}

extension TimelineSchedule where Self == EveryMinuteTimelineSchedule {
  /// The start of each minute.
  public static var everyMinute: Self { Self() }
}

extension TimelineSchedule {
  /// Dates of the app's choosing, in order.
  public static func explicit<S>(_ dates: S) -> ExplicitTimelineSchedule<S> where Self == ExplicitTimelineSchedule<S> {
    Self(dates)
  }
}

extension TimelineSchedule where Self == AnimationTimelineSchedule {
  /// Every frame of the display.
  public static var animation: Self { Self() }

  /// Every frame of the display, unless that is too often or the schedule is paused.
  public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> Self {
    Self(minimumInterval: minimumInterval, paused: paused)
  }
}
