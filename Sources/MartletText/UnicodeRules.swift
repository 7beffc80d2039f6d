import _FoundationICU

/// Line breaks and writing direction, from the ICU inside Foundation, whose names carry a prefix.
/// Using that copy is unofficial, and saves loading a second ICU.
@MainActor enum UnicodeRules {
  private static let lineBreaker: OpaquePointer? = {
    var status: UErrorCode = U_ZERO_ERROR
    return swift_ubrk_open(UBRK_LINE, "", nil, 0, &status)
  }()

  /// The UTF-16 offsets where a line may start, ending with the text's length.
  static func lineBreaks(in text: [UInt16]) -> [Int32] {
    text.withUnsafeBufferPointer { units in
      var status: UErrorCode = U_ZERO_ERROR
      swift_ubrk_setText(lineBreaker, units.baseAddress, Int32(units.count), &status)
      guard status.rawValue <= 0 else { return [Int32(units.count)] }
      return Array(
        sequence(state: ()) { _ in
          let offset: Int32 = swift_ubrk_next(lineBreaker)
          return offset < 0 ? nil : offset
        })
    }
  }

  /// The embedding level of each UTF-16 unit. Odd levels run right to left.
  static func levels(of text: [UInt16]) -> [UInt8] {
    let allLeftToRight: [UInt8] = Array(repeating: 0, count: text.count)
    guard text.contains(where: { $0 >= 0x590 }), let bidi = swift_ubidi_open() else { return allLeftToRight }
    defer { swift_ubidi_close(bidi) }
    return text.withUnsafeBufferPointer { units in
      var status: UErrorCode = U_ZERO_ERROR
      swift_ubidi_setPara(bidi, units.baseAddress, Int32(units.count), UInt8(UBIDI_DEFAULT_LTR), nil, &status)
      return swift_ubidi_getLevels(bidi, &status).map { Array(UnsafeBufferPointer(start: $0, count: units.count)) }
        ?? allLeftToRight
    }
  }

  /// For each place on a line, left to right, the index of the level that goes there.
  static func visualOrder(of levels: [UInt8]) -> [Int32] {
    var order: [Int32] = Array(repeating: 0, count: levels.count)
    swift_ubidi_reorderVisual(levels, Int32(levels.count), &order)
    return order
  }
}
