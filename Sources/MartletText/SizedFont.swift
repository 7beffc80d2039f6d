import CHarfBuzz
package import Foundation
package import MartletGraphics
import MartletSupport

/// A font at one size. The system's have San Francisco's line metrics, whatever face draws them, so layouts land as on iOS.
@MainActor package final class SizedFont: GlyphSource {
  package let request: FontRequest
  package let ascent: Double
  package let descent: Double
  package let capHeight: Double
  /// The space between one line's descent and the next one's ascent.
  package let leading: Double
  package var weight: Int { chain.style.weight }

  let chain: FontChain
  let file: FontFile
  /// Points per unit, across and up. They differ where a width is imitated.
  let unit: (x: Float, y: Float)
  let tracking: Float
  let features: [hb_feature_t]
  /// Whether the face has no small capitals, so that shrunken capitals stand in.
  let imitatesSmallCaps: Bool
  var words: WordCache = WordCache()
  private var substitutes: [SizedFont?] = []

  private static var cache: BoundedCache<FontRequest, SizedFont> = BoundedCache(limit: 256)

  private init(_ request: FontRequest, chain: FontChain, file: FontFile) {
    let size: Double = request.size
    (self.request, self.chain, self.file) = (request, chain, file)
    if chain.isNamed, case let own = chain.files[0] {
      ascent = (size * own.metric(HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER)).rounded()
      descent = abs(size * own.metric(HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER)).rounded()
      capHeight = size * own.metric(HB_OT_METRICS_TAG_CAP_HEIGHT)
      leading = size * own.metric(HB_OT_METRICS_TAG_HORIZONTAL_LINE_GAP) + request.extraLeading
    } else {
      (ascent, descent, capHeight) = (size * 1950 / 2048, size * 494 / 2048, size * 1443 / 2048)
      leading = (request.linePitch.map { max(0, $0 - size * 2444 / 2048) } ?? 0) + request.extraLeading
    }
    let isRigid: Bool = file.style.stretch != 1 || file.hasPictures || file.family.contains("CJK")
    unit = (Float(size * (isRigid ? 1 : chain.style.stretch)) / file.unitsPerEm, Float(size) / file.unitsPerEm)

    // Inter is spaced for small sizes, and its makers give this curve to tighten it.
    let isInter: Bool = !chain.isNamed && file.family.hasPrefix("Inter")
    tracking = isInter ? Float(size * chain.style.stretch * (-0.0223 + 0.185 * exp(-0.1745 * max(size, 10)))) : 0
    imitatesSmallCaps =
      (request.shrinksLowercase && !file.hasFeature("smcp")) || (request.shrinksUppercase && !file.hasFeature("c2sc"))
    // Inter and JetBrains Mono would turn "->" into an arrow.
    let hasArrows: Bool = isInter || (!chain.isNamed && file.family == "JetBrains Mono")
    let wanted: KeyValuePairs<String, Bool> = [
      "-calt": hasArrows, "tnum": request.hasMonospacedDigits, "-liga": !request.hasLigatures,
      "smcp": request.shrinksLowercase && !imitatesSmallCaps, "c2sc": request.shrinksUppercase && !imitatesSmallCaps,
    ]
    features = wanted.filter(\.value).map { name, _ in
      var feature: hb_feature_t = hb_feature_t()
      hb_feature_from_string(name, -1, &feature)
      return feature
    }
  }

  package static func resolve(_ asked: FontRequest) -> SizedFont {
    var request: FontRequest = asked
    request.size = asked.size.isFinite ? asked.size.clamped(0, 10_000) : 0
    return cache.value(for: request) {
      let chain: FontChain = .of(request.face)
      return SizedFont(request, chain: chain, file: chain.files[0])
    }
  }

  /// Another face of the chain, at this size.
  func substitute(_ index: UInt16) -> SizedFont {
    guard index != 0 else { return self }
    if Int(index) >= substitutes.count { substitutes += repeatElement(nil, count: Int(index) + 1 - substitutes.count) }
    let font: SizedFont = substitutes[Int(index)] ?? SizedFont(request, chain: chain, file: chain.files[Int(index)])
    substitutes[Int(index)] = font
    return font
  }

  /// The same face, at another size.
  func scaled(by factor: Double) -> SizedFont {
    Self.resolve(request.scaled(by: factor)).substitute(UInt16(chain.files.firstIndex { $0 === file } ?? 0))
  }

  /// Smaller capitals are made a little heavier, so that their strokes match.
  lazy var smallCaps: SizedFont = {
    var small: FontRequest = request.scaled(by: 0.8)
    (small.shrinksLowercase, small.shrinksUppercase, small.face.weight) = (false, false, min(weight + 100, 900))
    return .resolve(small)
  }()

  package func outline(of glyph: UInt32) -> Path {
    var path: Path = Path()
    withUnsafeMutablePointer(to: &path) { martlet_draw_glyph(file.font, glyph, Self.pen, $0) }
    return path.applying(fromFontUnits)
  }

  /// Font units run upward.
  private var fromFontUnits: CGAffineTransform {
    let slant: Float = chain.style.isItalic && !file.style.isItalic && file === chain.files[0] ? 0.2 : 0
    return CGAffineTransform(a: CGFloat(unit.x), b: 0, c: CGFloat(slant * unit.y), d: CGFloat(-unit.y), tx: 0, ty: 0)
  }

  package var embedding: (path: String, index: Int32, transform: CGAffineTransform) {
    (file.path, file.index, fromFontUnits.scaledBy(x: CGFloat(file.unitsPerEm), y: CGFloat(-file.unitsPerEm)))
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
      frame.applying(CGAffineTransform(scaleX: CGFloat(unit.x), y: CGFloat(unit.y)))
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
