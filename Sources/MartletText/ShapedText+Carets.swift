extension ShapedText {
  /// Where a character is drawn when the text is one line. In right-to-left text, `start` is the greater.
  @frozen package struct CharacterSpan {
    package let start: Double
    package let end: Double
  }

  /// The place of each `Character` of the text, in logical order. Those in a ligature share its width.
  package func characterSpans() -> [CharacterSpan] {
    var edges: [Int32: CharacterSpan] = [:]
    var x: Double = 0
    for index in UnicodeRules.visualOrder(of: glyphs.map { items[Int($0.item)].level }) {
      let glyph: Glyph = glyphs[Int(index)]
      let left: Double = edges[glyph.cluster].map { min($0.start, $0.end) } ?? x
      x += Double(glyph.advance)
      let isRightToLeft: Bool = items[Int(glyph.item)].isRightToLeft
      edges[glyph.cluster] = isRightToLeft ? CharacterSpan(start: x, end: left) : CharacterSpan(start: left, end: x)
    }
    var groups: [(edges: CharacterSpan, count: Int)] = []
    var offset: Int32 = 0
    for character in string {
      if let own = edges[offset] ?? (groups.isEmpty ? CharacterSpan(start: 0, end: 0) : nil) { groups.append((own, 0)) }
      groups[groups.count - 1].count += 1
      offset += Int32(character.utf16.count)
    }
    return groups.flatMap { edges, count in
      let step: Double = (edges.end - edges.start) / Double(count)
      return (0..<count).map {
        CharacterSpan(start: edges.start + step * Double($0), end: edges.start + step * Double($0 + 1))
      }
    }
  }
}
