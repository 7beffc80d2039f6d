/// Knows which of a window's views has the keyboard, and keeps that in step with `FocusState`.
@MainActor final class FocusKeeper {
  private typealias Holder = (responder: any Responder, focus: Focus)

  private unowned let graph: ViewGraph
  private(set) var focused: (any Responder)?
  private(set) var focus: Focus = .none
  /// What had the focus before a sheet or a page covered it, latest last.
  private var covered: [Holder] = []
  /// What an open menu has borrowed the keyboard from. As far as it knows, it still has the focus.
  private var lender: Holder?
  /// The anchors around the focus, and those whose state has been set.
  private var focusedAnchors: [FocusAnchor] = []
  private var changedAnchors: [FocusAnchor] = []

  init(graph: ViewGraph) { self.graph = graph }

  var isMenuOpen: Bool { graph.root?.reachableResponders.contains(where: \.movesFocusWithArrows) ?? false }

  func move(to responder: (any Responder)?, _ new: Focus) {
    guard responder !== focused else { return }
    if let focused, focused.life == .alive { focused.focusChanged(to: .none) }
    (focused, focus) = (responder, new)
    responder?.focusChanged(to: new)
    tellAnchors()
  }

  /// Moves the focus into or out of an anchor, as it wants, once that is on screen.
  func follow(_ anchor: FocusAnchor) { changedAnchors.append(anchor) }

  /// Catches up with views that have come, gone or been covered.
  func validate() {
    if let current = focused, !current.isReachable || !current.isEnabled {
      if lender == nil, current.presence == .shown, isMenuOpen {
        (lender, focused) = ((current, focus), nil)
      } else {
        if !current.selectsText { covered.append((current, focus)) }
        move(to: nil, .none)
      }
    }
    if let held = lender, held.responder.isReachable || !isMenuOpen {
      move(to: nil, .none)
      (focused, focus, lender) = (held.responder, held.focus, nil)
      return validate()
    }
    followAnchors()
    covered.removeAll { $0.responder.life != .alive || $0.responder.presence == .detached }
    guard let last = covered.last, last.responder.isReachable, last.responder.isEnabled else { return }
    covered.removeLast()
    if focused == nil { move(to: last.responder, last.focus) }
  }

  private func tellAnchors() {
    let old: [FocusAnchor] = focusedAnchors
    focusedAnchors = [lender?.responder, focused].flatMap { $0?.ancestry.compactMap { $0 as? FocusAnchor } ?? [] }
    for anchor in focusedAnchors { anchor.report(true) }
    for anchor in old where !focusedAnchors.contains(where: { $0 === anchor }) { anchor.report(false) }
  }

  private func followAnchors() {
    let changed: [FocusAnchor] = changedAnchors
    changedAnchors = []
    for anchor in changed where anchor.life == .alive {
      let hasFocus: Bool = focusedAnchors.contains { $0 === anchor }
      guard hasFocus != anchor.wantsFocus else { continue }
      if hasFocus {
        move(to: nil, .none)
      } else if let target = anchor.reachableResponders.first(where: { $0.acceptsFocus && $0.isEnabled }),
        target.isReachable
      {
        move(to: target, .keyboard)
        target.scrollIntoView()
      } else if !changedAnchors.contains(where: { $0 === anchor }) {
        changedAnchors.append(anchor)
      }
    }
  }
}

extension LayoutNode {
  func scrollIntoView() { for case let scrollView as ScrollNode in ancestry.dropFirst() { scrollView.reveal(self) } }
}
