import MartletSupport
import MartletText

/// One paragraph of an editor, laid out. Offsets count UTF-8 bytes from its start.
@MainActor final class EditorParagraph {
  let layout: TextLayout
  let lines: [EditorLine]
  /// Where each character starts, and where the last one ends.
  let boundaries: [Int]

  init(_ bytes: ArraySlice<UInt8>, format: EditorLayout.Format) {
    var (shown, boundaries): (String, [Int]) = ("", [0])
    for character in String(decoding: bytes, as: UTF8.self) {
      shown.append(format.isSecure ? "•" : character.isNewline ? " " : character)
      boundaries.append(boundaries[boundaries.count - 1] + character.utf8.count)
    }
    var constraints: TextConstraints = TextConstraints()
    (constraints.width, constraints.lineSpacing) = (max(1, format.width ?? .infinity), format.lineSpacing)
    let shaped: ShapedText = ShapedText([TextSpan(shown, font: format.font)], direction: format.direction)
    layout = TextLayout(
      shaped, constraints: constraints, width: format.width ?? 0, alignment: format.width == nil ? 0 : format.alignment)
    (lines, self.boundaries) = (layout.editorLines(), boundaries)
  }

  func character(at offset: Int) -> Int { min(boundaries.partitionPoint { $0 >= offset }, boundaries.count - 1) }

  func line(at offset: Int) -> Int {
    let index: Int = character(at: offset)
    return max(0, lines.partitionPoint { $0.first > index } - 1)
  }

  /// Where the caret can be on a line, in the order of the string. It follows the character before it.
  /// The end of a line that wraps is the start of the next.
  func stops(onLine index: Int) -> [(offset: Int, x: CGFloat)] {
    let line: EditorLine = lines[index]
    let places: [Double] =
      [line.spans.first?.start ?? line.origin] + line.spans.dropLast(index + 1 < lines.count ? 1 : 0).map(\.end)
    return places.enumerated().map { (boundaries[min(line.first + $0, boundaries.count - 1)], $1) }
  }

  /// The word, or the run of spaces or signs, that has the character at an offset.
  func word(at offset: Int) -> Range<Int> {
    let string: String = layout.text.string
    let units: Range<Int> = layout.text.word(at: string.prefix(character(at: offset)).utf16.count)
    func boundary(_ unit: Int) -> Int {
      boundaries[min(string[..<String.Index(utf16Offset: unit, in: string)].count, boundaries.count - 1)]
    }
    return boundary(units.lowerBound)..<boundary(units.upperBound)
  }
}
