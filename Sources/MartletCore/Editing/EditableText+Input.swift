extension EditableTextNode: Responder {
  var acceptsFocus: Bool { true }
  var acceptsPress: Bool { true }
  var takesText: Bool { true }

  func focusChanged(to focus: Focus) {
    isFocused = focus != .none
    (view.state.isFocused, view.state.isComposing, composition) = (isFocused, false, ("", 0))
    edit { if focus == .keyboard, !isMultiline { $0.select(0..<$0.bytes.count) } }
  }

  private func offset(at point: CGPoint) -> Int {
    min(layout.offset(at: CGPoint(x: point.x + scroll, y: point.y)), editing.bytes.count)
  }

  func handlePointer(_ event: PointerEvent) {
    if event.phase == .up { return offerSelection() }
    guard event.phase != .cancelled, composition.text.isEmpty else { return }
    let place: Int = offset(at: event.location)
    let unit: Range<Int> =
      event.clickCount == 1
      ? place..<place : event.clickCount == 2 ? layout.word(at: place) : paragraph(at: place)
    if event.phase == .down { pressedUnit = event.modifiers.contains(.shift) ? editing.anchor..<editing.anchor : unit }
    let isBackward: Bool = unit.lowerBound < pressedUnit.lowerBound
    edit {
      $0.moveCaret(to: isBackward ? pressedUnit.upperBound : pressedUnit.lowerBound)
      $0.moveCaret(to: isBackward ? unit.lowerBound : max(unit.upperBound, pressedUnit.upperBound), extending: true)
    }
  }

  private func paragraph(at offset: Int) -> Range<Int> {
    guard isMultiline else { return 0..<editing.bytes.count }
    let (start, end): (Int, Int) = (
      editing.bytes[..<offset].lastIndex(of: 10).map { $0 + 1 } ?? 0,
      editing.bytes[offset...].firstIndex(of: 10) ?? editing.bytes.count
    )
    return start..<max(start, min(end, layout.ranges[layout.index(at: end)].upperBound))
  }

  /// The range counts what assistive technology is shown: Unicode scalars, or the dots of a secret.
  func replace(_ range: Range<Int>, with text: String) {
    guard isEnabled, life == .alive else { return }
    let string: String = editing.string
    func offset(_ count: Int) -> Int {
      view.kind == .secret ? string.prefix(count).utf8.count : Substring(string.unicodeScalars.prefix(count)).utf8.count
    }
    editing.select(offset(range.lowerBound)..<offset(range.upperBound))
    insertText(text)
  }

  /// Pastes the primary selection at a point of the window.
  func pasteSelection(at point: CGPoint) {
    let place: Int = offset(at: point.applying(transform(isPresented: true).inverted()))
    edit { $0.moveCaret(to: place) }
    paste(from: .primary)
  }

  func insertText(_ text: String) {
    let typed: String = String(text.map { !$0.isNewline ? $0 : isMultiline ? "\n" : " " })
    compose("", caret: 0)
    edit { $0.insert(typed) }
  }

  /// Shows an input method's text, which the app does not see. `caret` counts Unicode scalars.
  func compose(_ text: String, caret: Int) {
    guard !text.isEmpty || !composition.text.isEmpty else { return }
    (composition, view.state.isComposing) = (
      (text, String(text.unicodeScalars.prefix(caret)).utf8.count), !text.isEmpty
    )
    edit { if !text.isEmpty { $0.insert("") } }
  }

  func handleKey(_ key: KeyEvent) -> Bool {
    guard composition.text.isEmpty else { return true }
    switch (key.name, key.modifiers) {
    case ("Return", []), ("Return", .shift), ("Return", .alt):
      if key.modifiers.isEmpty, view.onSubmit() { break }
      guard isMultiline else { return false }
      insertText("\n")
    case ("c", .control), ("Insert", .control): copy(to: .clipboard)
    case ("x", .control), ("Delete", .shift):
      copy(to: .clipboard)
      if view.kind != .secret { insertText("") }
    case ("v", .control), ("Insert", .shift): paste(from: .clipboard)
    case ("a", .control):
      edit { $0.select(0..<$0.bytes.count) }
      offerSelection()
    case ("z", .control): edit { $0.undo() }
    case ("z", [.control, .shift]), ("y", .control): edit { $0.redo() }
    case ("BackSpace", _), ("Delete", _):
      delete(isForward: key.name == "Delete", byWord: key.modifiers.contains(.control))
    default: return !key.modifiers.contains(.alt) && move(key)
    }
    return true
  }

  private func delete(isForward: Bool, byWord: Bool) {
    let end: Int =
      byWord
      ? layout.word(from: editing.caret, isForward: isForward)
      : layout.character(from: editing.caret, isForward: isForward)
    edit {
      if $0.selection.isEmpty { $0.moveCaret(to: end, extending: true) }
      $0.insert("")
    }
  }

  private func move(_ key: KeyEvent) -> Bool {
    let (isShifted, hasControl, caret): (Bool, Bool, Int) = (
      key.modifiers.contains(.shift), key.modifiers.contains(.control), editing.caret
    )
    var (target, column): (Int, CGFloat?) = (caret, nil)
    switch key.name {
    case "Left", "Right":
      let isForward: Bool = (key.name == "Right") != layout.isRightToLeft(at: caret)
      target =
        !isShifted && !editing.selection.isEmpty
        ? (isForward ? editing.selection.upperBound : editing.selection.lowerBound)
        : hasControl
          ? layout.word(from: caret, isForward: isForward)
          : layout.character(from: caret, isRightward: key.name == "Right")
    case "Home": target = hasControl ? 0 : layout.line(at: caret).lowerBound
    case "End": target = hasControl ? editing.bytes.count : layout.line(at: caret).upperBound
    case "Up", "Down", "Page_Up", "Page_Down":
      guard isMultiline else { return false }
      let count: Int =
        key.name.hasPrefix("Page") ? max(1, Int(max(0, min(viewport.height, 1e4)) / layout.pitch) - 1) : 1
      column = preferredX ?? layout.point(at: caret).x
      target = layout.offset(from: caret, down: key.name.hasSuffix("Up") ? -count : count, atX: column ?? 0)
    default: return false
    }
    edit { $0.moveCaret(to: target, extending: isShifted) }
    preferredX = column
    offerSelection()
    return true
  }

  private func offerSelection() { copy(to: .primary) }

  private func copy(to pasteboard: Pasteboard) {
    if view.kind != .secret, !editing.selection.isEmpty { graph.host?.copy(editing.selectedString, to: pasteboard) }
  }

  private func paste(from pasteboard: Pasteboard) {
    graph.host?.paste(from: pasteboard) { [self] in if life == .alive { insertText($0) } }
  }
}
