/// A colour that does not depend on the appearance.
public final class CGColor: Hashable, Sendable {
  let rgba: RGBA

  package init(_ rgba: RGBA) { self.rgba = rgba }

  /// Creates a colour from sRGB components.
  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(RGBA(red: Float(red), green: Float(green), blue: Float(blue), alpha: Float(alpha)))
  }

  /// Creates a colour from sRGB components.
  public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  /// Creates a grey.
  public convenience init(gray: CGFloat, alpha: CGFloat) { self.init(red: gray, green: gray, blue: gray, alpha: alpha) }

  /// Red, green, blue and alpha.
  public var components: [CGFloat]? { [rgba.red, rgba.green, rgba.blue, rgba.alpha].map { CGFloat($0) } }
  /// Always four.
  public var numberOfComponents: Int { 4 }
  /// The opacity.
  public var alpha: CGFloat { CGFloat(rgba.alpha) }

  public static func == (a: CGColor, b: CGColor) -> Bool { a.rgba == b.rgba }
  public func hash(into hasher: inout Hasher) { hasher.combine(rgba) }
}

extension Color {
  /// A colour's components in extended sRGB.
  public struct Resolved: Hashable, ShapeStyle {
    package var rgba: RGBA

    init(rgba: RGBA) { self.rgba = rgba }

    /// Creates a colour from red, green and blue, each from 0 to 1.
    public init(colorSpace: RGBColorSpace = .sRGB, red: Float, green: Float, blue: Float, opacity: Float = 1) {
      let given: RGBA = RGBA(red: red, green: green, blue: blue, alpha: opacity)
      rgba =
        switch colorSpace {
        case .sRGB: given
        case .sRGBLinear: RGBA(linear: SIMD3(red, green, blue), alpha: opacity)
        case .displayP3: RGBA(displayP3: given)
        }
    }

    /// The red component.
    public var red: Float {
      get { rgba.red }
      set { rgba.red = newValue }
    }
    /// The green component.
    public var green: Float {
      get { rgba.green }
      set { rgba.green = newValue }
    }
    /// The blue component.
    public var blue: Float {
      get { rgba.blue }
      set { rgba.blue = newValue }
    }
    /// The opacity.
    public var opacity: Float {
      get { rgba.alpha }
      set { rgba.alpha = newValue }
    }
    /// The red component, in proportion to light.
    public var linearRed: Float { rgba.linear.x }
    /// The green component, in proportion to light.
    public var linearGreen: Float { rgba.linear.y }
    /// The blue component, in proportion to light.
    public var linearBlue: Float { rgba.linear.z }
    /// The same colour, for Core Graphics.
    public var cgColor: CGColor { CGColor(rgba) }

    public func _paint(in context: _StyleContext) -> _Paint { _Paint(.color(rgba)) }
  }

  /// Creates a colour from one of Core Graphics.
  public init(cgColor: CGColor) { self.init(Resolved(rgba: cgColor.rgba)) }

  /// Creates a colour from one of Core Graphics.
  @_disfavoredOverload public init(_ cgColor: CGColor) { self.init(cgColor: cgColor) }
}

extension Color.Resolved: Codable {
  public init(from decoder: any Decoder) throws {
    var list: any UnkeyedDecodingContainer = try decoder.unkeyedContainer()
    try self.init(
      red: list.decode(Float.self), green: list.decode(Float.self), blue: list.decode(Float.self),
      opacity: list.decode(Float.self))
  }

  public func encode(to encoder: any Encoder) throws { try [red, green, blue, opacity].encode(to: encoder) }
}

extension Color.Resolved: CustomStringConvertible {
  /// As in `#FF8000FF`.
  public var description: String {
    "#"
      + [red, green, blue, opacity].map {
        String(Int((max(0, min($0.isNaN ? 0 : $0, 1)) * 255).rounded()) + 256, radix: 16, uppercase: true).dropFirst()
      }.joined()
  }
}

extension Color {
  /// The same colour.
  @_disfavoredOverload public init(_ color: Color) { self = color }
}
