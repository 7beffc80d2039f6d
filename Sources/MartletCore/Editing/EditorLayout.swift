import MartletSupport
import MartletText

/// Where an editor's text is. Paragraphs are laid out when they are needed, and an edit redoes only its own.
@MainActor final class EditorLayout {
  struct Format: Equatable {
    var font: SizedFont
    var direction: TextDirection
    var isSecure: Bool
    var lineSpacing: Double
    var alignment: Double
    /// Nil if the text is one line, whatever it holds.
    var width: Double?

    static func == (a: Format, b: Format) -> Bool {
      a.font === b.font
        && (a.direction, a.isSecure, a.lineSpacing, a.alignment, a.width) == (
          b.direction, b.isSecure, b.lineSpacing, b.alignment, b.width
        )
    }
  }

  private(set) var bytes: [UInt8] = []
  /// Each paragraph, without its line break.
  private(set) var ranges: [Range<Int>] = [0..<0]
  var format: Format { didSet { if format != oldValue { reset() } } }
  /// Zero until the paragraph has been laid out.
  private var lineCounts: [Int] = [0]
  private var laidOut: [Int: EditorParagraph] = [:]
  /// How many lines come before each paragraph, and then how many there are. Empty when out of date.
  private var linesBefore: [Int] = []

  /// A longer paragraph is laid out in pieces, each on lines of its own.
  private static let pieceLength: Int = 8192

  init(_ format: Format) { self.format = format }

  var lineHeight: CGFloat { format.font.ascent + format.font.descent }
  var gap: CGFloat { format.lineSpacing > 0 ? max(format.font.leading, format.lineSpacing) : format.font.leading }
  var pitch: CGFloat { max(1, lineHeight + gap) }
  var height: CGFloat { top(ofParagraph: ranges.count) - gap }

  func setText(_ new: [UInt8]) {
    guard let (old, changed) = bytes.span(differingFrom: new) else { return }
    let (first, last, shift): (Int, Int, Int) = (
      index(at: old.lowerBound), index(at: old.upperBound), changed.count - old.count
    )
    // An edit to a line break joins the paragraphs on both sides of it.
    let end: Int = min(old.upperBound >= ranges[last].upperBound ? last + 2 : last + 1, ranges.count)
    bytes = new
    let made: [Range<Int>] = split(ranges[first].lowerBound..<ranges[end - 1].upperBound + shift)
    for index in end..<ranges.count {
      ranges[index] = ranges[index].lowerBound + shift..<ranges[index].upperBound + shift
    }
    ranges.replaceSubrange(first..<end, with: made)
    lineCounts.replaceSubrange(first..<end, with: repeatElement(0, count: made.count))
    laidOut = Dictionary(
      uniqueKeysWithValues: laidOut.compactMap {
        $0 < first ? ($0, $1) : $0 >= end ? ($0 + made.count - (end - first), $1) : nil
      })
    linesBefore = []
  }

  private func reset() {
    ranges = split(0..<bytes.count)
    (lineCounts, laidOut, linesBefore) = (Array(repeating: 0, count: ranges.count), [:], [])
  }

  private func split(_ whole: Range<Int>) -> [Range<Int>] {
    guard format.width != nil else { return [whole] }
    var (found, start): ([Range<Int>], Int) = ([], whole.lowerBound)
    while true {
      let lineEnd: Int = bytes[start..<whole.upperBound].firstIndex(of: 10) ?? whole.upperBound
      while lineEnd - start > Self.pieceLength {
        let space: Int? = bytes[start + Self.pieceLength / 4..<start + Self.pieceLength / 2].lastIndex(of: 32)
        let cut: Int = space ?? (start + Self.pieceLength / 2..<lineEnd).first(where: bytes.startsScalar) ?? lineEnd
        found.append(start..<cut)
        start = space == nil ? cut : cut + 1
      }
      let hasReturn: Bool = lineEnd > start && lineEnd < bytes.count && bytes[lineEnd - 1] == 13 && bytes[lineEnd] == 10
      found.append(start..<lineEnd - (hasReturn ? 1 : 0))
      guard lineEnd < whole.upperBound else { return found }
      start = lineEnd + 1
    }
  }

  func index(at offset: Int) -> Int { max(0, ranges.partitionPoint { $0.lowerBound > offset } - 1) }
  func index(atY y: CGFloat) -> Int {
    _ = height
    return (linesBefore.partitionPoint { CGFloat($0) * pitch > y } - 1).clamped(0, ranges.count - 1)
  }

  func isMeasured(_ index: Int) -> Bool { lineCounts[index] != 0 }

  subscript(index: Int) -> EditorParagraph {
    if let known = laidOut[index] { return known }
    if laidOut.count > 500 { laidOut = laidOut.filter { abs($0.key - index) < 200 } }
    let paragraph: EditorParagraph = EditorParagraph(bytes[ranges[index]], format: format)
    if lineCount(index) != paragraph.lines.count { linesBefore = [] }
    (laidOut[index], lineCounts[index]) = (paragraph, paragraph.lines.count)
    return paragraph
  }

  private func lineCount(_ index: Int) -> Int {
    isMeasured(index)
      ? lineCounts[index]
      : 1 + Int(Double(ranges[index].count) * format.font.ascent / 2 / max(1, format.width ?? .infinity))
  }

  /// An estimate, if a paragraph above has not been laid out.
  func top(ofParagraph index: Int) -> CGFloat {
    if linesBefore.isEmpty {
      var total: Int = 0
      linesBefore =
        [0]
        + ranges.indices.map {
          total += lineCount($0)
          return total
        }
    }
    return CGFloat(linesBefore[index]) * pitch
  }
}
