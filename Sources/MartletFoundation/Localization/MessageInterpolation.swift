import Foundation

/// What the interpolations of `LocalizedStringKey` and `String.LocalizationValue` have in common.
public protocol _MessageInterpolation: StringInterpolationProtocol where StringLiteralType == String {
  var _message: _Message { get set }
}

extension _MessageInterpolation {
  public mutating func appendLiteral(_ literal: String) { _message.append(literal: literal) }

  /// Adds a string as it is. It is `%@` in the key.
  public mutating func appendInterpolation(_ string: some StringProtocol) { _message.append(.string(String(string))) }

  /// Adds an integer, with the locale's digits and grouping. It is `%lld` in the key.
  public mutating func appendInterpolation(_ value: Int) { _message.append(.integer(value), specifier: "%lld") }

  /// Adds an integer. By its size and sign, it is `%lld`, `%d`, `%llu` or `%u` in the key.
  public mutating func appendInterpolation<T: BinaryInteger>(_ value: T) {
    _message.append(Argument(value), specifier: (value.bitWidth > 32 ? "%ll" : "%") + (T.isSigned ? "d" : "u"))
  }

  /// Adds a number with six decimals. It is `%lf` in the key, or `%f` for a `Float`.
  public mutating func appendInterpolation<T: BinaryFloatingPoint>(_ value: T) {
    _message.append(.real(Double(value)), specifier: MemoryLayout<T>.size > 4 ? "%lf" : "%f")
  }

  /// Adds a number, formatted as by `printf`. The specifier goes into the key as it is.
  public mutating func appendInterpolation<T: CVarArg & Numeric>(_ value: T, specifier: String) {
    _message.append(Argument(value), specifier: specifier)
  }

  /// Adds a value in a format.
  public mutating func appendInterpolation<F: FormatStyle>(_ input: F.FormatInput, format: F)
  where F.FormatInput: Equatable, F.FormatOutput == String {
    _message.append(.formatted(Formatted(input, format) { $0.adapt(format).format(input) }))
  }

  /// Adds a value as a formatter writes it.
  public mutating func appendInterpolation<Subject: Equatable>(_ subject: Subject, formatter: Formatter?) {
    _message.append(.string(formatter.map { $0.string(for: subject) ?? "" } ?? String(describing: subject)))
  }

  /// Adds an attributed string, which keeps its attributes.
  public mutating func appendInterpolation(_ attributedString: AttributedString) {
    _message.append(.styled(attributedString))
  }

  /// Adds another localized string.
  @_disfavoredOverload public mutating func appendInterpolation(_ resource: LocalizedStringResource) {
    _message.append(.formatted(Formatted(resource, 0) { resource.string(in: $0.locale) }))
  }

  /// Adds the description of any other value.
  @_disfavoredOverload public mutating func appendInterpolation<T>(_ value: T) {
    _message.append(.string(String(describing: value)))
  }
}
