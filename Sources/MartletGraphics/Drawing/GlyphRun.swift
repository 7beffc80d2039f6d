import Foundation

/// A font at one size, as a painter needs it.
@MainActor package protocol GlyphSource: AnyObject {
  var ascent: Double { get }
  var descent: Double { get }
  /// Where a document can embed the font from, and the transform from its em square to points.
  var embedding: (path: String, index: Int32, transform: CGAffineTransform) { get }
  /// The glyph's outline in points, with y down from the baseline.
  func outline(of glyph: UInt32) -> Path
  /// The glyph's picture as PNG data and where it goes, if it has one, as emoji do.
  func picture(of glyph: UInt32) -> (png: Data, frame: CGRect)?
}

/// Glyphs of one font on one line.
package final class GlyphRun: IdentityHashable {
  @frozen package struct Glyph {
    package var id: UInt32
    package var x: Float
    package var y: Float

    @inlinable package init(id: UInt32, x: Float, y: Float) { (self.id, self.x, self.y) = (id, x, y) }
  }

  /// Some characters, and the glyphs that draw them.
  package typealias Cluster = (text: String, glyphs: [Glyph])

  package let font: any GlyphSource
  package let glyphs: [Glyph]
  package let hasPictures: Bool
  /// Contains all the ink.
  package let bounds: Bounds
  /// What the run says, spaces included, from left to right.
  package let clusters: @MainActor () -> [Cluster]

  package init(
    font: any GlyphSource, glyphs: [Glyph], hasPictures: Bool, bounds: Bounds,
    clusters: @escaping @MainActor () -> [Cluster]
  ) {
    (self.font, self.glyphs, self.hasPictures, self.bounds, self.clusters) = (
      font, glyphs, hasPictures, bounds, clusters
    )
  }
}
