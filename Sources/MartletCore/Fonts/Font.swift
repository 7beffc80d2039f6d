import MartletSupport
import MartletText

/// A font, which is resolved against the environment.
public struct Font: Hashable, Sendable {
  /// A role for text, whose size follows Dynamic Type.
  public enum TextStyle: CaseIterable, Hashable, Sendable {
    case largeTitle, title, title2, title3, headline, body, callout, subheadline, footnote, caption, caption2
  }

  /// How heavy a font is.
  public struct Weight: Hashable, Sendable {
    let value: Int16

    /// A weight lighter than regular.
    public static let ultraLight: Weight = Weight(value: 100), thin: Weight = Weight(value: 200),
      light: Weight = Weight(value: 300)
    /// A weight for ordinary text.
    public static let regular: Weight = Weight(value: 400), medium: Weight = Weight(value: 500)
    /// A weight for emphasis.
    public static let semibold: Weight = Weight(value: 600), bold: Weight = Weight(value: 700),
      heavy: Weight = Weight(value: 800), black: Weight = Weight(value: 900)
  }

  /// A family of the system font.
  public enum Design: Hashable, Sendable {
    case `default`, serif, rounded, monospaced
  }

  /// How wide a font's letters are.
  public struct Width: Hashable, Sendable {
    /// From -1 to 1, with zero as the usual width.
    public var value: CGFloat

    /// Creates a width.
    public init(_ value: CGFloat) { self.value = value }

    /// A width, from the narrowest to the widest.
    public static let compressed: Width = Width(-0.3), condensed: Width = Width(-0.2), standard: Width = Width(0),
      expanded: Width = Width(0.2)
  }

  /// How far apart a font's lines are.
  public enum Leading: Hashable, Sendable {
    case standard, tight, loose
  }

  /// Changes to a font. Nil leaves an aspect as it is further out.
  struct Traits: Hashable {
    var weight: Weight?
    var design: Design?
    var isBold: Bool?
    var isItalic: Bool?
    var isMonospaced: Bool?
    var hasMonospacedDigits: Bool?
    var width: Width?
    var scale: Text.Scale?

    func over(_ outer: Traits) -> Traits {
      Traits(
        weight: weight ?? (isBold == true && outer.weight?.value ?? 0 < 700 ? nil : outer.weight),
        design: design ?? outer.design,
        isBold: isBold ?? outer.isBold,
        isItalic: isItalic ?? outer.isItalic, isMonospaced: isMonospaced ?? (design == nil ? outer.isMonospaced : nil),
        hasMonospacedDigits: hasMonospacedDigits ?? outer.hasMonospacedDigits, width: width ?? outer.width,
        scale: scale ?? outer.scale)
    }
  }

  private var style: TextStyle?
  private var traits: Traits
  /// With a style as well, it is the size at which that style is standard.
  private var size: CGFloat?
  private var name: String?
  private var leading: Leading = .standard
  private var shrinksLowercase: Bool = false
  private var shrinksUppercase: Bool = false
  private var factor: Float = 1

