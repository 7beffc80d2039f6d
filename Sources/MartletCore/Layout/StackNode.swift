final class StackNode: ContainerNode {
  private let axis: Axis
  private var solver: StackSolver

  init(_ axis: Axis, alignment: AlignmentKey? = nil, spacing: CGFloat? = nil, _ context: NodeContext) {
    self.axis = axis
    solver = StackSolver(
      axis, alignment: alignment ?? AlignmentKey(axis: axis.other, kind: .fraction(0.5)), spacing: spacing)
    super.init(context)
  }

  func configure(alignment: AlignmentKey, spacing: CGFloat?) {
    guard alignment != solver.alignment || spacing != solver.fixedGap else { return }
    solver = StackSolver(axis, alignment: alignment, spacing: spacing)
    invalidateLayout()
  }

  override var stackAxis: Axis? { axis }
  override func forgetLayout() { solver.forget() }
  override func combineSpacing() -> ViewSpacing { solver.spacing(of: children) }
  override func measure(_ proposal: ProposedViewSize) -> CGSize { solver.solve(children, proposal).size }

  override func arrange(size: CGSize, proposal: ProposedViewSize, _ place: (LayoutNode, Placement) -> Void) {
    solver.arrange(children, size: size, proposal: proposal, place)
  }
}

final class ZStackNode: ContainerNode {
  var alignment: Alignment = .center

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    ZStackSolver(alignment: alignment).measure(children, proposal)
  }

  override func arrange(size: CGSize, proposal: ProposedViewSize, _ place: (LayoutNode, Placement) -> Void) {
    ZStackSolver(alignment: alignment).arrange(children, size: size, proposal: proposal, place)
  }
}
