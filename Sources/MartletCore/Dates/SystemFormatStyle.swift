/// What the system's styles for the current date have in common.
public protocol _ClockStyle: DiscreteFormatStyle<Date, AttributedString>, Sendable {
  /// Changes exactly when the text does, and is quicker to work out.
  func _state(at date: Date) -> [Double]
}

extension _ClockStyle {
  public func discreteInput(after input: Date) -> Date? { input.nearestChange(direction: 1, of: _state) }
  public func discreteInput(before input: Date) -> Date? { input.nearestChange(direction: -1, of: _state) }

  fileprivate func with(_ change: (inout Self) -> Void) -> Self {
    var copy: Self = self
    change(&copy)
    return copy
  }
}

/// Styles for text that follows the clock.
public enum SystemFormatStyle: Sendable {
  /// Counts through an interval, as in "4:32".
  public struct Timer: _ClockStyle {
    var ticker: Ticker

    init(ticker: Ticker) { self.ticker = ticker }

    /// Creates a timer that counts down to the end of an interval.
    public init(
      countingDownIn interval: Range<Date>, showsHours: Bool = true, maxFieldCount: Int = 3,
      maxPrecision: Duration = .seconds(1)
    ) {
      ticker = Ticker(
        zero: interval.upperBound, limits: interval.lowerBound...interval.upperBound, roundsUp: true,
        showsHours: showsHours,
        fieldLimit: maxFieldCount, precision: maxPrecision / .seconds(1))
    }

    /// Creates a timer that counts up from the start of an interval.
    public init(
      countingUpIn interval: Range<Date>, showsHours: Bool = true, maxFieldCount: Int = 3,
      maxPrecision: Duration = .seconds(1)
    ) {
      ticker = Ticker(
        zero: interval.lowerBound, limits: interval.lowerBound...interval.upperBound, showsHours: showsHours,
        fieldLimit: maxFieldCount, precision: maxPrecision / .seconds(1))
    }

    public func format(_ input: Date) -> AttributedString { ticker.text(at: input) }
    public func locale(_ locale: Locale) -> Self { with { $0.ticker.locale = locale } }
    public func _state(at date: Date) -> [Double] { [ticker.reading(at: date).seconds] }
  }

  /// Counts up from a date, as in "00:03.42".
  public struct Stopwatch: _ClockStyle {
    private var ticker: Ticker

    /// Creates a stopwatch.
    public init(
      startingAt startDate: Date, showsHours: Bool = true, maxFieldCount: Int = 4,
      maxPrecision: Duration = .milliseconds(10)
    ) {
      ticker = Ticker(
        zero: startDate, limits: startDate...max(startDate, .distantFuture), showsHours: showsHours,
        fieldLimit: maxFieldCount,
        precision: maxPrecision / .seconds(1), padsFirstField: true)
    }

    public func format(_ input: Date) -> AttributedString { ticker.text(at: input) }
    public func locale(_ locale: Locale) -> Self { with { $0.ticker.locale = locale } }
    public func _state(at date: Date) -> [Double] { [ticker.reading(at: date).seconds] }
  }

  /// The time since a date, as in "3 minutes, 42 seconds".
  public struct DateOffset: _ClockStyle {
    private let anchor: Date
    private var units: _DateComponentsFormatStyle
    /// Before the anchor, and after it.
    private let signs: [String]

    init(to anchor: Date, style: _DateComponentsFormatStyle.Style, fieldLimit: Int, signs: [String]) {
      (self.anchor, self.signs) = (anchor, signs)
      units = _DateComponentsFormatStyle(style: style, fields: [.year, .month, .day, .hour, .minute, .second])
      (units.fieldLimit, units.keepsZeros) = (fieldLimit, style == .abbreviated)
    }

    /// Creates the style.
    public init(
      to anchor: Date,
      allowedFields: Set<_DateComponentsFormatStyle.Field> = [.year, .month, .week, .day, .hour, .minute, .second],
      maxFieldCount: Int = 2, sign: NumberFormatStyleConfiguration.SignDisplayStrategy = .automatic
    ) {
      self.init(
        to: anchor, style: .wide, fieldLimit: maxFieldCount,
        signs: sign == .never ? ["", ""] : ["−", sign == .automatic ? "" : "+"])
      units.fields = allowedFields
    }

    public func format(_ input: Date) -> AttributedString {
      AttributedString(signs[isBefore(input) ? 0 : 1] + units.format(min(anchor, input)..<max(anchor, input)))
    }

    private func isBefore(_ date: Date) -> Bool { date < anchor && units.amounts(from: date, to: anchor)[0].count != 0 }

    public func locale(_ locale: Locale) -> Self { with { $0.units.locale = locale } }
    /// The style in another calendar.
    public func calendar(_ calendar: Calendar) -> Self { with { $0.units.calendar = calendar } }

