/// Scrolls the scroll views and lists inside a `ScrollViewReader`.
public struct ScrollViewProxy {
  fileprivate let scope: ScrollScope

  /// Scrolls to the view with an identifier, from a `ForEach` or from `id`. The view's anchor goes to the same point of
  /// the scroll view. With none, it scrolls as little as shows the view.
  public func scrollTo<ID: Hashable>(_ id: ID, anchor: UnitPoint? = nil) {
    nonisolated(unsafe) let id: ID = id
    onMainActor { [scope] in
      scope.node?.scroll(to: id, anchor: anchor, with: Scheduler.isRunningBatch ? Scheduler.transaction : .current)
    }
  }

  /// Shows a row whose identifier is its subview's, and a little of its neighbours. One that is built is not searched for.
  @MainActor package func reveal(_ row: Subview) {
    func nudge() -> Bool {
      guard let member = row.member, member.presence != .detached, member.isPlaced else { return false }
      (member.ancestry.first { $0.layoutParent is LazyNode } ?? member).scrollIntoView()
      return true
    }
    guard !nudge() else { return }
    scope.node?.scroll(to: row.id, anchor: nil, with: Transaction())
    scope.node?.graph.afterUpdate { _ = nudge() }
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
