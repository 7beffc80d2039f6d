/// A line, a tick or a label at one value of an axis.
public struct _AxisPart {
  enum Kind {
    case line, tick, label
    /// A tick that only an axis of numbers or dates along x has.
    case standardTick
  }

  let kind: Kind
  var stroke: StrokeStyle?
  var length: CGFloat?
  /// Whether it is between its value and the next.
  var isCentered: Bool?
  var anchor: UnitPoint?
  var isUpright: Bool = false
  /// With none, or where it gives none, a label is the value's own text.
  var content: ((_Datum) -> AnyView?)?
  var style: AnyShapeStyle?
  var font: Font?
  var offset: CGSize = .zero
}

/// What an axis shows at one value.
@MainActor @preconcurrency public protocol AxisMark {
  var _parts: [_AxisPart] { get }
}

extension Array: AxisMark where Element == _AxisPart {
  public var _parts: [_AxisPart] { self }
}

extension AxisMark {
  private func changed(_ change: (inout _AxisPart) -> Void) -> [_AxisPart] {
    var parts: [_AxisPart] = _parts
    for index in parts.indices { change(&parts[index]) }
    return parts
  }

  /// Paints it with a style.
  public func foregroundStyle(_ style: some ShapeStyle) -> some AxisMark {
    changed { $0.style = $0.style ?? AnyShapeStyle(style) }
  }
  /// Sets the font of a label.
  public func font(_ font: Font?) -> some AxisMark { changed { $0.font = $0.font ?? font } }
  /// Moves it.
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some AxisMark {
    changed { $0.offset = CGSize(width: $0.offset.width + x, height: $0.offset.height + y) }
  }
}

/// Builds the marks at one value from the statements of a closure.
@resultBuilder @MainActor public struct AxisMarkBuilder {
  public static func buildExpression(_ mark: some AxisMark) -> [_AxisPart] { mark._parts }
  public static func buildBlock(_ marks: [_AxisPart]...) -> [_AxisPart] { marks.flatMap { $0 } }
  public static func buildOptional(_ marks: [_AxisPart]?) -> [_AxisPart] { marks ?? [] }
  public static func buildEither(first: [_AxisPart]) -> [_AxisPart] { first }
  public static func buildEither(second: [_AxisPart]) -> [_AxisPart] { second }
}

/// A line across the plot.
public struct AxisGridLine: AxisMark {
  public let _parts: [_AxisPart]

  /// Creates a line.
  public init(centered: Bool? = nil, stroke: StrokeStyle? = nil) {
    _parts = [_AxisPart(kind: .line, stroke: stroke, isCentered: centered)]
  }
}

/// A short line outside the plot.
public struct AxisTick: AxisMark {
  public let _parts: [_AxisPart]

  /// Creates a tick.
  public init(centered: Bool? = nil, length: CGFloat? = nil, stroke: StrokeStyle? = nil) {
    _parts = [_AxisPart(kind: .tick, stroke: stroke, length: length, isCentered: centered)]
  }
}

/// Which way a label reads.
public enum AxisValueLabelOrientation: Sendable {
  case automatic, horizontal, vertical, verticalReversed
}

/// The label of a value.
public struct AxisValueLabel: AxisMark {
  public let _parts: [_AxisPart]

  private init(
    _ centered: Bool?, _ anchor: UnitPoint?, _ orientation: AxisValueLabelOrientation, content: ((_Datum) -> AnyView?)?
  ) {
    _parts = [
      _AxisPart(
        kind: .label, isCentered: centered, anchor: anchor,
        isUpright: [.vertical, .verticalReversed].contains(orientation), content: content)
    ]
  }

  /// Creates a label that shows its value.
  public init(centered: Bool? = nil, anchor: UnitPoint? = nil, orientation: AxisValueLabelOrientation = .automatic) {
    self.init(centered, anchor, orientation, content: nil)
  }

  /// Creates a label that formats its value.
  public init<Format: FormatStyle>(
    format: Format, centered: Bool? = nil, anchor: UnitPoint? = nil, orientation: AxisValueLabelOrientation = .automatic
  )
  where Format.FormatInput: Plottable & Equatable, Format.FormatOutput == String {
    self.init(centered, anchor, orientation) { Format.FormatInput.make($0).map { AnyView(Text($0, format: format)) } }
  }

  /// Creates a label from a view.
  public init(
    centered: Bool? = nil, anchor: UnitPoint? = nil, orientation: AxisValueLabelOrientation = .automatic,
    @ViewBuilder content: () -> some View
  ) {
    let view: AnyView = AnyView(VStack(spacing: 0, content: content))
    self.init(centered, anchor, orientation) { _ in view }
  }

  /// Creates a label with a title.
  public init(_ titleKey: LocalizedStringKey, centered: Bool? = nil, anchor: UnitPoint? = nil) {
    self.init(centered: centered, anchor: anchor) { Text(titleKey) }
  }

  /// Creates a label with a title, which is shown as it is.
  @_disfavoredOverload public init(_ title: some StringProtocol, centered: Bool? = nil, anchor: UnitPoint? = nil) {
    self.init(centered: centered, anchor: anchor) { Text(title) }
  }
}
