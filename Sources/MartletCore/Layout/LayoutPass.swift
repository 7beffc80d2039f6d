/// Lays out what has changed, and no more:
/// 1. From each invalid node, go up until one gives its parent the same answers as before.
/// 2. Lay out from each of those down, skipping children that are valid and keep their size.
/// 3. If anything moved, tell the nodes that depend on where they are.
@MainActor enum LayoutPass {
  private static var invalid: NodeQueue<LayoutNode> = NodeQueue()
  private static var observers: [LayoutNode] = []
  private static var hasGeometryChanged: Bool = false
  private static var evictionCandidates: [LayoutNode] = []

  static var hasWork: Bool { !invalid.isEmpty || hasGeometryChanged }

  static func invalidate(_ node: LayoutNode) {
    invalid.insert(node, rank: -node.depth)
    Scheduler.wake(node.graph)
  }

  static func geometryChanged() { hasGeometryChanged = true }

  /// Has `geometryMayHaveChanged()` called on a node for as long as it is attached.
  static func observeGeometry(of node: LayoutNode) {
    guard !node.isObservingGeometry else { return }
    node.isObservingGeometry = true
    observers.append(node)
  }

  static func run() {
    var roots: NodeQueue<LayoutNode> = NodeQueue()
    while let node = invalid.popFirst() {
      (node.isLayoutInvalid, node.needsLayout) = (false, true)
      guard node.life != .destroyed else { continue }
      if node.revalidateLayout() {
        roots.insert(node, rank: node.depth)
      } else if !node.isLeaving {
        node.layoutParent?.invalidateLayout()
      } else if node.motion?.transition?.absence.bodyMoves != nil {
        node.resizeInPlace()
      }
    }
    while let node = roots.popFirst() {
      if node.needsLayout, node.isPlaced || node is RootNode { node.layOut() }
    }
    guard hasGeometryChanged else { return }
    hasGeometryChanged = false
    dropDetachedObservers()
    for observer in observers where observer.life == .alive { observer.geometryMayHaveChanged() }
  }

  static func runApart<Result>(_ body: () -> Result) -> Result {
    let pending: (NodeQueue<LayoutNode>, [LayoutNode], Bool, [LayoutNode]) = (
      invalid, observers, hasGeometryChanged, evictionCandidates
    )
    (invalid, observers, hasGeometryChanged, evictionCandidates) = (NodeQueue(), [], false, [])
    defer {
      (invalid, observers, hasGeometryChanged, evictionCandidates) = (
        pending.0, pending.1 + observers, pending.2, pending.3
      )
    }
    return body()
  }

  static func dropDetachedObservers() {
    for observer in observers { observer.isObservingGeometry = observer.presence != .detached }
    observers.removeAll { !$0.isObservingGeometry }
  }

  /// Offers a member that has scrolled out of view to be destroyed, if a `ForEach` can build it again.
  static func considerEvicting(_ member: LayoutNode) { if member.life == .alive { evictionCandidates.append(member) } }

  static func evictUnused() {
    while let member = evictionCandidates.popLast() { member.element?.evictIfUnused() }
  }
}
