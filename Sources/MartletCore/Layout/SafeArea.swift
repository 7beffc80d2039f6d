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
      // A view that does not grow keeps to the top.
      placement.frame.origin.y = min(placement.frame.origin.y, 0)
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

extension View {
  /// Lets the view reach under bars and the edges of the device, on the edges where it touches them.
  public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
    modifier(IgnoreSafeAreaModifier(edges: regions.contains(.container) ? edges : []))
  }

  /// Lets the view reach under bars and the edges of the device, on the edges where it touches them.
  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { ignoresSafeArea(edges: edges) }
}
