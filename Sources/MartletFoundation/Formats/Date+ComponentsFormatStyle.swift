import Foundation
import MartletCLDR

extension Date {
  /// Foundation on Linux has an empty type of this name. In an expression this one wins, but as a type it is ambiguous.
  public typealias ComponentsFormatStyle = _DateComponentsFormatStyle
}

/// Writes the time between two dates, as in "1 hr, 23 min".
public struct _DateComponentsFormatStyle: Foundation.FormatStyle, CalendarStyle, Sendable {
  /// A unit of the calendar.
  public struct Field: Codable, Hashable, Sendable {
    fileprivate let name: String

    /// A unit of a day or more.
    public static let year: Field = Field(name: "year"), month: Field = Field(name: "month"),
      week: Field = Field(name: "week"), day: Field = Field(name: "day")
    /// A unit of less than a day.
    public static let hour: Field = Field(name: "hour"), minute: Field = Field(name: "minute"),
      second: Field = Field(name: "second")

    package static let all: [Field] = components.map(\.field)
    /// Its place in `all`, which starts with the largest.
    package var rank: Int { Self.all.firstIndex(of: self) ?? 0 }
    fileprivate var component: Calendar.Component { Self.components[rank].component }

    /// As in "in 5 minutes", "yesterday" or "now".
    package func relativeText(count: Int, locale: Locale) -> String {
      CLDR.relative(count, unit: count == 0 ? "second" : name, locale: locale.identifier)
    }

    private static let components: [(field: Field, component: Calendar.Component)] = [
      (year, .year), (month, .month), (week, .weekOfMonth), (day, .day), (hour, .hour), (minute, .minute),
      (second, .second),
    ]
  }

  /// How the units are written.
  public struct Style: Codable, Hashable, Sendable {
    /// Nil for a clock's digits.
    fileprivate let width: CLDR.Width?
    fileprivate var isSpelledOut: Bool = false

    /// As in "1 hour, 23 minutes".
    public static let wide: Style = Style(width: .wide)
    /// As in "1 hr, 23 min".
    public static let abbreviated: Style = Style(width: .short)
    /// As in "1h 23m".
    public static let condensedAbbreviated: Style = Style(width: .narrow), narrow: Style = Style(width: .narrow)
    /// As in "one hour, twenty-three minutes".
    public static let spellOut: Style = Style(width: .wide, isSpelledOut: true)
  }

  /// How the units are written.
  public var style: Style
  /// The units that may be shown, or nil for all.
  public var fields: Set<Field>?
  /// What the time is counted in.
  public var calendar: Calendar
  /// The language.
  public var locale: Locale
  /// How many units may be shown, from the largest that is not zero.
  package var fieldLimit: Int = .max
  /// Whether a smaller unit is shown at zero, so that a ticking text keeps its length.
  package var keepsZeros: Bool = false

  /// Creates the style.
  public init(
    style: Style, locale: Locale = .autoupdatingCurrent, calendar: Calendar = .autoupdatingCurrent,
    fields: Set<Field>? = nil
  ) {
    (self.style, self.locale, self.calendar, self.fields) = (style, locale, calendar, fields)
  }

  public func locale(_ locale: Locale) -> Self {
    var copy: Self = self
    copy.locale = locale
    return copy
  }

  /// The style in another calendar.
  public func calendar(_ calendar: Calendar) -> Self {
    var copy: Self = self
    copy.calendar = calendar
    return copy
  }

  package struct Amount: Equatable {
    package let field: Field
    package let count: Int
  }

  /// What would be shown, which is much quicker to work out than the text.
  package func amounts(from start: Date, to end: Date) -> [Amount] {
    let wanted: [Field] = Field.all.filter { fields?.isEmpty != false || fields?.contains($0) == true }
    // The extra keeps a whole second whole, whatever rounding the dates have been through.
    let parts: DateComponents = calendar.dateComponents(
      Set(wanted.map(\.component)), from: min(start, end), to: max(start, end) + 1e-5)
    let all: [Amount] = wanted.map { Amount(field: $0, count: parts.value(for: $0.component) ?? 0) }
    let shown: [Amount] = all.drop { $0.count == 0 }.prefix(max(1, fieldLimit)).filter { $0.count != 0 || keepsZeros }
    return shown.isEmpty ? all.suffix(1) : shown
  }

  public func format(_ range: Range<Date>) -> String {
    guard let width = style.width else {
      let seconds: Double = (range.upperBound.timeIntervalSince(range.lowerBound) + 1e-5).rounded(.down)
      let pattern: Duration.TimeFormatStyle.Pattern = seconds < 3600 ? .minuteSecond : .hourMinuteSecond
      return Duration.seconds(seconds).formatted(.time(pattern: pattern).locale(locale))
    }
    let texts: [String] = amounts(from: range.lowerBound, to: range.upperBound).map { amount in
      let skeleton: String = "unit/\(amount.field.name) unit-width-\(width.rawValue)"
      let text: String = CLDR.format(Double(amount.count), skeleton: skeleton, locale: locale.identifier)?.text ?? ""
      guard style.isSpelledOut else { return text }
      let words: NumberFormatter = NumberFormatter()
      (words.numberStyle, words.locale) = (.spellOut, locale)
      return text.replacing(amount.count.formatted(.number.locale(locale)), with: words.string(for: amount.count) ?? "")
    }
    return CLDR.join(amounts: texts, width: width, locale: locale.identifier)
  }
}

extension _DateComponentsFormatStyle: DiscreteFormatStyle {
  public func input(before input: Range<Date>) -> Range<Date>? {
    input.lowerBound..<max(input.lowerBound, input.upperBound - 0.001)
  }
  public func input(after input: Range<Date>) -> Range<Date>? { input.lowerBound..<(input.upperBound + 0.001) }

  public func discreteInput(after input: Range<Date>) -> Range<Date>? {
    input.upperBound.nearestChange(direction: 1) { amounts(from: input.lowerBound, to: $0) }.map {
      input.lowerBound..<$0
    }
  }

  public func discreteInput(before input: Range<Date>) -> Range<Date>? {
    input.upperBound.nearestChange(direction: -1) { amounts(from: input.lowerBound, to: max($0, input.lowerBound)) }
      .map { input.lowerBound..<max($0, input.lowerBound) }
  }
}

extension FormatStyle where Self == _DateComponentsFormatStyle {
  /// The time between two dates, in units of the calendar.
  public static func components(style: Self.Style, fields: Set<Self.Field>? = nil) -> Self {
    Self(style: style, fields: fields)
  }

  /// The time between two dates, as in "1:23:45".
  public static var timeDuration: Self { Self(style: Self.Style(width: nil)) }
}

extension Date {
  /// The nearest date, later or earlier, at which something that follows the date is different. It is found to within a
  /// millisecond, or is nil if there is none within a century.
  package func nearestChange(direction: Double, of state: (Date) -> some Equatable) -> Date? {
    let current: some Equatable = state(self)
    func differs(_ distance: TimeInterval) -> Bool { !current.isEqual(to: state(self + direction * distance)) }
    guard var far = sequence(first: 1.0 / 128, next: { $0 < 3.2e9 ? $0 * 2 : nil }).first(where: differs) else {
      return nil
    }
    var near: TimeInterval = far > 1 / 128 ? far / 2 : 0
    while far - near > 0.0005 {
      if differs((near + far) / 2) { far = (near + far) / 2 } else { near = (near + far) / 2 }
    }
    return self + direction * far
  }
}
