import MartletCore

/// A colour, as AppKit names it.
public typealias NSColor = UIColor
/// A picture or a symbol, as AppKit names it.
public typealias NSImage = UIImage
/// A font, as AppKit names it.
public typealias NSFont = UIFont

/// A space that a colour's components are in. All colours are kept in sRGB.
public enum NSColorSpace: Sendable {
  case sRGB, deviceRGB, genericRGB, extendedSRGB
}

extension NSColor {
  /// Creates a colour from sRGB components.
  public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  /// Creates a colour from sRGB components.
  public convenience init(calibratedRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  /// Creates a grey.
  public convenience init(calibratedWhite white: CGFloat, alpha: CGFloat) { self.init(white: white, alpha: alpha) }

  /// A colour for text.
  public static let labelColor: NSColor = label, secondaryLabelColor: NSColor = secondaryLabel,
    tertiaryLabelColor: NSColor = tertiaryLabel,
    quaternaryLabelColor: NSColor = quaternaryLabel, textColor: NSColor = label, controlTextColor: NSColor = label,
    placeholderTextColor: NSColor = placeholderText, disabledControlTextColor: NSColor = tertiaryLabel,
    linkColor: NSColor = link
  /// A background.
  public static let windowBackgroundColor: NSColor = systemBackground,
    controlBackgroundColor: NSColor = secondarySystemGroupedBackground,
    textBackgroundColor: NSColor = secondarySystemGroupedBackground,
    underPageBackgroundColor: NSColor = secondarySystemBackground,
    controlColor: NSColor = tertiarySystemBackground, unemphasizedSelectedContentBackgroundColor: NSColor = systemGray4
  /// A colour for lines and shadows.
  public static let separatorColor: NSColor = separator, gridColor: NSColor = systemGray5, shadowColor: NSColor = black
  /// The accent colour.
  public static let controlAccentColor: NSColor = tintColor, selectedContentBackgroundColor: NSColor = tintColor

  /// The colour as it is in the light appearance.
  public func usingColorSpace(_ space: NSColorSpace) -> NSColor? { NSColor(cgColor: cgColor) }

  private func component(_ index: Int) -> CGFloat { cgColor.components?[index] ?? 0 }

  /// Its red, in the light appearance.
  public var redComponent: CGFloat { component(0) }
  /// Its green, in the light appearance.
  public var greenComponent: CGFloat { component(1) }
  /// Its blue, in the light appearance.
  public var blueComponent: CGFloat { component(2) }
  /// Its opacity, in the light appearance.
  public var alphaComponent: CGFloat { component(3) }
}

extension NSImage {
  /// Creates a symbol, if there is one of that name.
  public convenience init?(systemSymbolName name: String, accessibilityDescription: String?) {
    self.init(systemName: name)
  }

  /// Creates an image from a file, if it is a picture.
  public convenience init?(contentsOf url: URL) { self.init(contentsOfFile: url.path) }

  /// Creates an image from pixels, at a width in points. A size of zero is that of the pixels.
  public convenience init(cgImage: CGImage, size: CGSize) {
    self.init(cgImage, scale: size.width > 0 ? CGFloat(cgImage.width) / size.width : 1)
  }
}

extension Color {
  /// Creates a colour from one of AppKit.
  public init(nsColor: NSColor) { self.init(uiColor: nsColor) }
}

extension Image {
  /// Creates an image from one of AppKit.
  public init(nsImage: NSImage) { self.init(uiImage: nsImage) }
}
