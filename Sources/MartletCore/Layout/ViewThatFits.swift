/// Shows the first of its views whose ideal size fits, or else the last.
public struct ViewThatFits<Content: View>: View, UnaryView {
  public typealias Body = Never

  private let axes: Axis.Set
  private let content: Content

  /// Creates the view, which looks only at some axes.
  public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
    (self.axes, self.content) = (axes, content())
  }

  func makeNode(_ context: NodeContext) -> ViewThatFitsNode {
    let node: ViewThatFitsNode = ViewThatFitsNode(context)
    node.axes = axes
    node.setContent(content)
    return node
  }

  func update(node: ViewThatFitsNode) {
    if node.axes != axes { node.invalidateLayout() }
    node.axes = axes
    node.setContent(content)
  }
}

/// Only the chosen member is a child. The others know their parent, so that a change to their size reaches it.
final class ViewThatFitsNode: ContainerNode {
  var axes: Axis.Set = []
  private var candidates: [LayoutNode] = []

  override func gatherChildren() {
    candidates = []
    content.appendMembers(to: &candidates)
    for candidate in candidates where candidate.layoutParent == nil { candidate.layoutParent = self }
  }

  private func choice(for proposal: ProposedViewSize) -> LayoutNode? {
    var ideal: ProposedViewSize = proposal
    let limited: [Axis] = Axis.allCases.filter(axes.contains(axis:))
    for axis in limited { ideal[axis] = nil }
    return candidates.dropLast().first { candidate in
      let size: CGSize = candidate.size(for: ideal)
      return limited.allSatisfy { size[$0] <= (proposal[$0] ?? .infinity) + 0.001 }
    } ?? candidates.last
  }

  override var stackAxis: Axis? { layoutParent?.stackAxis }
  override func combineTraits() -> LayoutTraits { LayoutTraits(hasGuides: candidates.contains { $0.traits.hasGuides }) }
  override func combineSpacing() -> ViewSpacing { candidates.reduce(.zero) { $0.union($1.spacing) } }
  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    choice(for: proposal)?.size(for: proposal) ?? CGSize()
  }

  override func arrange(size: CGSize, proposal: ProposedViewSize, _ place: (LayoutNode, Placement) -> Void) {
    if let chosen = choice(for: proposal) {
      place(chosen, chosen.placement(for: proposal, in: size, alignment: .center))
    }
  }

  override func layoutChildren() {
    let chosen: LayoutNode? = choice(for: proposal)
    if chosen !== children.first {
      if chosen?.presence == .detached { chosen?.layoutParent = nil }
      setChildren(chosen.map { [$0] } ?? [], playsTransitions: false)
      for candidate in candidates where candidate.layoutParent == nil { candidate.layoutParent = self }
    }
    super.layoutChildren()
  }

  override func destroy() {
    super.destroy()
    candidates = []
  }
}
