import CHarfBuzz
import MartletSupport

/// A shaped glyph. Glyphs are kept in logical order, whatever their direction.
struct Glyph {
  enum Kind: UInt8 {
    case ink, space, newline
  }

  var id: UInt32
  /// The UTF-16 offset of the first character that it draws.
  var cluster: Int32
  var advance: Float
  var xOffset: Float = 0
  var yOffset: Float = 0
  /// Its index in the text's list of items.
  var item: Int32 = 0
  var kind: Kind = .ink
}

/// A stretch of text in one span, font, script and direction.
struct TextItem {
  var font: SizedFont
  var span: Int
  var level: UInt8
}

/// Turns spans of text into glyphs.
@MainActor struct Shaper {
  var glyphs: [Glyph] = []
  var items: [TextItem] = []

  private static let buffer: OpaquePointer = hb_buffer_create()

  init(_ spans: [TextSpan]) {
    if spans.count == 1, spans[0].string.utf8.allSatisfy({ $0 >= 0x20 && $0 < 0x7F }) {
      shapeWords(of: spans[0])
    } else {
      shapeItems(of: spans)
    }
  }

  /// Plain ASCII needs no itemising, and its words shape alike wherever they stand, so each is shaped only once.
  private mutating func shapeWords(of span: TextSpan) {
    let font: SizedFont = span.font
    var string: String = span.string
    items = [TextItem(font: font, span: 0, level: 0)]
    string.withUTF8 { bytes in
      glyphs.reserveCapacity(bytes.count)
      var start: Int = 0
      while start < bytes.count {
        let end: Int = bytes[start...].firstIndex(of: UInt8(ascii: " ")).map { $0 + 1 } ?? bytes.count
        let word: String = String(decoding: UnsafeBufferPointer(rebasing: bytes[start..<end]), as: UTF8.self)
        let shaped: [Glyph] = font.words.value(for: word) {
          Self.shape(Array(word.utf16), 0..<end - start, font: font, script: HB_SCRIPT_LATIN, isRightToLeft: false)
        }
        for var glyph in shaped {
          glyph.cluster += Int32(start)
          glyphs.append(glyph)
        }
        start = end
      }
    }
  }

  private mutating func shapeItems(of spans: [TextSpan]) {
    let text: [UInt16] = spans.flatMap(\.string.utf16)
    let levels: [UInt8] = UnicodeRules.levels(of: text)
    var (start, offset): (Int, Int) = (0, 0)
    var script: hb_script_t = HB_SCRIPT_COMMON
    func finishItem() {
      guard let item = items.last else { return }
      for var glyph in Self.shape(
        text, start..<offset, font: item.font, script: script, isRightToLeft: item.level % 2 == 1)
      {
        glyph.item = Int32(items.count - 1)
        glyphs.append(glyph)
      }
      (start, script) = (offset, HB_SCRIPT_COMMON)
    }
    for (index, span) in spans.enumerated() {
      for character in span.string {
        let font: SizedFont = character.isNewline ? span.font : span.font.font(for: character)
        let own: hb_script_t = hb_unicode_script(
          hb_unicode_funcs_get_default(), character.unicodeScalars.first?.value ?? 0)
        let hasScript: Bool = own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED
        let changesScript: Bool = hasScript && script != HB_SCRIPT_COMMON && own != script
        if changesScript
          || items.last.map({ $0.font !== font || $0.span != index || $0.level != levels[offset] }) ?? true
        {
          finishItem()
          items.append(TextItem(font: font, span: index, level: levels[offset]))
        }
        if hasScript { script = own }
        offset += character.utf16.count
      }
    }
    finishItem()
  }

  private static func shape(
    _ text: [UInt16], _ range: Range<Int>, font: SizedFont, script: hb_script_t, isRightToLeft: Bool
  ) -> [Glyph] {
    hb_buffer_clear_contents(buffer)
    hb_buffer_add_utf16(buffer, text, Int32(text.count), UInt32(range.lowerBound), Int32(range.count))
    hb_buffer_set_script(buffer, script)
    hb_buffer_set_direction(buffer, isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR)
    hb_shape(font.file.font, buffer, font.features, UInt32(font.features.count))
    if isRightToLeft { hb_buffer_reverse(buffer) }
    var count: UInt32 = 0
    guard let infos = hb_buffer_get_glyph_infos(buffer, &count),
      let positions = hb_buffer_get_glyph_positions(buffer, nil)
    else { return [] }
    let scale: Float = font.pointsPerUnit
    var glyphs: [Glyph] = []
    glyphs.reserveCapacity(Int(count))
    for index in 0..<Int(count) {
      let position: hb_glyph_position_t = positions[index]
      var glyph: Glyph = Glyph(
        id: infos[index].codepoint, cluster: Int32(infos[index].cluster),
        advance: Float(position.x_advance) * scale + (position.x_advance == 0 ? 0 : font.tracking),
        xOffset: Float(position.x_offset) * scale, yOffset: Float(-position.y_offset) * scale)
      switch text[Int(glyph.cluster)] {
      case 0x20, 0x3000: glyph.kind = .space
      case 0x09: (glyph.kind, glyph.advance) = (.space, Float(font.request.size) * 1.5)
      case 0x0D where Int(glyph.cluster) + 1 < text.count && text[Int(glyph.cluster) + 1] == 0x0A: continue
      case 0x0A...0x0D, 0x85, 0x2028, 0x2029: (glyph.kind, glyph.advance) = (.newline, 0)
      default: break
      }
      glyphs.append(glyph)
    }
    return glyphs
  }
}
