import MartletSupport

/// A text being edited: its bytes, the selection, and what can be undone. Offsets count UTF-8 bytes.
struct TextEditing {
  private struct Change {
    let offset: Int
    let removed: [UInt8]
    let inserted: [UInt8]
  }

  private(set) var bytes: [UInt8] = []
  /// The end of the selection that stays put.
  private(set) var anchor: Int = 0
  private(set) var caret: Int = 0
  /// Each step is undone as a whole.
  private var history: [[Change]] = []
  private var undone: [[Change]] = []
  /// Letters typed one after another make one step.
  private var isTyping: Bool = false

  var string: String { String(decoding: bytes, as: UTF8.self) }
  var selection: Range<Int> { min(anchor, caret)..<max(anchor, caret) }
  var selectedString: String { String(decoding: bytes[selection], as: UTF8.self) }

  /// Takes the app's value. If that is its answer to an edit, it is undone with it. Any other is a new text, which
  /// undoing must not turn into the old one.
  mutating func take(_ string: String, answersEdit: Bool) {
    let new: [UInt8] = Array(string.utf8)
    guard let (old, range) = bytes.span(differingFrom: new) else { return }
    let change: Change = Change(offset: old.lowerBound, removed: Array(bytes[old]), inserted: Array(new[range]))
    if answersEdit, !history.isEmpty {
      history[history.count - 1].append(change)
    } else {
      (history, isTyping) = ([], false)
    }
    caret = caret < old.lowerBound ? caret : max(range.upperBound, caret + new.count - bytes.count)
    (bytes, anchor, undone) = (new, caret, [])
  }

  mutating func moveCaret(to offset: Int, extending: Bool = false) {
    (caret, isTyping) = (offset.clamped(0, bytes.count), false)
    if !extending { anchor = caret }
  }

  mutating func select(_ range: Range<Int>) {
    moveCaret(to: range.lowerBound)
    moveCaret(to: range.upperBound, extending: true)
  }

  /// Replaces the selection.
  mutating func insert(_ text: String) {
    guard !text.isEmpty || !selection.isEmpty else { return }
    let continuesTyping: Bool = text.dropFirst().isEmpty && text.first?.isWhitespace == false
    if !(isTyping && continuesTyping) { history = history.suffix(999) + [[]] }
    let change: Change = Change(
      offset: selection.lowerBound, removed: Array(bytes[selection]), inserted: Array(text.utf8))
    history[history.count - 1].append(change)
    apply(change)
    (undone, isTyping) = ([], continuesTyping)
  }

  mutating func undo() {
    guard let step = history.popLast() else { return }
    for change in step.reversed() {
      apply(Change(offset: change.offset, removed: change.inserted, inserted: change.removed))
    }
    undone.append(step)
  }

  mutating func redo() {
    guard let step = undone.popLast() else { return }
    for change in step { apply(change) }
    history.append(step)
  }

  private mutating func apply(_ change: Change) {
    bytes.replaceSubrange(change.offset..<change.offset + change.removed.count, with: change.inserted)
    moveCaret(to: change.offset + change.inserted.count)
  }
}

extension [UInt8] {
  /// What lies between the start and the end that two texts share, in whole scalars. Nil if they are the same.
  func span(differingFrom other: [UInt8]) -> (own: Range<Int>, other: Range<Int>)? {
    let limit: Int = Swift.min(count, other.count)
    var (head, tail): (Int, Int) = withUnsafeBytes { a in
      other.withUnsafeBytes { b in
        guard let first = a.baseAddress, let second = b.baseAddress else { return (0, 0) }
        var (head, tail): (Int, Int) = (0, 0)
        for stride in [4096, 1] {
          while head + stride <= limit, memcmp(first + head, second + head, stride) == 0 { head += stride }
        }
        for stride in [4096, 1] {
          while head + tail + stride <= limit,
            memcmp(first + a.count - tail - stride, second + b.count - tail - stride, stride) == 0
          { tail += stride }
        }
        return (head, tail)
      }
    }
    guard head < count || head < other.count else { return nil }
    while !startsScalar(at: head) { head -= 1 }
    while !startsScalar(at: count - tail) { tail -= 1 }
    return (head..<count - tail, head..<other.count - tail)
  }

  func startsScalar(at offset: Int) -> Bool { offset == count || self[offset] & 0xC0 != 0x80 }
}
