import CHarfBuzz

/// The glyphs of the short words that a font has shaped. Looking a word up is most of the cost of laying out a
/// paragraph, so this is one flat table with a cheap hash, and allocates nothing for a word.
struct WordCache {
  struct Key: Equatable {
    fileprivate var units: SIMD16<UInt16> = .zero
    /// Zero marks an empty slot.
    fileprivate var traits: UInt64 = 0

    fileprivate init() {}

    init?(_ word: UnsafeBufferPointer<UInt16>, script: hb_script_t, isRightToLeft: Bool) {
      guard word.count <= units.scalarCount else { return nil }
      withUnsafeMutableBytes(of: &units) { $0.copyMemory(from: UnsafeRawBufferPointer(word)) }
      traits = UInt64(script.rawValue) << 32 | UInt64(word.count) << 1 | (isRightToLeft ? 1 : 0)
    }

    fileprivate var hash: Int {
      let words: SIMD4<UInt64> = unsafeBitCast(units, to: SIMD4<UInt64>.self)
      let mixed: UInt64 = (0..<4).reduce(0) { ($0 ^ $0 >> 29 ^ words[$1]) &* 0x9E37_79B9_7F4A_7C15 }
      return Int(mixed >> 32)
    }
  }

  private struct Slot {
    var key: Key = Key()
    var start: Int32 = 0
    var end: Int32 = 0
  }

  /// Past this, it starts again.
  private static let limit: Int = 1 << 16

  private var slots: [Slot] = Array(repeating: Slot(), count: 16)
  private var count: Int = 0
  private(set) var glyphs: [Glyph] = []

  private func slot(for key: Key) -> Int {
    var index: Int = key.hash & (slots.count - 1)
    while slots[index].key.traits != 0, slots[index].key != key { index = (index + 1) & (slots.count - 1) }
    return index
  }

  /// Where a word is in `glyphs`. If it is new, `shape` appends it.
  mutating func range(for key: Key, shape: (inout [Glyph]) -> Void) -> Range<Int> {
    var index: Int = slot(for: key)
    if slots[index].key.traits == 0 {
      if count == Self.limit { self = WordCache() }
      if count * 2 >= slots.count {
        let old: [Slot] = slots
        slots = Array(repeating: Slot(), count: old.count * 2)
        for kept in old where kept.key.traits != 0 { slots[slot(for: kept.key)] = kept }
      }
      let start: Int = glyphs.count
      shape(&glyphs)
      (index, count) = (slot(for: key), count + 1)
      slots[index] = Slot(key: key, start: Int32(start), end: Int32(glyphs.count))
    }
    return Int(slots[index].start)..<Int(slots[index].end)
  }
}
