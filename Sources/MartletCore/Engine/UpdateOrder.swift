/// What must happen before a node may be updated. A view must never run with values that the views which made it are
/// about to replace: a row would index an array that has shrunk.
@MainActor struct UpdateOrder {
  /// The outermost node above it that is out of date.
  private(set) var outdated: Node?
  /// The last batch for which it, or a node above it, has a change waiting.
  private(set) var batch: Int = 0
  /// Whether the view that made it is gone, so that it is only waiting to be taken down.
  private(set) var isOrphaned: Bool = false

  init(for node: Node) {
    batch = node.dueBatch
    var starts: [Node] = [node]
    while var child = starts.popLast() {
      while true {
        if let maker = child.maker { visit(maker, from: nil, starts: &starts) }
        guard let parent = child.parent else { break }
        if parent.life == .retired, (parent as? TransitionNode)?.hasBody(child) == true { break }
        visit(parent, from: child, starts: &starts)
        child = parent
      }
    }
  }

  private mutating func visit(_ node: Node, from child: Node?, starts: inout [Node]) {
    if child == nil { starts.append(node) }
    isOrphaned = isOrphaned || node.life != .alive
    batch = max(batch, node.dueBatch)
    if node.needsUpdate || (node.needsRegather && (node as? SubviewsNode)?.content === child && child != nil) {
      outdated = node
    }
  }
}

/// Lets a view make content that is shown elsewhere, such as a sheet, a pushed page or a toolbar item.
package struct Maker: NodeProperty, ValueComparable {
  /// Views are held by their nodes, so this must not hold the node in turn.
  private var token: Node.Token?

  @MainActor fileprivate var node: Node? { token?.dependent as? Node }

  package init() {}

  mutating func install(in node: Node, name: String, slot: inout AnyObject?) { token = node.makeToken() }

  package func isSameValue(as other: Maker) -> Bool { token === other.token }
}

private struct MadeByModifier: ScopingModifier {
  let maker: Maker
  let borrowsEnvironment: Bool

  final class Owner: PassthroughNode {
    var heldMaker: Node?

    override var maker: Node? { heldMaker }
    override func lifeChanged() { if life == .destroyed { heldMaker = nil } }
  }

  func makeNode(_ context: NodeContext) -> Owner {
    let scope: EnvironmentScope? =
      borrowsEnvironment ? maker.node.map { EnvironmentScope(borrowing: $0.scope, at: context.scope) } : nil
    let node: Owner = Owner(context.with(scope ?? context.scope))
    node.heldMaker = maker.node
    return node
  }

  func update(_ node: Owner, content: some View) { node.setContent(content) }
}

extension View {
  /// Has the view updated after its maker, and perhaps see its maker's environment, wherever it is shown.
  package func made(by maker: Maker, inItsEnvironment: Bool) -> some View {
    modifier(MadeByModifier(maker: maker, borrowsEnvironment: inItsEnvironment)).id(
      maker.node.map(ObjectIdentifier.init))
  }
}
