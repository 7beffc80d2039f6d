import Foundation
import MartletSupport

/// A paragraph that is shaped once and can then be broken into lines at any width.
@MainActor package final class ShapedText {
  /// There is always at least one.
  package let spans: [TextSpan]
  package let direction: TextDirection
  let glyphs: [Glyph]
  let items: [TextItem]
  /// The width of all of the text as one line.
  let width: Double
  private let hasNewline: Bool
  /// The extent of a line that holds all of the text.
  let extent: LineExtent
  let isEvenlyTall: Bool
  /// Found only once a text has to wrap.
  lazy var words: [Word] = findWords()

  package convenience init(_ spans: [TextSpan], direction: TextDirection = TextDirection()) {
    let itemizer: Itemizer = Itemizer(spans, direction: direction)
    let glyphs: [Glyph] = Shaper(itemizer.units, items: itemizer.items, spans: spans).glyphs
    self.init(spans, direction: direction, glyphs: glyphs, items: itemizer.items)
  }

  init(_ spans: [TextSpan], direction: TextDirection, glyphs: [Glyph], items: [TextItem]) {
    (self.spans, self.direction, self.glyphs, self.items) = (spans, direction, glyphs, items)
    var (width, hasNewline): (Double, Bool) = (0, false)
    for glyph in glyphs { (width, hasNewline) = (width + Double(glyph.advance), hasNewline || glyph.kind == .newline) }
    (self.width, self.hasNewline) = (max(0, width), hasNewline)
    let first: LineExtent = spans[items.first?.span ?? 0].extent
    isEvenlyTall = spans.count == 1 || items.allSatisfy { spans[$0.span].extent == first }
    extent = isEvenlyTall ? first : items.reduce(first) { $0.union(spans[$1.span].extent) }
  }

  package var string: String { spans.count == 1 ? spans[0].string : spans.map(\.string).joined() }

  var units: [UInt16] { spans.reduce(into: []) { $1.string.append(to: &$0) } }

  /// Kept only once a document has asked what glyphs say.
  private lazy var keptUnits: [UInt16] = units

  func characters(ofCluster start: Int32) -> String {
    let next: Int = glyphs.partitionPoint { $0.cluster > start }
    return String(
      decoding: keptUnits[Int(start)..<(next < glyphs.count ? Int(glyphs[next].cluster) : keptUnits.count)],
      as: UTF16.self)
  }

  /// The whole text as one line, if it fits like that.
  func singleLine(width room: Double) -> Line? {
    !hasNewline && width <= room + Self.tolerance
      ? Line(glyphs: 0..<glyphs.count, width: width, inkWidth: width) : nil
  }

  /// Lets a text fit the width that it asked for, after that width has been through layout arithmetic.
  static let tolerance: Double = 0.001

  /// Scaling and tightening are left to `fitted(to:)`.
  package func measure(_ constraints: TextConstraints) -> TextMetrics {
    var metrics: TextMetrics
    if singleLine(width: constraints.width) != nil {
      metrics = TextMetrics(
        size: CGSize(width: width, height: extent.height), firstBaseline: extent.ascent, lastBaseline: extent.ascent,
        isTruncated: false)
    } else if constraints.width <= 0 {
      metrics = measureWithoutWidth(constraints)
    } else {
      let lines: [Line] = lines(constraints)
      let last: Line = lines[lines.count - 1]
      metrics = TextMetrics(
        size: CGSize(
          width: min(lines.reduce(0) { max($0, $1.width, $1.inkWidth) }, constraints.width),
          height: last.baseline + extent(of: last.glyphs).descent),
        firstBaseline: lines[0].baseline, lastBaseline: last.baseline, isTruncated: last.cut != nil)
    }
    if constraints.reservedLines > 1 {
      let reserved: Double =
        Double(constraints.reservedLines) * (extent.height + extent.gap(constraints)) - extent.gap(constraints)
      metrics.size.height = max(metrics.size.height, reserved)
    }
    return metrics
  }

  /// Stacks ask every text for this, so it is answered without finding words: one glyph to a line.
  private func measureWithoutWidth(_ constraints: TextConstraints) -> TextMetrics {
    let pitch: Double = extent.height + extent.gap(constraints)
    let fitting: Double = 1 + ((constraints.height - extent.height) / max(pitch, 1)).rounded(.down)
    let count: Int = max(1, Int(max(0, min(Double(min(glyphs.count, constraints.lineLimit)), fitting))))
    let lastBaseline: Double = extent.ascent + pitch * Double(count - 1)
    return TextMetrics(
      size: CGSize(width: 0, height: lastBaseline + extent.descent), firstBaseline: extent.ascent,
      lastBaseline: lastBaseline, isTruncated: count < glyphs.count)
  }

  func extent(of range: Range<Int>) -> LineExtent {
    guard !isEvenlyTall else { return extent }
    let (first, last): (Int, Int) = (
      item(ofGlyph: range.lowerBound), item(ofGlyph: max(range.lowerBound, range.upperBound - 1))
    )
    return items[first...last].reduce(spans[items[first].span].extent) { $0.union(spans[$1.span].extent) }
  }

  func item(ofGlyph index: Int) -> Int { Int(glyphs[min(index, glyphs.count - 1)].item) }
}
