import CHarfBuzz

/// A shaped glyph. Glyphs are kept in logical order, whatever their direction.
struct Glyph {
  enum Kind: UInt8 {
    case ink, space, newline
    /// Shows as a hyphen if the line breaks after it.
    case softHyphen
  }

  var id: UInt16
  var kind: Kind = .ink
  /// The UTF-16 offset of the first character that it draws.
  var cluster: Int32
  var advance: Float
  var xOffset: Float = 0
  var yOffset: Float = 0
  /// Its index in the text's list of items.
  var item: Int32 = 0
}

/// Turns items into glyphs.
@MainActor struct Shaper {
  private(set) var glyphs: [Glyph] = []

  private static let buffer: OpaquePointer = hb_buffer_create()

  init(_ units: [UInt16], items: [TextItem], spans: [TextSpan]) {
    glyphs.reserveCapacity(units.count)
    for (index, item) in items.enumerated() {
      let first: Int = glyphs.count
      if let attachment = spans[item.span].attachment {
        glyphs.append(Glyph(id: 0, cluster: Int32(item.range.lowerBound), advance: Float(attachment.width)))
      } else if item.font.file.shapesWordsAlone {
        units.withUnsafeBufferPointer { Self.addWords(of: item, in: $0, to: &glyphs) }
      } else {
        units.withUnsafeBufferPointer { Self.shape(item.range, in: $0, of: item, to: &glyphs) }
      }
      if index > 0 { for place in first..<glyphs.count { glyphs[place].item = Int32(index) } }
      // Spacing would tear joined letters apart.
      if case let spacing = Float(spans[item.span].spacing), spacing != 0, item.script != HB_SCRIPT_ARABIC {
        for place in first..<glyphs.count where glyphs[place].advance != 0 { glyphs[place].advance += spacing }
      }
    }
    if units.contains(0x09) { stretchTabs(in: units) }
  }

  /// Tab stops are 28 points apart, counted from the start of each paragraph.
  private mutating func stretchTabs(in units: [UInt16]) {
    var x: Float = 0
    for index in glyphs.indices {
      if units[Int(glyphs[index].cluster)] == 0x09 {
        glyphs[index].advance = 28 - x.truncatingRemainder(dividingBy: 28)
      }
      x = glyphs[index].kind == .newline ? 0 : x + glyphs[index].advance
    }
  }

  /// Each word, with the space after it, is shaped only once.
  private static func addWords(of item: TextItem, in units: UnsafeBufferPointer<UInt16>, to glyphs: inout [Glyph]) {
    let font: SizedFont = item.font
    var start: Int = item.range.lowerBound
    while start < item.range.upperBound {
      let end: Int = units[start..<item.range.upperBound].firstIndex(of: 0x20).map { $0 + 1 } ?? item.range.upperBound
      defer { start = end }
      // An Arabic letter takes its form from its neighbours, even from those in other items.
      let isAlone: Bool =
        (start == 0 || units[start - 1] < 0x80) && (end == units.count || units[end - 1] < 0x80 || units[end] < 0x80)
      let word: UnsafeBufferPointer<UInt16> = UnsafeBufferPointer(rebasing: units[start..<end])
      guard isAlone, units[end - 1] != 0x0D,
        let key = WordCache.Key(word, script: item.script, isRightToLeft: item.isRightToLeft)
      else {
        shape(start..<end, in: units, of: item, to: &glyphs)
        continue
      }
      for index in font.words.range(for: key, shape: { shape(word.indices, in: word, of: item, to: &$0) }) {
        var glyph: Glyph = font.words.glyphs[index]
        glyph.cluster += Int32(start)
        glyphs.append(glyph)
      }
    }
  }

  private static func shape(
    _ range: Range<Int>, in units: UnsafeBufferPointer<UInt16>, of item: TextItem, to glyphs: inout [Glyph]
  ) {
    let (buffer, font): (OpaquePointer, SizedFont) = (Self.buffer, item.font)
    hb_buffer_clear_contents(buffer)
    hb_buffer_add_utf16(buffer, units.baseAddress, Int32(units.count), UInt32(range.lowerBound), Int32(range.count))
    hb_buffer_set_script(buffer, item.script)
    hb_buffer_set_direction(buffer, item.isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR)
    hb_shape(font.file.font, buffer, font.features, UInt32(font.features.count))
    if item.isRightToLeft { hb_buffer_reverse(buffer) }

    var count: UInt32 = 0
    guard let infos = hb_buffer_get_glyph_infos(buffer, &count),
      let positions = hb_buffer_get_glyph_positions(buffer, nil)
    else { return }
    for index in 0..<Int(count) {
      let (position, cluster): (hb_glyph_position_t, Int) = (positions[index], Int(infos[index].cluster))
      var glyph: Glyph = Glyph(
        id: UInt16(truncatingIfNeeded: infos[index].codepoint), cluster: Int32(cluster),
        advance: Float(position.x_advance) * font.unit.x + (position.x_advance == 0 ? 0 : font.tracking),
        xOffset: Float(position.x_offset) * font.unit.x, yOffset: Float(-position.y_offset) * font.unit.y)
      switch units[cluster] {
      case 0x20, 0x3000, 0x200B: glyph.kind = .space

      case 0xAD: (glyph.kind, glyph.advance) = (.softHyphen, 0)
      case 0x0D where cluster + 1 < units.count && units[cluster + 1] == 0x0A: continue
      case 0x0A...0x0D, 0x85, 0x2028, 0x2029: (glyph.kind, glyph.advance) = (.newline, 0)
      case ..<0x20, 0x7F...0x9F: (glyph.kind, glyph.advance) = (.space, 0)
      default: break
      }
      glyphs.append(glyph)
    }
  }
}
