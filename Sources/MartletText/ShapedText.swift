package import Foundation

/// A piece of a paragraph in one font.
@frozen package struct TextSpan: Equatable {
  package var string: String
  package var font: SizedFont

  package init(_ string: String, font: SizedFont) { (self.string, self.font) = (string, font) }

  package static func == (a: TextSpan, b: TextSpan) -> Bool {
    a.font === b.font && a.string.utf8.elementsEqual(b.string.utf8)
  }
}

/// The room that a text is given, and what to do when it is not enough.
@frozen package struct TextConstraints: Equatable {
  @frozen package enum Truncation: Sendable {
    case head, middle, tail
  }

  package var width: Double = .infinity
  package var height: Double = .infinity
  package var lineLimit: Int = .max
  package var lineSpacing: Double = 0
  package var truncation: Truncation = .tail

  @inlinable package init() {}
}

@frozen package struct TextMetrics {
  package var size: CGSize
  package var firstBaseline: Double
  package var lastBaseline: Double
  package var lineCount: Int
  package var isTruncated: Bool
}

/// A paragraph that is shaped once and can then be broken into lines at any width.
@MainActor package final class ShapedText {
  /// There is always at least one.
  package let spans: [TextSpan]
  let glyphs: [Glyph]
  let items: [TextItem]
  private let fullWidth: Double
  private let hasNewline: Bool
  /// Found only once a text has to wrap.
  lazy var words: [Word] = findWords()

  package init(_ spans: [TextSpan]) {
    let shaper: Shaper = Shaper(spans)
    (self.spans, glyphs, items) = (spans, shaper.glyphs, shaper.items)
    fullWidth = glyphs.reduce(0) { $0 + Double($1.advance) }
    hasNewline = glyphs.contains { $0.kind == .newline }
  }

  package var string: String { spans.count == 1 ? spans[0].string : spans.map(\.string).joined() }

  /// The whole text as one line, if it fits like that.
  func singleLine(width: Double) -> Line? {
    !hasNewline && fullWidth <= width + Self.tolerance
      ? Line(glyphs: 0..<glyphs.count, width: fullWidth, inkWidth: fullWidth) : nil
  }

  /// Lets a text fit the width that it asked for, after that width has been through layout arithmetic.
  static let tolerance: Double = 0.001

  package func measure(_ constraints: TextConstraints) -> TextMetrics {
    if let line = singleLine(width: constraints.width) {
      let font: SizedFont = tallestFont(in: line.glyphs)
      return TextMetrics(
        size: CGSize(width: fullWidth, height: font.ascent + font.descent), firstBaseline: font.ascent,
        lastBaseline: font.ascent,
        lineCount: 1, isTruncated: false)
    }
    if constraints.width <= 0 { return measureWithoutWidth(constraints) }
    let lines: [Line] = lines(constraints)
    let last: Line = lines[lines.count - 1]
    return TextMetrics(
      size: CGSize(
        width: min(lines.reduce(0) { max($0, $1.width) }, constraints.width),
        height: last.baseline + tallestFont(in: last.glyphs).descent),
      firstBaseline: lines[0].baseline, lastBaseline: last.baseline, lineCount: lines.count,
      isTruncated: last.ellipsis != nil)
  }

  /// Stacks ask every text for this, so it is answered without finding words: one glyph to a line.
  private func measureWithoutWidth(_ constraints: TextConstraints) -> TextMetrics {
    let font: SizedFont = tallestFont(in: glyphs.indices)
    let pitch: Double = font.ascent + font.descent + max(font.leading, constraints.lineSpacing)
    let fitting: Double = 1 + ((constraints.height - font.ascent - font.descent) / max(pitch, 1)).rounded(.down)
    let count: Int = max(1, Int(max(0, min(Double(min(glyphs.count, constraints.lineLimit)), fitting))))
    let lastBaseline: Double = font.ascent + pitch * Double(count - 1)
    return TextMetrics(
      size: CGSize(width: 0, height: lastBaseline + font.descent), firstBaseline: font.ascent,
      lastBaseline: lastBaseline,
      lineCount: count, isTruncated: count < glyphs.count)
  }

  func tallestFont(in range: Range<Int>) -> SizedFont {
    guard spans.count > 1, !glyphs.isEmpty else { return spans[0].font }
    var tallest: SizedFont = spans[span(ofGlyph: range.lowerBound)].font
    for index in range where spans[span(ofGlyph: index)].font.ascent > tallest.ascent {
      tallest = spans[span(ofGlyph: index)].font
    }
    return tallest
  }

  func span(ofGlyph index: Int) -> Int {
    glyphs.isEmpty ? 0 : items[Int(glyphs[min(index, glyphs.count - 1)].item)].span
  }
}
