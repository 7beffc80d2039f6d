import _FoundationICU

/// Breaks and writing direction, from the ICU inside Foundation, whose names carry a prefix.
/// Using that copy is unofficial, and saves loading a second ICU.
@MainActor enum UnicodeRules {
  private static let lineBreaker: OpaquePointer? = breaker(UBRK_LINE)
  private static let wordBreaker: OpaquePointer? = breaker(UBRK_WORD)

  private static func breaker(_ type: UBreakIteratorType) -> OpaquePointer? {
    var status: UErrorCode = U_ZERO_ERROR
    return swift_ubrk_open(type, "", nil, 0, &status)
  }

  private static func breaks(in text: [UInt16], by breaker: OpaquePointer?) -> [Int32] {
    text.withUnsafeBufferPointer { units in
      var status: UErrorCode = U_ZERO_ERROR
      swift_ubrk_setText(breaker, units.baseAddress, Int32(units.count), &status)
      guard status.rawValue <= 0 else { return [Int32(units.count)] }
      var offsets: [Int32] = []
      offsets.reserveCapacity(units.count / 4)
      while case let offset = swift_ubrk_next(breaker), offset >= 0 { offsets.append(offset) }
      return offsets
    }
  }

  /// The UTF-16 offsets where a line may start, ending with the text's length.
  /// Korean that has spaces breaks only at those, as it does in Apple's labels.
  static func lineBreaks(in text: [UInt16]) -> [Int32] {
    func isHangul(_ offset: Int32) -> Bool { offset < text.count && (0xAC00...0xD7A3).contains(text[Int(offset)]) }
    var offsets: [Int32] = breaks(in: text, by: lineBreaker)
    if text.contains(0x20) { offsets.removeAll { isHangul($0) && isHangul($0 - 1) } }
    return offsets
  }

  static func word(at offset: Int, in text: [UInt16]) -> Range<Int> {
    let edges: [Int] = [0] + breaks(in: text, by: wordBreaker).map(Int.init)
    guard edges.count > 1 else { return 0..<0 }
    let end: Int = max(1, edges.firstIndex { $0 > offset } ?? edges.count - 1)
    return edges[end - 1]..<edges[end]
  }

  /// The embedding level of each UTF-16 unit, or nothing if all are zero. Odd levels run right to left.
  static func levels(of text: [UInt16], direction: TextDirection) -> [UInt8] {
    guard !text.isEmpty, direction.isRightToLeft || text.contains(where: { $0 >= 0x590 }), let bidi = swift_ubidi_open()
    else { return [] }
    defer { swift_ubidi_close(bidi) }
    return text.withUnsafeBufferPointer { units in
      var status: UErrorCode = U_ZERO_ERROR
      let level: UInt8 = (direction.isFixed ? 0 : UInt8(UBIDI_DEFAULT_LTR)) + (direction.isRightToLeft ? 1 : 0)
      swift_ubidi_setPara(bidi, units.baseAddress, Int32(units.count), level, nil, &status)
      return swift_ubidi_getLevels(bidi, &status).map { Array(UnsafeBufferPointer(start: $0, count: units.count)) }
        ?? []
    }
  }

  /// For each place on a line, left to right, the index of the level that goes there.
  static func visualOrder(of levels: [UInt8]) -> [Int32] {
    var order: [Int32] = Array(repeating: 0, count: levels.count)
    swift_ubidi_reorderVisual(levels, Int32(levels.count), &order)
    return order
  }
}
