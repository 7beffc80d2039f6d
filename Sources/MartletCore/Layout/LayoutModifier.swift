/// A modifier that sizes and places one child.
protocol LayoutModifier: WrappingModifier, Equatable {
  func size(for proposal: ProposedViewSize, child: LayoutNode) -> CGSize
  func place(_ child: LayoutNode, in size: CGSize, proposal: ProposedViewSize) -> Placement
  func priority(over inner: Double) -> Double
  func spacing(over inner: ViewSpacing) -> ViewSpacing
}

extension LayoutModifier {
  func priority(over inner: Double) -> Double { 0 }
  func spacing(over inner: ViewSpacing) -> ViewSpacing { inner }

  func makeNode(wrapping child: LayoutNode, _ context: NodeContext) -> LayoutModifierNode<Self> {
    LayoutModifierNode(self, wrapping: child, context)
  }

  func update(_ node: LayoutModifierNode<Self>) {
    guard node.modifier != self else { return }
    node.modifier = self
    node.invalidateLayout()
  }
}

final class LayoutModifierNode<Modifier: LayoutModifier>: WrapperNode {
  var modifier: Modifier

  init(_ modifier: Modifier, wrapping child: LayoutNode, _ context: NodeContext) {
    self.modifier = modifier
    super.init(wrapping: child, context)
  }

  override func size(for proposal: ProposedViewSize) -> CGSize { modifier.size(for: proposal, child: child) }
  override var spacing: ViewSpacing { modifier.spacing(over: child.spacing) }

  override var traits: LayoutTraits {
    let inner: LayoutTraits = child.traits
    return LayoutTraits(priority: modifier.priority(over: inner.priority), hasGuides: inner.hasGuides)
  }

  override func arrange(size: CGSize, proposal: ProposedViewSize, _ place: (LayoutNode, Placement) -> Void) {
    place(child, modifier.place(child, in: size, proposal: proposal))
  }
}

/// A layout modifier that only changes the proposal, and answers whatever its child does.
private protocol ProposalModifier: LayoutModifier {
  func adjust(_ proposal: ProposedViewSize, child: LayoutNode) -> ProposedViewSize
}

extension ProposalModifier {
  func size(for proposal: ProposedViewSize, child: LayoutNode) -> CGSize {
    child.size(for: adjust(proposal, child: child))
  }

  func place(_ child: LayoutNode, in size: CGSize, proposal: ProposedViewSize) -> Placement {
    Placement(frame: CGRect(origin: CGPoint(), size: size), proposal: adjust(proposal, child: child))
  }
}

private struct FixedSizeLayout: ProposalModifier {
  let horizontal: Bool
  let vertical: Bool

  func adjust(_ proposal: ProposedViewSize, child: LayoutNode) -> ProposedViewSize {
    ProposedViewSize(width: horizontal ? nil : proposal.width, height: vertical ? nil : proposal.height)
  }

  func priority(over inner: Double) -> Double { inner }
}

private struct PriorityLayout: ProposalModifier {
  let value: Double

  func adjust(_ proposal: ProposedViewSize, child: LayoutNode) -> ProposedViewSize { proposal }
  func priority(over inner: Double) -> Double { value }
}

/// Whether content fits inside a space, or covers it.
public enum ContentMode: CaseIterable, Hashable, Sendable {
  case fit, fill
}

private struct AspectRatioLayout: ProposalModifier {
  let ratio: CGFloat?
  let mode: ContentMode

  func adjust(_ proposal: ProposedViewSize, child: LayoutNode) -> ProposedViewSize {
    guard proposal != .unspecified else { return proposal }
    let ratio: CGFloat = ratio ?? { $0.width / $0.height }(child.size(for: .unspecified))
    guard ratio > 0, ratio.isFinite else { return proposal }
    let widths: (CGFloat?, CGFloat?) = (proposal.width, proposal.height.map { $0 * ratio })
    let (first, second): (CGFloat, CGFloat) = (widths.0 ?? widths.1 ?? 0, widths.1 ?? widths.0 ?? 0)
    let width: CGFloat = mode == .fit ? min(first, second) : max(first, second)
    return ProposedViewSize(width: width, height: width / ratio)
  }
}

