/// Lays children on top of each other. Those of highest priority decide its size, which all are then offered.
@MainActor struct ZStackSolver {
  let alignment: Alignment

  func measure(_ children: [LayoutNode], _ proposal: ProposedViewSize) -> CGSize {
    let priority: Double = children.lazy.map(\.traits.priority).max() ?? 0
    let extent: Bounds = children.reduce(.empty) {
      $1.traits.priority == priority ? $0.union(bounds(of: $1, proposal)) : $0
    }
    return children.isEmpty ? CGSize() : CGSize(width: extent.width, height: extent.height)
  }

  /// Relative to the point where the guides cross.
  private func bounds(of child: LayoutNode, _ proposal: ProposedViewSize) -> Bounds {
    let size: CGSize = child.size(for: proposal)
    func guide(_ key: AlignmentKey) -> CGFloat {
      size[key.axis].isFinite ? child.guide(key, size: size, proposal: proposal) : 0
    }
    return Bounds(size).offset(by: CGPoint(x: -guide(alignment.horizontal.key), y: -guide(alignment.vertical.key)))
  }

  func arrange(
    _ children: [LayoutNode], size: CGSize, proposal: ProposedViewSize, _ place: (LayoutNode, Placement) -> Void
  ) {
    let offered: ProposedViewSize = children.count == 1 ? proposal : ProposedViewSize(size)
    let priority: Double = children.lazy.map(\.traits.priority).max() ?? 0
    let all: [Bounds] = children.map { bounds(of: $0, offered) }
    let extent: Bounds = zip(children, all).reduce(.empty) { $1.0.traits.priority == priority ? $0.union($1.1) : $0 }
    let spare: ViewDimensions = ViewDimensions(
      node: nil, size: CGSize(width: size.width - extent.width, height: size.height - extent.height), proposal: offered)
    let origin: CGPoint = CGPoint(
      x: spare.defaultValue(alignment.horizontal.key) - extent.minX,
      y: spare.defaultValue(alignment.vertical.key) - extent.minY)
    for (child, bounds) in zip(children, all) {
      let corner: CGPoint = origin.offset(by: CGPoint(x: bounds.minX, y: bounds.minY))
      place(child, Placement(frame: CGRect(origin: corner, size: child.size(for: offered)), proposal: offered))
    }
  }
}
