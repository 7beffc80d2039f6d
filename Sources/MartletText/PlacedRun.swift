import Foundation
package import MartletGraphics

@frozen package struct PlacedLine {
  /// From left to right.
  package let runs: [PlacedRun]
  package let baseline: Double
  package let extent: LineExtent

  /// One rectangle, as tall as the line, for each stretch of neighbouring runs that have the same key.
  @MainActor package func stretches<Key: Equatable>(by key: (PlacedRun) -> Key?) -> [(key: Key, bounds: Bounds)] {
    var found: [(key: Key, bounds: Bounds)] = []
    for run in runs {
      guard let key = key(run) else { continue }
      if let last = found.last, last.key == key, last.bounds.maxX == run.left {
        found[found.count - 1].bounds.maxX = run.right
      } else {
        found.append((key, bounds(from: run.left, to: run.right)))
      }
    }
    return found
  }

  package func bounds(from left: Double, to right: Double) -> Bounds {
    Bounds(minX: left, minY: baseline - extent.ascent, maxX: right, maxY: baseline + extent.descent)
  }
}

/// Glyphs of one span, font and direction, side by side on a line.
@MainActor package final class PlacedRun {
  /// The place of one glyph.
  @frozen package struct Cell: Sendable {
    package let left: Double, right: Double
    /// Where its first character is in the text, in UTF-16 units.
    package let offset: Int
  }

  package let span: Int
  package let font: SizedFont
  package let isRightToLeft: Bool
  package let attachment: TextSpan.Attachment?
  package let left: Double, right: Double, baseline: Double
  private let glyphs: ArraySlice<Glyph>
  private let text: ShapedText
  /// Set if the glyphs are an ellipsis or a hyphen that the text does not have.
  private let mark: String?
  /// Kept, so that a run that has not changed compares equal from frame to frame.
  package private(set) lazy var ink: GlyphRun? = ink(of: 0..<glyphs.count)
  package private(set) lazy var cells: [Cell] = {
    var x: Double = left
    return glyphs.map { glyph in
      defer { x += Double(glyph.advance) }
      return Cell(left: x, right: x + Double(glyph.advance), offset: Int(glyph.cluster))
    }
  }()

  init(
    _ glyphs: ArraySlice<Glyph>, item: TextItem, of text: ShapedText, mark: String?, attachment: TextSpan.Attachment?,
    left: Double, baseline: Double
  ) {
    (self.glyphs, span, font, isRightToLeft) = (glyphs, item.span, item.font, item.isRightToLeft)
    (self.text, self.mark, self.attachment, self.left, self.baseline) = (text, mark, attachment, left, baseline)
    right = glyphs.reduce(left) { $0 + Double($1.advance) }
  }

  package var count: Int { glyphs.count }

  package var extent: LineExtent {
    LineExtent(
      ascent: attachment?.ascent ?? font.ascent, descent: attachment?.descent ?? font.descent, leading: font.leading)
  }

  /// What some of the glyphs draw.
  package func ink(of range: Range<Int>) -> GlyphRun? {
    guard attachment == nil, !range.isEmpty else { return nil }
    let start: Double = range.lowerBound == 0 ? left : cells[range.lowerBound].left
    var (x, extent): (Double, ClosedRange<Double>) = (start, start...start)
    var placed: [GlyphRun.Glyph] = []
    placed.reserveCapacity(range.count)
    let own: ArraySlice<Glyph> = glyphs.dropFirst(range.lowerBound).prefix(range.count)
    for glyph in own {
      if glyph.kind == .ink { placed.append(glyph.placed(x: x, baseline: baseline)) }
      x += Double(glyph.advance)
      extent = min(x, extent.lowerBound)...max(x, extent.upperBound)
    }
    let size: Double = max(font.ascent, font.request.size * 0.95)
    let bounds: Bounds = Bounds(
      minX: extent.lowerBound - size / 2, minY: baseline - size * 1.4, maxX: extent.upperBound + size,
      maxY: baseline + size * 0.7)
    guard !placed.isEmpty else { return nil }
    return GlyphRun(font: font, glyphs: placed, hasPictures: font.file.hasPictures, bounds: bounds) {
      [text, mark, baseline] in
      Self.clusters(of: own, left: start, baseline: baseline) { mark ?? text.characters(ofCluster: $0) }
    }
  }

  private static func clusters(of glyphs: ArraySlice<Glyph>, left: Double, baseline: Double, text: (Int32) -> String)
    -> [GlyphRun.Cluster]
  {
    var (clusters, x, last): ([GlyphRun.Cluster], Double, Int32?) = ([], left, nil)
    for glyph in glyphs {
      defer { x += Double(glyph.advance) }
      let characters: String = text(glyph.cluster)
      guard glyph.kind == .ink || characters == " " else { continue }
      if glyph.cluster != last { clusters.append((characters, [])) }
      clusters[clusters.count - 1].glyphs.append(glyph.placed(x: x, baseline: baseline))
      last = glyph.cluster
    }
    return clusters
  }
}

extension Glyph {
  fileprivate func placed(x: Double, baseline: Double) -> GlyphRun.Glyph {
    GlyphRun.Glyph(id: UInt32(id), x: Float(x) + xOffset, y: Float(baseline) + yOffset)
  }
}