private struct PaddingLayout: LayoutModifier {
  let insets: EdgeInsets

  func size(for proposal: ProposedViewSize, child: LayoutNode) -> CGSize {
    child.size(for: proposal.shrunk(by: insets.total)).grown(by: insets.total)
  }

  func place(_ child: LayoutNode, in size: CGSize, proposal: ProposedViewSize) -> Placement {
    let inner: ProposedViewSize = proposal.shrunk(by: insets.total)
    return Placement(
      frame: CGRect(origin: CGPoint(x: insets.leading, y: insets.top), size: child.size(for: inner)), proposal: inner)
  }

  func spacing(over inner: ViewSpacing) -> ViewSpacing {
    var spacing: ViewSpacing = inner
    if insets.top != 0 { spacing.top = .standard }
    if insets.leading != 0 { spacing.leading = .standard }
    if insets.bottom != 0 { spacing.bottom = .standard }
    if insets.trailing != 0 { spacing.trailing = .standard }
    return spacing
  }
}

private struct PositionLayout: LayoutModifier {
  let center: CGPoint

  func size(for proposal: ProposedViewSize, child: LayoutNode) -> CGSize {
    guard let width = proposal.width, let height = proposal.height else {
      return proposal.replacingUnspecifiedDimensions(by: child.size(for: proposal))
    }
    return CGSize(width: width, height: height)
  }

  func place(_ child: LayoutNode, in size: CGSize, proposal: ProposedViewSize) -> Placement {
    let own: CGSize = child.size(for: ProposedViewSize(size))
    return Placement(
      frame: CGRect(origin: CGPoint(x: center.x - own.width / 2, y: center.y - own.height / 2), size: own),
      proposal: ProposedViewSize(size))
  }

  func spacing(over inner: ViewSpacing) -> ViewSpacing { ViewSpacing() }
}

extension View {
  /// Adds space around the view.
  public func padding(_ insets: EdgeInsets) -> some View { modifier(PaddingLayout(insets: insets)) }

  /// Adds space on some edges: 16 points, unless a length is given.
  public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    padding(EdgeInsets(length ?? 16, on: edges))
  }

  /// Adds the same space on all edges.
  public func padding(_ length: CGFloat) -> some View { padding(.all, length) }

  /// Keeps the view at its ideal length on some axes.
  public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
    modifier(FixedSizeLayout(horizontal: horizontal, vertical: vertical))
  }

  /// Keeps the view at its ideal size.
  public func fixedSize() -> some View { fixedSize(horizontal: true, vertical: true) }

  /// Has a stack give this view space before views of lower priority. The default is 0.
  public func layoutPriority(_ value: Double) -> some View { modifier(PriorityLayout(value: value)) }

  /// Offers the view a size with a ratio of width to height, or with its own ideal ratio.
  public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
    modifier(AspectRatioLayout(ratio: aspectRatio, mode: contentMode))
  }

  /// Offers the view a size with the proportions of another.
  public func aspectRatio(_ aspectRatio: CGSize, contentMode: ContentMode) -> some View {
    self.aspectRatio(aspectRatio.width / aspectRatio.height, contentMode: contentMode)
  }

  /// Scales the view to fit, keeping its proportions.
  public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }

  /// Scales the view to cover, keeping its proportions.
  public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }

  /// Takes all the space offered, and centres the view on a point in it.
  public func position(_ position: CGPoint) -> some View { modifier(PositionLayout(center: position)) }

  /// Takes all the space offered, and centres the view on a point in it.
  public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View { position(CGPoint(x: x, y: y)) }
}
