/// Takes a window's pointer and keys to the nodes that they are meant for.
@MainActor package final class InputRouter {
  private struct Press {
    /// The responder that was hit, then the one that it hands presses to, if that is another.
    var responders: [any Responder]
    let scrollViews: [ScrollNode]
    let start: CGPoint
    let clickCount: Int
    let gestures: GestureContest?
    var dragged: (node: ScrollNode, last: CGPoint)?
  }

  private unowned let graph: ViewGraph
  private var pointer: CGPoint?
  private var press: Press?
  private var hovered: [any Responder] = []
  private var focused: (any Responder)?
  /// What had the focus before a sheet or a page covered it, latest last.
  private var coveredFocus: [(responder: any Responder, focus: Focus)] = []
  private var focus: Focus = .none
  /// The anchors around the focus, and those whose state has been set.
  private var focusedAnchors: [FocusAnchor] = []
  private var changedAnchors: [FocusAnchor] = []

  init(graph: ViewGraph) { self.graph = graph }

  /// Whether typing goes to a text editor.
  package var isEditingText: Bool { focused?.takesText ?? false }

  package var isEditingSecret: Bool { (focused as? EditableTextNode)?.view.isSecure ?? false }

  /// A control keeps the arrow, even inside a view that asks for something else.
  package var cursor: Cursor? {
    hovered.lazy.compactMap(\.cursor).first.flatMap {
      $0 == .text && hovered.lazy.compactMap(\.pressTarget).first?.selectsText != true ? nil : $0
    }
  }

  private func responders(at point: CGPoint?) -> [any Responder] {
    graph.update()
    return point.flatMap { graph.root?.hitTest($0) }?.ancestry.compactMap { $0 as? any Responder } ?? []
  }

  // MARK: Pointer

  package func pointerDown(at point: CGPoint, clickCount: Int = 1) {
    send(.cancelled, at: point)
    advanceGestures(to: point, status: .cancelled)
    pointer = point
    let under: [any Responder] = responders(at: point)
    let hit: (any Responder)? = under.first { $0.pressTarget.map { clickCount % $0.clickCount == 0 } ?? false }
    var chain: [any Responder] = []
    if let hit, let target = hit.pressTarget, target.isEnabled {
      chain = under.filter { $0 !== target && $0.pressTarget === target } + [target]
    }
    if chain.last?.selectsText == true {
      setFocus(chain.last, .pointer)
    } else if focus == .keyboard || focused?.selectsText == true, !isEditingText {
      setFocus(nil, .none)
    }
    let now: Date = graph.clock.now()
    let touch: Touch = Touch(start: point, startTime: now, location: point, time: now, clickCount: clickCount)
    press = Press(
      responders: chain, scrollViews: under.compactMap { $0 as? ScrollNode }.filter(\.followsInput), start: point,
      clickCount: clickCount,
      gestures: GestureContest(under: under, control: chain.last, touch: touch))
    send(.down, at: point)
    advanceGestures(to: point)
  }

  /// A nil point means that the pointer has left the window.
  package func pointerMoved(to point: CGPoint?) {
    pointer = point
    guard let point, let current = press else { return updateHover() }
    let travel: CGPoint = point.relative(to: current.start)
    let axis: Axis = abs(travel.x) > abs(travel.y) ? .horizontal : .vertical
    let scrollView: ScrollNode? =
      current.responders.last?.keepsDrags == true ? nil : current.scrollViews.first { $0.range(along: axis) > 0 }
    advanceGestures(to: point, scrollView: scrollView)
    if let (node, last) = current.dragged {
      node.scroll(by: last.relative(to: point))
      press?.dragged = (node, point)
      return
    }
    // Scrolling leaves time for a drag of the usual distance to begin inside it.
    guard let scrollView, current.gestures?.isWon != true,
      abs(travel[axis]) > Touch.slop * (current.gestures?.hasContender(in: scrollView) == true ? 1.5 : 1)
    else { return send(.moved, at: point) }
    cancelControl(at: point)
    current.gestures?.cancelLosers()
    scrollView.scroll(by: travel.negated)
    press?.dragged = (scrollView, point)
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
    _ = responders(at: point).contains { $0.isEnabled && $0.handleSecondaryClick(at: point) }
  }

  package func pointerUp(at point: CGPoint) {
    advanceGestures(to: point, status: .up)
    send(.up, at: point)
    press = nil
  }

  /// Scrolls the innermost view under a point that can still move that way. With no point, the first one that can.
  package func scroll(by delta: CGPoint, at point: CGPoint?) {
    graph.update()
    let scrollViews: [ScrollNode] = (point == nil ? reachableResponders : responders(at: point)).compactMap {
      $0 as? ScrollNode
    }
    for axis in Axis.allCases where delta[axis] != 0 {
      _ = scrollViews.first { $0.followsInput && $0.scroll(by: CGPoint(main: delta[axis], cross: 0, along: axis)) }
    }
  }

  private func send(_ phase: PointerEvent.Phase, at point: CGPoint) {
    guard let press, let target = press.responders.last else { return }
    let under: [any Responder] = responders(at: point)
    let isInside: Bool = target.isEnabled && under.contains { $0.pressTarget === target }
    for responder in press.responders where responder.life == .alive {
      let location: CGPoint = point.applying(responder.transform(isPresented: true).inverted())
      responder.handlePointer(
        PointerEvent(phase: phase, location: location, isInside: isInside, clickCount: press.clickCount))
    }
  }

  private func updateHover() {
    guard pointer != nil || !hovered.isEmpty else { return }
    let (old, new): ([any Responder], [any Responder]) = (hovered, responders(at: pointer).filter { $0.isEnabled })
    hovered = new
    for left in old where left.life == .alive && !new.contains(where: { $0 === left }) { left.hoverChanged(to: false) }
    for entered in new where !old.contains(where: { $0 === entered }) { entered.hoverChanged(to: true) }
  }

  // MARK: Keys

  package func insertText(_ text: String) {
    graph.update()
    validateFocus()
    focused?.insertText(text)
  }

  /// Offers a key to the focused view and those around it, then to everything else from front to back.
  @discardableResult package func keyDown(_ key: KeyEvent) -> Bool {
    graph.update()
    validateFocus()
    if key == KeyEvent("Down") || key == KeyEvent("Up"), reachableResponders.contains(where: \.movesFocusWithArrows) {
      return keyDown(KeyEvent("Tab", modifiers: key.name == "Up" ? .shift : []))
    }
    if focused?.ancestry.contains(where: { ($0 as? any Responder)?.handleKey(key) ?? false }) == true { return true }
    if graph.root?.responders(evenTransparent: true).contains(where: { $0.pressControl(for: key) }) == true {
      return true
    }
    let all: [any Responder] = reachableResponders.filter { $0.isEnabled }
    guard key.name == "Tab", key.modifiers.isSubset(of: .shift) else {
      return all.reversed().contains { $0.handleShortcut(key) }
    }
    var order: [any Responder] = all.filter(\.acceptsFocus)
    if key.modifiers == .shift { order.reverse() }
    guard !order.isEmpty else { return false }
    let next: any Responder = order[((order.firstIndex { $0 === focused } ?? -1) + 1) % order.count]
    setFocus(next, .keyboard)
    Self.reveal(next)
    return true
  }

  /// Scrolls an element into view if its middle is out of it, and returns where that middle then is.
  package func reveal(_ element: SemanticElement) -> CGPoint {
    guard let node = element.node else { return CGPoint(x: element.frame.midX, y: element.frame.midY) }
    func middle(in ancestor: LayoutNode?) -> CGPoint {
      UnitPoint.center.point(in: node.frame.size).applying(node.transform(to: ancestor, isPresented: true))
    }
    if node.ancestry.contains(where: { $0 is ScrollNode && !Bounds($0.frame.size).contains(middle(in: $0)) }) {
      Self.reveal(node)
    }
    graph.update()
    return middle(in: nil)
  }

  private static func reveal(_ node: LayoutNode) {
    for case let scrollView as ScrollNode in node.ancestry.dropFirst() { scrollView.reveal(node) }
  }

  private var reachableResponders: [any Responder] { graph.root?.reachableResponders ?? [] }

  // MARK: Focus

  /// Moves the focus into or out of an anchor, as it wants, once that is on screen.
  func follow(_ anchor: FocusAnchor) { changedAnchors.append(anchor) }

  private func followAnchors() {
    let changed: [FocusAnchor] = changedAnchors
    changedAnchors = []
    for anchor in changed where anchor.life == .alive {
      let hasFocus: Bool = focusedAnchors.contains { $0 === anchor }
      guard hasFocus != anchor.wantsFocus else { continue }
      if hasFocus {
        setFocus(nil, .none)
      } else if let target = anchor.reachableResponders.first(where: { $0.acceptsFocus && $0.isEnabled }),
        target.isReachable
      {
        setFocus(target, .keyboard)
        Self.reveal(target)
      } else if !changedAnchors.contains(where: { $0 === anchor }) {
        changedAnchors.append(anchor)
      }
    }
  }

  private func setFocus(_ responder: (any Responder)?, _ new: Focus) {
    guard responder !== focused else { return }
    if let focused, focused.life == .alive { focused.focusChanged(to: .none) }
    (focused, focus) = (responder, new)
    responder?.focusChanged(to: new)
    let old: [FocusAnchor] = focusedAnchors
    focusedAnchors = responder?.ancestry.compactMap { $0 as? FocusAnchor } ?? []
    for anchor in focusedAnchors { anchor.report(true) }
    for anchor in old where !focusedAnchors.contains(where: { $0 === anchor }) { anchor.report(false) }
  }

  private func validateFocus() {
    followAnchors()
    if let current = focused, !current.isReachable || !current.isEnabled {
      if !current.selectsText { coveredFocus.append((current, focus)) }
      setFocus(nil, .none)
    }
    coveredFocus.removeAll { $0.responder.life != .alive || $0.responder.presence == .detached }
    guard let last = coveredFocus.last, last.responder.isReachable, last.responder.isEnabled else { return }
    coveredFocus.removeLast()
    if focused == nil { setFocus(last.responder, last.focus) }
  }

  /// Catches up with views that have moved, come or gone under a still pointer or the focus.
  func refresh() {
    validateFocus()
    if let deadline = press?.gestures?.deadline, let pointer, graph.clock.now() + Clock.tolerance >= deadline {
      advanceGestures(to: pointer)
    }
    if press == nil, graph.needsDisplay { updateHover() }
  }

  func reset() { (press, hovered, focused, coveredFocus, focusedAnchors, changedAnchors) = (nil, [], nil, [], [], []) }
}
