/// A layout node whose children are the members of its content. It plays their transitions, and caches its sizes.
class ContainerNode: LayoutNode {
  final private(set) var content: Node!
  final private(set) var children: [LayoutNode] = []
  /// The children and those that are leaving, back to front, if that is not simply `children`.
  private var drawOrder: [LayoutNode]?
  private var needsSweep: Bool = false
  private var knownChildIndex: ChildIndex?
  private var graveyards: [ObjectIdentifier: Graveyard] = [:]

  /// Without eight, nested stacks take exponential time.
  private static let cacheSize: Int = 8
  private var answers: [(proposal: ProposedViewSize, size: CGSize)] = []
  private var nextEviction: Int = 0
  /// Whether the parent may rely on an answer that can no longer be checked.
  private var hasUncheckedAnswer: Bool = false
  private var knownTraits: LayoutTraits?
  private var knownSpacing: ViewSpacing?

  // MARK: Content

  final func setContent(_ view: some View) {
    if let content { view.update(content) } else { install(view.mount(childContext)) }
  }

  final func install(_ node: Node) {
    content = own(node)
    gatherChildren()
  }

  func gatherChildren() {
    var members: [LayoutNode] = []
    members.reserveCapacity(max(children.count, 4))
    content.appendMembers(to: &members)
    setChildren(members, playsTransitions: isSettled)
  }

  override func membersChanged() { Scheduler.scheduleRegather(of: self) }

  override func regather() {
    gatherChildren()
    invalidateLayout()
  }

  override func forEachOwned(_ body: (Node) -> Void) { if let content { body(content) } }
  override func forEachChild(_ body: (LayoutNode) -> Void) { for child in drawOrder ?? children { body(child) } }
  override func forEachChildInReadingOrder(_ body: (LayoutNode) -> Void) { for child in children { body(child) } }
  override var soleChild: LayoutNode? { children.count == 1 ? children[0] : nil }

  /// Returns the children that were let go at once.
  @discardableResult final func setChildren(_ new: [LayoutNode], playsTransitions: Bool) -> [LayoutNode] {
    let (old, oldOrder): ([LayoutNode], [LayoutNode]) = (children, drawOrder ?? children)
    var released: [LayoutNode] = []
    children = new
    if !old.isEmpty {
      let kept: Set<ObjectIdentifier> = Set(new.lazy.map(ObjectIdentifier.init))
      for child in old where !kept.contains(ObjectIdentifier(child)) && child.layoutParent === self {
        if playsTransitions, presence == .shown, child.startTransition(isInsertion: false) {
          child.isLeaving = true
          graveyards[ObjectIdentifier(child)] = Scheduler.graveyard
          Scheduler.graveyard.hold()
        } else {
          release(child)
          released.append(child)
        }
      }
    }
    for child in new where child.layoutParent !== self || child.isLeaving {
      if child.isLeaving { (child.layoutParent as? ContainerNode)?.stopHolding(child) }
      adopt(child)
      if playsTransitions, presence == .shown {
        child.startTransition(isInsertion: true)
      } else if child.motion != nil {
        child.cancelTransition()
      }
    }
    orderChildren(after: oldOrder)
    announcePreferences(preferenceKeys)
    setNeedsDisplay()
    return released
  }

  /// Those that are leaving keep their old place in the order, and `zIndex` comes before both.
  private func orderChildren(after oldOrder: [LayoutNode]) {
    (drawOrder, knownChildIndex) = (nil, nil)
    if !graveyards.isEmpty {
      var order: [LayoutNode] = children
      for (index, child) in oldOrder.filter({ $0.layoutParent === self }).enumerated() where child.isLeaving {
        order.insert(child, at: min(index, order.count))
      }
      drawOrder = order
    }
    guard ZIndex.isInUse, (drawOrder ?? children).contains(where: { ZIndex.of($0) != 0 }) else { return }
    drawOrder = (drawOrder ?? children).map { ($0, ZIndex.of($0)) }.sorted { $0.1 < $1.1 }.map(\.0)
  }

  private func stopHolding(_ child: LayoutNode) {
    child.isLeaving = false
    graveyards.removeValue(forKey: ObjectIdentifier(child))?.release()
  }

  final func finishRemoving(_ child: LayoutNode) {
    if child.life == .alive { child.cancelTransition() }
    child.motion = nil
    release(child)
    stopHolding(child)
    // Many can finish in one frame, so they are swept out together.
    guard !needsSweep else { return }
    needsSweep = true
    Scheduler.schedule(.disappear) { [self] in
      needsSweep = false
      orderChildren(after: drawOrder ?? [])
      setNeedsDisplay()
    }
  }

  override func destroy() {
    super.destroy()
    for child in drawOrder ?? [] where child.isLeaving { finishRemoving(child) }
    (children, drawOrder, knownChildIndex) = ([], nil, nil)
  }

  // MARK: Culling

