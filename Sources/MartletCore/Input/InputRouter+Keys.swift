extension InputRouter {
  private var editor: EditableTextNode? { focus.focused as? EditableTextNode }

  /// Whether typing goes to a text editor.
  package var isEditingText: Bool { editor != nil }
  package var editorIdentity: ObjectIdentifier? { editor.map(ObjectIdentifier.init) }
  package var isEditingSecret: Bool { editor?.view.kind == .secret }
  /// Where the caret is in the window.
  package var caretRect: CGRect? { editor.map { $0.caretRect.applying($0.transform(isPresented: true)) } }

  private func catchUp() {
    graph.update()
    focus.validate()
    graph.update()
  }

  package func insertText(_ text: String) {
    catchUp()
    editor?.insertText(text)
  }

  /// Shows an input method's unfinished text. `caret` counts Unicode scalars.
  package func compose(_ text: String, caret: Int) {
    catchUp()
    editor?.compose(text, caret: caret)
  }

  /// Offers a key to `onKeyPress`, from the outside in. That comes before anything else sees it.
  package func offerToApp(_ key: KeyEvent, characters: String, phase: KeyPress.Phases) -> Bool {
    catchUp()
    guard let press = KeyPress(key, characters: characters, phase: phase) else { return false }
    return focus.focused?.ancestry.reversed().contains { ($0 as? any Responder)?.handleKeyPress(press) ?? false }
      ?? false
  }

  /// Offers a key to the focused view and those around it, then to everything else from front to back.
  @discardableResult package func keyDown(_ key: KeyEvent) -> Bool {
    catchUp()
    if key == KeyEvent("Down") || key == KeyEvent("Up"), focus.isMenuOpen {
      return moveFocus(isBackward: key.name == "Up")
    }
    if focus.focused?.ancestry.contains(where: { ($0 as? any Responder)?.handleKey(key) ?? false }) == true {
      return true
    }
    if graph.root?.responders(evenTransparent: true).contains(where: { $0.pressControl(for: key) }) == true {
      return true
    }
    if key.name == "Tab", key.modifiers.isSubset(of: .shift) { return moveFocus(isBackward: key.modifiers == .shift) }
    return reachableResponders.reversed().contains { $0.isEnabled && $0.handleShortcut(key) }
  }

  private func moveFocus(isBackward: Bool) -> Bool {
    var order: [any Responder] = reachableResponders.filter { $0 === focus.focused || ($0.isEnabled && $0.isTabStop) }
    if isBackward { order.reverse() }
    let place: Int = (order.firstIndex { $0 === focus.focused } ?? -1) + 1
    // Among the widgets of another toolkit, Tab goes on to them.
    guard !order.isEmpty, place < order.count || !graph.traits.isEmbedded else {
      focus.move(to: nil, .none)
      return false
    }
    focus.move(to: order[place % order.count], .keyboard)
    order[place % order.count].scrollIntoView()
    return true
  }

  /// Another toolkit's widget has taken the keyboard.
  package func resignFocus() { focus.move(to: nil, .none) }
}
