import CHarfBuzz

/// A stretch of text in one span, font, script and direction.
struct TextItem {
  var font: SizedFont
  var span: Int
  var level: UInt8
  var script: hb_script_t
  /// In UTF-16 units.
  var range: Range<Int>

  var isRightToLeft: Bool { level % 2 == 1 }
}

/// Divides spans into items.
@MainActor struct Itemizer {
  /// The text to shape, in which capitals stand in for small capitals that a font lacks.
  private(set) var units: [UInt16] = []
  private(set) var items: [TextItem] = []
  /// Empty if all of the text runs left to right.
  private var levels: [UInt8] = []

  init(_ spans: [TextSpan], direction: TextDirection) {
    var ends: [Int] = []
    for span in spans {
      span.string.append(to: &units)
      if spans.count > 1 { ends.append(units.count) }
    }
    levels = UnicodeRules.levels(of: units, direction: direction)
    var start: Int = 0
    for (index, span) in spans.enumerated() {
      let range: Range<Int> = start..<(ends.isEmpty ? units.count : ends[index])
      start = range.upperBound
      guard !range.isEmpty else { continue }
      let isPlain: Bool = levels.isEmpty && !span.font.imitatesSmallCaps && !span.font.chain.isNamed
      if span.attachment != nil || (isPlain && units[range].allSatisfy { $0 < 0x80 }) {
        items.append(
          TextItem(
            font: span.font, span: index, level: level(at: range.lowerBound), script: HB_SCRIPT_LATIN, range: range))
      } else {
        divide(range, span: index, font: span.font)
      }
    }
  }

  private func level(at offset: Int) -> UInt8 { levels.isEmpty ? 0 : levels[offset] }

  private func scalar(at offset: Int) -> Unicode.Scalar {
    let unit: UInt32 = UInt32(units[offset])
    guard UTF16.isLeadSurrogate(units[offset]) else { return Unicode.Scalar(unit) ?? " " }
    return Unicode.Scalar(0x10000 + (unit - 0xD800) << 10 + UInt32(units[offset + 1]) - 0xDC00) ?? " "
  }

  private mutating func divide(_ range: Range<Int>, span: Int, font own: SizedFont) {
    let chain: FontChain = own.chain
    var (start, offset): (Int, Int) = (range.lowerBound, range.lowerBound)
    var current: (file: UInt16, isSmall: Bool, level: UInt8, script: hb_script_t) = (0, false, 0, HB_SCRIPT_COMMON)
    func item() -> TextItem {
      let font: SizedFont = current.isSmall ? own.smallCaps : own.substitute(current.file)
      return TextItem(font: font, span: span, level: current.level, script: current.script, range: start..<offset)
    }

    while offset < range.upperBound {
      let base: Unicode.Scalar = scalar(at: offset)
      let entry: FontChain.Entry = chain.entry(for: base)
      var (file, end): (UInt16, Int) = (entry.file, offset + base.utf16.count)
      if end < range.upperBound, units[end] >= 0x300, chain.entry(for: scalar(at: end)).isAttached {
        let scalars: [Unicode.Scalar] = character(at: offset, before: range.upperBound, chain)
        (file, end) = (chain.file(for: scalars), offset + scalars.reduce(0) { $0 + $1.utf16.count })
      }
      let script: hb_script_t = hb_script_t(entry.script)
      let hasScript: Bool = script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED
      // Spaces, and marks that several scripts share, stay in the font of the words before them.
      if !hasScript, file != current.file, current.file != 0,
        base == " " || (file != 0 && !chain.files[Int(file)].hasPictures),
        case let previous = chain.files[Int(current.file)], !previous.hasPictures, previous.covers(base)
      {
        file = current.file
      }
      let isSmall: Bool = own.imitatesSmallCaps && file == 0 && capitalise(at: offset, own.request)

      let changesScript: Bool = hasScript && current.script != HB_SCRIPT_COMMON && script != current.script
      if offset > start,
        changesScript || file != current.file || isSmall != current.isSmall || level(at: offset) != current.level
      {
        items.append(item())
        (start, current.script) = (offset, HB_SCRIPT_COMMON)
      }
      current = (file, isSmall, level(at: offset), hasScript ? script : current.script)
      offset = end
    }
    items.append(item())
  }

  /// A base and what is attached to it. A joiner also brings in the emoji after it.
  private func character(at start: Int, before limit: Int, _ chain: FontChain) -> [Unicode.Scalar] {
    var scalars: [Unicode.Scalar] = []
    var offset: Int = start
    while offset < limit, case let next = scalar(at: offset),
      scalars.isEmpty || chain.entry(for: next).isAttached
        || (scalars.last == "\u{200D}" && !next.isASCII && next.properties.isEmoji)
    {
      scalars.append(next)
      offset += next.utf16.count
    }
    return scalars
  }

  /// Returns whether the letter is to be a small capital.
  private mutating func capitalise(at offset: Int, _ request: FontRequest) -> Bool {
    let letter: Unicode.Scalar.Properties = scalar(at: offset).properties
    guard request.shrinksLowercase, letter.isLowercase else { return request.shrinksUppercase && letter.isUppercase }
    guard case let capital = letter.uppercaseMapping.utf16, capital.count == 1 else { return false }
    units[offset] = capital[capital.startIndex]
    return true
  }
}

extension String {
  /// Much quicker than appending `utf16`, for the ASCII that most text is.
  func append(to units: inout [UInt16]) {
    var copy: String = self
    let isASCII: Bool = copy.withUTF8 { bytes in
      guard bytes.allSatisfy({ $0 < 0x80 }) else { return false }
      units += bytes.lazy.map(UInt16.init)
      return true
    }
    if !isASCII { units += utf16 }
  }
}
