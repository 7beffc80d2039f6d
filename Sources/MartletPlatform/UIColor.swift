@_exported import MartletCore
import MartletImages

/// A colour, as UIKit names it.
public final class UIColor: NSObject, NSSecureCoding, @unchecked Sendable, _AssetStyle {
  let color: Color

  /// Creates a colour from one of SwiftUI.
  public init(_ color: Color) { self.color = color }

  /// Creates a colour from sRGB components.
  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(Color(red: red, green: green, blue: blue, opacity: alpha))
  }

  /// Creates a colour from Display P3 components.
  public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(Color(.displayP3, red: red, green: green, blue: blue, opacity: alpha))
  }

  /// Creates a grey.
  public convenience init(white: CGFloat, alpha: CGFloat) { self.init(Color(white: white, opacity: alpha)) }

  /// Creates a colour from hue, saturation and brightness.
  public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    self.init(Color(hue: hue, saturation: saturation, brightness: brightness, opacity: alpha))
  }

  /// Creates a colour from one of Core Graphics.
  public convenience init(cgColor: CGColor) { self.init(Color(cgColor: cgColor)) }

  /// Creates a colour from a name that was generated for an asset.
  public convenience init(resource: ColorResource) { self.init(Color(resource)) }

  /// Creates a colour from a colour set, if there is one of that name.
  public convenience init?(
    named name: String, in bundle: Bundle? = nil, compatibleWith traitCollection: UITraitCollection? = nil
  ) {
    guard AssetCatalog.of(bundle.ownOrApp).color(named: name, for: AssetTraits()) != nil else { return nil }
    self.init(Color(name, bundle: bundle))
  }

  /// Creates a colour that depends on the appearance.
  public convenience init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
    nonisolated(unsafe) let provide: (UITraitCollection) -> UIColor = dynamicProvider
    self.init(
      Color(adapting: { appearance in
        var traits: UITraitCollection = UITraitCollection(userInterfaceStyle: appearance.isDark ? .dark : .light)
        traits.accessibilityContrast = appearance.hasIncreasedContrast ? .high : .normal
        return provide(traits).rgba(with: traits)
      }))
  }

  private func rgba(with traits: UITraitCollection = UITraitCollection(userInterfaceStyle: .light)) -> RGBA {
    var environment: EnvironmentValues = EnvironmentValues()
    environment.colorScheme = traits.userInterfaceStyle == .dark ? .dark : .light
    environment.colorSchemeContrast = traits.accessibilityContrast == .high ? .increased : .standard
    return color.rgba(in: environment)
  }

  /// The colour in the light appearance.
  public var cgColor: CGColor { CGColor(rgba()) }

  /// The colour as it is in an appearance.
  public func resolvedColor(with traitCollection: UITraitCollection) -> UIColor {
    UIColor(cgColor: CGColor(rgba(with: traitCollection)))
  }

  /// The colour with another opacity.
  public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
    UIColor { [self] traits in
      var own: RGBA = rgba(with: traits)
      own.alpha = Float(alpha)
      return UIColor(cgColor: CGColor(own))
    }
  }

  /// Gives the colour's sRGB components, in the light appearance.
  @discardableResult public func getRed(
    _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?, blue: UnsafeMutablePointer<CGFloat>?,
    alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    for (pointer, value) in zip([red, green, blue, alpha], cgColor.components ?? []) { pointer?.pointee = value }
    return true
  }

  /// Gives the colour's hue, saturation and brightness, in the light appearance.
  @discardableResult public func getHue(
    _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
    brightness: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    let c: RGBA = rgba()
    let (most, range): (Float, Float) = (
      max(c.red, c.green, c.blue), max(c.red, c.green, c.blue) - min(c.red, c.green, c.blue)
    )
    let sector: Float =
      range == 0
      ? 0
      : most == c.red
        ? (c.green - c.blue) / range + 6
        : most == c.green ? (c.blue - c.red) / range + 2 : (c.red - c.green) / range + 4
    let values: [Float] = [sector.truncatingRemainder(dividingBy: 6) / 6, most > 0 ? range / most : 0, most, c.alpha]
    for (pointer, value) in zip([hue, saturation, brightness, alpha], values) { pointer?.pointee = CGFloat(value) }
    return true
  }

  override public func isEqual(_ object: Any?) -> Bool { (object as? UIColor)?.color == color }
  override public var hash: Int { color.hashValue }

  private static let archiveKeys: [String] = ["UIRed", "UIGreen", "UIBlue", "UIAlpha"]
  public static var supportsSecureCoding: Bool { true }

  /// An archive holds the colour as it is in the light appearance.
  public func encode(with coder: NSCoder) {
    for (key, value) in zip(Self.archiveKeys, cgColor.components ?? []) { coder.encode(Double(value), forKey: key) }
  }

  public convenience init?(coder: NSCoder) {
    let values: [Double] = Self.archiveKeys.map { coder.decodeDouble(forKey: $0) }
    self.init(red: values[0], green: values[1], blue: values[2], alpha: values[3])
  }
}

/// The appearance that a colour is resolved for.
public struct UITraitCollection: Hashable, Sendable {
  /// Light or dark.
  public let userInterfaceStyle: UIUserInterfaceStyle
  /// How much contrast the user asks for.
  public fileprivate(set) var accessibilityContrast: UIAccessibilityContrast = .unspecified

  /// Creates the traits of an appearance.
  public init(userInterfaceStyle: UIUserInterfaceStyle) { self.userInterfaceStyle = userInterfaceStyle }
}

/// The light or the dark appearance.
public enum UIUserInterfaceStyle: Int, Sendable {
  case unspecified, light, dark
}

/// How much contrast the user asks for.
public enum UIAccessibilityContrast: Int, Sendable {
  case unspecified = -1
  case normal, high
}

extension Color {
  /// Creates a colour from one of UIKit.
  public init(uiColor: UIColor) { self = uiColor.color }

  /// Creates a colour from one of UIKit.
  @_disfavoredOverload public init(_ color: UIColor) { self.init(uiColor: color) }
}
