import CHarfBuzz
package import Foundation
package import MartletGraphics
import MartletSupport

/// Everything that picks a font.
@frozen package struct FontRequest: Hashable, Sendable {
  @frozen package enum Design: Hashable, Sendable {
    case sans, rounded, serif, monospaced
  }

  package var design: Design = .sans
  package var size: Double
  /// From 100 to 900.
  package var weight: Int = 400
  package var isItalic: Bool = false
  package var hasMonospacedDigits: Bool = false
  /// The distance between baselines, where a text style sets one.
  package var linePitch: Double?

  package init(size: Double) { self.size = size }
}

/// A font at one size. Whatever face draws it, its lines have San Francisco's metrics, so layouts land as on iOS.
@MainActor package final class SizedFont: GlyphSource {
  package let request: FontRequest
  package let ascent: Double
  package let descent: Double
  package let capHeight: Double
  /// The space between one line's descent and the next one's ascent.
  package let leading: Double

  let file: FontFile
  let pointsPerUnit: Float
  let tracking: Float
  let features: [hb_feature_t]
  var words: BoundedCache<String, [Glyph]> = BoundedCache(limit: 20_000)
  private var substitutes: [ObjectIdentifier: SizedFont] = [:]

  private static var cache: BoundedCache<FontRequest, SizedFont> = BoundedCache(limit: 256)
  private static var files: [FontRequest: FontFile] = [:]
  private static let emoji: FontFile = FontFile.matching(
    ["Noto Color Emoji", "emoji"], FontFile.Style(weight: 400, isItalic: false))

  private init(_ request: FontRequest, file: FontFile) {
    let size: Double = request.size.isFinite ? request.size.clamped(0, 10_000) : 0
    (self.request, self.file) = (request, file)
    (ascent, descent, capHeight) = (size * 1950 / 2048, size * 494 / 2048, size * 1443 / 2048)
    leading = request.linePitch.map { max(0, $0 - size * 2444 / 2048) } ?? 0
    pointsPerUnit = Float(size) / file.unitsPerEm
    // Inter is spaced for small sizes, and its makers give this curve to tighten it. It also turns "->" into an arrow.
    let isInter: Bool = file.family.hasPrefix("Inter")
    tracking = isInter ? Float(size * (-0.0223 + 0.185 * exp(-0.1745 * max(size, 10)))) : 0
    features = ((isInter ? ["-calt"] : []) + (request.hasMonospacedDigits ? ["tnum"] : [])).map { name in
      var feature: hb_feature_t = hb_feature_t()
      hb_feature_from_string(name, -1, &feature)
      return feature
    }
  }

  package static func resolve(_ request: FontRequest) -> SizedFont {
    cache.value(for: request) { SizedFont(request, file: file(for: request)) }
  }

  private static func file(for request: FontRequest) -> FontFile {
    var key: FontRequest = FontRequest(size: 0)
    (key.design, key.weight, key.isItalic) = (request.design, request.weight, request.isItalic)
    if let file = files[key] { return file }
    let families: [String] =
      switch request.design {
      case .sans: ["Inter", "Inter Variable", "sans-serif"]
      case .rounded: ["Quicksand", "sans-serif"]
      case .serif: ["Noto Serif", "serif"]
      case .monospaced: ["JetBrains Mono", "monospace"]
      }
    // Quicksand runs a weight lighter than the others.
    let weight: Int = request.design == .rounded ? min(request.weight + 100, 900) : request.weight
    let file: FontFile = FontFile.matching(families, FontFile.Style(weight: weight, isItalic: request.isItalic))
    if !file.family.hasPrefix(families[0]) {
      Diagnostics.report("the font \(families[0]) is not installed, so \(file.family) stands in for it")
    }
    files[key] = file
    return file
  }

  /// The font that draws a character: this one, the emoji font, or a fallback at the same size.
  func font(for character: Character) -> SizedFont {
    let scalars: Character.UnicodeScalarView = character.unicodeScalars
    guard let base = scalars.first, !character.isASCII else { return self }
    let wantsText: Bool = scalars.contains("\u{FE0E}")
    let isSequence: Bool = scalars.dropFirst().contains {
      $0 == "\u{FE0F}" || $0 == "\u{20E3}" || $0.properties.isEmojiModifier
    }
    if !wantsText, base.properties.isEmojiPresentation || (base.properties.isEmoji && isSequence),
      Self.emoji.covers(base)
    {
      return substitute(Self.emoji)
    }
    guard let missing = scalars.first(where: { !file.covers($0) && !$0.properties.isDefaultIgnorableCodePoint }),
      let fallback = FontFile.fallback(
        for: file.covers(base) ? missing : base, FontFile.Style(weight: request.weight, isItalic: request.isItalic))
    else { return self }
    return substitute(fallback)
  }

  private func substitute(_ other: FontFile) -> SizedFont {
    if other === file { return self }
    if let font = substitutes[ObjectIdentifier(other)] { return font }
    let font: SizedFont = SizedFont(request, file: other)
    substitutes[ObjectIdentifier(other)] = font
    return font
  }

  package func outline(of glyph: UInt32) -> Path {
    var path: Path = Path()
    withUnsafeMutablePointer(to: &path) { martlet_draw_glyph(file.font, glyph, Self.pen, $0) }
    return path.applying(CGAffineTransform(scaleX: CGFloat(pointsPerUnit), y: CGFloat(-pointsPerUnit)))
  }

  package func picture(of glyph: UInt32) -> (png: Data, frame: CGRect)? {
    guard file.hasPictures, let blob = hb_ot_color_glyph_reference_png(file.font, glyph) else { return nil }
    defer { hb_blob_destroy(blob) }
    var length: UInt32 = 0
    var extents: hb_glyph_extents_t = hb_glyph_extents_t()
    guard let bytes = hb_blob_get_data(blob, &length), hb_font_get_glyph_extents(file.font, glyph, &extents) != 0 else {
      return nil
    }
    let frame: CGRect = CGRect(
      x: Int(extents.x_bearing), y: Int(-extents.y_bearing), width: Int(extents.width), height: Int(-extents.height))
    return (
      Data(bytes: bytes, count: Int(length)),
      frame.applying(CGAffineTransform(scaleX: CGFloat(pointsPerUnit), y: CGFloat(pointsPerUnit)))
    )
  }

  private static let pen: OpaquePointer = makePen()
}

/// HarfBuzz callbacks that append to the `Path` behind their data pointer.
private func makePen() -> OpaquePointer {
  let pen: OpaquePointer = hb_draw_funcs_create()
  hb_draw_funcs_set_move_to_func(pen, { _, data, _, x, y, _ in path(data).pointee.move(to: point(x, y)) }, nil, nil)
  hb_draw_funcs_set_line_to_func(pen, { _, data, _, x, y, _ in path(data).pointee.addLine(to: point(x, y)) }, nil, nil)
  hb_draw_funcs_set_cubic_to_func(
    pen,
    { _, data, _, x1, y1, x2, y2, x, y, _ in
      path(data).pointee.addCurve(to: point(x, y), control1: point(x1, y1), control2: point(x2, y2))
    }, nil, nil)
  hb_draw_funcs_set_close_path_func(pen, { _, data, _, _ in path(data).pointee.closeSubpath() }, nil, nil)
  return pen
}

private func path(_ data: UnsafeMutableRawPointer!) -> UnsafeMutablePointer<Path> {
  data.assumingMemoryBound(to: Path.self)
}

private func point(_ x: Float, _ y: Float) -> CGPoint { CGPoint(x: CGFloat(x), y: CGFloat(y)) }
