import Foundation

/// A font at one size, as a painter needs it.
@MainActor package protocol GlyphSource: AnyObject {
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

  package let font: any GlyphSource
  package let glyphs: [Glyph]
  /// Contains all the ink.
  package let bounds: Bounds

  package init(font: any GlyphSource, glyphs: [Glyph], bounds: Bounds) {
    (self.font, self.glyphs, self.bounds) = (font, glyphs, bounds)
  }
}
