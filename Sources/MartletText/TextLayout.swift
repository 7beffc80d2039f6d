package import Foundation
package import MartletGraphics
import MartletSupport

/// A paragraph broken into lines and aligned. A line's glyphs are positioned when it is first needed.
@MainActor package final class TextLayout {
  package let text: ShapedText
  let lines: [Line]
  let width: Double
  let alignment: Double
  private var placedLines: [PlacedLine?]

  /// `alignment` is the share of a line's spare `width` that goes on its left.
  package init(_ text: ShapedText, constraints: TextConstraints, width: Double, alignment: Double) {
    (self.text, self.width, self.alignment) = (text, width, alignment)
    lines = text.lines(constraints)
    placedLines = Array(repeating: nil, count: lines.count)
  }

  package var lineCount: Int { lines.count }
  package var isTruncated: Bool { lines[lines.count - 1].cut != nil }

  package subscript(index: Int) -> PlacedLine {
    let line: PlacedLine = placedLines[index] ?? place(lines[index])
    placedLines[index] = line
    return line
  }

  /// The lines that may have ink within `visible`.
  package func lines(in visible: Bounds) -> Range<Int> {
    let reach: Double = text.extent.height * 2
    let first: Int = lines.partitionPoint { $0.baseline > visible.minY - reach }
    return first..<max(first, lines.partitionPoint { $0.baseline >= visible.maxY + reach })
  }

  /// The lines that show some of a range of spans.
  package func lines(ofSpans spans: Range<Int>) -> Range<Int> {
    guard !text.glyphs.isEmpty else { return 0..<0 }
    func span(_ glyph: Int) -> Int { text.items[text.item(ofGlyph: max(0, glyph))].span }
    let first: Int = lines.partitionPoint { span(($0.cut?.rest ?? $0.glyphs).upperBound - 1) >= spans.lowerBound }
    return first..<max(first, lines.partitionPoint { span($0.glyphs.lowerBound) >= spans.upperBound })
  }

  /// The UTF-16 offset between characters that is nearest to a point.
  package func offset(at point: CGPoint) -> Int {
    let index: Int = lines.partitionPoint { $0.baseline + text.extent(of: $0.glyphs).descent > point.y }
    guard index < lines.count, point.y >= 0 else { return point.y < 0 ? 0 : text.length }
    let runs: [PlacedRun] = self[index].runs
    guard let run = runs.first(where: { $0.right > point.x }) ?? runs.last else {
      return text.offset(ofGlyph: lines[index].glyphs.lowerBound)
    }
    let cells: [PlacedRun.Cell] = run.cells
    let cell: PlacedRun.Cell = cells.first { $0.right > point.x } ?? cells[cells.count - 1]
    let isAfter: Bool = (point.x > (cell.left + cell.right) / 2) != run.isRightToLeft
    return isAfter ? text.offset(ofGlyph: text.glyphs.partitionPoint { $0.cluster > cell.offset }) : cell.offset
  }

  private func place(_ line: Line) -> PlacedLine {
    var glyphs: [Glyph] = Array(text.glyphs[line.cut == nil ? text.trimmingSpaces(line.glyphs) : line.glyphs])
    // The item of an ellipsis or a hyphen comes after the text's own.
    var markItem: TextItem?
    let endsInHyphen: Bool =
      !line.glyphs.isEmpty && line.glyphs.upperBound < text.glyphs.count
      && text.glyphs[line.glyphs.upperBound - 1].kind == .softHyphen
    if let source = line.cut?.source ?? (endsInHyphen ? line.glyphs.upperBound - 1 : nil) {
      let mark: ShapedText = text.mark(line.cut == nil ? "-" : "…", after: source)
      markItem = text.items[text.item(ofGlyph: source)]
      markItem?.font = mark.items[0].font
      if line.cut != nil {
        markItem?.level = text.items[text.item(ofGlyph: line.glyphs.lowerBound)...].lazy.map(\.level).min() ?? 0
      }
      for var glyph in mark.glyphs {
        (glyph.item, glyph.cluster) = (Int32(text.items.count), text.glyphs[min(source, text.glyphs.count - 1)].cluster)
        glyphs.append(glyph)
      }
      if let rest = line.cut?.rest { glyphs += text.glyphs[rest] }
    }
    func item(_ glyph: Glyph) -> TextItem {
      Int(glyph.item) < text.items.count ? text.items[Int(glyph.item)] : markItem ?? text.items[0]
    }
    if glyphs.contains(where: { item($0).level > 0 }) {
      glyphs = UnicodeRules.visualOrder(of: glyphs.map { item($0).level }).map { glyphs[Int($0)] }
    }

    var runs: [PlacedRun] = []
    var (x, start): (Double, Int) = ((width - line.inkWidth) * alignment, 0)
    while start < glyphs.count {
      let own: TextItem = item(glyphs[start])
      let end: Int = glyphs[start...].firstIndex { $0.item != glyphs[start].item } ?? glyphs.count
      let span: TextSpan = text.spans[own.span]
      let isMark: Bool = Int(glyphs[start].item) == text.items.count
      runs.append(
        PlacedRun(
          glyphs[start..<end], item: own, of: text, mark: isMark ? (line.cut == nil ? "-" : "…") : nil,
          attachment: isMark ? nil : span.attachment, left: x,
          baseline: line.baseline - span.baselineOffset))
      (x, start) = (runs[runs.count - 1].right, end)
    }
    return PlacedLine(runs: runs, baseline: line.baseline, extent: text.extent(of: line.glyphs))
  }
}

extension ShapedText {
  /// In UTF-16 units.
  package var length: Int { items.last?.range.upperBound ?? 0 }

  fileprivate func offset(ofGlyph index: Int) -> Int { index < glyphs.count ? Int(glyphs[index].cluster) : length }

  /// The word, or the space between words, at a UTF-16 offset.
  package func word(at offset: Int) -> Range<Int> { UnicodeRules.word(at: offset, in: units) }

  /// Some of the text, without its pictures.
  package func string(in range: Range<Int>) -> String {
    String(decoding: units[range.clamped(to: 0..<length)].filter { $0 != 0xFFFC }, as: UTF16.self)
  }
}
