import MartletSupport

/// A line as an editor sees it: where each of its characters is, spaces at its end included.
@frozen package struct EditorLine {
  /// The two edges of a character, in the direction in which it is read.
  @frozen package struct Span {
    package let start: Double
    package let end: Double
  }

  /// The offset of its first character, in characters.
  package let first: Int
  /// In the order of the string.
  package let spans: [Span]
  /// Where the caret is when the line is empty.
  package let origin: Double
  /// How far to move the line's ink, so that spaces at its left end have room.
  package let inkShift: Double
  package let isRightToLeft: Bool
}

extension TextLayout {
  /// A ligature's width is shared between its characters.
  package func editorLines() -> [EditorLine] {
    var starts: [Int32] = [0]
    for character in text.string { starts.append(starts[starts.count - 1] + Int32(character.utf16.count)) }
    let baseLevel: UInt8 = text.items.map(\.level).min() ?? (text.direction.isRightToLeft ? 1 : 0)
    func character(atGlyph index: Int) -> Int {
      index < text.glyphs.count ? starts.partitionPoint { $0 >= text.glyphs[index].cluster } : starts.count - 1
    }
    return lines.map { line in
      let inkEnd: Int = text.trimmingSpaces(line.glyphs).upperBound
      let levels: [UInt8] = line.glyphs.map { $0 < inkEnd ? text.items[text.item(ofGlyph: $0)].level : baseLevel }
      let inkLeft: Double = (width - line.inkWidth) * alignment
      let isRightToLeft: Bool = baseLevel % 2 == 1
      let left: Double = inkLeft - (isRightToLeft ? line.width - line.inkWidth : 0)
      var (edges, x): ([Int32: EditorLine.Span], Double) = ([:], left)
      for place in UnicodeRules.visualOrder(of: levels).map(Int.init) {
        let glyph: Glyph = text.glyphs[line.glyphs.lowerBound + place]
        let near: Double = edges[glyph.cluster].map { min($0.start, $0.end) } ?? x
        x += Double(glyph.advance)
        edges[glyph.cluster] = levels[place] % 2 == 1 ? .init(start: x, end: near) : .init(start: near, end: x)
      }
      let characters: Range<Int> =
        character(atGlyph: line.glyphs.lowerBound)..<character(atGlyph: line.glyphs.upperBound)
      var clusters: [(edges: EditorLine.Span, count: Int)] = []
      for start in starts[characters] {
        if let own = edges[start] ?? (clusters.isEmpty ? .init(start: left, end: left) : nil) {
          clusters.append((own, 0))
        }
        clusters[clusters.count - 1].count += 1
      }
      let spans: [EditorLine.Span] = clusters.flatMap { edges, count in
        let step: Double = (edges.end - edges.start) / Double(count)
        return (0..<count).map {
          EditorLine.Span(start: edges.start + step * Double($0), end: edges.start + step * Double($0 + 1))
        }
      }
      let inkShift: Double = isRightToLeft ? left + text.width(of: inkEnd..<line.glyphs.upperBound) - inkLeft : 0
      return EditorLine(
        first: characters.lowerBound, spans: spans, origin: left, inkShift: inkShift, isRightToLeft: isRightToLeft)
    }
  }
}
