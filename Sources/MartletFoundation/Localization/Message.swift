import Foundation

/// A string literal that can be translated: the key that it forms, and the values interpolated into it.
public struct _Message: Equatable, Sendable {
  package var key: String = ""
  package var arguments: [Argument] = []

  package init(_ key: String = "") { self.key = key }

  mutating func append(literal: String) {
    key += !arguments.isEmpty && literal.utf8.contains(UInt8(ascii: "%")) ? literal.replacing("%", with: "%%") : literal
  }

  /// A percent sign is doubled only in a key that has arguments.
  package mutating func append(_ argument: Argument, specifier: String = "%@") {
    if arguments.isEmpty, key.utf8.contains(UInt8(ascii: "%")) { key.replace("%", with: "%%") }
    key += specifier
    arguments.append(argument)
  }
}

/// A value in a message.
package enum Argument: Equatable, Sendable {
  case integer(Int)
  case real(Double)
  case string(String)
  /// A value that becomes a string once the locale is known.
  case formatted(Formatted)
  /// A value with a style of its own, which the caller puts in.
  case styled(any StyledArgument)

  package init(_ value: Any) {
    self =
      switch value {
      case let value as any BinaryInteger: Int(exactly: value).map(Argument.integer) ?? .formatted(.init(huge: value))
      case let value as any BinaryFloatingPoint: .real(Double(value))
      default: .string(String(describing: value))
      }
  }

  /// What picks a plural form.
  package var number: Double? {
    switch self {
    case .integer(let value): Double(value)
    case .real(let value): value
    case .formatted(let value): value.number
    case .string, .styled: nil
    }
  }

  package static func == (a: Argument, b: Argument) -> Bool {
    switch (a, b) {
    case (.integer(let a), .integer(let b)): a == b
    case (.real(let a), .real(let b)): a == b
    case (.string(let a), .string(let b)): a == b
    case (.formatted(let a), .formatted(let b)): a.identity.isEqual(to: b.identity)
    case (.styled(let a), .styled(let b)): a.isEqual(to: b)
    default: false
    }
  }
}

package protocol StyledArgument: Equatable, Sendable {
  /// The number that it shows, if that is all it shows.
  var number: Double? { get }
}

extension AttributedString: StyledArgument {
  package var number: Double? { Inflector.number(in: String(characters.prefix(40))) }
}

extension Equatable {
  package func isEqual(to other: any Equatable) -> Bool { self == other as? Self }
}

/// A value and the way to format it.
package final class Formatted: @unchecked Sendable {
  private struct Pair<First: Equatable, Second: Equatable>: Equatable {
    let first: First
    let second: Second
  }

  let identity: any Equatable
  let number: Double?
  let string: (FormatContext) -> String

  package init(_ input: some Equatable, _ format: some Equatable, string: @escaping (FormatContext) -> String) {
    (identity, self.string) = (Pair(first: input, second: format), string)
    number = (input as? any BinaryInteger).map { Double($0) } ?? (input as? any BinaryFloatingPoint).map { Double($0) }
  }

  fileprivate convenience init<Value: BinaryInteger>(huge value: Value) {
    self.init(value, 0) { IntegerFormatStyle<Value>(locale: $0.locale).format(value) }
  }
}

/// What values are formatted for.
package struct FormatContext {
  package var locale: Locale
  /// Nil for the locale's own, in the system's time zone.
  package var ownCalendar: Calendar?
  package var ownTimeZone: TimeZone?

  package init(locale: Locale, calendar: Calendar? = nil, timeZone: TimeZone? = nil) {
    (self.locale, ownCalendar, ownTimeZone) = (locale, calendar, timeZone)
  }

  package var calendar: Calendar {
    var calendar: Calendar = ownCalendar ?? locale.calendar
    calendar.timeZone = ownTimeZone ?? ownCalendar?.timeZone ?? .current
    return calendar
  }

  /// A style for this locale and, unless it has others of its own, for this calendar and time zone.
  package func adapt<Style: FormatStyle>(_ style: Style) -> Style {
    let local: Style = style.locale(locale)
    guard var dated = local as? any CalendarStyle else { return local }
    if dated.calendar == UserSettings.calendar { dated.calendar = calendar }
    if var zoned = dated as? any ZonedStyle, zoned.timeZone == .autoupdatingCurrent {
      zoned.timeZone = ownTimeZone ?? zoned.timeZone
      dated = zoned
    }
    return dated as? Style ?? local
  }
}

/// A format style for dates.
package protocol CalendarStyle {
  var calendar: Calendar { get set }
}

private protocol ZonedStyle: CalendarStyle {
  var timeZone: TimeZone { get set }
}

extension Date.FormatStyle: ZonedStyle {}
extension Date.IntervalFormatStyle: ZonedStyle {}
extension Date.RelativeFormatStyle: CalendarStyle {}
extension Date.AnchoredRelativeFormatStyle: CalendarStyle {}
