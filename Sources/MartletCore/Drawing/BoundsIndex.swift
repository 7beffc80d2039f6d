/// The paint bounds of a container's many children, side by side in memory. A frame then touches only the children
/// that changed and those that it draws.
@MainActor final class BoundsIndex {
  /// With no more children than this, asking each one is as quick.
  static let threshold: Int = 16

  private let nodes: [LayoutNode]
  private var bounds: [Bounds]
  private var stale: [Int] = []

  init(_ nodes: [LayoutNode]) {
    (self.nodes, bounds) = (nodes, nodes.map(\.paintBounds))
    for (slot, node) in nodes.enumerated() { node.boundsSlot = Int32(slot) }
  }

  func invalidate(_ node: LayoutNode) { if node.boundsSlot < nodes.count { stale.append(Int(node.boundsSlot)) } }

  var union: Bounds {
    refresh()
    return bounds.reduce(.empty) { $0.union($1) }
  }

  func forEachNode(in area: Bounds, _ body: (LayoutNode) -> Void) {
    refresh()
    for (slot, bounds) in bounds.enumerated() where bounds.intersects(area) { body(nodes[slot]) }
  }

  private func refresh() { while let slot = stale.popLast() { bounds[slot] = nodes[slot].paintBounds } }
}
