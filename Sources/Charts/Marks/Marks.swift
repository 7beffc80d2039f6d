/// A length across a mark.
public struct MarkDimension: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, Sendable {
  private var ratio: CGFloat?
  private var points: CGFloat = 0

  /// What suits the mark.
  public static var automatic: Self { Self(ratio: nil) }
  /// So many points.
  public static func fixed(_ value: CGFloat) -> Self { Self(ratio: 0, points: value) }
  /// A share of the room that the mark has.
  public static func ratio(_ value: CGFloat) -> Self { Self(ratio: value) }
  /// The room that the mark has, less so many points at each side.
  public static func inset(_ value: CGFloat) -> Self { Self(ratio: 1, points: -2 * value) }

  private init(ratio: CGFloat?, points: CGFloat = 0) { (self.ratio, self.points) = (ratio, points) }
  public init(floatLiteral value: Double) { self = .fixed(value) }
  public init(integerLiteral value: Int) { self = .fixed(CGFloat(value)) }

  func length(in room: CGFloat, automatic: CGFloat) -> CGFloat { max(0, ratio.map { $0 * room + points } ?? automatic) }
  /// A radius has only one side to be inset.
  func radius(in room: CGFloat, automatic: CGFloat) -> CGFloat {
    length(in: room, automatic: automatic) - min(0, points) / 2
  }
}

/// How bars and areas at one place are put together.
public enum MarkStackingMethod: Sendable {
  case standard, normalized, center, unstacked
}

/// One of the built-in marks.
public protocol _SingleMark: ChartContent {
  var _mark: _Mark { get }
}

extension _SingleMark {
  public var body: AnyChartContent { AnyChartContent(marks: [_mark]) }
}

extension _Mark.Position {
  fileprivate init<Value>(
    _ start: PlottableValue<Value>, _ end: PlottableValue<Value>? = nil, size: MarkDimension = .automatic
  ) {
    self.init(start: start.span, end: end?.span, size: size)
  }
}

/// A bar.
public struct BarMark: _SingleMark {
  public let _mark: _Mark

  /// Creates a bar from zero to a number, at a place on the other axis.
  public init<X, Y>(
    x: PlottableValue<X>, y: PlottableValue<Y>, width: MarkDimension = .automatic, height: MarkDimension = .automatic,
    stacking: MarkStackingMethod = .standard
  ) {
    _mark = _Mark(kind: .bar, x: .init(x, size: width), y: .init(y, size: height), stacking: stacking)
  }

  /// Creates a level bar across the whole plot.
  public init<X>(x: PlottableValue<X>, stacking: MarkStackingMethod = .standard) {
    _mark = _Mark(kind: .bar, x: .init(x), stacking: stacking)
  }
  /// Creates an upright bar across the whole plot.
  public init<Y>(y: PlottableValue<Y>, stacking: MarkStackingMethod = .standard) {
    _mark = _Mark(kind: .bar, y: .init(y), stacking: stacking)
  }

  /// Creates an upright bar between two values.
  public init<X, Y>(
    x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>, width: MarkDimension = .automatic
  ) {
    _mark = _Mark(kind: .bar, x: .init(x, size: width), y: .init(yStart, yEnd))
  }

  /// Creates a level bar between two values.
  public init<X, Y>(
    xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>, height: MarkDimension = .automatic
  ) {
    _mark = _Mark(kind: .bar, x: .init(xStart, xEnd), y: .init(y, size: height))
  }
}

/// A point on a line. The points of one series are joined.
public struct LineMark: _SingleMark {
  public let _mark: _Mark

  /// Creates a point on a line.
  public init<X, Y>(x: PlottableValue<X>, y: PlottableValue<Y>) { _mark = _Mark(kind: .line, x: .init(x), y: .init(y)) }

  /// Creates a point on the line of a series.
  public init<X, Y, S>(x: PlottableValue<X>, y: PlottableValue<Y>, series: PlottableValue<S>) {
    _mark = _Mark(kind: .line, x: .init(x), y: .init(y), series: series.span.start)
  }
}

/// A slice of an area. The slices of one series are joined.
public struct AreaMark: _SingleMark {
  public let _mark: _Mark

  /// Creates a slice from zero to a number.
  public init<X, Y>(x: PlottableValue<X>, y: PlottableValue<Y>, stacking: MarkStackingMethod = .standard) {
    _mark = _Mark(kind: .area, x: .init(x), y: .init(y), stacking: stacking)
  }

