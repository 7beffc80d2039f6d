import Foundation
package import MartletGraphics

/// A paragraph broken into lines and aligned. A line's glyphs are positioned when it is first drawn.
@MainActor package final class TextLayout {
  /// Glyphs to draw, and the span that styles them.
  @frozen package struct Run {
    package let glyphs: GlyphRun
    package let span: Int
  }

  private let text: ShapedText
  private let lines: [Line]
  private let width: Double
  private let alignment: Double
  private var runsByLine: [[Run]?]

  /// `alignment` is the share of a line's spare `width` that goes on its left.
  package init(_ text: ShapedText, constraints: TextConstraints, width: Double, alignment: Double) {
    (self.text, self.width, self.alignment) = (text, width, alignment)
    lines = text.lines(constraints)
    runsByLine = Array(repeating: nil, count: lines.count)
  }

  /// Calls `body` with the runs of each line that may have ink within `visible`.
  package func forEachRun(in visible: Bounds, _ body: (Run) -> Void) {
    let reach: Double = text.spans.reduce(0) { max($0, $1.font.ascent) } * 2
    for index in lines.indices where lines[index].baseline > visible.minY - reach {
      guard lines[index].baseline < visible.maxY + reach else { return }
      let runs: [Run] = runsByLine[index] ?? makeRuns(lines[index])
      runsByLine[index] = runs
      for run in runs { body(run) }
    }
  }

  private func makeRuns(_ line: Line) -> [Run] {
    var (glyphs, items): ([Glyph], [TextItem]) = (
      Array(text.glyphs[line.ellipsis == nil ? text.trimmingSpaces(line.glyphs) : line.glyphs]), text.items
    )
    if let (ellipsis, span, rest) = line.ellipsis {
      let level: UInt8 = items.lazy.map(\.level).min() ?? 0
      items.append(TextItem(font: ellipsis.items[0].font, span: span, level: level))
      for var glyph in ellipsis.glyphs {
        glyph.item = Int32(items.count - 1)
        glyphs.append(glyph)
      }
      glyphs += text.glyphs[rest]
    }
    glyphs = Self.inVisualOrder(glyphs, items: items)

    var runs: [Run] = []
    var x: Double = (width - line.inkWidth) * alignment
    var start: Int = 0
    while start < glyphs.count {
      let item: TextItem = items[Int(glyphs[start].item)]
      let end: Int = glyphs[start...].firstIndex { $0.item != glyphs[start].item } ?? glyphs.count
      let left: Double = x
      var placed: [GlyphRun.Glyph] = []
      placed.reserveCapacity(end - start)
      for glyph in glyphs[start..<end] {
        if glyph.kind == .ink {
          placed.append(
            GlyphRun.Glyph(id: glyph.id, x: Float(x) + glyph.xOffset, y: Float(line.baseline) + glyph.yOffset))
        }
        x += Double(glyph.advance)
      }
      let size: Double = item.font.ascent
      let ink: Bounds = Bounds(
        minX: left - size / 2, minY: line.baseline - size * 1.4, maxX: x + size / 2, maxY: line.baseline + size * 0.7)
      if !placed.isEmpty {
        runs.append(Run(glyphs: GlyphRun(font: item.font, glyphs: placed, bounds: ink), span: item.span))
      }
      start = end
    }
    return runs
  }

  static func inVisualOrder(_ glyphs: [Glyph], items: [TextItem]) -> [Glyph] {
    guard glyphs.contains(where: { items[Int($0.item)].level > 0 }) else { return glyphs }
    return UnicodeRules.visualOrder(of: glyphs.map { items[Int($0.item)].level }).map { glyphs[Int($0)] }
  }
}
