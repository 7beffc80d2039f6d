import MartletSupport
import MartletText

extension EditorLayout {
  private func place(of offset: Int) -> (index: Int, line: Int, start: Int) {
    let index: Int = index(at: offset)
    return (index, self[index].line(at: offset - ranges[index].lowerBound), ranges[index].lowerBound)
  }

  /// The top of the caret.
  func point(at offset: Int) -> CGPoint {
    let (index, line, start): (Int, Int, Int) = place(of: offset)
    let stops: [(offset: Int, x: CGFloat)] = self[index].stops(onLine: line)
    return CGPoint(
      x: (stops.first { start + $0.offset >= offset } ?? stops[stops.count - 1]).x,
      y: top(ofParagraph: index) + CGFloat(line) * pitch)
  }

  func offset(at point: CGPoint) -> Int {
    let index: Int = index(atY: point.y)
    let lastLine: CGFloat = CGFloat(self[index].lines.count - 1)
    return offset(
      atX: point.x, line: Int(((point.y - top(ofParagraph: index)) / pitch).clamped(0, lastLine)), of: index)
  }

  private func offset(atX x: CGFloat, line: Int, of index: Int) -> Int {
    ranges[index].lowerBound + (self[index].stops(onLine: line).min { abs($0.x - x) < abs($1.x - x) }?.offset ?? 0)
  }

  /// Goes down some lines, or up. Past the first or the last, it goes to that end of the text.
  func offset(from offset: Int, down count: Int, atX x: CGFloat) -> Int {
    var (index, line, _): (Int, Int, Int) = place(of: offset)
    line += count
    while line < 0 {
      guard index > 0 else { return 0 }
      index -= 1
      line += self[index].lines.count
    }
    while line >= self[index].lines.count {
      guard index + 1 < ranges.count else { return bytes.count }
      line -= self[index].lines.count
      index += 1
    }
    return self.offset(atX: x, line: line, of: index)
  }

  func line(at offset: Int) -> Range<Int> {
    let (index, line, start): (Int, Int, Int) = place(of: offset)
    let stops: [(offset: Int, x: CGFloat)] = self[index].stops(onLine: line)
    return start + stops[0].offset..<start + stops[stops.count - 1].offset
  }

  /// A secret is all one word.
  func word(at offset: Int) -> Range<Int> {
    guard !format.isSecure else { return 0..<bytes.count }
    let (index, _, start): (Int, Int, Int) = place(of: offset)
    let word: Range<Int> = self[index].word(at: offset - start)
    return start + word.lowerBound..<start + word.upperBound
  }

  /// The boundary after one character, or before one.
  func character(from offset: Int, isForward: Bool) -> Int {
    let (index, _, start): (Int, Int, Int) = place(of: offset)
    let boundaries: [Int] = self[index].boundaries
    if isForward {
      return boundaries.first { start + $0 > offset }.map { start + $0 }
        ?? (index + 1 < ranges.count ? ranges[index + 1].lowerBound : offset)
    }
    if let boundary = boundaries.last(where: { start + $0 < offset }) { return start + boundary }
    guard index > 0 else { return 0 }
    return ranges[index - 1].upperBound < offset
      ? ranges[index - 1].upperBound
      : start - ranges[index - 1].count + (self[index - 1].boundaries.dropLast().last ?? 0)
  }

  /// The far end of the next word, or of the one before.
  func word(from offset: Int, isForward: Bool) -> Int {
    // A letter is found by its bytes, as asking for each word on the way would be slow.
    func isLetter(_ start: Int) -> Bool {
      bytes.startsScalar(at: start)
        && String(decoding: bytes[start...].prefix(4), as: UTF8.self).first.map { $0.isLetter || $0.isNumber } == true
    }
    guard !format.isSecure,
      let letter = isForward
        ? (offset..<bytes.count).first(where: isLetter) : (0..<offset).reversed().first(where: isLetter)
    else { return isForward ? bytes.count : 0 }
    let step: Int = character(from: offset, isForward: isForward)
    return isForward ? max(step, word(at: letter).upperBound) : min(step, word(at: letter).lowerBound)
  }

  func isRightToLeft(at offset: Int) -> Bool { self[index(at: offset)].lines[0].isRightToLeft }

  /// One step to the right or to the left as the text is shown, whichever way it is read there.
  func character(from offset: Int, isRightward: Bool) -> Int {
    let (index, line, start): (Int, Int, Int) = place(of: offset)
    let isForward: Bool = isRightward != isRightToLeft(at: offset)
    let stops: [Int] = self[index].stops(onLine: line).sorted {
      isRightToLeft(at: offset) ? $0.x > $1.x + 0.01 : $0.x < $1.x - 0.01
    }.map { start + $0.offset }
    if let own = stops.firstIndex(of: offset), case let next = own + (isForward ? 1 : -1), stops.indices.contains(next)
    {
      return stops[next]
    }
    let edge: Int = (isForward ? stops.max() : stops.min()) ?? offset
    let beyond: Int = character(from: edge, isForward: isForward)
    return beyond == edge ? offset : beyond
  }

  /// The boxes of some characters in a paragraph, joined where they touch.
  func boxes(of range: Range<Int>, in index: Int) -> [Bounds] {
    let (paragraph, start): (EditorParagraph, Int) = (self[index], ranges[index].lowerBound)
    guard range.upperBound > start, range.lowerBound <= ranges[index].upperBound, !range.isEmpty else { return [] }
    var boxes: [Bounds] = []
    for (number, line) in paragraph.lines.enumerated() {
      let y: CGFloat = top(ofParagraph: index) + CGFloat(number) * pitch - gap / 2
      if line.spans.isEmpty {
        boxes.append(Bounds(minX: line.origin - 2, minY: y, maxX: line.origin + 4, maxY: y + pitch))
      }
      for (place, span) in line.spans.enumerated()
      where range.contains(start + paragraph.boundaries[min(line.first + place, paragraph.boundaries.count - 1)]) {
        let box: Bounds = Bounds(
          minX: min(span.start, span.end), minY: y, maxX: max(span.start, span.end), maxY: y + pitch)
        if let last = boxes.last, last.minY == y, last.outset(by: 0.01).intersects(box) {
          boxes[boxes.count - 1] = last.union(box)
        } else {
          boxes.append(box)
        }
      }
    }
    return boxes
  }
}
