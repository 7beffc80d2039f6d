extension InputRouter {
  /// Scrolls the innermost view under a point that can still move that way. With no point, the first one that can.
  @discardableResult package func scroll(by delta: CGPoint, at point: CGPoint?, isSmooth: Bool = false) -> Bool {
    graph.update()
    let candidates: [any Responder] = point == nil ? reachableResponders : responders(at: point)
    return !Axis.allCases.filter { axis in
      delta[axis] != 0 && candidates.contains { $0.handleWheel(delta[axis], along: axis, isSmooth: isSmooth) }
    }.isEmpty
  }

  /// Scrolls as fingers on a touchpad do. They keep the view that they started with until `endSwipe()`.
  @discardableResult package func swipe(by delta: CGPoint, at point: CGPoint?) -> Bool {
    if swiped?.node.life != .alive, delta != .zero {
      let axis: Axis = abs(delta.x) > abs(delta.y) ? .horizontal : .vertical
      let under: [any Responder] = responders(at: point)
      let node: ScrollNode? = under.compactMap { $0 as? ScrollNode }.filter(\.followsInput).taker(
        of: delta[axis], along: axis)
      if under.prefix(while: { $0 !== node }).contains(where: {
        !($0 is ScrollNode) && $0.handleWheel(delta[axis], along: axis, isSmooth: false)
      }) {
        return true
      }
      let now: Date = graph.clock.now()
      swiped = node.map { ($0, Touch(start: .zero, startTime: now, location: .zero, time: now, clickCount: 1)) }
    }
    guard let (node, touch) = swiped, node.life == .alive else { return false }
    swiped?.touch.move(to: touch.location.offset(by: delta), at: graph.clock.now())
    node.drag(by: delta)
    return true
  }

  package func endSwipe() {
    guard case (let node, var touch)? = swiped.take(), node.life != .destroyed else { return }
    touch.move(to: touch.location, at: graph.clock.now())
    node.endDrag(velocity: touch.velocity)
  }
}
