import CCairo
import Foundation
import MartletGraphics
import MartletSupport

/// The rasterised glyphs of one font at one scale, each at four horizontal phases.
@MainActor final class GlyphAtlas {
  final class Raster {
    /// Coverage is added this many bytes at a time, so each row of a mask needs as much room after it.
    static let slack: Int = 16

    /// Where the corner is from the pen, in pixels.
    let left: Int, top: Int
    /// Set for a colour glyph, which has no coverage.
    var picture: Surface?
    /// Each row is followed by `slack` zeros.
    var coverage: [UInt8] = []
    let width: Int, height: Int

    init(pixels: Bounds) {
      (left, top, width, height) =
        pixels.isEmpty ? (0, 0, 0, 0) : (Int(pixels.minX), Int(pixels.minY), Int(pixels.width), Int(pixels.height))
    }

    /// Adds the coverage to a mask, with the pen at (x, y).
    func add(
      to mask: UnsafeMutablePointer<UInt8>, stride: Int, width maskWidth: Int, height maskHeight: Int, x: Int, y: Int
    ) {
      let (x, y): (Int, Int) = (x + left, y + top)
      let (firstColumn, endColumn): (Int, Int) = (max(0, -x), min(width, maskWidth - x))
      let (firstRow, endRow): (Int, Int) = (max(0, -y), min(height, maskHeight - y))
      guard firstColumn < endColumn, firstRow < endRow else { return }
      coverage.withUnsafeBytes { coverage in
        for column in Swift.stride(from: firstColumn, to: endColumn, by: Self.slack) {
          for row in firstRow..<endRow {
            let own: SIMD16<UInt8> = coverage.loadUnaligned(
              fromByteOffset: row &* (width &+ Self.slack) &+ column, as: SIMD16<UInt8>.self)
            let place: UnsafeMutableRawPointer = UnsafeMutableRawPointer(mask + ((y &+ row) &* stride &+ x &+ column))
            let old: SIMD16<UInt8> = place.loadUnaligned(as: SIMD16<UInt8>.self)
            place.storeBytes(of: old &+ own.replacing(with: ~old, where: own .> ~old), as: SIMD16<UInt8>.self)
          }
        }
      }
    }
  }

  private struct Key: Hashable {
    let font: ObjectIdentifier
    let scale: CGFloat
  }

  private static var atlases: BoundedCache<Key, GlyphAtlas> = BoundedCache(limit: 128)
  private static var latest: GlyphAtlas?

  /// Held, so that its identifier is not reused while the atlas is cached.
  private let font: any GlyphSource
  private let scale: CGFloat
  /// By glyph, times four, plus phase.
  private var rasters: [Raster?] = []
  private var outlines: [UInt32: Path] = [:]

  private init(font: any GlyphSource, scale: CGFloat) { (self.font, self.scale) = (font, scale) }

  static func of(_ font: any GlyphSource, scale: CGFloat) -> GlyphAtlas {
    if let latest, latest.font === font, latest.scale == scale { return latest }
    let atlas: GlyphAtlas = atlases.value(for: Key(font: ObjectIdentifier(font), scale: scale)) {
      GlyphAtlas(font: font, scale: scale)
    }
    latest = atlas
    return atlas
  }

  func outline(of glyph: UInt32) -> Path {
    let path: Path = outlines[glyph] ?? font.outline(of: glyph)
    outlines[glyph] = path
    return path
  }

  func picture(of glyph: UInt32) -> (Surface, CGRect)? {
    font.picture(of: glyph).map { (Surface(png: $0.png), $0.frame) }
  }

  func raster(of glyph: UInt32, phase: Int) -> Raster {
    let index: Int = Int(glyph) * 4 + phase
    if index >= rasters.count { rasters += repeatElement(nil, count: index + 1 - rasters.count) }
    if let raster = rasters[index] { return raster }
    let raster: Raster = rasterise(
      glyph, with: CGAffineTransform(a: scale, b: 0, c: 0, d: scale, tx: CGFloat(phase) / 4, ty: 0))
    rasters[index] = raster
    return raster
  }

  private func rasterise(_ glyph: UInt32, with transform: CGAffineTransform) -> Raster {
    if let (picture, frame) = picture(of: glyph) {
      let raster: Raster = Raster(pixels: Bounds(frame).applying(CGAffineTransform(scaleX: scale, y: scale)).integral)
      raster.picture = Surface(Bitmap(width: raster.width, height: raster.height))
      raster.picture?.stretch(picture)
      return raster
    }
    let path: Path = outline(of: glyph).applying(transform)
    let raster: Raster = Raster(pixels: path.hull.integral)
    let mask: Surface = Surface(maskWidth: raster.width, height: raster.height)
    mask.draw { context in
      cairo_translate(context.pointer, Double(-raster.left), Double(-raster.top))
      context.cover(path, .fill(FillStyle()))
    }
    guard let bytes = cairo_image_surface_get_data(mask.pointer) else { return raster }
    for row in 0..<raster.height {
      raster.coverage += UnsafeBufferPointer(start: bytes + row * mask.stride, count: raster.width)
      raster.coverage += repeatElement(0, count: Raster.slack)
    }
    return raster
  }
}
