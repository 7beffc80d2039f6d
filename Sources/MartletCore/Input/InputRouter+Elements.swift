// What tests and assistive technology do to the elements of the semantics tree.

extension InputRouter {
  /// Scrolls an element into view if its middle is out of it, and returns where that middle then is.
  package func reveal(_ element: SemanticElement) -> CGPoint {
    guard let node = element.node else { return CGPoint(x: element.frame.midX, y: element.frame.midY) }
    func middle(in ancestor: LayoutNode?) -> CGPoint {
      UnitPoint.center.point(in: node.frame.size).applying(node.transform(to: ancestor, isPresented: true))
    }
    if node.ancestry.contains(where: { $0 is ScrollNode && !Bounds($0.frame.size).contains(middle(in: $0)) }) {
      node.scrollIntoView()
    }
    graph.update()
    return middle(in: nil)
  }

  /// Runs an element's own action, or else clicks it.
  package func activate(_ element: SemanticElement) {
    guard element.isEnabled, element.node?.presence == .shown else { return }
    if let action = element.defaultAction { return action() }
    let point: CGPoint = reveal(element)
    if element.role != .row, element.editor == nil, control(of: element)?.handleKey(KeyEvent("space")) == true {
      return
    }
    pointerDown(at: point)
    pointerUp(at: point)
    pointerMoved(to: nil)
  }

  package func requestFrame() { graph.requestFrame() }

  package func moveFocus(to element: SemanticElement) {
    _ = reveal(element)
    if let control = control(of: element) { focus.move(to: control, .keyboard) }
  }

  private func control(of element: SemanticElement) -> (any Responder)? {
    element.node?.reachableResponders.first { $0.acceptsFocus && $0.isEnabled && $0.isReachable }
  }
}
