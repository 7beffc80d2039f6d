/// A number that grows and shrinks with the size of text.
@propertyWrapper public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
  private let base: Value
  private let style: Font.TextStyle
  @Environment(\.dynamicTypeSize) private var typeSize: DynamicTypeSize
  @Environment(\.platform) private var platform: Platform
  @Environment(\.displayScale) private var scale: CGFloat

  /// Creates a number that scales as a text style does.
  public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle) { (base, style) = (wrappedValue, textStyle) }

  /// Creates a number that scales as body text does.
  public init(wrappedValue: Value) { self.init(wrappedValue: wrappedValue, relativeTo: .body) }

  /// The number at the current size. Once scaled, it is rounded to a pixel.
  public var wrappedValue: Value {
    let factor: Double = style.growth(at: typeSize, platform: platform)
    return factor == 1 ? base : Value((Double(base) * factor * Double(scale)).rounded() / Double(scale))
  }
}

extension ScaledMetric: Sendable where Value: Sendable {}
