/// Colours at positions from 0 to 1. As a style, it runs from top to bottom.
public struct Gradient: Hashable, ShapeStyle {
  /// One colour of a gradient.
  public struct Stop: Hashable, Sendable {
    /// The colour.
    public var color: Color
    /// Where it is, from 0 to 1.
    public var location: CGFloat

    /// Creates a stop.
    public init(color: Color, location: CGFloat) { (self.color, self.location) = (color, location) }
  }

  /// The colours and their positions.
  public var stops: [Stop]

  /// Creates a gradient from stops.
  public init(stops: [Stop]) { self.stops = stops }

  /// Creates a gradient of evenly spaced colours.
  public init(colors: [Color]) {
    stops = colors.enumerated().map { Stop(color: $1, location: CGFloat($0) / CGFloat(max(colors.count - 1, 1))) }
  }

  public func resolve(in environment: EnvironmentValues) -> LinearGradient {
    LinearGradient(gradient: self, startPoint: .top, endPoint: .bottom)
  }

  fileprivate func resolvedStops(_ context: _StyleContext) -> [ColorStop] {
    stops.map { ColorStop($0.color.rgba(in: context.environment), at: $0.location) }
  }
}

/// A gentle gradient of one colour, lighter at the top.
public struct AnyGradient: Hashable, ShapeStyle {
  fileprivate let color: Color

  public func _paint(in context: _StyleContext) -> _Paint {
    let base: RGBA = color.rgba(in: context.environment)
    var light: RGBA = base
    light.perceptual = base.perceptual * 0.8 + RGBA(hex: 0xFFFFFF, alpha: base.alpha).perceptual * 0.2
    return _Paint(.linear([ColorStop(light, at: 0), ColorStop(base, at: 1)], start: .zero, end: CGPoint(x: 0, y: 1)))
  }
}

extension Color {
  /// A gentle gradient of this colour.
  public var gradient: AnyGradient { AnyGradient(color: self) }
}

/// A gradient along a line.
public struct LinearGradient: ShapeStyle, Equatable {
  private let gradient: Gradient
  private let start: UnitPoint
  private let end: UnitPoint

  /// Creates a linear gradient.
  public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
    (self.gradient, start, end) = (gradient, startPoint, endPoint)
  }

  /// Creates a linear gradient of evenly spaced colours.
  public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
  }

  /// Creates a linear gradient from stops.
  public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
  }

  public func _paint(in context: _StyleContext) -> _Paint {
    _Paint(
      .linear(gradient.resolvedStops(context), start: CGPoint(x: start.x, y: start.y), end: CGPoint(x: end.x, y: end.y))
    )
  }
}

/// A gradient between two circles with one centre.
public struct RadialGradient: ShapeStyle, Equatable {
  private let gradient: Gradient
  private let center: UnitPoint
  private let startRadius: CGFloat
  private let endRadius: CGFloat

  /// Creates a radial gradient.
  public init(gradient: Gradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    (self.gradient, self.center, self.startRadius, self.endRadius) = (gradient, center, startRadius, endRadius)
  }

  /// Creates a radial gradient of evenly spaced colours.
  public init(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.init(gradient: Gradient(colors: colors), center: center, startRadius: startRadius, endRadius: endRadius)
  }

  /// Creates a radial gradient from stops.
  public init(stops: [Gradient.Stop], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.init(gradient: Gradient(stops: stops), center: center, startRadius: startRadius, endRadius: endRadius)
  }

  public func _paint(in context: _StyleContext) -> _Paint {
    _Paint(
      .radial(
        gradient.resolvedStops(context), center: CGPoint(x: center.x, y: center.y), startRadius: startRadius,
        endRadius: endRadius))
  }
}

extension LinearGradient: View {
  public typealias Body = _ShapeView<Rectangle, LinearGradient>
}

extension RadialGradient: View {
  public typealias Body = _ShapeView<Rectangle, RadialGradient>
}

extension ShapeStyle where Self == LinearGradient {
  /// A linear gradient.
  public static func linearGradient(_ gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) -> Self {
    Self(gradient: gradient, startPoint: startPoint, endPoint: endPoint)
  }

  /// A linear gradient of evenly spaced colours.
  public static func linearGradient(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) -> Self {
    Self(colors: colors, startPoint: startPoint, endPoint: endPoint)
  }

  /// A linear gradient from stops.
  public static func linearGradient(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) -> Self {
    Self(stops: stops, startPoint: startPoint, endPoint: endPoint)
  }
}

extension ShapeStyle where Self == RadialGradient {
  /// A radial gradient.
  public static func radialGradient(_ gradient: Gradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat)
    -> Self
  {
    Self(gradient: gradient, center: center, startRadius: startRadius, endRadius: endRadius)
  }

  /// A radial gradient of evenly spaced colours.
  public static func radialGradient(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat)
    -> Self
  {
    Self(colors: colors, center: center, startRadius: startRadius, endRadius: endRadius)
  }
}
