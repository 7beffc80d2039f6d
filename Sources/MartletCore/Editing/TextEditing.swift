import MartletSupport

/// A line of text being edited: its characters, the selection, and what can be undone.
struct TextEditing {
  private struct Snapshot {
    var characters: [Character] = []
    /// The end of the selection that stays put.
    var anchor: Int = 0
    var caret: Int = 0
  }

  private var state: Snapshot = Snapshot()
  private var undone: [Snapshot] = []
  private var history: [Snapshot] = []
  /// Letters typed one after another are undone together.
  private var isTyping: Bool = false

  var string: String { String(state.characters) }
  var caret: Int { state.caret }
  var count: Int { state.characters.count }
  var selection: Range<Int> { min(state.anchor, state.caret)..<max(state.anchor, state.caret) }
  var selectedString: String { String(state.characters[selection]) }

  /// Takes a value that the app set.
  mutating func replaceAll(with string: String) {
    let distanceFromEnd: Int = count - caret
    state.characters = Array(string)
    moveCaret(to: count - distanceFromEnd)
  }

  mutating func moveCaret(to index: Int, extending: Bool = false) {
    state.caret = index.clamped(0, count)
    if !extending { state.anchor = state.caret }
    isTyping = false
  }

  mutating func select(_ range: Range<Int>) {
    moveCaret(to: range.lowerBound)
    moveCaret(to: range.upperBound, extending: true)
  }

  /// Replaces the selection. Line breaks become spaces.
  mutating func insert(_ text: String) {
    guard !text.isEmpty || !selection.isEmpty else { return }
    let continuesTyping: Bool = text.count == 1 && text != " "
    if !(isTyping && continuesTyping) { history = history.suffix(99) + [state] }
    // Going through a string lets an accent join the letter before it.
    let head: String = String(state.characters[..<selection.lowerBound]) + String(text.map { $0.isNewline ? " " : $0 })
    state.characters = Array(head + String(state.characters[selection.upperBound...]))
    moveCaret(to: head.count)
    (undone, isTyping) = ([], continuesTyping)
  }

  func word(at index: Int) -> Range<Int> {
    let index: Int = min(index, count - 1)
    guard index >= 0 else { return 0..<0 }
    let kind: Bool = isWordCharacter(index)
    let start: Int = (0..<index).last { isWordCharacter($0) != kind }.map { $0 + 1 } ?? 0
    return start..<((index..<count).first { isWordCharacter($0) != kind } ?? count)
  }

  private func isWordCharacter(_ index: Int) -> Bool {
    state.characters[index].isLetter || state.characters[index].isNumber
  }

  /// Where an arrow key goes from the caret: one character, or to the far end of the next word.
  private func step(_ direction: Int, byWord: Bool) -> Int {
    guard byWord else { return caret + direction }
    if direction < 0 { return (0..<caret).last(where: isWordCharacter).map { word(at: $0).lowerBound } ?? 0 }
    return (caret..<count).first(where: isWordCharacter).map { word(at: $0).upperBound } ?? count
  }

  /// Returns whether the key is one that edits or moves.
  mutating func perform(_ key: KeyEvent) -> Bool {
    let (isShifted, hasControl): (Bool, Bool) = (key.modifiers.contains(.shift), key.modifiers.contains(.control))
    guard !key.modifiers.contains(.alt) else { return false }
    switch key.name {
    case "Left", "Right":
      let direction: Int = key.name == "Left" ? -1 : 1
      let collapsed: Int? =
        isShifted || selection.isEmpty ? nil : direction < 0 ? selection.lowerBound : selection.upperBound
      moveCaret(to: collapsed ?? step(direction, byWord: hasControl), extending: isShifted)
    case "Home": moveCaret(to: 0, extending: isShifted)
    case "End": moveCaret(to: count, extending: isShifted)
    case "BackSpace", "Delete":
      if selection.isEmpty { moveCaret(to: step(key.name == "Delete" ? 1 : -1, byWord: hasControl), extending: true) }
      insert("")
    case "a" where hasControl: select(0..<count)
    case "z" where hasControl && !isShifted: Self.restore(&state, from: &history, savingTo: &undone)
    case "z" where hasControl, "y" where hasControl: Self.restore(&state, from: &undone, savingTo: &history)
    default: return false
    }
    isTyping = false
    return true
  }

  private static func restore(
    _ state: inout Snapshot, from source: inout [Snapshot], savingTo destination: inout [Snapshot]
  ) {
    guard let restored = source.popLast() else { return }
    destination.append(state)
    state = restored
  }
}
