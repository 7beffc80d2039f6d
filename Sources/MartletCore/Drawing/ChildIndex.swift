/// Where a container's many children draw, side by side in memory, and what the visible ones last drew. A frame then
/// touches only the children that changed.
@MainActor final class ChildIndex {
  /// With no more children than this, asking each one is as quick.
  static let threshold: Int = 16

  private let nodes: [LayoutNode]
  private var bounds: [Bounds]
  private var stale: [Int] = []
  /// By slot, for as long as the container is drawn in the same place.
  private var drawn: [Int: [DisplayItem]] = [:]
  /// How many children have changed since the last frame.
  private var changes: Int = 0
  private var place: DisplayListBuilder.Place?

  init(_ nodes: [LayoutNode]) {
    (self.nodes, bounds) = (nodes, nodes.map(\.paintBounds))
    for (slot, node) in nodes.enumerated() { node.indexSlot = Int32(slot) }
  }

  func invalidate(_ node: LayoutNode) { if node.indexSlot < nodes.count { stale.append(Int(node.indexSlot)) } }

  var union: Bounds {
    refresh()
    return bounds.reduce(.empty) { $0.union($1) }
  }

  func nodes(at point: CGPoint) -> [LayoutNode] {
    slots(in: Bounds.empty.including(point).outset(by: 1)).map { nodes[$0] }
  }

  func draw(in builder: DisplayListBuilder) {
    let isStill: Bool = place == builder.place
    if !isStill { (place, drawn) = (builder.place, [:]) }
    let visible: [Int] = slots(in: builder.visible.offset(by: builder.offset.negated))
    // When most are moving, what they draw is not worth keeping.
    let keeps: Bool = exchange(&changes, with: 0) <= visible.count / 2 && isStill
    builder.items.reserveCapacity(builder.items.count + visible.count)
    for slot in visible {
      if !drawn.isEmpty, let items = drawn[slot] {
        builder.items += items
      } else {
        let start: Int = builder.items.count
        nodes[slot].render(in: builder)
        if keeps { drawn[slot] = Array(builder.items[start...]) }
      }
    }
  }

  private func slots(in area: Bounds) -> [Int] {
    refresh()
    return bounds.withUnsafeBufferPointer { bounds in bounds.indices.filter { bounds[$0].intersects(area) } }
  }

  private func refresh() {
    changes += stale.count
    while let slot = stale.popLast() {
      bounds[slot] = nodes[slot].paintBounds
      if !drawn.isEmpty { drawn[slot] = nil }
    }
  }
}
