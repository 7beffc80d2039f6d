/// Everything that picks a font.
@frozen package struct FontRequest: Hashable, Sendable {
  @frozen package enum Design: Hashable, Sendable {
    case sans, rounded, serif, monospaced
  }

  /// Whose forms of Chinese characters are used, as the ends of Noto's family names have it.
  @frozen package enum HanStyle: String, Sendable {
    case simplified = "SC"
    case traditional = "TC"
    case hongKong = "HK"
    case japanese = "JP"
    case korean = "KR"
  }

  /// What picks the file.
  @frozen package struct Face: Hashable, Sendable {
    package var design: Design = .sans
    /// A family or PostScript name, which takes the design's place.
    package var name: String?
    /// From 100 to 900. Nil is regular, or a named face's own.
    package var weight: Int?
    package var isItalic: Bool = false
    /// A multiple of the usual width.
    package var stretch: Double = 1
    package var hanStyle: HanStyle = .simplified
  }

  package var face: Face = Face()
  package var size: Double
  package var hasMonospacedDigits: Bool = false
  package var hasLigatures: Bool = true
  package var shrinksLowercase: Bool = false
  package var shrinksUppercase: Bool = false
  /// The distance between baselines, where a text style sets one.
  package var linePitch: Double?
  package var extraLeading: Double = 0

  package init(size: Double) { self.size = size }

  package func scaled(by factor: Double) -> FontRequest {
    var copy: FontRequest = self
    (copy.size, copy.linePitch, copy.extraLeading) = (
      size * factor, linePitch.map { $0 * factor }, extraLeading * factor
    )
    return copy
  }
}