  /// The system font for a text style.
  public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
    Font(style: style, traits: Traits(weight: weight, design: design))
  }

  /// The system font at a fixed size.
  public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
    Font(traits: Traits(weight: weight, design: design), size: size)
  }

  /// A font of the system or the app, by family or PostScript name, that scales as body text does.
  public static func custom(_ name: String, size: CGFloat) -> Font { custom(name, size: size, relativeTo: .body) }

  /// A font of the system or the app, by family or PostScript name, that scales as a text style does.
  public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle) -> Font {
    Font(style: textStyle, traits: Traits(), size: size, name: name)
  }

  /// A font of the system or the app, by family or PostScript name, at a fixed size.
  public static func custom(_ name: String, fixedSize: CGFloat) -> Font {
    Font(traits: Traits(), size: fixedSize, name: name)
  }

  /// The font for a title.
  public static let largeTitle: Font = system(.largeTitle), title: Font = system(.title),
    title2: Font = system(.title2), title3: Font = system(.title3)
  /// The font for a heading or running text.
  public static let headline: Font = system(.headline), subheadline: Font = system(.subheadline),
    body: Font = system(.body), callout: Font = system(.callout)
  /// The font for small print.
  public static let footnote: Font = system(.footnote), caption: Font = system(.caption),
    caption2: Font = system(.caption2)

  private func with(_ added: Traits) -> Font { changed { $0.traits = added.over(traits) } }

  private func changed(_ change: (inout Font) -> Void) -> Font {
    var copy: Font = self
    change(&copy)
    return copy
  }

  /// The font at a width. Where it has no such face, its letters are stretched.
  public func width(_ width: Width) -> Font { with(Traits(width: width)) }
  /// The font with its lines two points closer or further apart.
  public func leading(_ leading: Leading) -> Font { changed { $0.leading = leading } }
  /// The font at a multiple of its size.
  public func scaled(by factor: CGFloat) -> Font { changed { $0.factor *= Float(factor) } }
  /// The font with all letters as small capitals.
  public func smallCaps(_ isActive: Bool = true) -> Font { lowercaseSmallCaps(isActive).uppercaseSmallCaps(isActive) }
  /// The font with its lower case as small capitals.
  public func lowercaseSmallCaps(_ isActive: Bool = true) -> Font { changed { $0.shrinksLowercase = isActive } }
  /// The font with its upper case as small capitals.
  public func uppercaseSmallCaps(_ isActive: Bool = true) -> Font { changed { $0.shrinksUppercase = isActive } }

  /// The font at a weight.
  public func weight(_ weight: Weight) -> Font { with(Traits(weight: weight)) }
  /// The font, emphasised by weight.
  public func bold(_ isActive: Bool = true) -> Font { with(Traits(isBold: isActive)) }
  /// The font in italics.
  public func italic(_ isActive: Bool = true) -> Font { with(Traits(isItalic: isActive)) }
  /// The font with all characters equally wide.
  public func monospaced(_ isActive: Bool = true) -> Font { with(Traits(isMonospaced: isActive)) }
  /// The font with all digits equally wide.
  public func monospacedDigit() -> Font { with(Traits(hasMonospacedDigits: true)) }

  func request(with added: Traits, typeSize: DynamicTypeSize, platform: Platform) -> FontRequest {
    let traits: Traits = added.over(traits)
    var request: FontRequest = FontRequest(size: size ?? 0)
    var (regular, bold): (Int?, Int) = (nil, 700)
    if let style, size != nil {
      request.size *= style.growth(at: typeSize, platform: platform)
    } else if let style {
      (request.size, request.linePitch) = style.metrics(at: typeSize, platform: platform)
      (regular, bold) = style.weights(on: platform)
    }
    request.face.weight = traits.weight.map { Int($0.value) } ?? (traits.isBold == true ? bold : regular)
    (request.face.isItalic, request.hasMonospacedDigits) = (
      traits.isItalic ?? false, traits.hasMonospacedDigits ?? false
    )
    (request.shrinksLowercase, request.shrinksUppercase) = (shrinksLowercase, shrinksUppercase)
    request.face.name = traits.isMonospaced == true ? nil : name
    // In steps, as each width is a face of its own.
    if let width = traits.width?.value, width.isFinite {
      request.face.stretch = 1 + (width.clamped(-0.75, 1) * 50).rounded() * 0.016
    }
    request.extraLeading = leading == .tight ? -2 : leading == .loose ? 2 : 0
    request.face.design =
      switch traits.isMonospaced == true ? .monospaced : traits.design ?? .default {
      case .default: .sans
      case .serif: .serif
      case .rounded: .rounded
      case .monospaced: .monospaced
      }
    return request.scaled(by: Double(factor) * (traits.scale?.factor ?? 1))
  }
}
