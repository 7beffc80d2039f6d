/// A string literal for display. The view that shows it translates it, formats what is interpolated for its locale, and
/// parses it as Markdown.
public struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation, Sendable {
  let message: _Message

  /// Creates a key from a string.
  public init(_ value: String) { message = _Message(value) }
  public init(stringLiteral value: String) { self.init(value) }
  public init(stringInterpolation: StringInterpolation) { message = stringInterpolation._message }

  /// Collects the parts of a literal.
  public struct StringInterpolation: _MessageInterpolation, Sendable {
    public var _message: _Message = _Message()

    public init(literalCapacity: Int, interpolationCount: Int) {}

    /// Adds a text, which keeps its own style.
    public mutating func appendInterpolation(_ text: Text) { _message.append(.styled(NestedTexts([text]))) }

    /// Adds an image, which sits on the baseline.
    public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }

    /// Adds a value in a format that gives an attributed string.
    public mutating func appendInterpolation<F: FormatStyle>(_ input: F.FormatInput, format: F)
    where F.FormatInput: Equatable, F.FormatOutput == AttributedString {
      appendInterpolation(Text(input, format: format))
    }

    /// Adds a date, in a style that may follow the clock.
    public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
      appendInterpolation(Text(date, style: style))
    }

    /// Adds a range of dates.
    public mutating func appendInterpolation(_ dates: ClosedRange<Date>) { appendInterpolation(Text(dates)) }

    /// Adds a range of dates.
    public mutating func appendInterpolation(_ interval: DateInterval) { appendInterpolation(Text(interval)) }

    /// Adds a timer.
    public mutating func appendInterpolation(
      timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
    ) {
      appendInterpolation(
        Text(timerInterval: timerInterval, pauseTime: pauseTime, countsDown: countsDown, showsHours: showsHours))
    }

    /// Adds a value that follows the clock.
    public mutating func appendInterpolation<Value, F: DiscreteFormatStyle>(_ source: TimeDataSource<Value>, format: F)
    where F.FormatInput == Value, F.FormatOutput == String {
      appendInterpolation(Text(source, format: format))
    }

    /// Adds a value that follows the clock.
    public mutating func appendInterpolation<Value, F: DiscreteFormatStyle>(_ source: TimeDataSource<Value>, format: F)
    where F.FormatInput == Value, F.FormatOutput == AttributedString {
      appendInterpolation(Text(source, format: format))
    }
  }
}
