/// Shows part of content that may be larger than itself.
public struct ScrollView<Content: View>: View, UnaryView {
  public typealias Body = Never
  /// What scrolls.
  public var content: Content
  /// The axes along which it scrolls.
  public var axes: Axis.Set
  /// Whether a bar shows the position while it scrolls.
  public var showsIndicators: Bool

  /// Creates a scroll view. Several views in it form a column.
  public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
    (self.axes, self.showsIndicators, self.content) = (axes, showsIndicators, content())
  }

  func makeNode(_ context: NodeContext) -> ScrollNode {
    let node: ScrollNode = ScrollNode(content, axes: axes, context)
    node.showsIndicators = showsIndicators
    return node
  }

  func update(node: ScrollNode) {
    if node.axes != axes { node.invalidateLayout() }
    (node.axes, node.showsIndicators) = (axes, showsIndicators)
    node.content.update(content)
  }
}

/// Connects a bar at the top of a page with the scroll view that passes under it.
@Observable @MainActor package final class ScrollEdge {
  /// How much of the bar scrolls away with the content.
  @ObservationIgnored package var collapsibleHeight: CGFloat = 0
  /// Where the bar ends, in the window.
  @ObservationIgnored package var bottom: CGFloat = 0
  /// How far the content has scrolled, up to a little past `collapsibleHeight`.
  package internal(set) var offset: CGFloat = 0

  package init() {}
}

extension EnvironmentValues {
  @Entry package var scrollEdge: ScrollEdge? = nil
}
