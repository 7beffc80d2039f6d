/// A node as it is on screen.
@MainActor struct ShownNode {
  let node: LayoutNode
  /// From the node's coordinates to the window's.
  let transform: CGAffineTransform
  /// What the views around it let show, in the window.
  let clip: Bounds
  /// The same, were it scrolled to.
  let reach: Bounds
  /// The part of `clip` that no bar covers.
  let clear: Bounds
  let isCovered: Bool

  var frame: Bounds { Bounds(node.presentedFrame.size).applying(transform) }

  /// This node and all that is drawn inside it, from back to front.
  func walk(_ body: (ShownNode) -> Void) {
    guard node.presence == .shown, !node.isLeaving, !(node is EffectNode && node.isInert),
      (node as? SuppressionModifier.Wrapper)?.aspects.contains(.drawing) != true
    else { return }
    body(self)
    let own: Bounds = node.contentBounds.applying(transform)
    var (reach, clear): (Bounds, Bounds) = (reach.intersection(own), clear.intersection(own))
    if let scrollView = node as? ScrollNode {
      if scrollView.axes.contains(.horizontal) { (reach.minX, reach.maxX) = (-.infinity, .infinity) }
      if scrollView.axes.contains(.vertical) { (reach.minY, reach.maxY) = (-.infinity, .infinity) }
      clear = clear.intersection(scrollView.clearArea.applying(transform))
    }
    func visit(_ child: LayoutNode) {
      ShownNode(
        node: child, transform: child.transform(to: node, isPresented: true).concatenating(transform),
        clip: clip.intersection(own), reach: reach, clear: clear, isCovered: isCovered || node.isInert
      ).walk(body)
    }
    if node is MaskNode { node.forEachChildInReadingOrder(visit) } else { node.forEachChild(visit) }
  }
}

extension ViewGraph {
  var shownNodes: [ShownNode] {
    guard let root, case let window = Bounds(traits.size) else { return [] }
    var all: [ShownNode] = []
    ShownNode(node: root, transform: .identity, clip: window, reach: window, clear: window, isCovered: false)
      .walk { all.append($0) }
    return all
  }
}
