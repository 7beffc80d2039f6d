/// Arranges views in a row.
public struct HStack<Content: View>: View, UnaryView {
  public typealias Body = Never
  private let alignment: VerticalAlignment
  private let spacing: CGFloat?
  private let content: Content

  /// Creates a row. With no spacing given, each pair of neighbours decides its own.
  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    (self.alignment, self.spacing, self.content) = (alignment, spacing, content())
  }

  func makeNode(_ context: NodeContext) -> StackNode {
    let node: StackNode = StackNode(.horizontal, alignment: alignment.key, spacing: spacing, context)
    node.setContent(content)
    return node
  }

  func update(node: StackNode) {
    node.configure(alignment: alignment.key, spacing: spacing)
    node.setContent(content)
  }
}

/// Arranges views in a column.
public struct VStack<Content: View>: View, UnaryView {
  public typealias Body = Never
  private let alignment: HorizontalAlignment
  private let spacing: CGFloat?
  private let content: Content

  /// Creates a column. With no spacing given, each pair of neighbours decides its own.
  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    (self.alignment, self.spacing, self.content) = (alignment, spacing, content())
  }

  func makeNode(_ context: NodeContext) -> StackNode {
    let node: StackNode = StackNode(.vertical, alignment: alignment.key, spacing: spacing, context)
    node.setContent(content)
    return node
  }

  func update(node: StackNode) {
    node.configure(alignment: alignment.key, spacing: spacing)
    node.setContent(content)
  }
}

/// Lays views on top of each other.
public struct ZStack<Content: View>: View, UnaryView {
  public typealias Body = Never
  private let alignment: Alignment
  private let content: Content

  /// Creates a stack whose later views are in front.
  public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
    (self.alignment, self.content) = (alignment, content())
  }

  func makeNode(_ context: NodeContext) -> ZStackNode {
    let node: ZStackNode = ZStackNode(context)
    node.alignment = alignment
    node.setContent(content)
    return node
  }

  func update(node: ZStackNode) {
    if node.alignment != alignment { node.invalidateLayout() }
    node.alignment = alignment
    node.setContent(content)
  }
}

/// Empty space that grows along its stack's axis, once every other view has what it wants.
public struct Spacer: Sendable {
  /// The least length, or nil for 8 points.
  public var minLength: CGFloat?

  /// Creates a spacer.
  public init(minLength: CGFloat? = nil) { self.minLength = minLength }
}

extension Spacer: View, UnaryView {
  public typealias Body = Never

  final class ViewNode: LayoutNode {
    var minimum: CGFloat = 0

    override var traits: LayoutTraits { LayoutTraits(priority: -.infinity) }
    override var spacing: ViewSpacing { .zero }

    override func size(for proposal: ProposedViewSize) -> CGSize {
      let axis: Axis? = layoutParent?.stackAxis
      return CGSize(
        width: axis == .vertical ? 0 : max(minimum, proposal.width ?? 0),
        height: axis == .horizontal ? 0 : max(minimum, proposal.height ?? 0))
    }
  }

  func makeNode(_ context: NodeContext) -> ViewNode {
    let node: ViewNode = ViewNode(context)
    node.minimum = minLength ?? 8
    return node
  }

  func update(node: ViewNode) {
    if node.minimum != minLength ?? 8 { node.invalidateLayout() }
    node.minimum = minLength ?? 8
  }
}

/// A thin line across a stack.
public struct Divider: View {
  @Environment(\.platform) private var platform: Platform
  @Environment(\.pixelLength) private var pixelLength: CGFloat

  /// Creates a divider.
  public init() {}

  public var body: some View { Color.separator.modifier(RuleLayout(thickness: platform == .macos ? 1 : pixelLength)) }

  private struct RuleLayout: LayoutModifier {
    let thickness: CGFloat

    func size(for proposal: ProposedViewSize, child: LayoutNode) -> CGSize {
      let axis: Axis = child.layoutParent?.stackAxis ?? .vertical
      return CGSize(main: thickness, cross: proposal[axis.other] ?? 10, along: axis)
    }

    func place(_ child: LayoutNode, in size: CGSize, proposal: ProposedViewSize) -> Placement {
      child.placement(for: ProposedViewSize(size), in: size, alignment: .topLeading)
    }
  }
}
