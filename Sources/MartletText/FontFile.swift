import CFontconfig
import CHarfBuzz
import Foundation
import MartletSupport

/// One face in an installed font file, found through fontconfig. Faces stay loaded for the life of the process.
@MainActor final class FontFile {
  let font: OpaquePointer
  let family: String
  let unitsPerEm: Float
  let hasPictures: Bool

  private static var loaded: [String: FontFile] = [:]
  private static var fallbacks: [Style: Fallbacks] = [:]

  struct Style: Hashable {
    var weight: Int
    var isItalic: Bool
  }

  /// Every installed font, nearest to a style first, and the answers given so far.
  private struct Fallbacks {
    let sorted: UnsafeMutablePointer<FcFontSet>?
    var byScalar: [Unicode.Scalar: FontFile?] = [:]
  }

  private init(path: String, index: Int32, family: String) {
    let blob: OpaquePointer = hb_blob_create_from_file(path)
    let face: OpaquePointer = hb_face_create(blob, UInt32(index & 0xFFFF))
    font = hb_font_create(face)
    // Fontconfig keeps a variable font's named instance, counted from one, in the upper half of the index.
    if index >> 16 > 0 { hb_font_set_var_named_instance(font, UInt32(index >> 16 - 1)) }
    self.family = family
    unitsPerEm = Float(hb_face_get_upem(face))
    hasPictures = hb_ot_color_has_png(face) != 0
    hb_face_destroy(face)
    hb_blob_destroy(blob)
  }

  func covers(_ scalar: Unicode.Scalar) -> Bool {
    var glyph: hb_codepoint_t = 0
    return hb_font_get_nominal_glyph(font, scalar.value, &glyph) != 0
  }

  /// The best face among `families`, or the system's nearest if none of them is installed.
  static func matching(_ families: [String], _ style: Style) -> FontFile {
    let query: OpaquePointer = pattern(families, style)
    defer { FcPatternDestroy(query) }
    var result: FcResult = FcResultMatch
    guard let match = FcFontMatch(nil, query, &result) else {
      Diagnostics.fail("no font is installed. Install the package fonts-inter-variable.")
    }
    defer { FcPatternDestroy(match) }
    return load(match)
  }

  /// The face that should draw a character that the asked-for font lacks.
  static func fallback(for scalar: Unicode.Scalar, _ style: Style) -> FontFile? {
    if let known = fallbacks[style]?.byScalar[scalar] { return known }
    if fallbacks[style] == nil {
      let query: OpaquePointer = pattern(
        ["Noto Sans", "Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans CJK SC", "sans-serif"], style)
      defer { FcPatternDestroy(query) }
      var result: FcResult = FcResultMatch
      fallbacks[style] = Fallbacks(sorted: FcFontSort(nil, query, 1, nil, &result))
    }
    let set: FcFontSet? = fallbacks[style]?.sorted?.pointee
    let found: FontFile? = UnsafeBufferPointer(start: set?.fonts, count: Int(set?.nfont ?? 0)).lazy.compactMap { $0 }
      .first { candidate in
        var characters: OpaquePointer?
        return FcPatternGetCharSet(candidate, FC_CHARSET, 0, &characters) == FcResultMatch
          && FcCharSetHasChar(characters, scalar.value) != 0
      }.map(load)
    fallbacks[style]?.byScalar[scalar] = .some(found)
    return found
  }

  private static func pattern(_ families: [String], _ style: Style) -> OpaquePointer {
    let pattern: OpaquePointer = FcPatternCreate()
    for family in families { FcPatternAddString(pattern, FC_FAMILY, family) }
    FcPatternAddInteger(pattern, FC_WEIGHT, FcWeightFromOpenType(Int32(style.weight)))
    FcPatternAddInteger(pattern, FC_SLANT, style.isItalic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN)
    FcPatternAddBool(pattern, FC_VARIABLE, 0)
    FcConfigSubstitute(nil, pattern, FcMatchPattern)
    FcDefaultSubstitute(pattern)
    return pattern
  }

  private static func load(_ pattern: OpaquePointer) -> FontFile {
    func string(_ property: String) -> String {
      var value: UnsafeMutablePointer<FcChar8>?
      FcPatternGetString(pattern, property, 0, &value)
      return value.map { String(cString: $0) } ?? ""
    }
    var index: Int32 = 0
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index)
    let key: String = "\(index):\(string(FC_FILE))"
    if let file = loaded[key] { return file }
    let file: FontFile = FontFile(path: string(FC_FILE), index: index, family: string(FC_FAMILY))
    loaded[key] = file
    return file
  }
}
