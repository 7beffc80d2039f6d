import MartletImages
import MartletSupport

/// A colour, which may depend on the appearance.
public struct Color: Hashable, ShapeStyle {
  private enum Storage: Hashable {
    case fixed(RGBA)
    case adaptive(Palette)
    indirect case named(String, Bundle?)
    case accent
  }

  /// A colour for each appearance.
  final class Palette: IdentityHashable, Sendable {
    let color: @Sendable (Appearance) -> RGBA

    init(_ color: @escaping @Sendable (Appearance) -> RGBA) { self.color = color }
  }

  private var storage: Storage
  private var alpha: Float = 1

  private init(storage: Storage) { self.storage = storage }

  init(adapting color: @escaping @Sendable (Appearance) -> RGBA) { storage = .adaptive(Palette(color)) }

  /// How components are to be read.
  public enum RGBColorSpace: Hashable, Sendable {
    case sRGB, sRGBLinear, displayP3
  }

  /// Creates a colour from red, green and blue, each from 0 to 1.
  public init(_ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1) {
    let given: RGBA = RGBA(red: Float(red), green: Float(green), blue: Float(blue), alpha: Float(opacity))
    storage =
      switch colorSpace {
      case .sRGB: .fixed(given)
      case .sRGBLinear: .fixed(RGBA(linear: SIMD3(given.red, given.green, given.blue), alpha: given.alpha))
      case .displayP3: .fixed(RGBA(displayP3: given))
      }
  }

  /// Creates a grey.
  public init(_ colorSpace: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
    self.init(colorSpace, red: white, green: white, blue: white, opacity: opacity)
  }

  /// Creates a colour from hue, saturation and brightness, each from 0 to 1.
  public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
    func channel(_ phase: Double) -> Double {
      let sector: Double = (phase + (hue - hue.rounded(.down)) * 6).truncatingRemainder(dividingBy: 6)
      return brightness * (1 - saturation * min(sector, 4 - sector).clamped(0, 1))
    }
    self.init(red: channel(5), green: channel(3), blue: channel(1), opacity: opacity)
  }

  /// Creates a colour from a colour set in an asset catalog.
  public init(_ name: String, bundle: Bundle? = nil) { storage = .named(name, bundle) }

  /// Creates a colour from a resolved one.
  public init(_ resolved: Resolved) { storage = .fixed(resolved.rgba) }

  /// The app's `AccentColor` asset, or else blue.
  public static var accentColor: Color { Color(storage: .accent) }

  /// The colour, with its opacity multiplied.
  public func opacity(_ opacity: Double) -> Color {
    var copy: Color = self
    copy.alpha *= Float(opacity)
    return copy
  }

  /// A colour's components in extended sRGB.
  public struct Resolved: Hashable, ShapeStyle {
    var rgba: RGBA

    /// The red component.
    public var red: Float { rgba.red }
    /// The green component.
    public var green: Float { rgba.green }
    /// The blue component.
    public var blue: Float { rgba.blue }
    /// The opacity.
    public var opacity: Float { rgba.alpha }

    public func _paint(in context: _StyleContext) -> _Paint { _Paint(.color(rgba)) }
  }

  public func resolve(in environment: EnvironmentValues) -> Resolved { Resolved(rgba: rgba(in: environment)) }

  func rgba(in environment: EnvironmentValues) -> RGBA {
    var appearance: Appearance { environment.derived(Appearance.self) }
    switch storage {
    case .fixed(let color): return color.opacity(alpha)
    case .adaptive(let palette): return palette.color(appearance).opacity(alpha)
    case .accent:
      return
        (AssetCatalog.of(._app).color(named: "AccentColor", for: appearance.assetTraits)
        ?? Color.blue.rgba(in: environment)).opacity(alpha)
    case .named(let name, let bundle):
      if let color = AssetCatalog.of(bundle ?? ._app).color(named: name, for: appearance.assetTraits) {
        return color.opacity(alpha)
      }
      Diagnostics.report("no asset catalog has a colour named \"\(name)\"")
      return RGBA(hex: 0, alpha: 0)
    }
  }
}

extension Color: View {
  public typealias Body = _ShapeView<Rectangle, Color>
}

/// What adaptive colours and assets depend on.
final class Appearance: DerivedEnvironment {
  let isDark: Bool
  let hasIncreasedContrast: Bool
  let platform: Platform
  let scale: CGFloat

  init(_ environment: EnvironmentValues) {
    (isDark, hasIncreasedContrast) = (environment.colorScheme == .dark, environment.colorSchemeContrast == .increased)
    (platform, scale) = (environment.platform, environment.displayScale)
  }

  var assetTraits: AssetTraits { AssetTraits(isDark: isDark, hasIncreasedContrast: hasIncreasedContrast, scale: scale) }

  /// Picks from values for light, dark, and the same two with increased contrast.
  func pick<Value>(_ values: [Value]) -> Value { values[(isDark ? 1 : 0) + (hasIncreasedContrast ? 2 : 0)] }
}
