import CHarfBuzz

/// The glyphs of the short words that a font has shaped. Looking a word up is most of the cost of laying out a
/// paragraph, so this is one flat table with a cheap hash, and allocates nothing for a word.
struct WordCache {
  struct Key: Equatable {
    private var units: SIMD16<UInt16> = .zero
    private let traits: UInt64

    init?(_ word: UnsafeBufferPointer<UInt16>, script: hb_script_t, isRightToLeft: Bool) {
      guard word.count <= units.scalarCount else { return nil }
      withUnsafeMutableBytes(of: &units) { $0.copyMemory(from: UnsafeRawBufferPointer(word)) }
      traits = UInt64(script.rawValue) << 32 | UInt64(word.count) << 1 | (isRightToLeft ? 1 : 0)
    }

    fileprivate var hash: UInt32 {
      let words: SIMD4<UInt64> = unsafeBitCast(units, to: SIMD4<UInt64>.self)
      let mixed: UInt64 = (0..<4).reduce(0) { ($0 ^ $0 >> 29 ^ words[$1]) &* 0x9E37_79B9_7F4A_7C15 }
      return UInt32(mixed >> 32)
    }
  }

  private struct Entry {
    let key: Key
    let start: Int32
    let end: Int32
  }

  /// Past this, it starts again.
  private static let limit: Int = 1 << 16

  /// In the order first seen, which keeps the common words close together in memory.
  private var entries: [Entry] = []
  /// Each is part of a hash and an index into `entries`, or is negative if it is free.
  private var slots: [(hash: UInt32, entry: Int32)] = Array(repeating: (0, -1), count: 16)
  private(set) var glyphs: [Glyph] = []

  private func slot(for hash: UInt32, where matches: (Int) -> Bool) -> Int {
    var index: Int = Int(hash) & (slots.count - 1)
    while slots[index].entry >= 0, slots[index].hash != hash || !matches(Int(slots[index].entry)) {
      index = (index + 1) & (slots.count - 1)
    }
    return index
  }

  /// Where a word is in `glyphs`. If it is new, `shape` appends it.
  mutating func range(for key: Key, shape: (inout [Glyph]) -> Void) -> Range<Int> {
    let hash: UInt32 = key.hash
    let known: Int = Int(slots[slot(for: hash) { entries[$0].key == key }].entry)
    if known >= 0 { return Int(entries[known].start)..<Int(entries[known].end) }

    if entries.count == Self.limit { self = WordCache() }
    if entries.count * 2 >= slots.count {
      let old: [(hash: UInt32, entry: Int32)] = slots
      slots = Array(repeating: (0, -1), count: old.count * 2)
      for kept in old where kept.entry >= 0 { slots[slot(for: kept.hash) { _ in false }] = kept }
    }
    let start: Int = glyphs.count
    shape(&glyphs)
    slots[slot(for: hash) { _ in false }] = (hash, Int32(entries.count))
    entries.append(Entry(key: key, start: Int32(start), end: Int32(glyphs.count)))
    return start..<glyphs.count
  }
}
