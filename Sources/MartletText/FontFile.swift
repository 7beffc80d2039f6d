import CHarfBuzz

/// One face in a font file. Faces stay loaded for the life of the process.
@MainActor final class FontFile {
  let font: OpaquePointer
  let path: String
  let index: Int32
  let family: String
  let style: FontStyle
  let unitsPerEm: Float
  let hasPictures: Bool
  /// Whether a word has the same glyphs wherever it stands, which tests hold these families to.
  let shapesWordsAlone: Bool

  private static var loaded: [String: FontFile] = [:]

  static func at(_ path: String, index: Int32, family: String, style: FontStyle) -> FontFile {
    let file: FontFile = loaded["\(index):\(path)"] ?? FontFile(path: path, index: index, family: family, style: style)
    loaded["\(index):\(path)"] = file
    return file
  }

  private init(path: String, index: Int32, family: String, style: FontStyle) {
    let blob: OpaquePointer = hb_blob_create_from_file(path)
    let face: OpaquePointer = hb_face_create(blob, UInt32(index & 0xFFFF))
    font = hb_font_create(face)
    // Fontconfig keeps a variable font's named instance, counted from one, in the upper half of the index.
    if index >> 16 > 0 { hb_font_set_var_named_instance(font, UInt32(index >> 16 - 1)) }
    // The default instance shapes faster with no coordinates than with zeros.
    var axisCount: UInt32 = 0
    if UnsafeBufferPointer(start: hb_font_get_var_coords_normalized(font, &axisCount), count: Int(axisCount))
      .allSatisfy({ $0 == 0 })
    {
      hb_font_set_var_coords_normalized(font, nil, 0)
    }
    (self.path, self.index, self.family, self.style) = (path, index, family, style)
    unitsPerEm = Float(hb_face_get_upem(face))
    hasPictures = hb_ot_color_has_png(face) != 0
    shapesWordsAlone = ["Inter", "Inter Variable", "JetBrains Mono", "Noto Sans Arabic"].contains(family)
    hb_face_destroy(face)
    hb_blob_destroy(blob)
  }

  func covers(_ scalar: Unicode.Scalar) -> Bool {
    var glyph: hb_codepoint_t = 0
    return hb_font_get_nominal_glyph(font, scalar.value, &glyph) != 0
  }

  func hasFeature(_ name: String) -> Bool {
    var (tags, count): ([hb_tag_t], UInt32) = (Array(repeating: 0, count: 2048), 2048)
    hb_ot_layout_table_get_feature_tags(hb_font_get_face(font), hb_tag_from_string("GSUB", 4), 0, &count, &tags)
    return tags.prefix(Int(count)).contains(hb_tag_from_string(name, 4))
  }

  /// In ems.
  func metric(_ tag: hb_ot_metrics_tag_t) -> Double {
    var position: hb_position_t = 0
    hb_ot_metrics_get_position_with_fallback(font, tag, &position)
    return Double(position) / Double(unitsPerEm)
  }
}

struct FontStyle: Hashable {
  var weight: Int = 400
  var isItalic: Bool = false
  var stretch: Double = 1
}
