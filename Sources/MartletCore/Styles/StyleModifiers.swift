/// A style whose paint is changed.
private struct ModifiedStyle<Base: ShapeStyle>: ShapeStyle, Equatable {
  enum Change: Equatable {
    case opacity(Double)
    case blend(BlendMode)
    case shadow(ShadowStyle)
    case rect(CGRect)
  }

  let base: Base
  let change: Change

  func _paint(in context: _StyleContext) -> _Paint {
    let paint: Paint = base._paint(in: context).paint
    return switch change {
    case .opacity(let opacity): _Paint(paint.opacity(Float(opacity)))
    case .blend(let mode): _Paint(.styled(paint, .blend(.mode(mode))))
    case .shadow(let style): _Paint(style.resolve(in: context.environment).map { .styled(paint, .shadow($0)) } ?? paint)
    case .rect(let rect): _Paint(.fixed(paint.fitted(to: rect)))
    }
  }

  static func == (a: Self, b: Self) -> Bool {
    a.change == b.change && AnyShapeStyle(a.base).isEqual(to: AnyShapeStyle(b.base))
  }
}

/// A shadow that a style gives to what it fills.
public struct ShadowStyle: Equatable, Sendable {
  private let color: Color
  private let radius: CGFloat, x: CGFloat, y: CGFloat
  private let placement: Shadow.Placement

  /// A shadow behind the shape.
  public static func drop(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> ShadowStyle {
    ShadowStyle(color: color, radius: radius, x: x, y: y, placement: .below)
  }

  /// A shadow that the shape's edge casts into it.
  public static func inner(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.55), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> ShadowStyle {
    ShadowStyle(color: color, radius: radius, x: x, y: y, placement: .inner)
  }

  fileprivate func resolve(in environment: EnvironmentValues) -> Shadow? {
    Shadow(color.rgba(in: environment), radius: radius, x: x, y: y, placement: placement)
  }
}

/// A style at one of the weaker levels of the hierarchy.
private struct WeakerStyle<Base: ShapeStyle>: ShapeStyle, Equatable {
  let base: Base
  let level: Int

  func _paint(in context: _StyleContext) -> _Paint { _Paint(AnyShapeStyle(base).paint(ofLevel: level, in: context)) }

  static func == (a: Self, b: Self) -> Bool {
    a.level == b.level && AnyShapeStyle(a.base).isEqual(to: AnyShapeStyle(b.base))
  }
}

extension ShapeStyle {
  /// The style, made translucent.
  public func opacity(_ opacity: Double) -> some ShapeStyle { ModifiedStyle(base: self, change: .opacity(opacity)) }

  /// The style, blended with what is behind it.
  public func blendMode(_ mode: BlendMode) -> some ShapeStyle { ModifiedStyle(base: self, change: .blend(mode)) }

  /// The style, with a shadow.
  public func shadow(_ style: ShadowStyle) -> some ShapeStyle { ModifiedStyle(base: self, change: .shadow(style)) }

  /// The style, fitted to a rectangle rather than to what it fills.
  public func `in`(_ rect: CGRect) -> some ShapeStyle { ModifiedStyle(base: self, change: .rect(rect)) }

  /// The style for supporting content.
  public var secondary: some ShapeStyle { WeakerStyle(base: self, level: 1) }
  /// The style for hints.
  public var tertiary: some ShapeStyle { WeakerStyle(base: self, level: 2) }
  /// The style for faint fills.
  public var quaternary: some ShapeStyle { WeakerStyle(base: self, level: 3) }
  /// The style at its faintest.
  public var quinary: some ShapeStyle { WeakerStyle(base: self, level: 4) }
}

extension ShapeStyle where Self == AnyShapeStyle {
  /// The foreground style, made translucent.
  public static func opacity(_ opacity: Double) -> some ShapeStyle { ForegroundStyle().opacity(opacity) }

  /// The foreground style, blended with what is behind it.
  public static func blendMode(_ mode: BlendMode) -> some ShapeStyle { ForegroundStyle().blendMode(mode) }

  /// The foreground style, with a shadow.
  public static func shadow(_ style: ShadowStyle) -> some ShapeStyle { ForegroundStyle().shadow(style) }
}
