/// Takes a window's pointer and keys to the nodes that they are meant for.
@MainActor package final class InputRouter {
  private struct Press {
    /// The responder that was hit, then the one that it hands presses to, if that is another.
    var responders: [any Responder]
    let scrollViews: [ScrollNode]

    let modifiers: KeyEvent.Modifiers
    let gestures: GestureContest?
    var touch: Touch
    var dragged: ScrollNode?
  }

  unowned let graph: ViewGraph
  private(set) var focus: FocusKeeper
  /// What a drag is over.
  var targeted: (any Responder)?
  /// The view that fingers on a touchpad are scrolling, and their way so far.
  var swiped: (node: ScrollNode, touch: Touch)?
  private var pointer: CGPoint?
  private var press: Press?
  private var pinching: GestureContest?
  private var hovered: [any Responder] = []

  package func clearFocus() { focus.move(to: nil, .none) }

  init(graph: ViewGraph) { (self.graph, focus) = (graph, FocusKeeper(graph: graph)) }

  /// A control keeps the arrow, even inside a view that asks for something else.
  package var cursor: Cursor? {
    hovered.lazy.compactMap(\.cursor).first.flatMap {
      $0 == .text && hovered.lazy.compactMap(\.pressTarget).first?.selectsText != true ? nil : $0
    }
  }

  func responders(at point: CGPoint?) -> [any Responder] {
    graph.update()
    return point.flatMap { graph.root?.hitTest($0) }?.ancestry.compactMap { $0 as? any Responder } ?? []
  }

  // MARK: Pointer

  package func pointerDown(
    at point: CGPoint, clickCount: Int = 1, modifiers: KeyEvent.Modifiers = [], isFinger: Bool = false
  ) {
    cancelPress()
    pointer = point
    let under: [any Responder] = responders(at: point)
    let now: Date = graph.clock.now()
    let touch: Touch = Touch(
      start: point, startTime: now, location: point, time: now, clickCount: clickCount, isFinger: isFinger)
    let scrollViews: [ScrollNode] = under.compactMap { $0 as? ScrollNode }.filter(\.followsInput)
    if let flying = scrollViews.first(where: \.scrolling.isFlying) {
      press = Press(responders: [], scrollViews: [], modifiers: modifiers, gestures: nil, touch: touch, dragged: flying)
      return flying.drag(by: .zero)
    }
    let hit: (any Responder)? = under.first { $0.pressTarget.map { clickCount % $0.clickCount == 0 } ?? false }
    var chain: [any Responder] = []
    if let hit, let target = hit.pressTarget, target.isEnabled {
      chain = under.filter { $0 !== target && $0.pressTarget === target } + [target]
    }
    if chain.last?.selectsText == true {
      focus.move(to: chain.last, .pointer)
    } else if let taker = under.first(where: { $0.focusesOnClick && $0.isEnabled }) {
      focus.move(to: taker, .pointer)
    } else if focus.focus == .keyboard || focus.focused?.selectsText == true, !isEditingText {
      focus.move(to: nil, .none)
    }
    press = Press(
      responders: chain, scrollViews: scrollViews, modifiers: modifiers,
      gestures: GestureContest(under: under, control: chain.last, touch: touch), touch: touch)
    send(.down, at: point)
    advanceGestures(to: point)
  }

  /// A nil point means that the pointer has left the window.
  package func pointerMoved(to point: CGPoint?) {
    pointer = point
    guard let point, let current = press else {
      updateHover()
      for responder in hovered { point.map(responder.hoverMoved) }
      return
    }
    press?.touch.move(to: point, at: graph.clock.now())
    let travel: CGPoint = point.relative(to: current.touch.start)
    let axis: Axis = abs(travel.x) > abs(travel.y) ? .horizontal : .vertical
    let scrollView: ScrollNode? =
      current.responders.last?.keepsDrags == true
      ? nil : current.dragged ?? current.scrollViews.taker(of: -travel[axis], along: axis)
    advanceGestures(to: point, scrollView: scrollView)
    if let node = current.dragged {
      return node.life == .alive ? node.drag(by: current.touch.location.relative(to: point)) : ()
    }
    // Scrolling leaves time for a drag of the usual distance to begin inside it.
    guard let scrollView, current.gestures?.isWon != true,
      abs(travel[axis]) > Touch.slop * (current.gestures?.hasContender(in: scrollView) == true ? 1.5 : 1)
    else { return send(.moved, at: point) }
    cancelControl(at: point)
    current.gestures?.cancelLosers()
    scrollView.drag(by: travel.negated)
    press?.dragged = scrollView
  }

  private func advanceGestures(to point: CGPoint, status: Touch.Status = .down, scrollView: ScrollNode? = nil) {
    guard let gestures = press?.gestures else { return }
    graph.update()
    gestures.advance(to: point, at: graph.clock.now(), status: status, scrollView: scrollView)
    if gestures.isWon { cancelControl(at: point) }
  }

  private func cancelControl(at point: CGPoint) {
    send(.cancelled, at: point)
    press?.responders = []
  }

  package func secondaryClick(at point: CGPoint) {
    let under: [any Responder] = responders(at: point)
    if let editor = under.lazy.compactMap(\.pressTarget).first, editor.takesText, editor.isEnabled {
      focus.move(to: editor, .pointer)
    }
    _ = under.contains { $0.isEnabled && $0.handleSecondaryClick(at: point) }
  }

  package func pointerUp(at point: CGPoint) {
    advanceGestures(to: point, status: .up)
    send(.up, at: point)
    press?.touch.move(to: point, at: graph.clock.now())
    if let ended = press.take() { ended.dragged?.endDrag(velocity: ended.touch.velocity.negated) }
  }

  /// Ends a press with no effect.
  package func cancelPress() {
    guard let point = pointer ?? press?.touch.start else { return }
    send(.cancelled, at: point)
    advanceGestures(to: point, status: .cancelled)
    press.take()?.dragged?.endDrag(velocity: .zero)
  }

  package func middleClick(at point: CGPoint) {
    guard let editor = responders(at: point).lazy.compactMap(\.pressTarget).first as? EditableTextNode, editor.isEnabled
    else { return }
    focus.move(to: editor, .pointer)
    editor.pasteSelection(at: point)
  }

  /// Moves a pinch on, which begins with the first call. Nil ends it.
  package func pinch(_ pinch: Pinch?, at point: CGPoint) {
    let now: Date = graph.clock.now()
    if pinching == nil, pinch != nil {
      cancelPress()
      let touch: Touch = Touch(start: point, startTime: now, location: point, time: now, clickCount: 1, pinch: Pinch())
      pinching = GestureContest(under: responders(at: point), control: nil, touch: touch)
    }
    graph.update()
    pinching?.advance(to: point, at: now, status: pinch == nil ? .up : .down, pinch: pinch)
    if pinch == nil { pinching = nil }
  }

  private func send(_ phase: PointerEvent.Phase, at point: CGPoint) {
    guard let press, let target = press.responders.last else { return }
    let under: [any Responder] = responders(at: point)
    let isInside: Bool = target.isEnabled && under.contains { $0.pressTarget === target }
    for responder in press.responders where responder.life == .alive {
      let location: CGPoint = point.applying(responder.transform(isPresented: true).inverted())
      responder.handlePointer(
        PointerEvent(
          phase: phase, location: location, isInside: isInside, clickCount: press.touch.clickCount,
          modifiers: press.modifiers
        ))
    }
  }

  private func updateHover() {
    guard pointer != nil || !hovered.isEmpty else { return }
    let (old, new): ([any Responder], [any Responder]) = (hovered, responders(at: pointer).filter { $0.isEnabled })
    hovered = new
    for left in old where left.life == .alive && !new.contains(where: { $0 === left }) { left.hoverChanged(to: false) }
    for entered in new where !old.contains(where: { $0 === entered }) { entered.hoverChanged(to: true) }
  }

  var reachableResponders: [any Responder] { graph.root?.reachableResponders ?? [] }

  /// Catches up with views that have moved, come or gone under a still pointer or the focus.
  func refresh() {
    focus.validate()
    if let deadline = press?.gestures?.deadline, let pointer, graph.clock.now() + Clock.tolerance >= deadline {
      advanceGestures(to: pointer)
    }
    if press == nil, graph.needsDisplay { updateHover() }
  }

  func reset() {
    (press, swiped, pinching, hovered, targeted, focus) = (nil, nil, nil, [], nil, FocusKeeper(graph: graph))
  }
}
