/// The area that bars leave free, and the larger one that views may reach into.
struct SafeRegion {
  var safe: Bounds
  var outer: Bounds

  /// Inside a scroll view nothing touches a bar, wherever it moves to.
  static var none: SafeRegion { SafeRegion(safe: .empty, outer: .empty) }
  var isNone: Bool { outer.minX == .infinity }

  /// How far a rectangle could grow on each edge that touches the unsafe area.
  func insets(of rect: Bounds) -> EdgeInsets {
    guard !isNone else { return EdgeInsets() }
    func room(edge: Double, far: Double, safe: Double, outer: Double) -> CGFloat {
      edge <= safe + 0.01 && far >= safe ? max(0, edge - outer) : 0
    }
    return EdgeInsets(
      top: room(edge: rect.minY, far: rect.maxY, safe: safe.minY, outer: outer.minY),
      leading: room(edge: rect.minX, far: rect.maxX, safe: safe.minX, outer: outer.minX),
      bottom: room(edge: -rect.maxY, far: -rect.minY, safe: -safe.maxY, outer: -outer.maxY),
      trailing: room(edge: -rect.maxX, far: -rect.minX, safe: -safe.maxX, outer: -outer.maxX))
  }
}

extension LayoutNode {
  /// The safe area that this node is in, in its own coordinates.
  final var inheritedSafeRegion: SafeRegion {
    guard let region = layoutParent?.safeRegion(for: self), !region.isNone else { return .none }
    return SafeRegion(
      safe: region.safe.offset(by: frame.origin.negated), outer: region.outer.offset(by: frame.origin.negated))
  }

  /// The unsafe area beyond each edge. Reading it during layout has the node told when it may have changed.
  final func observeSafeAreaInsets() -> EdgeInsets {
    let region: SafeRegion = inheritedSafeRegion
    if !region.isNone { LayoutPass.observeGeometry(of: self) }
    return mirrored(region.insets(of: Bounds(frame.size)))
  }
}

/// The kinds of unsafe area.
public struct SafeAreaRegions: OptionSet, Sendable {
  public let rawValue: UInt
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// The area under bars and the edges of the device.
  public static let container: SafeAreaRegions = SafeAreaRegions(rawValue: 1)
  /// The area under an on-screen keyboard, which a desktop does not have.
  public static let keyboard: SafeAreaRegions = SafeAreaRegions(rawValue: 2)
  /// Both kinds.
  public static let all: SafeAreaRegions = [.container, .keyboard]
}

private struct IgnoreSafeAreaModifier: WrappingModifier {
  let edges: Edge.Set

  final class Wrapper: WrapperNode {
    var edges: Edge.Set = []
    private var insets: EdgeInsets = EdgeInsets()

    override func layoutChildren() {
      insets = observeSafeAreaInsets().only(edges)
      guard insets != EdgeInsets() else { return super.layoutChildren() }
      let extended: CGRect = CGRect(origin: .zero, size: frame.size).inset(by: insets.negated)
      var placement: Placement = child.placement(
        for: ProposedViewSize(extended.size), in: extended.size, alignment: .center)
      placement.frame.origin = placement.frame.origin.offset(by: extended.origin)
      child.place(placement)
    }

    override func geometryMayHaveChanged() { if observeSafeAreaInsets().only(edges) != insets { layOut() } }
  }

  func makeNode(wrapping child: LayoutNode, _ context: NodeContext) -> Wrapper {
    let node: Wrapper = Wrapper(wrapping: child, context)
    node.edges = edges
    return node
  }

  func update(_ node: Wrapper) {
    if node.edges != edges { node.invalidateLayout() }
    node.edges = edges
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
private final class SafeAreaBarNode: DecoratedNode {
  struct Configuration: Equatable {
    var edge: Edge = .top
    var alignment: Alignment = .top
    var spacing: CGFloat = 0
  }

  var configuration: Configuration = Configuration()

  private func barProposal(_ proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(main: nil, cross: proposal[configuration.edge.axis.other], along: configuration.edge.axis)
  }

  private func insets(_ proposal: ProposedViewSize) -> EdgeInsets {
    let length: CGFloat = decoration.node.size(for: barProposal(proposal))[configuration.edge.axis]
    return EdgeInsets(length > 0 ? length + configuration.spacing : 0, on: Edge.Set(configuration.edge))
  }

  override func size(for proposal: ProposedViewSize) -> CGSize {
    let taken: CGSize = insets(proposal).total
    return child.size(for: proposal.shrunk(by: taken)).grown(by: taken)
  }

  override func arrange(size: CGSize, proposal: ProposedViewSize, _ place: (LayoutNode, Placement) -> Void) {
    let insets: EdgeInsets = insets(proposal)
    place(
      child,
      Placement(frame: CGRect(origin: .zero, size: size).inset(by: insets), proposal: proposal.shrunk(by: insets.total))
    )
  }

  override func layoutChildren() {
    super.layoutChildren()
    decoration.node.place(
      decoration.node.placement(for: barProposal(proposal), in: frame.size, alignment: configuration.alignment))
  }

  override func safeRegion(for asker: LayoutNode) -> SafeRegion {
    let inherited: SafeRegion = inheritedSafeRegion
    guard asker === child else { return inherited }
    let beyond: EdgeInsets = inherited.insets(of: Bounds(frame.size))
    return SafeRegion(
      safe: Bounds(child.frame), outer: Bounds(CGRect(origin: .zero, size: frame.size).inset(by: beyond.negated)))
  }

  /// A bar at the top is read first, though it is drawn last.
  override func forEachChildInReadingOrder(_ body: (LayoutNode) -> Void) {
    body(configuration.edge.isFar ? child : decoration.node)
    body(configuration.edge.isFar ? decoration.node : child)
  }
}

extension View {
  /// Lets the view reach under bars and the edges of the device, on the edges where it touches them.
  public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
    modifier(IgnoreSafeAreaModifier(edges: regions.contains(.container) ? edges : []))
  }

  /// Lets the view reach under bars and the edges of the device, on the edges where it touches them.
  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { ignoresSafeArea(edges: edges) }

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
}
