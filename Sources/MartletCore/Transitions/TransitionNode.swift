/// Tells a container how its child comes and goes. If the transition has a body, that is mounted between the two.
final class TransitionNode: WrapperNode, PlainWrapper {
  private struct Reference {
    unowned let node: TransitionNode
  }

  private(set) var transition: AnyTransition = .opacity
  private var phase: TransitionPhase = .identity
  /// The animation of a change of phase, while that is being made.
  private var forced: Animation??
  private var stage: (type: Any.Type, content: SoleChild)?
  private var values: [StoredValue] = []

  static func of(_ member: LayoutNode) -> TransitionNode? {
    member.containerValue(for: ObjectIdentifier(Reference.self))?.value(as: Reference.self).node
  }

  fileprivate func setTransition(_ new: AnyTransition) {
    if values.isEmpty { values.set(Reference(node: self), for: Reference.self) }
    transition = new
    if new.custom != nil || stage != nil { runBody() }
  }

  func show(_ new: TransitionPhase, with animation: Animation?) {
    guard new != phase, stage != nil, life != .destroyed else { return }
    // The child is frozen as it leaves, but the body around it is not.
    if life == .retired { stage?.content.owned.revive() }
    (phase, forced) = (new, .some(animation))
    runBody()
    forced = nil
  }

  private func runBody() {
    func mount(_ body: some View) {
      // If the body branches, both sides hold the one child, so neither may linger.
      let view: some View = body.transition(.identity).transaction { [unowned self] in
        if let forced { $0.animation = forced }
      }
      if let stage, stage.type == type(of: view) { return stage.content.update(view) }
      let old: SoleChild? = stage?.content
      stage = (type(of: view), SoleChild(view, in: self, stacking: .depth))
      old?.owned.destroy()
      if isPlaced { invalidateLayout() }
    }
    let body: any View = transition.custom?.apply(to: Slot(host: self), phase: phase) ?? Slot(host: self)
    mount(body)
  }

  func hasBody(_ node: Node) -> Bool { stage?.content.owned === node }

  private var inner: LayoutNode { stage?.content.node ?? child }

  override func containerValue(for key: ObjectIdentifier) -> StoredValue? {
    values.first(for: key) ?? child.containerValue(for: key)
  }
  override func forEachChild(_ body: (LayoutNode) -> Void) { body(inner) }
  override func size(for proposal: ProposedViewSize) -> CGSize { inner.size(for: proposal) }
  override var traits: LayoutTraits { inner.traits }

  override func arrange(size: CGSize, proposal: ProposedViewSize, _ place: (LayoutNode, Placement) -> Void) {
    place(inner, Placement(frame: CGRect(origin: CGPoint(), size: size), proposal: proposal))
  }

  override func forEachOwned(_ body: (Node) -> Void) {
    super.forEachOwned(body)
    if let stage { body(stage.content.owned) }
  }

  /// Where the child goes in the transition's body.
  private struct Slot: UnaryView {
    unowned let host: TransitionNode

    final class ViewNode: WrapperNode {
      weak var host: TransitionNode?

      override func lifeChanged() {
        guard life == .alive, let host else { return }
        if child.layoutParent !== self { adopt(child) }
        child.scope.redirect(boundaryIn: host.scope, to: scope)
      }

      override func destroy() {
        super.destroy()
        if child.life != .destroyed, child.layoutParent === self { child.layoutParent = host }
        guard child.life == .destroyed, let host, host.isListWrapper, host.life != .destroyed else { return }
        host.parent?.forgetRetired(host)
        host.destroy()
      }
    }

    func makeNode(_ context: NodeContext) -> ViewNode {
      let node: ViewNode = ViewNode(wrapping: host.child, context)
      node.host = host
      node.lifeChanged()
      return node
    }

    func update(node: ViewNode) {}
  }
}

private struct TransitionModifier: WrappingModifier {
  let transition: AnyTransition

  func update(_ node: TransitionNode) { node.setTransition(transition) }
}

/// Mounts its content so that each member can see what a transition's body writes to the environment.
private struct Redirectable<Content: View>: View {
  let content: Content
  let isNeeded: Bool

  var body: Never { fatalError("Redirectable has no body") }

  static func _makeNode(_ view: Self, _ context: NodeContext) -> Node {
    let isFree: Bool = view.isNeeded && context.scope.subviewsBoundary == nil
    return view.content.mount(isFree ? context.with(EnvironmentScope(subviewsBoundaryIn: context.scope)) : context)
  }

  static func _updateNode(_ node: Node, _ view: Self) { view.content.update(node) }
  static func _memberCount(content: Int?) -> Int? { Content._memberCount(content: content) }
}

extension View {
  /// Sets how this view is inserted and removed.
  public func transition(_ t: AnyTransition) -> some View {
    Redirectable(content: self, isNeeded: t.custom != nil).modifier(TransitionModifier(transition: t))
  }

  /// Sets how this view is inserted and removed.
  @_disfavoredOverload public func transition<T: Transition>(_ transition: T) -> some View {
    self.transition(AnyTransition(transition))
  }
}
