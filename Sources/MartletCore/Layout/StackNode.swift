/// Lays children out in a row or a column, by Apple's rules:
/// 1. Take the spacing off the proposed length.
/// 2. Serve children by priority, highest first, holding back the minimum sizes of those with a lower one.
/// 3. Within a priority, serve the least flexible first, offering each an equal share of what is left.
/// 4. Line the children up on the alignment guide. The stack is as long as their answers, and as wide as their union.
///
/// A nil or infinite length goes to every child as it is.
final class StackNode: ContainerNode {
  private struct Slot {
    var gapBefore: CGFloat
    var priority: Double
    var length: CGFloat?
    var size: CGSize = CGSize()
    var guide: CGFloat = 0
    var minimum: CGFloat = 0
    var flexibility: CGFloat = 0
  }

  private let axis: Axis
  private var alignment: AlignmentKey
  private var fixedGap: CGFloat?
  private var slots: [Slot] = []
  /// The proposal that the slots were last filled for, and where that put the alignment guide.
  private var solved: (proposal: ProposedViewSize, size: CGSize, guide: CGFloat)?

  init(_ axis: Axis, alignment: AlignmentKey? = nil, spacing: CGFloat? = nil, _ context: NodeContext) {
    (self.axis, self.alignment, fixedGap) = (
      axis, alignment ?? AlignmentKey(axis: axis.other, kind: .fraction(0.5)), spacing
    )
    super.init(context)
  }

  func configure(alignment: AlignmentKey, spacing: CGFloat?) {
    guard alignment != self.alignment || spacing != fixedGap else { return }
    (self.alignment, fixedGap) = (alignment, spacing)
    invalidateLayout()
  }

  override var stackAxis: Axis? { axis }

  override func forgetLayout() {
    slots.removeAll(keepingCapacity: true)
    solved = nil
  }

  override func combineSpacing() -> ViewSpacing {
    var spacing: ViewSpacing = .zero
    for (index, child) in children.enumerated() {
      var edges: Edge.Set = axis == .horizontal ? .vertical : .horizontal
      if index == 0 { edges.insert(axis == .horizontal ? .leading : .top) }
      if index == children.count - 1 { edges.insert(axis == .horizontal ? .trailing : .bottom) }
      spacing.formUnion(child.spacing, edges: edges)
    }
    return spacing
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { solve(proposal).size }

  override func arrange(size: CGSize, proposal: ProposedViewSize, _ place: (LayoutNode, Placement) -> Void) {
    // With no breadth proposed, the children are placed at the breadth that the stack came to.
    var proposal: ProposedViewSize = proposal
    proposal[axis.other] = proposal[axis.other] ?? size[axis.other]
    let guide: CGFloat = solve(proposal).guide
    var position: CGFloat = 0
    for (child, slot) in zip(children, slots) {
      position += slot.gapBefore
      let frame: CGRect = CGRect(
        origin: CGPoint(main: position, cross: guide - slot.guide, along: axis), size: slot.size)
      place(
        child,
        Placement(frame: frame, proposal: ProposedViewSize(main: slot.length, cross: proposal[axis.other], along: axis))
      )
      position += slot.size[axis]
    }
  }

  private func solve(_ proposal: ProposedViewSize) -> (size: CGSize, guide: CGFloat) {
    if slots.count != children.count {
      makeSlots()
    } else if let solved, solved.proposal == proposal {
      return (solved.size, solved.guide)
    }
    let breadth: CGFloat? = proposal[axis.other]
    if let length = proposal[axis], length.isFinite, children.count > 1 {
      share(length, breadth: breadth)
    } else {
      for index in slots.indices { offer(proposal[axis], to: index, breadth: breadth) }
    }
    var (length, before, after): (CGFloat, CGFloat, CGFloat) = (0, -.infinity, -.infinity)
    for slot in slots {
      length += slot.gapBefore + slot.size[axis]
      before = max(before, slot.guide)
      after = max(after, slot.guide.isFinite ? slot.size[axis.other] - slot.guide : 0)
    }
    let size: CGSize = CGSize(main: max(0, length), cross: max(0, before + after), along: axis)
    solved = (proposal, size, before)
    return (size, before)
  }

  private func makeSlots() {
    slots.removeAll(keepingCapacity: true)
    slots.reserveCapacity(children.count)
    var previous: ViewSpacing?
    for child in children {
      var gap: CGFloat = slots.isEmpty ? 0 : fixedGap ?? 0
      if fixedGap == nil, children.count > 1 {
        let spacing: ViewSpacing = child.spacing
        gap = previous?.distance(to: spacing, along: axis) ?? 0
        previous = spacing
      }
      slots.append(Slot(gapBefore: gap, priority: child.traits.priority))
    }
  }

  private func offer(_ length: CGFloat?, to index: Int, breadth: CGFloat?) {
    let (child, proposal): (LayoutNode, ProposedViewSize) = (
      children[index], ProposedViewSize(main: length, cross: breadth, along: axis)
    )
    let size: CGSize = child.size(for: proposal)
    (slots[index].length, slots[index].size, slots[index].guide) = (
      length, size, child.guide(alignment, size: size, proposal: proposal)
    )
  }

  private func share(_ length: CGFloat, breadth: CGFloat?) {
    var (remaining, reserved): (CGFloat, CGFloat) = (length, 0)
    for index in slots.indices {
      func answer(to length: CGFloat) -> CGFloat {
        children[index].size(for: ProposedViewSize(main: length, cross: breadth, along: axis))[axis]
      }
      let minimum: CGFloat = min(answer(to: 0), 1e12)
      (slots[index].minimum, slots[index].flexibility) = (minimum, min(answer(to: .infinity), 1e12) - minimum)
      remaining -= slots[index].gapBefore
      reserved += minimum
    }
    withUnsafeTemporaryAllocation(of: Int.self, capacity: slots.count) { order in
      var order: UnsafeMutableBufferPointer<Int> = order
      for index in slots.indices { order[index] = index }
      order.sort {
        slots[$0].priority != slots[$1].priority
          ? slots[$0].priority > slots[$1].priority : slots[$0].flexibility < slots[$1].flexibility
      }
      var groupEnd: Int = 0
      for position in slots.indices {
        while groupEnd < slots.count,
          groupEnd == position || slots[order[groupEnd]].priority == slots[order[position]].priority
        {
          reserved -= slots[order[groupEnd]].minimum
          groupEnd += 1
        }
        offer(max(0, (remaining - reserved) / CGFloat(groupEnd - position)), to: order[position], breadth: breadth)
        remaining -= slots[order[position]].size[axis]
      }
    }
  }
}

/// Lays children on top of each other. Those of highest priority decide its size, which all are then offered.
final class ZStackNode: ContainerNode {
  var alignment: Alignment = .center

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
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

  override func arrange(size: CGSize, proposal: ProposedViewSize, _ place: (LayoutNode, Placement) -> Void) {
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
