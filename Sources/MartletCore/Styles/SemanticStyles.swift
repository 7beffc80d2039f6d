/// The current foreground style.
public struct ForegroundStyle: ShapeStyle, Equatable {
  /// Creates the style.
  public init() {}

  public func _paint(in context: _StyleContext) -> _Paint { _Paint(context.paint(ofLevel: 0)) }
}

/// The current foreground style, at one of five strengths.
public struct HierarchicalShapeStyle: ShapeStyle, Equatable {
  let level: Int

  /// One of the strengths, from full to faintest.
  public static let primary: Self = Self(level: 0), secondary: Self = Self(level: 1), tertiary: Self = Self(level: 2),
    quaternary: Self = Self(level: 3)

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
public struct BackgroundStyle: ShapeStyle, Equatable, LevelledStyle {
  /// Creates the style.
  public init() {}

  public func _paint(in context: _StyleContext) -> _Paint {
    context.paint(of: \.backgroundStyle, otherwise: .background)
  }

  func color(ofLevel level: Int) -> Color { Color.backgrounds[2 - level % 2] }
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

/// A translucent grey, for filling shapes over any background.
public struct FillShapeStyle: ShapeStyle, Equatable, LevelledStyle {
  /// Creates the style.
  public init() {}

  public func resolve(in environment: EnvironmentValues) -> Color { Color.fills[0] }
  func color(ofLevel level: Int) -> Color { Color.fills[min(level, 3)] }
}

extension ShapeStyle where Self == FillShapeStyle {
  /// A translucent grey, for filling shapes over any background.
  public static var fill: Self { Self() }
}

/// The colour of dividing lines.
public struct SeparatorShapeStyle: ShapeStyle, Equatable {
  /// Creates the style.
  public init() {}

  public func resolve(in environment: EnvironmentValues) -> Color { Color.separator }
}

extension ShapeStyle where Self == SeparatorShapeStyle {
  /// The colour of dividing lines.
  public static var separator: Self { Self() }
}

/// The colour of placeholder text.
public struct PlaceholderTextShapeStyle: ShapeStyle, Equatable {
  /// Creates the style.
  public init() {}

  public func resolve(in environment: EnvironmentValues) -> Color { Color.label(level: 2) }
}

extension ShapeStyle where Self == PlaceholderTextShapeStyle {
  /// The colour of placeholder text.
  public static var placeholder: Self { Self() }
}

/// The colour of links.
public struct LinkShapeStyle: ShapeStyle, Equatable {
  /// Creates the style.
  public init() {}

  public func resolve(in environment: EnvironmentValues) -> Color { Color.link }
}

extension ShapeStyle where Self == LinkShapeStyle {
  /// The colour of links.
  public static var link: Self { Self() }
}

/// The colour behind what is selected.
public struct SelectionShapeStyle: ShapeStyle, Equatable {
  /// Creates the style.
  public init() {}

  public func resolve(in environment: EnvironmentValues) -> Color { Color.accentColor }
}

extension ShapeStyle where Self == SelectionShapeStyle {
  /// The colour behind what is selected.
  public static var selection: Self { Self() }
}

/// The background of a window.
public struct WindowBackgroundShapeStyle: ShapeStyle, Equatable {
  /// Creates the style.
  public init() {}

  public func resolve(in environment: EnvironmentValues) -> Color { Color.background }
}

extension ShapeStyle where Self == WindowBackgroundShapeStyle {
  /// The background of a window.
  public static var windowBackground: Self { Self() }
}
