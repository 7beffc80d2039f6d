/// The glyphs between two chances to break.
struct Word {
  var end: Int
  var width: Double
  /// The width without trailing spaces, which may hang.
  var inkWidth: Double
  var endsLine: Bool
}

struct Line {
  var glyphs: Range<Int>
  var width: Double
  var inkWidth: Double
  var baseline: Double = 0
  /// On a truncated line, the glyph whose style the ellipsis takes, and the glyphs that follow the ellipsis.
  var cut: (source: Int, rest: Range<Int>)?
}

extension ShapedText {
  func findWords() -> [Word] {
    var words: [Word] = []
    var index: Int = 0
    let (offsets, glyphs): ([Int32], [Glyph]) = (UnicodeRules.lineBreaks(in: units), glyphs)
    words.reserveCapacity(offsets.count)
    for offset in offsets {
      var word: Word = Word(end: index, width: 0, inkWidth: 0, endsLine: false)
      while word.end < glyphs.count, glyphs[word.end].cluster < offset {
        word.width += Double(glyphs[word.end].advance)
        if glyphs[word.end].kind == .ink { word.inkWidth = word.width }
        word.endsLine = glyphs[word.end].kind == .newline
        word.end += 1
      }
      guard word.end > index else { continue }
      if glyphs[word.end - 1].kind == .softHyphen, word.end < glyphs.count {
        word.inkWidth += mark("-", after: word.end - 1).width
      }
      words.append(word)
      index = word.end
    }
    return words
  }

  /// The UTF-16 offsets at which a line can start.
  package var lineStarts: [Int] { words.dropLast().map { Int(glyphs[$0.end].cluster) } }

  /// An ellipsis or a hyphen, in the font of a glyph's span.
  func mark(_ string: String, after glyph: Int) -> ShapedText {
    ShapedText([TextSpan(string, font: spans[items[item(ofGlyph: glyph)].span].font)])
  }

  /// Breaks the text into at least one line, by Apple's rules:
  /// 1. Fill each line greedily. A trailing space may hang, and a word wider than the line breaks between characters.
  /// 2. Stop at the line limit or the height, and truncate the last line kept.
  /// 3. In a paragraph of two lines, join a lone last word with the one before, if that evens them out.
  func lines(_ constraints: TextConstraints) -> [Line] {
    let room: Double = constraints.width + Self.tolerance
    var lines: [Line] = []
    lines.reserveCapacity(singleLine(width: constraints.width) == nil ? 8 : 1)
    var (start, word): (Int, Int) = (0, 0)
    var top: Double = 0
    var hasMore: Bool = true
    while hasMore {
      var line: Line = singleLine(width: constraints.width) ?? fillLine(from: start, word: &word, room: room)
      let extent: LineExtent = extent(of: line.glyphs)
      if !lines.isEmpty {
        top += extent.gap(constraints)
        if lines.count >= constraints.lineLimit
          || top + extent.height > constraints.height + Self.tolerance
        {
          lines[lines.count - 1] = truncated(lines[lines.count - 1], room: room, mode: constraints.truncation)
          return lines
        }
      }
      line.baseline = top + extent.ascent
      top = line.baseline + extent.descent
      lines.append(line)
      start = line.glyphs.upperBound
      hasMore = start < glyphs.count || (!line.glyphs.isEmpty && glyphs[start - 1].kind == .newline)
    }
    if lines.count == 2, isEvenlyTall { avoidLoneWord(&lines, room: room) }
    return lines
  }

