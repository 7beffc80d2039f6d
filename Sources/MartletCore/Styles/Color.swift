import MartletImages
import MartletSupport

/// A colour, which may depend on the appearance.
public struct Color: Hashable, ShapeStyle {
  private enum Storage: Hashable {
    case fixed(RGBA)
    case adaptive(Palette)
    indirect case named(String, Bundle?)
    case accent
    indirect case mixed(Color, Color, Float, Gradient.ColorSpace)
    indirect case lightened(Color)
  }

  /// A colour for each appearance.
  final class Palette: IdentityHashable, Sendable {
    let color: @Sendable (Appearance) -> RGBA

    init(_ color: @escaping @Sendable (Appearance) -> RGBA) { self.color = color }
  }

  private var storage: Storage
  private var alpha: Float = 1

  private init(storage: Storage) { self.storage = storage }

  package init(adapting color: @escaping @Sendable (Appearance) -> RGBA) { storage = .adaptive(Palette(color)) }

  /// How components are to be read.
  public enum RGBColorSpace: Hashable, Sendable {
    case sRGB, sRGBLinear, displayP3
  }

  /// Creates a colour from red, green and blue, each from 0 to 1.
  public init(_ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1) {
    self.init(
      Resolved(colorSpace: colorSpace, red: Float(red), green: Float(green), blue: Float(blue), opacity: Float(opacity))
    )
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

  /// A blend of this colour with a share of another.
  public func mix(with rhs: Color, by fraction: Double, in colorSpace: Gradient.ColorSpace = .perceptual) -> Color {
    Color(storage: .mixed(self, rhs, Float(fraction.clamped(0, 1)), colorSpace))
  }

  var lightened: Color { Color(storage: .lightened(self)) }

  /// The colour for Core Graphics, unless it depends on the appearance.
  public var cgColor: CGColor? { if case .fixed(let color) = storage { CGColor(color.opacity(alpha)) } else { nil } }

  public func resolve(in environment: EnvironmentValues) -> Resolved { Resolved(rgba: rgba(in: environment)) }

  package func rgba(in environment: EnvironmentValues) -> RGBA {
    var appearance: Appearance { environment.derived(Appearance.self) }
    switch storage {
    case .fixed(let color): return color.opacity(alpha)
    case .adaptive(let palette): return palette.color(appearance).opacity(alpha)
    case .mixed(let first, let second, let fraction, let space):
      return first.rgba(in: environment).mixed(
        with: second.rgba(in: environment), by: fraction, isPerceptual: space.isPerceptual
      ).opacity(alpha)
    case .lightened(let base):
      let color: RGBA = base.rgba(in: environment)
      return color.mixed(with: RGBA(hex: 0xFFFFFF, alpha: color.alpha), by: 0.2, isPerceptual: true).opacity(alpha)
    case .accent:
      return (Self.asset("AccentColor", in: nil, environment) ?? Color.blue.rgba(in: environment)).opacity(alpha)
    case .named(let name, let bundle):
      if let color = Self.asset(name, in: bundle, environment) { return color.opacity(alpha) }
      Diagnostics.report("no asset catalog has a colour named \"\(name)\"")
      Lacks.note(.color, name)
      return RGBA(hex: 0, alpha: 0)
    }
  }

  private static func asset(_ name: String, in bundle: Bundle?, _ environment: EnvironmentValues) -> RGBA? {
    switch AssetCatalog.of(bundle.ownOrApp).color(named: name, for: environment.derived(Appearance.self).assetTraits) {
    case .components(let color): color
    case .reference(let name): system[name]?.rgba(in: environment)
    case nil: nil
    }
  }
}

extension Color: CustomStringConvertible {
  /// The colour's name if it has one, or else its components, as in `#FF8000FF`.
  public var description: String {
    let names: KeyValuePairs<String, Color> = [
      "red": .red, "orange": .orange, "yellow": .yellow, "green": .green, "mint": .mint, "teal": .teal, "cyan": .cyan,
      "blue": .blue,
      "indigo": .indigo, "purple": .purple, "pink": .pink, "brown": .brown, "gray": .gray, "black": .black,
      "white": .white,
      "clear": .clear, "primary": .primary, "secondary": .secondary, "accentColor": .accentColor,
    ]
    if let known = names.first(where: { $0.value == self }) { return known.key }
    guard alpha == 1 else { return "\(String(format: "%.0f", alpha * 100))% \(Color(storage: storage))" }
    if case .named(let name, _) = storage { return "NamedColor(name: \(name.debugDescription))" }
    let color: RGBA = rgba(in: EnvironmentValues())
    return "#"
      + [color.red, color.green, color.blue, color.alpha].map {
        String(format: "%02X", Int(($0.clamped(0, 1) * 255).rounded()))
      }.joined()
  }
}

extension Color: View {
  public typealias Body = _ShapeView<Rectangle, Color>
}

/// What adaptive colours and assets depend on.
package final class Appearance: DerivedEnvironment {
  package let isDark: Bool
  package let hasIncreasedContrast: Bool
  let platform: Platform
  let scale: CGFloat

  init(_ environment: EnvironmentValues) {
    (isDark, hasIncreasedContrast) = (environment.colorScheme == .dark, environment.colorSchemeContrast == .increased)
    (platform, scale) = (environment.platform, environment.displayScale)
  }

  var assetTraits: AssetTraits {
    var traits: AssetTraits = AssetTraits()
    (traits.isDark, traits.hasIncreasedContrast, traits.scale, traits.isMac) = (
      isDark, hasIncreasedContrast, scale, platform == .macos
    )
    return traits
  }

  /// Picks from values for light, dark, and the same two with increased contrast.
  func pick<Value>(_ values: [Value]) -> Value { values[(isDark ? 1 : 0) + (hasIncreasedContrast ? 2 : 0)] }
}
