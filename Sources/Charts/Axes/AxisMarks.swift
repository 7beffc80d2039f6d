/// Which side of the plot an axis is on.
public enum AxisMarkPosition: Sendable {
  case automatic, leading, trailing, top, bottom
}

/// Where an axis puts its labels.
public enum AxisMarkPreset: Sendable {
  /// Those of numbers and dates along x are after their lines.
  case automatic, extended
  /// Each is centred on its line.
  case aligned
}

/// One of the values that an axis marks.
public struct AxisValue {
  let datum: _Datum
  /// Its place among them, and their number.
  public let index: Int, count: Int

  /// The value, if it is of a type.
  public func `as`<Value: Plottable>(_ type: Value.Type) -> Value? { Value.make(datum) }
}

/// The marks of an axis.
@MainActor @preconcurrency public protocol AxisContent {
  var _sets: [AxisMarks] { get }
}

extension Array: AxisContent where Element == AxisMarks {
  public var _sets: [AxisMarks] { self }
}

/// Builds an axis from the statements of a closure.
@resultBuilder @MainActor public struct AxisContentBuilder {
  public static func buildExpression(_ content: some AxisContent) -> [AxisMarks] { content._sets }
  public static func buildBlock(_ content: [AxisMarks]...) -> [AxisMarks] { content.flatMap { $0 } }
  public static func buildOptional(_ content: [AxisMarks]?) -> [AxisMarks] { content ?? [] }
  public static func buildEither(first: [AxisMarks]) -> [AxisMarks] { first }
  public static func buildEither(second: [AxisMarks]) -> [AxisMarks] { second }
}

/// Lines and labels at some values of an axis.
public struct AxisMarks: AxisContent {
  let preset: AxisMarkPreset
  let position: AxisMarkPosition
  let rule: AxisMarkValues.Rule
  let parts: (AxisValue) -> [_AxisPart]

  public var _sets: [AxisMarks] { [self] }

  /// Marks some values with what a closure makes for each.
  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: AxisMarkValues = .automatic,
    @AxisMarkBuilder content: @escaping (AxisValue) -> [_AxisPart]
  ) {
    (self.preset, self.position, rule, parts) = (preset, position, values.rule, content)
  }

  /// Marks a list of values with what a closure makes for each.
  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable],
    @AxisMarkBuilder content: @escaping (AxisValue) -> [_AxisPart]
  ) {
    self.init(
      preset: preset, position: position, values: AxisMarkValues(rule: .listed(values.map(\.datum))), content: content)
  }

  /// Marks some values, all in one way.
  @_disfavoredOverload public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: AxisMarkValues = .automatic,
    @AxisMarkBuilder content: @escaping () -> [_AxisPart]
  ) {
    self.init(preset: preset, position: position, values: values) { _ in content() }
  }

  /// Marks a list of values, all in one way.
  @_disfavoredOverload public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable],
    @AxisMarkBuilder content: @escaping () -> [_AxisPart]
  ) {
    self.init(preset: preset, position: position, values: values) { _ in content() }
  }

  /// Marks some values with a line and a label.
  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: AxisMarkValues = .automatic,
    stroke: StrokeStyle? = nil
  ) {
    self.init(preset: preset, position: position, values: values) { _ in Self.standard(AxisValueLabel(), stroke) }
  }

  /// Marks a list of values with a line and a label.
  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable],
    stroke: StrokeStyle? = nil
  ) {
    self.init(preset: preset, position: position, values: values) { _ in Self.standard(AxisValueLabel(), stroke) }
  }

  /// Marks some values with a line and a formatted label.
  public init<Format: FormatStyle>(
    format: Format, preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
    values: AxisMarkValues = .automatic,
    stroke: StrokeStyle? = nil
  ) where Format.FormatInput: Plottable & Equatable, Format.FormatOutput == String {
    self.init(preset: preset, position: position, values: values) { _ in
      Self.standard(AxisValueLabel(format: format), stroke)
    }
  }

  /// Marks a list of values with a line and a formatted label.
  public init<Format: FormatStyle>(
    format: Format, preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
    values: [Format.FormatInput],
    stroke: StrokeStyle? = nil
  ) where Format.FormatInput: Plottable & Equatable, Format.FormatOutput == String {
    self.init(preset: preset, position: position, values: values) { _ in
      Self.standard(AxisValueLabel(format: format), stroke)
    }
  }

  private static func standard(_ label: AxisValueLabel, _ stroke: StrokeStyle?) -> [_AxisPart] {
    AxisGridLine(stroke: stroke)._parts + [_AxisPart(kind: .standardTick, stroke: stroke)] + label._parts
  }
}
