import Foundation

/// Says how far one date is from another.
public final class RelativeDateTimeFormatter {
  /// Whether "yesterday" may stand for "1 day ago".
  public enum DateTimeStyle: Int, Sendable {
    case numeric, named
  }

  /// How long the names of units are.
  public enum UnitsStyle: Int, Sendable {
    case full, spellOut, short, abbreviated
  }

  /// Whether "yesterday" may stand for "1 day ago".
  public var dateTimeStyle: DateTimeStyle = .numeric
  /// How long the names of units are.
  public var unitsStyle: UnitsStyle = .full
  /// Where in a sentence the result goes.
  public var formattingContext: Formatter.Context = .unknown
  /// The language.
  public var locale: Locale! = .current
  /// The calendar.
  public var calendar: Calendar! = .current

  /// Creates a formatter.
  public init() {}

  /// How far a date is from another.
  public func localizedString(for date: Date, relativeTo referenceDate: Date) -> String {
    Date.AnchoredRelativeFormatStyle(
      anchor: date, presentation: dateTimeStyle == .named ? .named : .numeric,
      unitsStyle: [.wide, .spellOut, .abbreviated, .narrow][unitsStyle.rawValue], locale: locale, calendar: calendar,
      capitalizationContext: formattingContext == .beginningOfSentence ? .beginningOfSentence : .unknown
    ).format(referenceDate)
  }

  /// How far so many seconds are from now.
  public func localizedString(fromTimeInterval timeInterval: TimeInterval) -> String {
    let now: Date = Date()
    return localizedString(for: now + timeInterval, relativeTo: now)
  }

  /// How far a date is from now. Nil for anything else.
  public func string(for value: Any?) -> String? {
    (value as? Date).map { localizedString(for: $0, relativeTo: Date()) }
  }
}

/// Joins texts as a language does.
public final class ListFormatter {
  /// The language.
  public var locale: Locale! = .current

  /// Creates a formatter.
  public init() {}

  /// Joins texts in the user's language.
  public static func localizedString(byJoining strings: [String]) -> String { strings.formatted(.list(type: .and)) }

  /// Joins the descriptions of some values.
  public func string(from items: [Any]) -> String? { items.map { "\($0)" }.formatted(.list(type: .and).locale(locale)) }
}

/// Writes a length of time. Apps know it as `DateComponentsFormatter`, which Foundation has only the name of.
public final class _DateComponentsFormatter {
  /// How units are named.
  public enum UnitsStyle: Int, Sendable {
    case positional, abbreviated, short, full, spellOut, brief
  }

  /// What becomes of amounts that are zero.
  public struct ZeroFormattingBehavior: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// One behaviour.
    public static let `default`: Self = Self(rawValue: 1), dropLeading: Self = Self(rawValue: 2),
      dropMiddle: Self = Self(rawValue: 4),
      dropTrailing: Self = Self(rawValue: 8), dropAll: Self = Self(rawValue: 14), pad: Self = Self(rawValue: 1 << 16)
  }

  private typealias Style = _DateComponentsFormatStyle

  private static let units: [(unit: NSCalendar.Unit, field: Style.Field)] = [
    (.year, .year), (.month, .month), (.weekOfMonth, .week), (.day, .day), (.hour, .hour), (.minute, .minute),
    (.second, .second),
  ]

  /// How units are named.
  public var unitsStyle: UnitsStyle = .positional
  /// The units that it may use. Empty allows all.
  public var allowedUnits: NSCalendar.Unit = []
  /// The most units that it uses. Zero is no limit.
  public var maximumUnitCount: Int = 0
  /// What becomes of amounts that are zero.
  public var zeroFormattingBehavior: ZeroFormattingBehavior = .default
  /// The calendar, and through it the language.
  public var calendar: Calendar? = .current

  /// Creates a formatter.
  public init() {}

  /// Writes some seconds.
  public func string(from seconds: TimeInterval) -> String? {
    let start: Date = Date(timeIntervalSinceReferenceDate: 0)
    return seconds.isFinite ? string(from: start, to: start + seconds) : nil
  }

  /// Writes some components.
  public func string(from components: DateComponents) -> String? {
    let start: Date = Date(timeIntervalSinceReferenceDate: 0)
    return (calendar ?? .current).date(byAdding: components, to: start).flatMap { string(from: start, to: $0) }
  }

  /// Writes the time between two dates.
  public func string(from start: Date, to end: Date) -> String? {
    let fields: [Style.Field] = Self.units.filter { allowedUnits.isEmpty || allowedUnits.contains($0.unit) }.map(
      \.field)
    let styles: [Style.Style] = [.narrow, .narrow, .abbreviated, .wide, .spellOut, .abbreviated]
    var style: Style = Style(
      style: styles[unitsStyle.rawValue], locale: calendar?.locale ?? .current, calendar: calendar ?? .current,
      fields: Set(fields))
    let (pads, sign): (Bool, String) = (zeroFormattingBehavior.contains(.pad), end < start ? "-" : "")
    (style.fieldLimit, style.keepsZeros) = (
      maximumUnitCount > 0 ? maximumUnitCount : .max, pads || unitsStyle == .positional
    )
    guard unitsStyle == .positional else { return sign + style.format(min(start, end)..<max(start, end)) }
    let amounts: [Style.Amount] = style.amounts(from: start, to: end)
    let clock: [Style.Field] = fields.filter { field in
      field.rank >= Style.Field.hour.rank && (pads || amounts.contains { $0.field == field })
    }
    let digits: [String] = clock.enumerated().map { place, field in
      String(format: place > 0 || pads ? "%02d" : "%d", amounts.first { $0.field == field }?.count ?? 0)
    }
    (style.fields, style.keepsZeros) = (Set(fields).subtracting(clock), false)
    let days: [String] =
      amounts.contains { $0.field.rank < Style.Field.hour.rank }
      ? [style.format(min(start, end)..<max(start, end))] : []
    return sign + (days + [digits.joined(separator: ":")]).filter { !$0.isEmpty }.joined(separator: " ")
  }
}

/// Writes a measurement. Apps know it as `MeasurementFormatter`, which Foundation has only the name of.
public final class _MeasurementFormatter {
  /// Which unit is used.
  public struct UnitOptions: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The measurement's own, or one that suits its size and the region.
    public static let providedUnit: Self = Self(rawValue: 1), naturalScale: Self = Self(rawValue: 2)
  }

  /// Which unit is used.
  public var unitOptions: UnitOptions = []
  /// How long the name of the unit is.
  public var unitStyle: Formatter.UnitStyle = .medium
  /// The language and region.
  public var locale: Locale! = .current
  /// Its least and most decimals count.
  public var numberFormatter: NumberFormatter! = NumberFormatter()

  /// Creates a formatter.
  public init() { numberFormatter.maximumFractionDigits = 3 }

  /// Writes a measurement.
  public func string<UnitType: Dimension>(from measurement: Measurement<UnitType>) -> String {
    let (least, most): (Int, Int) = (numberFormatter.minimumFractionDigits, numberFormatter.maximumFractionDigits)
    return Measurement<UnitType>.FormatStyle(
      width: unitStyle == .long ? .wide : unitStyle == .short ? .narrow : .abbreviated, locale: locale,
      usage: unitOptions.contains(.providedUnit) ? .asProvided : .general,
      numberFormatStyle: .number.precision(.fractionLength(least...max(least, most)))
    ).format(measurement)
  }
}
