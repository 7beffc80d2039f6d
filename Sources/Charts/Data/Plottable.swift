@_exported import MartletCore

/// A value of one of the three kinds that a scale has.
public enum _Datum: Hashable, Sendable {
  case number(Double)
  case date(Date)
  case category(String)

  /// Nil for a category.
  var magnitude: Double? {
    switch self {
    case .number(let number): number
    case .date(let date): date.timeIntervalSinceReferenceDate
    case .category: nil
    }
  }

  var text: Text {
    switch self {
    case .number(let number): Text(number, format: .number)
    case .date(let date): Text(date, format: .dateTime.year().month().day())
    case .category(let name): Text(name)
    }
  }
}

/// A number, a date or a text.
public protocol PrimitivePlottableProtocol: Plottable where PrimitivePlottable == Self {
  var _datum: _Datum { get }
  init?(_datum: _Datum)
}

/// A value that a chart can show.
public protocol Plottable {
  /// What it is shown as.
  associatedtype PrimitivePlottable: PrimitivePlottableProtocol
  /// What it is shown as.
  var primitivePlottable: PrimitivePlottable { get }
  /// Creates the value that is shown as another.
  init?(primitivePlottable: PrimitivePlottable)
}

extension Plottable {
  var datum: _Datum { primitivePlottable._datum }
  static func make(_ datum: _Datum) -> Self? {
    PrimitivePlottable(_datum: datum).flatMap(Self.init(primitivePlottable:))
  }
}

extension Plottable where Self: RawRepresentable, RawValue: PrimitivePlottableProtocol {
  public var primitivePlottable: RawValue { rawValue }
  public init?(primitivePlottable: RawValue) { self.init(rawValue: primitivePlottable) }
}

extension PrimitivePlottableProtocol {
  public var primitivePlottable: Self { self }
  public init?(primitivePlottable: Self) { self = primitivePlottable }
}

extension PrimitivePlottableProtocol where Self: BinaryInteger {
  public var _datum: _Datum { .number(Double(self)) }
  public init?(_datum: _Datum) {
    if case .number(let number) = _datum { self.init(exactly: number.rounded()) } else { return nil }
  }
}

extension PrimitivePlottableProtocol where Self: BinaryFloatingPoint {
  public var _datum: _Datum { .number(Double(self)) }
  public init?(_datum: _Datum) { if case .number(let number) = _datum { self.init(number) } else { return nil } }
}

extension Int: PrimitivePlottableProtocol {}
extension Int8: PrimitivePlottableProtocol {}
extension Int16: PrimitivePlottableProtocol {}
extension Int32: PrimitivePlottableProtocol {}
extension Int64: PrimitivePlottableProtocol {}
extension UInt: PrimitivePlottableProtocol {}
extension UInt8: PrimitivePlottableProtocol {}
extension UInt16: PrimitivePlottableProtocol {}
extension UInt32: PrimitivePlottableProtocol {}
extension UInt64: PrimitivePlottableProtocol {}
extension Double: PrimitivePlottableProtocol {}
extension Float: PrimitivePlottableProtocol {}
extension CGFloat: PrimitivePlottableProtocol {}

extension Decimal: Plottable {
  public var primitivePlottable: Double { NSDecimalNumber(decimal: self).doubleValue }
  public init?(primitivePlottable: Double) {
    if primitivePlottable.isFinite { self.init(primitivePlottable) } else { return nil }
  }
}

extension String: PrimitivePlottableProtocol {
  public var _datum: _Datum { .category(self) }
  public init?(_datum: _Datum) { if case .category(let name) = _datum { self = name } else { return nil } }
}

extension Date: PrimitivePlottableProtocol {
  public var _datum: _Datum { .date(self) }
  public init?(_datum: _Datum) { if case .date(let date) = _datum { self = date } else { return nil } }
}

/// A value, or a bin of values.
struct Span: Hashable {
  let start: _Datum
  var end: _Datum?
  /// That of a bin of dates.
  var unit: Calendar.Component?
}

/// A value, with the name of what it measures.
public struct PlottableValue<Value: Plottable> {
  let span: Span

  /// Names a value.
  public static func value(_ labelKey: LocalizedStringKey, _ value: Value) -> Self {
    Self(span: Span(start: value.datum))
  }
  /// Names a value.
  @_disfavoredOverload public static func value(_ label: some StringProtocol, _ value: Value) -> Self {
    .value("", value)
  }
  /// Names a value.
  public static func value(_ label: Text, _ value: Value) -> Self { .value("", value) }

  /// Names a bin of values.
  public static func value(_ labelKey: LocalizedStringKey, _ range: Range<Value>) -> Self where Value: Comparable {
    Self(span: Span(start: range.lowerBound.datum, end: range.upperBound.datum))
  }
}

extension PlottableValue where Value == Date {
  /// Names the whole day, month or other unit that a date is in.
  public static func value(
    _ labelKey: LocalizedStringKey, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil
  ) -> Self {
    let bin: DateInterval? = (calendar ?? .current).dateInterval(of: unit, for: date)
    return Self(span: Span(start: .date(bin?.start ?? date), end: bin.map { .date($0.end) }, unit: unit))
  }

  /// Names the whole day, month or other unit that a date is in.
  @_disfavoredOverload public static func value(
    _ label: some StringProtocol, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil
  ) -> Self {
    .value("", date, unit: unit, calendar: calendar)
  }
}
