/// The members of a `SubviewsNode`, as of one update. Views that hold an older one are not equal to those that hold this.
struct SubviewsSource: Equatable, @unchecked Sendable {
  let node: SubviewsNode
  let version: Int

  static func == (a: SubviewsSource, b: SubviewsSource) -> Bool { a.node === b.node && a.version == b.version }
}

struct SubviewsReader<Base: View, Result: View>: PrimitiveView {
  let base: Base
  let transform: (SubviewsSource) -> Result

  static func _memberCount(content: Int?) -> Int? { Result._memberCount(content: content) }

  func makeNode(_ context: NodeContext) -> SubviewsNode {
    let node: SubviewsNode = SubviewsNode(base, context)
    node.transform = runTransform
    node.regather()
    return node
  }

  func update(node: SubviewsNode) {
    base.update(node.members)
    node.transform = runTransform
    Scheduler.scheduleRegather(of: node)
  }

  private func runTransform(in node: SubviewsNode, on source: SubviewsSource) {
    // Building members runs bodies, whose reads would be charged to this node too if that happened while observing.
    _ = node.members.memberCount
    node.setContent(node.observe(TypePlan.of(Self.self)) { transform(source) })
  }
}

/// Owns a view whose members are shown elsewhere: wherever the content that is made from them puts each `Subview`.
final class SubviewsNode: PassthroughNode {
  /// Turns changes to the members into a new run of the transform.
  private final class Relay: PassthroughNode {
    override func membersChanged() { if let parent { Scheduler.scheduleRegather(of: parent) } }
  }

  private let relay: Relay
  private var version: Int = 0
  fileprivate var transform: ((SubviewsNode, SubviewsSource) -> Void)?

  fileprivate init(_ base: some View, _ context: NodeContext) {
    relay = Relay(context.deeper.with(EnvironmentScope(subviewsBoundaryIn: context.scope)))
    relay.setContent(base)
    super.init(context)
    own(relay)
  }

  var members: Node { relay.content }
  fileprivate var boundary: EnvironmentScope { relay.scope }

  override func update() { Scheduler.scheduleRegather(of: self) }

  override func regather() {
    version += 1
    transform?(self, SubviewsSource(node: self, version: version))
  }

  override func forEachOwned(_ body: (Node) -> Void) {
    super.forEachOwned(body)
    body(relay)
  }

  override func destroy() {
    super.destroy()
    (content, transform) = (nil, nil)
  }
}

/// Shows a member that another node owns, and lets it see the environment here.
final class SubviewNode: WrapperNode {
  init(_ subview: Subview, _ context: NodeContext) {
    super.init(wrapping: subview.member ?? LayoutNode(context), context)
    redirect(subview)
  }

  override var isListWrapper: Bool { false }

  func show(_ subview: Subview) {
    guard let member = subview.member, member !== child else { return }
    release(child)
    child = member
    adopt(member)
    redirect(subview)
    invalidateLayout()
    membersChanged()
  }

  private func redirect(_ subview: Subview) {
    let source: SubviewsNode = subview.source.node
    child.innermost.scope.redirect(boundary: source.boundary, to: scope === source.scope ? nil : scope)
  }

  override func destroy() {
    release(child)
    LayoutPass.considerEvicting(child)
    super.destroy()
  }
}
