import CHarfBuzz
import MartletSupport

/// A face, and those that stand in for the characters that it lacks.
@MainActor final class FontChain {
  /// What is known about a character on its own.
  struct Entry {
    /// Zero until the entry is filled in.
    var script: UInt32 = 0
    /// An index into `files`.
    var file: UInt16 = 0
    /// Whether it belongs to the character before it, as an accent does.
    var isAttached: Bool = false
  }

  /// The face that was asked for comes first.
  private(set) var files: [FontFile]
  /// False if no font has the name that was asked for.
  let isNamed: Bool
  let style: FontStyle
  private let fallbackFamilies: [String]
  private lazy var fallbacks: [OpaquePointer] = InstalledFonts.sorted(fallbackFamilies, style)
  /// By the high bits of a scalar, then by the low eight.
  private var pages: [[Entry]] = []

  private static var chains: [FontRequest.Face: FontChain] = [:]
  private static let emoji: FontFile = InstalledFonts.matching(["Noto Color Emoji", "emoji"], FontStyle())

  static func of(_ face: FontRequest.Face) -> FontChain {
    let chain: FontChain = chains[face] ?? FontChain(face)
    chains[face] = chain
    return chain
  }

  private init(_ face: FontRequest.Face) {
    let named: FontFile? = face.name.flatMap(InstalledFonts.named)
    let own: FontStyle = named?.style ?? face.name.map(Self.style(suggestedBy:)) ?? FontStyle()
    style = FontStyle(
      weight: face.weight ?? own.weight, isItalic: face.isItalic || own.isItalic, stretch: face.stretch * own.stretch)
    let design: FontRequest.Design = face.name.flatMap(Self.design(suggestedBy:)) ?? face.design
    if let named {
      files = [style == own ? named : InstalledFonts.matching([named.family], style)]
    } else {
      if let name = face.name {
        Diagnostics.report("no font is named \"\(name)\", so the system font stands in for it")
      }
      files = [Self.systemFile(design, style)]
    }
    isNamed = named != nil
    let han: String = face.hanStyle.rawValue
    fallbackFamilies =
      (design == .serif ? ["Noto Serif", "Noto Naskh Arabic", "Noto Serif Hebrew", "Noto Serif CJK \(han)"] : [])
      + ["Noto Sans", "Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Devanagari", "Noto Sans Thai"]
      + ["Noto Sans CJK \(han)", "sans-serif"]
  }

  private static func systemFile(_ design: FontRequest.Design, _ wanted: FontStyle) -> FontFile {
    let families: [String] =
      switch design {
      case .sans: ["Inter", "Inter Variable", "sans-serif"]
      // Quicksand runs a weight lighter than the others, and two of its four weights are families of their own.
      case .rounded:
        [
          wanted.weight < 300
            ? "Quicksand Light" : (400..<600).contains(wanted.weight) ? "Quicksand Medium" : "Quicksand", "Quicksand",
          "sans-serif",
        ]
      case .serif: ["Noto Serif", "serif"]
      case .monospaced: ["JetBrains Mono", "monospace"]
      }
    let file: FontFile = InstalledFonts.matching(families, wanted)
    if !families.dropLast().contains(where: file.family.hasPrefix) {
      Diagnostics.report("the font \(families[0]) is not installed, so \(file.family) stands in for it")
    }
    return file
  }

  /// Most fonts that come with Apple's systems are not on Linux, but their names say what they are like.
  private static func design(suggestedBy name: String) -> FontRequest.Design? {
    let hints: [(FontRequest.Design, [String])] = [
      (.monospaced, ["Mono", "Menlo", "Courier", "Code"]), (.rounded, ["Rounded"]), (.sans, ["Sans"]),
      (.serif, ["Serif", "Georgia", "Times", "Baskerville", "Palatino", "Didot", "Charter", "NewYork", "Garamond"]),
    ]
    return hints.first { $1.contains(where: name.contains) }?.0
  }

  private static func style(suggestedBy name: String) -> FontStyle {
    let weights: KeyValuePairs<String, Int> = [
      "thin": 200, "light": 300, "medium": 500, "semibold": 600, "demi": 600, "bold": 700, "heavy": 800, "black": 900,
    ]
    let lower: String = name.lowercased()
    return FontStyle(
      weight: weights.first { lower.contains($0.key) }?.value ?? 400,
      isItalic: lower.contains("italic") || lower.contains("oblique"))
  }

  func entry(for scalar: Unicode.Scalar) -> Entry {
    let (page, slot): (Int, Int) = (Int(scalar.value >> 8), Int(scalar.value & 255))
    if page < pages.count, !pages[page].isEmpty, pages[page][slot].script != 0 { return pages[page][slot] }
    if page >= pages.count { pages += repeatElement([], count: page + 1 - pages.count) }
    if pages[page].isEmpty { pages[page] = Array(repeating: Entry(), count: 256) }
    let traits: Unicode.Scalar.Properties = scalar.properties
    pages[page][slot] = Entry(
      script: hb_unicode_script(hb_unicode_funcs_get_default(), scalar.value).rawValue, file: file(for: [scalar]),
      isAttached: traits.isGraphemeExtend || traits.isEmojiModifier || traits.generalCategory == .spacingMark
        || scalar == "\u{200D}")
    return pages[page][slot]
  }

  /// The index of the face that draws a character: the first, the emoji font, or a fallback.
  func file(for scalars: [Unicode.Scalar]) -> UInt16 {
    let base: Unicode.Scalar = scalars[0]
    let isSequence: Bool = scalars.dropFirst().contains {
      $0 == "\u{FE0F}" || $0 == "\u{20E3}" || $0.properties.isEmojiModifier
    }
    if base.properties.isEmojiPresentation || (isSequence && base.properties.isEmoji), !scalars.contains("\u{FE0E}"),
      Self.emoji.covers(base)
    {
      return index(of: Self.emoji)
    }
    let missing: Unicode.Scalar? = scalars.first {
      !files[0].covers($0) && !$0.properties.isDefaultIgnorableCodePoint
        && ![.control, .lineSeparator, .paragraphSeparator].contains($0.properties.generalCategory)
    }
    guard let missing else { return 0 }
    if scalars.count > 1, missing == base { return entry(for: base).file }
    return InstalledFonts.first(of: fallbacks, covering: missing).map(index) ?? 0
  }

  private func index(of file: FontFile) -> UInt16 {
    if !files.contains(where: { $0 === file }) { files.append(file) }
    return UInt16(files.firstIndex { $0 === file } ?? 0)
  }
}
