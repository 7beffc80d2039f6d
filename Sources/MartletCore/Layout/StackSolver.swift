/// Lays children out in a row or a column, by Apple's rules:
/// 1. Take the spacing off the proposed length.
/// 2. Serve children by priority, highest first, holding back the minimum sizes of those with a lower one.
/// 3. Within a priority, serve the least flexible first, offering each an equal share of what is left.
/// 4. Line the children up on the alignment guide. The stack is as long as their answers, and as wide as their union.
///
/// A nil or infinite length goes to every child as it is.
@MainActor struct StackSolver {
  private struct Slot {
    var gapBefore: CGFloat
    var priority: Double
    var length: CGFloat?
    var size: CGSize = CGSize()
    var guide: CGFloat = 0
    var minimum: CGFloat = 0
    var flexibility: CGFloat = 0
  }

  let axis: Axis
  let alignment: AlignmentKey
  let fixedGap: CGFloat?
  private var slots: [Slot] = []
  /// The proposal that the slots were last filled for, and where that put the alignment guide.
  private var solved: (proposal: ProposedViewSize, size: CGSize, guide: CGFloat)?

  init(_ axis: Axis, alignment: AlignmentKey, spacing: CGFloat?) {
    (self.axis, self.alignment, fixedGap) = (axis, alignment, spacing)
  }

  /// Must be called when the children change.
  mutating func forget() {
    slots.removeAll(keepingCapacity: true)
    solved = nil
  }

  func spacing(of children: [LayoutNode]) -> ViewSpacing {
    var spacing: ViewSpacing = .zero
    for (index, child) in children.enumerated() {
      var edges: Edge.Set = axis == .horizontal ? .vertical : .horizontal
      if index == 0 { edges.insert(axis == .horizontal ? .leading : .top) }
      if index == children.count - 1 { edges.insert(axis == .horizontal ? .trailing : .bottom) }
      spacing.formUnion(child.spacing, edges: edges)
    }
    return spacing
  }

  mutating func arrange(
    _ children: [LayoutNode], size: CGSize, proposal: ProposedViewSize, _ place: (LayoutNode, Placement) -> Void
  ) {
    // With no breadth proposed, the children are placed at the breadth that the stack came to.
    var proposal: ProposedViewSize = proposal
    proposal[axis.other] = proposal[axis.other] ?? size[axis.other]
    let guide: CGFloat = solve(children, proposal).guide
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

  mutating func solve(_ children: [LayoutNode], _ proposal: ProposedViewSize) -> (size: CGSize, guide: CGFloat) {
    if slots.count != children.count {
      makeSlots(children)
    } else if let solved, solved.proposal == proposal {
      return (solved.size, solved.guide)
    }
    let breadth: CGFloat? = proposal[axis.other]
    if let length = proposal[axis], length.isFinite, children.count > 1 {
      share(length, among: children, breadth: breadth)
    } else {
      for index in slots.indices { offer(proposal[axis], to: index, of: children, breadth: breadth) }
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

  private mutating func makeSlots(_ children: [LayoutNode]) {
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

  private mutating func offer(_ length: CGFloat?, to index: Int, of children: [LayoutNode], breadth: CGFloat?) {
    let (child, proposal): (LayoutNode, ProposedViewSize) = (
      children[index], ProposedViewSize(main: length, cross: breadth, along: axis)
    )
    let size: CGSize = child.size(for: proposal)
    (slots[index].length, slots[index].size, slots[index].guide) = (
      length, size, child.guide(alignment, size: size, proposal: proposal)
    )
  }

  private mutating func share(_ length: CGFloat, among children: [LayoutNode], breadth: CGFloat?) {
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
        offer(
          max(0, (remaining - reserved) / CGFloat(groupEnd - position)), to: order[position], of: children,
          breadth: breadth)
        remaining -= slots[order[position]].size[axis]
      }
    }
  }
}
