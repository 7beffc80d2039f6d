import MartletCore

/// A font of a fixed size, as UIKit names it.
public final class UIFont: Hashable, Sendable {
  /// How heavy a font is.
  public typealias Weight = Font.Weight

  /// A role for text.
  public struct TextStyle: Hashable, Sendable {
    fileprivate let style: Font.TextStyle

    /// One of the roles.
    public static let largeTitle: Self = Self(style: .largeTitle), title1: Self = Self(style: .title),
      title2: Self = Self(style: .title2),
      title3: Self = Self(style: .title3), headline: Self = Self(style: .headline),
      subheadline: Self = Self(style: .subheadline),
      body: Self = Self(style: .body), callout: Self = Self(style: .callout), footnote: Self = Self(style: .footnote),
      caption1: Self = Self(style: .caption), caption2: Self = Self(style: .caption2)
  }

  /// The standard sizes of text.
  public static let systemFontSize: CGFloat = 14, labelFontSize: CGFloat = 17, smallSystemFontSize: CGFloat = 12

  fileprivate let base: Font
  /// Its size.
  public let pointSize: CGFloat

  private init(_ base: Font, size: CGFloat) { (self.base, pointSize) = (base, size) }

  /// Creates a font of the system or the app. If there is none of that name, the system font stands in for it.
  public convenience init?(name: String, size: CGFloat) { self.init(.custom(name, fixedSize: 1), size: size) }

  /// The system font.
  public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont {
    UIFont(.system(size: 1, weight: weight), size: size)
  }
  /// The system font, in bold.
  public static func boldSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size, weight: .semibold) }
  /// The system font, in italics.
  public static func italicSystemFont(ofSize size: CGFloat) -> UIFont { UIFont(.system(size: 1).italic(), size: size) }

  /// The system font, with all characters equally wide.
  public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    UIFont(.system(size: 1, weight: weight, design: .monospaced), size: size)
  }

  /// The system font, with all digits equally wide.
  public static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    UIFont(.system(size: 1, weight: weight).monospacedDigit(), size: size)
  }

  /// The font for a role, at the standard text size.
  public static func preferredFont(forTextStyle style: TextStyle) -> UIFont {
    systemFont(ofSize: style.style.standardSize, weight: style == .headline ? .semibold : .regular)
  }

  /// The font at another size.
  public func withSize(_ size: CGFloat) -> UIFont { UIFont(base, size: size) }

  /// The height of a line of it.
  @MainActor @preconcurrency public var lineHeight: CGFloat { "x".size(withAttributes: [.font: self]).height }

  public static func == (a: UIFont, b: UIFont) -> Bool { Font(a) == Font(b) }
  public func hash(into hasher: inout Hasher) { hasher.combine(pointSize) }
}

extension Font {
  /// Creates a font from one of UIKit or AppKit.
  public init(_ font: UIFont) { self = font.base.scaled(by: font.pointSize) }
}

extension NSAttributedString.Key {
  /// The key of a `UIFont`.
  public static let font: Self = Self("NSFont")
}

extension StringProtocol {
  /// How much room the text takes without wrapping. Only the font among the attributes counts.
  @MainActor @preconcurrency public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize
  {
    var measured: CGSize = .zero
    let font: Font = Font(attributes?[.font] as? UIFont ?? .systemFont(ofSize: 12))
    ImageRenderer(content: Text(self).font(font)).render { size, _ in measured = size }
    return measured
  }
}
