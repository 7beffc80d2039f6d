/// A string literal for display, whose interpolated values are formatted for the locale of the view that shows it.
public struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation, @unchecked Sendable {
  enum Segment: Equatable {
    case literal(String)
    case string(String)
    case integer(Int)
    case formatted(Formatted)
    case text(Text)
  }

  /// A value and the way to format it, which cannot itself be compared.
  struct Formatted: Equatable {
    let identity: [AnyHashable]
    let format: (Locale) -> String

    static func == (a: Formatted, b: Formatted) -> Bool { a.identity == b.identity }
  }

  let segments: [Segment]

  /// Creates a key from a string.
  public init(_ value: String) { segments = [.literal(value)] }

  public init(stringLiteral value: String) { self.init(value) }

  public init(stringInterpolation: StringInterpolation) { segments = stringInterpolation.segments }

  /// Collects the parts of a literal.
  public struct StringInterpolation: StringInterpolationProtocol {
    var segments: [Segment] = []

    public init(literalCapacity: Int, interpolationCount: Int) { segments.reserveCapacity(2 * interpolationCount + 1) }

    public mutating func appendLiteral(_ literal: String) { if !literal.isEmpty { segments.append(.literal(literal)) } }

    /// Adds a string as it is.
    public mutating func appendInterpolation(_ string: some StringProtocol) { segments.append(.string(String(string))) }

    /// Adds a text, which keeps its own style.
    public mutating func appendInterpolation(_ text: Text) { segments.append(.text(text)) }

    /// Adds an integer, with the locale's digits and grouping.
    public mutating func appendInterpolation<T: BinaryInteger>(_ value: T) {
      if let small = Int(exactly: value) {
        segments.append(.integer(small))
      } else {
        appendInterpolation(value, format: IntegerFormatStyle<T>())
      }
    }

    /// Adds a number with six decimals.
    public mutating func appendInterpolation<T: BinaryFloatingPoint>(_ value: T) {
      appendInterpolation(Double(value), specifier: "%lf")
    }

    /// Adds a number, formatted as by `printf`.
    public mutating func appendInterpolation<T: CVarArg & Hashable & Numeric>(_ value: T, specifier: String) {
      segments.append(
        .formatted(Formatted(identity: [value, specifier]) { String(format: specifier, locale: $0, value) }))
    }

    /// Adds a value in a format.
    public mutating func appendInterpolation<F: FormatStyle>(_ input: F.FormatInput, format: F)
    where F.FormatInput: Equatable, F.FormatOutput == String {
      let identity: AnyHashable = input as? AnyHashable ?? AnyHashable(format.format(input))
      segments.append(.formatted(Formatted(identity: [identity, format]) { format.locale($0).format(input) }))
    }

    /// Adds the description of any other value.
    @_disfavoredOverload public mutating func appendInterpolation<T>(_ value: T) {
      segments.append(.string(String(describing: value)))
    }
  }
}
