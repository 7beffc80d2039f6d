/// The current foreground style.
public struct ForegroundStyle: ShapeStyle, Equatable {
  /// Creates the style.
  public init() {}

  public func _paint(in context: _StyleContext) -> _Paint { _Paint(context.paint(ofLevel: 0)) }
}

/// The current foreground style, at one of five strengths.
public struct HierarchicalShapeStyle: ShapeStyle, Equatable {
  let level: Int

  public func _paint(in context: _StyleContext) -> _Paint { _Paint(context.paint(ofLevel: level)) }
}

extension _StyleContext {
  /// Resolves a style that an environment value holds. Within it, that value is unset, so it cannot refer to itself.
  fileprivate func paint(of keyPath: WritableKeyPath<EnvironmentValues, AnyShapeStyle?>, otherwise fallback: Color)
    -> _Paint
  {
    guard let style = environment[keyPath: keyPath] else { return fallback._paint(in: self) }
    var inner: EnvironmentValues = environment
    inner[keyPath: keyPath] = nil
    return style._paint(in: _StyleContext(environment: inner, foreground: foreground))
  }
}

/// The current tint, or else the accent colour.
public struct TintShapeStyle: ShapeStyle, Equatable {
  private var fallback: Color = .accentColor

  /// Creates the style.
  public init() {}

  package init(otherwise fallback: Color) { self.fallback = fallback }

  public func _paint(in context: _StyleContext) -> _Paint { context.paint(of: \.tint, otherwise: fallback) }
}

/// The standard background: white, or black in the dark appearance.
public struct BackgroundStyle: ShapeStyle, Equatable {
  /// Creates the style.
  public init() {}

  public func _paint(in context: _StyleContext) -> _Paint {
    context.paint(of: \.backgroundStyle, otherwise: .background)
  }
}

/// A translucent layer that blurs what is behind it.
public struct Material: ShapeStyle, Equatable {
  private let tint: Color
  private let blur: CGFloat

  package init(tint: Color, blur: CGFloat) { (self.tint, self.blur) = (tint, blur) }

  private init(opacity: Double) { self.init(tint: Color(light: 0xF7F7F7, dark: 0x252525).opacity(opacity), blur: 20) }

  /// A material, from the one that shows most of what is behind to the one that shows least.
  public static let ultraThin: Material = Material(opacity: 0.45), thin: Material = Material(opacity: 0.62),
    regular: Material = Material(opacity: 0.78), thick: Material = Material(opacity: 0.88),
    ultraThick: Material = Material(opacity: 0.95)

  public func _paint(in context: _StyleContext) -> _Paint {
    _Paint(.backdrop(blur: blur, tint: tint.rgba(in: context.environment)))
  }
}

extension ShapeStyle where Self == ForegroundStyle {
  /// The current foreground style.
  public static var foreground: Self { Self() }
}

extension ShapeStyle where Self == BackgroundStyle {
  /// The standard background.
  public static var background: Self { Self() }
}

extension ShapeStyle where Self == TintShapeStyle {
  /// The current tint.
  public static var tint: Self { Self() }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
  /// The foreground at full strength.
  public static var primary: Self { Self(level: 0) }
  /// The foreground for supporting content.
  public static var secondary: Self { Self(level: 1) }
  /// The foreground for hints.
  public static var tertiary: Self { Self(level: 2) }
  /// The foreground for faint fills.
  public static var quaternary: Self { Self(level: 3) }
  /// The foreground at its faintest.
  public static var quinary: Self { Self(level: 4) }
}

extension ShapeStyle where Self == Material {
  /// The material of bars.
  public static var bar: Material { .regular }
  /// The material that shows most of what is behind.
  public static var ultraThinMaterial: Material { .ultraThin }
  /// A material that shows much of what is behind.
  public static var thinMaterial: Material { .thin }
  /// The standard material.
  public static var regularMaterial: Material { .regular }
  /// A material that shows little of what is behind.
  public static var thickMaterial: Material { .thick }
  /// The material that shows least of what is behind.
  public static var ultraThickMaterial: Material { .ultraThick }
}