  /// Creates a slice of a series, from zero to a number.
  public init<X, Y, S>(
    x: PlottableValue<X>, y: PlottableValue<Y>, series: PlottableValue<S>, stacking: MarkStackingMethod = .standard
  ) {
    _mark = _Mark(kind: .area, x: .init(x), y: .init(y), stacking: stacking, series: series.span.start)
  }

  /// Creates a slice between two values.
  public init<X, Y>(x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
    _mark = _Mark(kind: .area, x: .init(x), y: .init(yStart, yEnd))
  }

  /// Creates a slice of a series, between two values.
  public init<X, Y, S>(
    x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>, series: PlottableValue<S>
  ) {
    _mark = _Mark(kind: .area, x: .init(x), y: .init(yStart, yEnd), series: series.span.start)
  }
}

/// A symbol.
public struct PointMark: _SingleMark {
  public let _mark: _Mark

  /// Creates a symbol.
  public init<X, Y>(x: PlottableValue<X>, y: PlottableValue<Y>) {
    _mark = _Mark(kind: .point, x: .init(x), y: .init(y))
  }
  /// Creates a symbol halfway up the plot.
  public init<X>(x: PlottableValue<X>) { _mark = _Mark(kind: .point, x: .init(x)) }
  /// Creates a symbol halfway across the plot.
  public init<Y>(y: PlottableValue<Y>) { _mark = _Mark(kind: .point, y: .init(y)) }
}

/// A straight line.
public struct RuleMark: _SingleMark {
  public let _mark: _Mark

  /// Creates an upright line across the whole plot.
  public init<X>(x: PlottableValue<X>) { _mark = _Mark(kind: .rule, x: .init(x)) }
  /// Creates a level line across the whole plot.
  public init<Y>(y: PlottableValue<Y>) { _mark = _Mark(kind: .rule, y: .init(y)) }

  /// Creates an upright line between two values.
  public init<X, Y>(x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
    _mark = _Mark(kind: .rule, x: .init(x), y: .init(yStart, yEnd))
  }

  /// Creates a level line between two values.
  public init<X, Y>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>) {
    _mark = _Mark(kind: .rule, x: .init(xStart, xEnd), y: .init(y))
  }
}

/// A rectangle.
public struct RectangleMark: _SingleMark {
  public let _mark: _Mark

  /// Creates a rectangle around a point.
  public init<X, Y>(
    x: PlottableValue<X>, y: PlottableValue<Y>, width: MarkDimension = .automatic, height: MarkDimension = .automatic
  ) {
    _mark = _Mark(kind: .rectangle, x: .init(x, size: width), y: .init(y, size: height))
  }

  /// Creates a rectangle as tall as the plot.
  public init<X>(x: PlottableValue<X>, width: MarkDimension = .automatic) {
    _mark = _Mark(kind: .rectangle, x: .init(x, size: width))
  }
  /// Creates a rectangle as tall as the plot.
  public init<X>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>) {
    _mark = _Mark(kind: .rectangle, x: .init(xStart, xEnd))
  }
  /// Creates a rectangle as wide as the plot.
  public init<Y>(yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
    _mark = _Mark(kind: .rectangle, y: .init(yStart, yEnd))
  }

  /// Creates a rectangle between two heights.
  public init<X, Y>(
    x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>, width: MarkDimension = .automatic
  ) {
    _mark = _Mark(kind: .rectangle, x: .init(x, size: width), y: .init(yStart, yEnd))
  }

  /// Creates a rectangle between two places across.
  public init<X, Y>(
    xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>, height: MarkDimension = .automatic
  ) {
    _mark = _Mark(kind: .rectangle, x: .init(xStart, xEnd), y: .init(y, size: height))
  }

  /// Creates a rectangle between four values.
  public init<X, Y>(
    xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>
  ) {
    _mark = _Mark(kind: .rectangle, x: .init(xStart, xEnd), y: .init(yStart, yEnd))
  }
}

/// A slice of a pie or a ring.
public struct SectorMark: _SingleMark {
  public let _mark: _Mark

  /// Creates a slice, whose angle is its share of the total.
  public init<Value>(
    angle: PlottableValue<Value>, innerRadius: MarkDimension = .automatic, outerRadius: MarkDimension = .automatic,
    angularInset: CGFloat? = nil
  ) {
    // The angle is stacked as a bar's height is, and the two sizes are the radii.
    _mark = _Mark(
      kind: .sector, x: .init(size: innerRadius), y: .init(angle, size: outerRadius), angularInset: angularInset ?? 0)
  }
}
