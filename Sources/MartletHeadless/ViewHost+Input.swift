import MartletCore

/// Why a step could not be carried out.
public struct ViewHostError: Error, CustomStringConvertible {
  public let description: String
}

extension ViewHost {
  /// Finds an element by its identifier or else by its text. Of several, it takes a control, and then the first.
  public func element(_ label: String) throws -> Element {
    let all: [Element] = tree.descendants
    let matches: [Element] =
      all.filter { $0.id == label } + all.filter { $0.text == label && $0.isControl } + all.filter { $0.text == label }
    if let found = matches.first ?? all.first(where: { $0.role == "textField" && $0.value == label }) { return found }
    var seen: Set<String> = []
    let labels: [String] = all.flatMap { [$0.id, $0.text] }.compactMap { $0 }.filter { seen.insert($0).inserted }
    let listed: String =
      labels.prefix(100).map { "\n  " + $0.prefix(100) }.joined()
      + (labels.count > 100 ? "\n  and \(labels.count - 100) more" : "")
    throw ViewHostError(
      description: "nothing matches \"\(label)\". "
        + (labels.isEmpty ? "Nothing has a label." : "These are there:\(listed)"))
  }

  /// The elements that have a role, such as `button`, in reading order.
  public func elements(role: String) -> [Element] { tree.descendants.filter { $0.role == role } }

  /// Finds the first element that has a role and, if one is given, a label or an identifier.
  public func element(role: String, _ label: String? = nil) throws -> Element {
    let all: [Element] = elements(role: role)
    if let found = all.first(where: { label == nil || $0.id == label || $0.text == label }) { return found }
    throw ViewHostError(
      description: all.isEmpty
        ? "nothing has the role \(role)" : "no \(role) matches \"\(label ?? "")\". These are: \(all.compactMap(\.text))"
    )
  }

  /// Clicks the middle of an element, scrolling it into view first if need be.
  public func tap(_ element: Element) { tap(at: graph.input.reveal(element.source)) }

  private func point(of label: String) throws -> CGPoint { graph.input.reveal(try element(label).source) }

  /// Clicks the middle of an element, scrolling it into view first if need be.
  public func tap(_ label: String, count: Int = 1, holding modifiers: EventModifiers = []) throws {
    tap(at: try point(of: label), count: count, holding: modifiers)
  }

  /// Clicks at a point.
  public func tap(at point: CGPoint, count: Int = 1, holding modifiers: EventModifiers = []) {
    let held: KeyEvent.Modifiers = [
      modifiers.contains(.shift) ? .shift : [], modifiers.isDisjoint(with: [.command, .control]) ? [] : .control,
    ]
    for click in 1...max(count, 1) {
      graph.input.pointerDown(at: point, clickCount: click, modifiers: held)
      graph.input.pointerUp(at: point)
    }
    hover(at: nil)
  }

  /// Clicks the middle of an element with the middle button.
  public func middleClick(_ label: String) throws {
    graph.input.middleClick(at: try point(of: label))
    update()
  }

  /// Moves the pointer to the middle of an element.
  public func hover(over label: String) throws { hover(at: try point(of: label)) }

  /// Puts two fingers on an element, spreads and turns them, and lifts them.
  public func pinch(_ label: String, scale: Double = 1, rotation: Angle = .zero) throws {
    var (center, pinch): (CGPoint, Pinch) = (try point(of: label), Pinch())
    for share in [0.25, 0.5, 0.75, 1] {
      (pinch.scale, pinch.radians) = (1 + (scale - 1) * share, rotation.radians * share)
      graph.input.pinch(pinch, at: center)
    }
    graph.input.pinch(nil, at: center)
    update()
  }

  /// Drops values on an element, as if from another app. Returns whether it takes them.
  @discardableResult public func drop(_ items: [some Transferable], on label: String) throws -> Bool {
    defer { update() }
    return graph.input.drop(items.map { Cargo($0) }, at: try point(of: label))
  }

  /// Shows text that an input method has not finished, in the text field that has the focus. `type` then finishes it.
  public func compose(_ text: String) {
    graph.input.compose(text, caret: text.unicodeScalars.count)
    update()
  }

  /// Does to an element what a screen reader would: runs one of its named actions, or else activates it.
  public func perform(_ action: String? = nil, on label: String) throws {
    let source: SemanticElement = try element(label).source
    defer { update() }
    guard let action else { return graph.input.activate(source) }
    guard let named = source.actions.first(where: { $0.name == action }) else {
      throw ViewHostError(description: "\"\(label)\" has no action \"\(action)\"")
    }
    named.run()
  }

  /// Clicks the middle of an element with the right button.
  public func rightClick(_ label: String) throws {
    graph.input.secondaryClick(at: try point(of: label))
    update()
  }

  /// Moves the pointer to a point, or out of the window.
  public func hover(at point: CGPoint?) {
    graph.input.pointerMoved(to: point)
    update()
  }

  /// Presses in the middle of an element, lets the clock move on, and lets go.
  public func hold(_ label: String, for seconds: TimeInterval) throws {
    try drag(label, by: .zero, afterHolding: seconds)
  }

