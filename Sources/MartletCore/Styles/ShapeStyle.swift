/// Something to fill shapes and text with.
public protocol ShapeStyle: Sendable, _AssetStyle {
  /// The style that this one stands for.
  associatedtype Resolved: ShapeStyle = Never

  /// The style that this one stands for in an environment.
  func resolve(in environment: EnvironmentValues) -> Resolved

  func _paint(in context: _StyleContext) -> _Paint
}

/// What generated colour symbols extend, so that they yield to any that an app declares itself.
public protocol _AssetStyle {}

/// A style whose weaker levels are colours of their own.
protocol LevelledStyle {
  func color(ofLevel level: Int) -> Color
}

/// What a style is resolved against.
public struct _StyleContext {
  let environment: EnvironmentValues
  /// What "the foreground" means: for a style that is itself the foreground, the one further out.
  var foreground: Foreground??

  func paint(ofLevel level: Int) -> Paint {
    guard let foreground = foreground ?? environment.foreground else {
      return .color(Color.label(level: level).rgba(in: environment))
    }
    let outer: _StyleContext = _StyleContext(environment: environment, foreground: .some(foreground.outer))
    if level < foreground.styles.count { return foreground.styles[level]._paint(in: outer).paint }
    return foreground.styles[foreground.styles.count - 1].paint(ofLevel: level, in: outer)
  }
}

/// A resolved style. Its points are fractions of the size of what it fills.
public struct _Paint {
  let paint: Paint

  init(_ paint: Paint) { self.paint = paint }
}

extension ShapeStyle {
  public func _paint(in context: _StyleContext) -> _Paint { resolve(in: context.environment)._paint(in: context) }

  func paint(in environment: EnvironmentValues) -> Paint { _paint(in: _StyleContext(environment: environment)).paint }
}

extension ShapeStyle where Resolved == Never {
  public func resolve(in environment: EnvironmentValues) -> Never { fatalError("\(Self.self) is drawn directly") }
}

extension ShapeStyle where Self: View, Body == _ShapeView<Rectangle, Self> {
  @MainActor public var body: _ShapeView<Rectangle, Self> { Rectangle().fill(self) }
}

extension ShapeStyle {
  fileprivate var asColor: Color? { Self.self == Color.self ? unsafeBitCast(self, to: Color.self) : nil }
}

extension Never: ShapeStyle {
  public typealias Resolved = Never
}

/// A style of any type.
public struct AnyShapeStyle: ShapeStyle, ValueComparable {
  private let base: any ShapeStyle

  /// Hides the type of a style.
  public init<S: ShapeStyle>(_ style: S) {
    base = S.self == AnyShapeStyle.self ? unsafeBitCast(style, to: AnyShapeStyle.self).base : style
  }

  public func _paint(in context: _StyleContext) -> _Paint { base._paint(in: context) }

  /// Quicker than a cast, or than resolving the colour again.
  func isSameColor(as other: AnyShapeStyle) -> Bool { color.map { $0 == other.color } ?? false }

  private var color: Color? { base.asColor }

  func paint(ofLevel level: Int, in context: _StyleContext) -> Paint {
    (base as? any LevelledStyle)?.color(ofLevel: level).paint(in: context.environment)
      ?? _paint(in: context).paint.opacity([1, 0.5, 0.25, 0.18, 0.1][level])
  }

  @MainActor package func isSameValue(as other: AnyShapeStyle) -> Bool { isSameErasedValue(base, other.base) }

  func isEqual(to other: AnyShapeStyle) -> Bool {
    func equals<Style: Equatable>(_ style: Style) -> Bool { style == other.base as? Style }
    guard let style = base as? any Equatable else { return false }
    return equals(style)
  }
}

/// The styles of one `foregroundStyle` modifier, and those further out.
final class Foreground: Sendable {
  let styles: [AnyShapeStyle]
  let outer: Foreground?

  init(_ styles: [AnyShapeStyle], outer: Foreground?) { (self.styles, self.outer) = (styles, outer) }
}

/// Compares by content, so that a modifier which is run again with the same styles disturbs nobody.
private struct ForegroundValue: ValueComparable {
  var foreground: Foreground?

  func isSameValue(as other: ForegroundValue) -> Bool {
    foreground?.outer === other.foreground?.outer
      && MartletCore.isSameValue(foreground?.styles, other.foreground?.styles)
  }
}

extension EnvironmentValues {
  @Entry private var foregroundValue: ForegroundValue = ForegroundValue()
  @Entry package var tint: AnyShapeStyle? = nil
  /// What the `background` style stands for, if a view has set that.
  @Entry public var backgroundStyle: AnyShapeStyle? = nil

  package var hasForegroundStyle: Bool { foreground != nil }

  var foreground: Foreground? {
    get { foregroundValue.foreground }
    set { foregroundValue.foreground = newValue }
  }
}

extension View {
  private func foreground(_ styles: [AnyShapeStyle]) -> some View {
    changeEnvironment { $0.foreground = styles.isEmpty ? $0.foreground : Foreground(styles, outer: $0.foreground) }
  }

  /// Sets what text, symbols and shapes are filled with.
  public func foregroundStyle<S: ShapeStyle>(_ style: S) -> some View { foreground([AnyShapeStyle(style)]) }

  /// Sets the primary and secondary foreground styles.
  public func foregroundStyle<S1: ShapeStyle, S2: ShapeStyle>(_ primary: S1, _ secondary: S2) -> some View {
    foreground([AnyShapeStyle(primary), AnyShapeStyle(secondary)])
  }

  /// Sets the primary, secondary and tertiary foreground styles.
  public func foregroundStyle<S1: ShapeStyle, S2: ShapeStyle, S3: ShapeStyle>(
    _ primary: S1, _ secondary: S2, _ tertiary: S3
  ) -> some View {
    foreground([AnyShapeStyle(primary), AnyShapeStyle(secondary), AnyShapeStyle(tertiary)])
  }

  /// Sets the colour of text, symbols and shapes.
  public func foregroundColor(_ color: Color?) -> some View { foreground(color.map { [AnyShapeStyle($0)] } ?? []) }

  /// Sets the style that controls use in place of the accent colour.
  public func tint<S: ShapeStyle>(_ tint: S?) -> some View {
    changeEnvironment { $0.tint = tint.flatMap { $0 is TintShapeStyle ? nil : AnyShapeStyle($0) } ?? $0.tint }
  }

  /// Sets the colour that controls use in place of the accent colour.
  @_disfavoredOverload public func tint(_ tint: Color?) -> some View { self.tint(tint.map(AnyShapeStyle.init)) }

  /// Sets the colour that controls use in place of the accent colour.
  public func accentColor(_ accentColor: Color?) -> some View { tint(accentColor) }

  /// Sets what the `background` style stands for.
  public func backgroundStyle<S: ShapeStyle>(_ style: S) -> some View {
    environment(\.backgroundStyle, AnyShapeStyle(style))
  }
}