  private var childIndex: ChildIndex? {
    if knownChildIndex == nil, children.count > ChildIndex.threshold {
      knownChildIndex = ChildIndex(drawOrder ?? children)
    }
    return knownChildIndex
  }

  override var childrenBounds: Bounds { childIndex?.union ?? super.childrenBounds }
  override func paintBoundsChanged(of child: LayoutNode) { knownChildIndex?.invalidate(child) }

  override func draw(in builder: DisplayListBuilder) {
    if let childIndex { childIndex.draw(in: builder) } else { super.draw(in: builder) }
  }

  override func hitContent(at point: CGPoint) -> LayoutNode? {
    guard let childIndex else { return super.hitContent(at: point) }
    return childIndex.nodes(at: point).reduce(nil) { $1.hitTest(point) ?? $0 }
  }

  // MARK: Sizing

  /// What `size(for:)` caches.
  func measure(_ proposal: ProposedViewSize) -> CGSize { CGSize() }

  /// Drops what a subclass has worked out about the children.
  func forgetLayout() {}

  /// A container of one child has that child's priority.
  func combineTraits() -> LayoutTraits {
    children.count == 1 ? children[0].traits : LayoutTraits(hasGuides: children.contains { $0.traits.hasGuides })
  }

  func combineSpacing() -> ViewSpacing { children.reduce(.zero) { $0.union($1.spacing) } }

  final override func size(for proposal: ProposedViewSize) -> CGSize {
    for answer in answers where answer.proposal == proposal { return answer.size }
    let size: CGSize = measure(proposal)
    if answers.count < Self.cacheSize {
      if answers.isEmpty { answers.reserveCapacity(4) }
      answers.append((proposal, size))
    } else {
      answers[nextEviction] = (proposal, size)
      (nextEviction, hasUncheckedAnswer) = ((nextEviction + 1) % Self.cacheSize, true)
    }
    return size
  }

  final override var traits: LayoutTraits {
    let traits: LayoutTraits = knownTraits ?? combineTraits()
    knownTraits = traits
    return traits
  }

  final override var spacing: ViewSpacing {
    let spacing: ViewSpacing = knownSpacing ?? combineSpacing()
    knownSpacing = spacing
    return spacing
  }

  final override func explicitGuide(_ key: AlignmentKey, size: CGSize, proposal: ProposedViewSize) -> CGFloat? {
    guard key.isBaseline || traits.hasGuides else { return nil }
    hasUncheckedAnswer = true
    return guideOfChildren(key, size: size, proposal: proposal)
  }

  func guideOfChildren(_ key: AlignmentKey, size: CGSize, proposal: ProposedViewSize) -> CGFloat? {
    // A container's edges and centre are its own, wherever its children say that theirs are.
    if case .fraction = key.kind, children.count > 1 { return nil }
    return super.explicitGuide(key, size: size, proposal: proposal)
  }

  final override func revalidateLayout() -> Bool {
    let old: [(proposal: ProposedViewSize, size: CGSize)] = answers
    let (oldTraits, oldSpacing, isCheckable): (LayoutTraits?, ViewSpacing?, Bool) = (
      knownTraits, knownSpacing, !hasUncheckedAnswer
    )
    (answers, nextEviction, hasUncheckedAnswer, knownTraits, knownSpacing) = ([], 0, false, nil, nil)
    forgetLayout()
    if isLayoutBoundary { return true }
    return isCheckable && isPlaced && oldTraits.map { $0 == traits } ?? true && oldSpacing.map { $0 == spacing } ?? true
      && old.allSatisfy { size(for: $0.proposal) == $0.size }
  }
}

/// Content that a node treats as one child. Several members are stacked.
@MainActor struct SoleChild {
  enum Stacking {
    case vertical, depth
  }

  let node: LayoutNode
  /// The root of the subtree, for `forEachOwned`.
  let owned: Node
  private let content: Node

  init(_ view: some View, in owner: LayoutNode, stacking: Stacking) {
    content = view.mount(owner.childContext.deeper)
    if let member = content.fixedMember {
      (node, owned) = (member, content)
    } else {
      let container: ContainerNode =
        stacking == .depth ? ZStackNode(owner.childContext) : StackNode(.vertical, owner.childContext)
      container.install(content)
      (node, owned) = (container, container)
    }
    owner.own(owned)
    owner.adopt(node)
  }

  func update(_ view: some View) { view.update(content) }
}

private enum ZIndex {
  /// Spares apps that never use it a search of each child.
  @MainActor static var isInUse: Bool = false

  @MainActor static func of(_ node: LayoutNode) -> Double {
    node.containerValue(for: ObjectIdentifier(ZIndex.self))?.value(as: Double.self) ?? 0
  }
}

extension View {
  /// Draws the view in front of siblings with a lower index.
  public func zIndex(_ value: Double) -> some View {
    ZIndex.isInUse = true
    return containerValue(value, for: ZIndex.self)
  }
}
