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

  /// Changes to a font. Nil leaves an aspect as it is further out.
  struct Traits: Hashable {
    var weight: Weight?
    var design: Design?
    var isBold: Bool?
    var isItalic: Bool?
    var hasMonospacedDigits: Bool?

    func over(_ outer: Traits) -> Traits {
      Traits(
        weight: weight ?? (isBold == true ? nil : outer.weight), design: design ?? outer.design,
        isBold: isBold ?? outer.isBold,
        isItalic: isItalic ?? outer.isItalic, hasMonospacedDigits: hasMonospacedDigits ?? outer.hasMonospacedDigits)
    }
  }

  private var style: TextStyle?
  private var traits: Traits
  private var size: CGFloat = 0

  /// The system font for a text style.
  public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
    Font(style: style, traits: Traits(weight: weight, design: design))
  }

  /// The system font at a fixed size.
  public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
    Font(traits: Traits(weight: weight, design: design), size: size)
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

  private func with(_ added: Traits) -> Font { Font(style: style, traits: added.over(traits), size: size) }

  /// The font at a weight.
  public func weight(_ weight: Weight) -> Font { with(Traits(weight: weight)) }
  /// The font, emphasised by weight.
  public func bold() -> Font { with(Traits(isBold: true)) }
  /// The font in italics.
  public func italic() -> Font { with(Traits(isItalic: true)) }
  /// The font with all characters equally wide.
  public func monospaced() -> Font { with(Traits(design: .monospaced)) }
  /// The font with all digits equally wide.
  public func monospacedDigit() -> Font { with(Traits(hasMonospacedDigits: true)) }

  func request(with added: Traits, typeSize: DynamicTypeSize, platform: Platform) -> FontRequest {
    let traits: Traits = added.over(traits)
    var request: FontRequest = FontRequest(size: size)
    var (regular, bold): (Int, Int) = (400, 700)
    if let style {
      (request.size, request.linePitch) = style.metrics(at: typeSize, platform: platform)
      (regular, bold) = style.weights(on: platform)
    }
    request.weight = traits.weight.map { Int($0.value) } ?? (traits.isBold == true ? bold : regular)
    (request.isItalic, request.hasMonospacedDigits) = (traits.isItalic ?? false, traits.hasMonospacedDigits ?? false)
    request.design =
      switch traits.design ?? .default {
      case .default: .sans
      case .serif: .serif
      case .rounded: .rounded
      case .monospaced: .monospaced
      }
    return request
  }
}