  /// Presses at a point, and keeps the button down. `hover(at:)` then drags.
  public func pointerDown(at point: CGPoint) {
    graph.input.pointerDown(at: point)
    update()
  }

  /// Lets go of the button at a point.
  public func pointerUp(at point: CGPoint) {
    graph.input.pointerUp(at: point)
    hover(at: nil)
  }

  /// Drags from the middle of an element in a tenth of a second, and lets go while still moving.
  public func flick(_ label: String, by distance: CGSize) throws { flick(from: try point(of: label), by: distance) }

  /// Drags from a point in a tenth of a second, and lets go while still moving.
  public func flick(from start: CGPoint, by distance: CGSize) {
    drag(from: start, by: distance, pause: 0, duration: 0.1)
  }

  /// Presses in the middle of an element, perhaps lets the clock move on, moves, and lets go.
  public func drag(_ label: String, by distance: CGSize, afterHolding seconds: TimeInterval = 0) throws {
    drag(from: try point(of: label), by: distance, afterHolding: seconds)
  }

  /// Presses at a point, perhaps lets the clock move on, moves, and lets go.
  public func drag(from start: CGPoint, by distance: CGSize, afterHolding seconds: TimeInterval = 0) {
    drag(from: start, by: distance, pause: seconds, duration: 0)
  }

  private func drag(from start: CGPoint, by distance: CGSize, pause: TimeInterval, duration: TimeInterval) {
    graph.input.pointerDown(at: start)
    advance(by: pause)
    for step in 1...10 {
      advance(by: duration / 10)
      hover(
        at: CGPoint(x: start.x + distance.width * CGFloat(step) / 10, y: start.y + distance.height * CGFloat(step) / 10)
      )
    }
    pointerUp(at: CGPoint(x: start.x + distance.width, y: start.y + distance.height))
  }

  /// Turns the wheel over an element, or else scrolls the first view that can move. Positive values go right and down.
  /// The view is there at once, unless it scrolls `smoothly` as it does in a window.
  public func scroll(x: CGFloat = 0, y: CGFloat = 0, over label: String? = nil, smoothly: Bool = false) throws {
    graph.input.scroll(by: CGPoint(x: x, y: y), at: try label.map(point), isSmooth: smoothly)
    update()
  }

  /// Scrolls at a point with two fingers on a touchpad, which are lifted while still moving.
  public func swipe(at point: CGPoint, by distance: CGSize, duration: TimeInterval = 0.1) {
    for _ in 1...10 {
      advance(by: duration / 10)
      graph.input.swipe(by: CGPoint(x: distance.width / 10, y: distance.height / 10), at: point)
    }
    graph.input.endSwipe()
    update()
  }

  /// Types text, one character at a time, into the text field that has the focus.
  public func type(_ text: String) throws {
    update()
    guard graph.input.isEditingText else {
      throw ViewHostError(description: "no text field has the focus. Tap one first.")
    }
    for character in text {
      send(
        KeyEvent(character.isNewline ? "Return" : character == " " ? "space" : character.lowercased()),
        typing: character.isNewline ? "" : String(character))
    }
    update()
  }

  /// Presses a key, named as an X keysym, after any of `Ctrl+`, `Shift+` and `Alt+`.
  public func press(_ key: String) throws {
    var (name, modifiers): (Substring, KeyEvent.Modifiers) = (key[...], [])
    let prefixes: [String: KeyEvent.Modifiers] = ["ctrl+": .control, "shift+": .shift, "alt+": .alt]
    while let (prefix, modifier) = prefixes.first(where: { name.lowercased().hasPrefix($0.key) }) {
      (name, modifiers) = (name.dropFirst(prefix.count), modifiers.union(modifier))
    }
    name = Self.signs[name] ?? name
    let text: String? = name.count == 1 ? String(name) : name == "space" ? " " : nil
    guard text != nil || Self.keyNames.contains(name) else {
      throw ViewHostError(
        description:
          "there is no key \"\(name)\". Use one character, space, or one of: \(Self.keyNames.joined(separator: " "))")
    }
    update()
    send(
      KeyEvent(text == nil ? String(name) : name.lowercased(), modifiers: modifiers),
      typing: text.map { modifiers == .shift ? $0.uppercased() : $0 } ?? "")
    update()
  }

  func send(_ key: KeyEvent, typing text: String) {
    let input: InputRouter = graph.input
    if !input.offerToApp(key, characters: text, phase: .down) {
      if !text.isEmpty, input.isEditingText, key.modifiers.isSubset(of: .shift) {
        input.insertText(text)
      } else {
        input.keyDown(key)
      }
    }
    _ = input.offerToApp(key, characters: text, phase: .up)
  }

  private static let signs: [Substring: Substring] = [
    "comma": ",", "period": ".", "minus": "-", "plus": "+", "equal": "=", "slash": "/", "backslash": "\\",
    "semicolon": ";", "question": "?", "bracketleft": "[", "bracketright": "]",
  ]

  private static let keyNames: [Substring] =
    "Tab Return Escape BackSpace Delete Insert Left Right Up Down Home End Page_Up Page_Down Menu".split(separator: " ")
    + (1...12).map { "F\($0)" }
}
