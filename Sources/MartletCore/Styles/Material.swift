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
  /// The material of bars.
  public static let bar: Material = regular

  public func _paint(in context: _StyleContext) -> _Paint {
    _Paint(.backdrop(blur: blur, tint: tint.rgba(in: context.environment)))
  }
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

/// How much the background behind a view stands out.
public enum BackgroundProminence: Hashable, Sendable {
  case standard, increased
}

extension EnvironmentValues {
  /// The material that the app says is behind the view.
  @Entry public var backgroundMaterial: Material? = nil
  /// How much the background stands out. A selected row's is pale, so it is standard unless the app sets it.
  @Entry public var backgroundProminence: BackgroundProminence = .standard
}