    public func _state(at date: Date) -> [Double] {
      units.amounts(from: anchor, to: date).flatMap {
        [Double($0.field.rank), Double(date < anchor ? -$0.count : $0.count)]
      }
    }
  }

  /// A date as seen from now, as in "in 5 minutes", or as a plain date once it is far away.
  public struct DateReference: _ClockStyle {
    private let date: Date
    private let fieldLimit: Int
    private let threshold: Int
    private var units: _DateComponentsFormatStyle

    /// Creates the style. A date is shown plainly once it is further away than `thresholdField` can say.
    public init(
      to date: Date, allowedFields: Set<Date.RelativeFormatStyle.Field> = [.year, .month, .day, .hour, .minute],
      maxFieldCount: Int = 2, thresholdField: Date.RelativeFormatStyle.Field = .day
    ) {
      (self.date, fieldLimit) = (date, maxFieldCount)
      threshold = Self.relativeFields.firstIndex(of: thresholdField) ?? 0
      let fields: [_DateComponentsFormatStyle.Field] = zip(Self.relativeFields, _DateComponentsFormatStyle.Field.all)
        .compactMap {
          allowedFields.contains($0) ? $1 : nil
        }
      units = _DateComponentsFormatStyle(style: .wide, fields: Set(fields))
      units.fieldLimit = 1
    }

    private static var relativeFields: [Date.RelativeFormatStyle.Field] {
      [.year, .month, .week, .day, .hour, .minute, .second]
    }

    public func format(_ input: Date) -> AttributedString {
      let amount: _DateComponentsFormatStyle.Amount = units.amounts(from: input, to: date)[0]
      guard amount.field.rank >= threshold else {
        let month: Date.FormatStyle = Date.FormatStyle(locale: units.locale, calendar: units.calendar).month(.wide)
        return AttributedString(
          date.formatted(amount.field == .year ? (fieldLimit > 2 ? month.day() : month).year() : month.day()))
      }
      let count: Int = date < input ? -amount.count : amount.count
      return AttributedString(amount.field.relativeText(count: count, locale: units.locale))
    }

    public func locale(_ locale: Locale) -> Self { with { $0.units.locale = locale } }
    /// The style in another calendar.
    public func calendar(_ calendar: Calendar) -> Self { with { $0.units.calendar = calendar } }

    public func _state(at now: Date) -> [Double] {
      let amount: _DateComponentsFormatStyle.Amount = units.amounts(from: now, to: date)[0]
      let count: Int = amount.field.rank < threshold ? 1 : amount.count
      return [Double(amount.field.rank), Double(date < now ? -count : count)]
    }
  }
}

extension FormatStyle where Self == SystemFormatStyle.Timer {
  /// A timer that counts down to the end of an interval.
  public static func timer(
    countingDownIn interval: Range<Date>, showsHours: Bool = true, maxFieldCount: Int = 3,
    maxPrecision: Duration = .seconds(1)
  ) -> Self {
    Self(countingDownIn: interval, showsHours: showsHours, maxFieldCount: maxFieldCount, maxPrecision: maxPrecision)
  }

  /// A timer that counts up from the start of an interval.
  public static func timer(
    countingUpIn interval: Range<Date>, showsHours: Bool = true, maxFieldCount: Int = 3,
    maxPrecision: Duration = .seconds(1)
  ) -> Self {
    Self(countingUpIn: interval, showsHours: showsHours, maxFieldCount: maxFieldCount, maxPrecision: maxPrecision)
  }
}

extension FormatStyle where Self == SystemFormatStyle.Stopwatch {
  /// A stopwatch.
  public static func stopwatch(
    startingAt startDate: Date, showsHours: Bool = true, maxFieldCount: Int = 4,
    maxPrecision: Duration = .milliseconds(10)
  ) -> Self {
    Self(startingAt: startDate, showsHours: showsHours, maxFieldCount: maxFieldCount, maxPrecision: maxPrecision)
  }
}

extension FormatStyle where Self == SystemFormatStyle.DateOffset {
  /// The time since a date.
  public static func offset(
    to anchor: Date,
    allowedFields: Set<_DateComponentsFormatStyle.Field> = [.year, .month, .week, .day, .hour, .minute, .second],
    maxFieldCount: Int = 2, sign: NumberFormatStyleConfiguration.SignDisplayStrategy = .automatic
  ) -> Self {
    Self(to: anchor, allowedFields: allowedFields, maxFieldCount: maxFieldCount, sign: sign)
  }
}

extension FormatStyle where Self == SystemFormatStyle.DateReference {
  /// A date as seen from now.
  public static func reference(
    to date: Date, allowedFields: Set<Date.RelativeFormatStyle.Field> = [.year, .month, .day, .hour, .minute],
    maxFieldCount: Int = 2, thresholdField: Date.RelativeFormatStyle.Field = .day
  ) -> Self {
    Self(to: date, allowedFields: allowedFields, maxFieldCount: maxFieldCount, thresholdField: thresholdField)
  }
}
