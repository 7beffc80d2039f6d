/// A node that shrinks its child, and makes the space that it took unsafe.
@MainActor private protocol InsettingNode: WrapperNode {
  func insets(_ proposal: ProposedViewSize) -> EdgeInsets
}

extension InsettingNode {
  func insetSize(for proposal: ProposedViewSize) -> CGSize {
    let taken: CGSize = insets(proposal).total
    return child.size(for: proposal.shrunk(by: taken)).grown(by: taken)
  }

  func childPlacement(size: CGSize, proposal: ProposedViewSize) -> Placement {
    let insets: EdgeInsets = insets(proposal)
    return Placement(
      frame: CGRect(origin: .zero, size: size).inset(by: insets), proposal: proposal.shrunk(by: insets.total))
  }

  var childSafeRegion: SafeRegion {
    let beyond: EdgeInsets = inheritedSafeRegion.insets(of: Bounds(frame.size))
    return SafeRegion(
      safe: Bounds(child.frame), outer: Bounds(CGRect(origin: .zero, size: frame.size).inset(by: beyond.negated)))
  }
}

private struct SafeAreaPaddingModifier: WrappingModifier {
  let insets: EdgeInsets

  final class Wrapper: WrapperNode, PlainWrapper, InsettingNode {
    var padding: EdgeInsets = EdgeInsets()

    func insets(_ proposal: ProposedViewSize) -> EdgeInsets { padding }
    override func size(for proposal: ProposedViewSize) -> CGSize { insetSize(for: proposal) }
    override func safeRegion(for child: LayoutNode) -> SafeRegion { childSafeRegion }

    override func arrange(size: CGSize, proposal: ProposedViewSize, _ place: (LayoutNode, Placement) -> Void) {
      place(child, childPlacement(size: size, proposal: proposal))
    }
  }

  func update(_ node: Wrapper) {
    if node.padding != insets, node.layoutParent != nil { node.invalidateLayout() }
    node.padding = insets
  }
}

private struct SafeAreaBarModifier<Bar: View>: WrappingModifier {
  let bar: Bar
  let configuration: SafeAreaBarNode.Configuration

  func makeNode(wrapping child: LayoutNode, _ context: NodeContext) -> SafeAreaBarNode {
    let node: SafeAreaBarNode = SafeAreaBarNode(
      wrapping: child, decoration: bar, stacking: .vertical, isInFront: true, context)
    node.configuration = configuration
    return node
  }

  func update(_ node: SafeAreaBarNode) {
    if node.configuration != configuration { node.invalidateLayout() }
    node.configuration = configuration
    node.decoration.update(bar)
  }
}

/// Shrinks its child by a bar, and makes the space under the bar unsafe.
private final class SafeAreaBarNode: DecoratedNode, InsettingNode {
  struct Configuration: Equatable {
    var edge: Edge = .top
    var alignment: Alignment = .top
    var spacing: CGFloat = 0
  }

  var configuration: Configuration = Configuration()

  private func barProposal(_ proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(main: nil, cross: proposal[configuration.edge.axis.other], along: configuration.edge.axis)
  }

  func insets(_ proposal: ProposedViewSize) -> EdgeInsets {
    let length: CGFloat = decoration.node.size(for: barProposal(proposal))[configuration.edge.axis]
    return EdgeInsets(length > 0 ? length + configuration.spacing : 0, on: Edge.Set(configuration.edge))
  }

  override func size(for proposal: ProposedViewSize) -> CGSize { insetSize(for: proposal) }

  override func arrange(size: CGSize, proposal: ProposedViewSize, _ place: (LayoutNode, Placement) -> Void) {
    place(child, childPlacement(size: size, proposal: proposal))
  }

  override func layoutChildren() {
    super.layoutChildren()
    decoration.node.place(
      decoration.node.placement(for: barProposal(proposal), in: frame.size, alignment: configuration.alignment))
  }

  override func safeRegion(for asker: LayoutNode) -> SafeRegion {
    asker === child ? childSafeRegion : inheritedSafeRegion
  }

  /// A bar at the top is read first, though it is drawn last.
  override func forEachChildInReadingOrder(_ body: (LayoutNode) -> Void) {
    body(configuration.edge.isFar ? child : decoration.node)
    body(configuration.edge.isFar ? decoration.node : child)
  }
}

/// Blurs and lightens what scrolls under a bar, fading in from the bar's inner edge.
private struct ScrollEdgeEffect: View {
  let edge: Edge

  var body: some View {
    let inward: CGSize = edge.direction
    let fade: LinearGradient = LinearGradient(
      stops: [.init(color: .clear, location: 0), .init(color: .black, location: 0.35)],
      startPoint: UnitPoint(x: 0.5 - inward.width / 2, y: 0.5 - inward.height / 2),
      endPoint: UnitPoint(x: 0.5 + inward.width / 2, y: 0.5 + inward.height / 2))
    Rectangle().fill(Material(tint: Color.background.opacity(0.6), blur: 5)).mask { fade }
      .padding(Edge.Set(Edge.allCases[(Int(edge.rawValue) + 2) % 4]), -24).ignoresSafeArea().allowsHitTesting(false)
  }
}

extension View {
  /// Shows a bar above or below the view. Ordinary content shrinks to make room, and scrolling content passes under it.
  public func safeAreaInset<V: View>(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> V
  ) -> some View {
    let alignment: Alignment = Alignment(horizontal: alignment, vertical: edge == .top ? .top : .bottom)
    return modifier(
      SafeAreaBarModifier(
        bar: content(),
        configuration: .init(edge: edge == .top ? .top : .bottom, alignment: alignment, spacing: spacing ?? 8)))
  }

  /// Shows a bar beside the view. Ordinary content shrinks to make room, and scrolling content passes under it.
  public func safeAreaInset<V: View>(
    edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> V
  ) -> some View {
    let alignment: Alignment = Alignment(horizontal: edge == .leading ? .leading : .trailing, vertical: alignment)
    return modifier(
      SafeAreaBarModifier(
        bar: content(),
        configuration: .init(edge: edge == .leading ? .leading : .trailing, alignment: alignment, spacing: spacing ?? 8)
      ))
  }

  /// Shows a bar above or below the view, as `safeAreaInset` does, and softens what scrolls under it.
  public func safeAreaBar(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    safeAreaInset(edge: edge, spacing: spacing) {
      VStack(alignment: alignment, content: content).frame(
        maxWidth: .infinity, alignment: Alignment(horizontal: alignment, vertical: .center)
      )
      .background { ScrollEdgeEffect(edge: edge == .top ? .top : .bottom) }
    }
  }

  /// Shows a bar beside the view, as `safeAreaInset` does, and softens what scrolls under it.
  public func safeAreaBar(
    edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    safeAreaInset(edge: edge, spacing: spacing) {
      VStack(content: content).frame(
        maxHeight: .infinity, alignment: Alignment(horizontal: .center, vertical: alignment)
      )
      .background { ScrollEdgeEffect(edge: edge == .leading ? .leading : .trailing) }
    }
  }

  /// Adds unsafe space around the view. Ordinary content shrinks, and scrolling content passes through it.
  public func safeAreaPadding(_ insets: EdgeInsets) -> some View { modifier(SafeAreaPaddingModifier(insets: insets)) }

  /// Adds unsafe space on some edges: 16 points, unless a length is given.
  public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    safeAreaPadding(EdgeInsets(length ?? 16, on: edges))
  }

  /// Adds the same unsafe space on all edges.
  public func safeAreaPadding(_ length: CGFloat) -> some View { safeAreaPadding(.all, length) }
}
