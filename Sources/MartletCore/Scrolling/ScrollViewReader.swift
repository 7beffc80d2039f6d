/// Scrolls the scroll views and lists inside a `ScrollViewReader`.
@MainActor public struct ScrollViewProxy {
  fileprivate let scope: ScrollScope

  /// Scrolls to the view with an identifier, from a `ForEach` or from `id`. The view's anchor goes to the same point of
  /// the scroll view. With none, it scrolls as little as shows the view.
  public func scrollTo<ID: Hashable>(_ id: ID, anchor: UnitPoint? = nil) { scroll(to: id, anchor: anchor, attempts: 4) }

  /// Shows a row whose identifier is its subview's, and a little of its neighbours. One that is built is not searched for.
  package func reveal(_ row: Subview) {
    func nudge() -> Bool {
      guard let member = row.member, member.presence != .detached, member.isPlaced else { return false }
      (member.ancestry.first { $0.layoutParent is LazyNode } ?? member).scrollIntoView()
      return true
    }
    guard !nudge() else { return }
    scrollTo(row.id)
    scope.node?.graph.afterUpdate { _ = nudge() }
  }

  /// Lazy rows have only estimated places, so it takes a layout or two to get there.
  private func scroll(to id: some Hashable, anchor: UnitPoint?, attempts: Int) {
    guard attempts > 0, let graph = scope.node?.graph else { return }
    Scheduler.wake(graph)
    Scheduler.schedule(.appear) {
      guard let reader = scope.node, reader.life == .alive, let (owner, index) = reader.member(identifiedBy: id) else {
        // The change that adds the view may still be to come.
        return scroll(to: id, anchor: anchor, attempts: attempts - 1)
      }
      let target: LayoutNode = owner.member(at: index)
      var settled: UnitPoint? = anchor
      if target.presence != .detached {
        for case let scrollView as ScrollNode in target.ancestry.dropFirst() {
          scrollView.reveal(target, anchor: anchor, margin: 0)
        }
      } else if let edge = Self.jump(to: owner.memberID(at: index), in: reader) {
        settled = anchor ?? edge
      }
      scroll(to: id, anchor: settled, attempts: attempts - 1)
    }
  }

  private static func jump(to member: MemberID, in node: Node) -> UnitPoint? {
    var edge: UnitPoint? = (node as? LazyNode)?.jump(to: member)
    node.forEachOwned { edge = edge ?? jump(to: member, in: $0) }
    return edge
  }
}

/// Gives its content a way to scroll the scroll views and lists in it.
public struct ScrollViewReader<Content: View>: View {
  private let content: (ScrollViewProxy) -> Content
  @State private var scope: ScrollScope = ScrollScope()

  /// Creates a reader.
  public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) { self.content = content }

  public var body: some View { content(ScrollViewProxy(scope: scope)).modifier(ScrollScopeModifier(scope: scope)) }
}

@MainActor private final class ScrollScope {
  weak var node: Node?
}

private struct ScrollScopeModifier: ScopingModifier {
  let scope: ScrollScope

  func makeNode(_ context: NodeContext) -> PassthroughNode { PassthroughNode(context) }

  func update(_ node: PassthroughNode, content: some View) {
    scope.node = node
    node.setContent(content)
  }
}