  private func fillLine(from start: Int, word next: inout Int, room: Double) -> Line {
    let words: [Word] = words
    var line: Line = Line(glyphs: start..<start, width: 0, inkWidth: 0)
    while next < words.count {
      let word: Word = words[next]
      let isWhole: Bool = line.glyphs.upperBound == (next == 0 ? 0 : words[next - 1].end)
      if isWhole && line.width + word.inkWidth <= room {
        line = Line(glyphs: start..<word.end, width: line.width + word.width, inkWidth: line.width + word.inkWidth)
      } else if line.glyphs.isEmpty {
        var end: Int = max(prefixEnd(of: start..<word.end, fitting: room), clusterEnd(at: start))
        while end < word.end, glyphs[end].kind != .ink { end += 1 }
        line = Line(
          glyphs: start..<end, width: width(of: start..<end), inkWidth: width(of: trimmingSpaces(start..<end)))
        if end < word.end { break }
      } else {
        break
      }
      next += 1
      if word.endsLine { break }
    }
    return line
  }

  private func avoidLoneWord(_ lines: inout [Line], room: Double) {
    guard words.count > 2, words[words.count - 2].end == lines[1].glyphs.lowerBound else { return }
    let (kept, moved): (Word, Word) = (words[words.count - 3], words[words.count - 2])
    let first: Double = lines[0].width - moved.width
    let second: Double = lines[1].width + moved.width
    guard !moved.endsLine, second <= room, abs(first - second) < abs(lines[0].width - lines[1].width) else { return }
    lines[0] = Line(
      glyphs: 0..<kept.end, width: first, inkWidth: first - kept.width + kept.inkWidth, baseline: lines[0].baseline)
    lines[1] = Line(
      glyphs: kept.end..<glyphs.count, width: second, inkWidth: lines[1].inkWidth + moved.width,
      baseline: lines[1].baseline)
  }

  /// Refills a line with as much of the rest of its paragraph as fits beside an ellipsis.
  private func truncated(_ line: Line, room: Double, mode: TextConstraints.Truncation) -> Line {
    let start: Int = line.glyphs.lowerBound
    let end: Int = words.first { $0.endsLine && $0.end > start }?.end ?? glyphs.count
    let source: Int = mode == .head ? start : max(start, line.glyphs.upperBound - 1)
    let ellipsisWidth: Double = mark("…", after: source).width
    let left: Double = room - ellipsisWidth
    let headRoom: Double = mode == .tail ? left : mode == .middle ? left / 2 : -1
    let head: Range<Int> = trimmingSpaces(start..<prefixEnd(of: start..<end, fitting: headRoom))
    var restStart: Int = end
    if mode != .tail {
      var spare: Double = left - width(of: head)
      while restStart > head.upperBound, Double(glyphs[restStart - 1].advance) <= spare {
        restStart -= 1
        spare -= Double(glyphs[restStart].advance)
      }
      while restStart < end, glyphs[restStart].kind != .ink || !startsCluster(restStart) { restStart += 1 }
    }
    let total: Double = width(of: head) + ellipsisWidth + width(of: restStart..<end)
    return Line(
      glyphs: head, width: total, inkWidth: total, baseline: line.baseline, cut: (source, restStart..<end))
  }

  func width(of range: Range<Int>) -> Double { glyphs[range].reduce(0) { $0 + Double($1.advance) } }

  func trimmingSpaces(_ range: Range<Int>) -> Range<Int> {
    range.lowerBound..<(glyphs[range].lastIndex { $0.kind == .ink }.map { $0 + 1 } ?? range.lowerBound)
  }

  private func startsCluster(_ index: Int) -> Bool { index == 0 || glyphs[index].cluster != glyphs[index - 1].cluster }

  func clusterEnd(at index: Int) -> Int {
    glyphs[index...].firstIndex { $0.cluster != glyphs[index].cluster } ?? glyphs.count
  }

  /// The end of the longest run of whole clusters, from the start of `range`, that fits.
  private func prefixEnd(of range: Range<Int>, fitting room: Double) -> Int {
    var (end, used): (Int, Double) = (range.lowerBound, 0)
    while end < range.upperBound {
      let next: Int = min(clusterEnd(at: end), range.upperBound)
      used += width(of: end..<next)
      if used > room { break }
      end = next
    }
    return end
  }
}
