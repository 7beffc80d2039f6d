/// Whether a layout node is part of what a window shows.
enum Presence: UInt8, Comparable {
  case detached
  /// Laid out and heard through preferences, but not on screen, as a covered page is.
  case hidden
  case shown

  static func < (a: Presence, b: Presence) -> Bool { a.rawValue < b.rawValue }
}

/// Where a child goes in its parent, and the proposal that gave it that size.
struct Placement {
  var frame: CGRect
  var proposal: ProposedViewSize
}

/// What a parent needs to know about a child besides its size and spacing.
struct LayoutTraits: Equatable {
  var priority: Double = 0
  /// Whether anything inside sets an alignment guide other than a text baseline.
  var hasGuides: Bool = false
}

/// A node that takes up space. Layout nodes form a second tree, which is laid out, drawn and hit-tested.
/// A parent proposes a size, the child answers, and the parent places it.
class LayoutNode: Node {
  final var layoutParent: LayoutNode?
  /// In the parent's coordinates, with all animations finished.
  final var frame: CGRect = CGRect()
  final private(set) var proposal: ProposedViewSize = .unspecified
  final var motion: Motion?
  /// What `paintBounds` last was, unless that is out of date.
  final var knownPaintBounds: Bounds?
  /// Its place in its parent's `ChildIndex`, if that has one.
  final var indexSlot: Int32 = -1
  final var preferenceKeys: PreferenceMask = []
  /// The batch that first placed the node, or zero.
  private var placedBatch: Int = 0
  final private(set) var presence: Presence = .detached
  final var needsLayout: Bool = true
  final var isLayoutInvalid: Bool = false
  final var isObservingGeometry: Bool = false
  /// Whether it has been removed, and is only there to play its transition.
  final var isLeaving: Bool = false

  final override var fixedMember: LayoutNode? { self }
  final override var memberCount: Int { 1 }
  final override func member(at index: Int) -> LayoutNode { self }
  final override func appendMembers(to members: inout [LayoutNode]) { members.append(self) }

  // MARK: Children

  /// Visits the children back to front, including those that are leaving.
  func forEachChild(_ body: (LayoutNode) -> Void) {}

  func forEachChildInReadingOrder(_ body: (LayoutNode) -> Void) { forEachChild(body) }

  /// The presence that this node passes down.
  var childPresence: Presence { presence }

  func presenceChanged(from old: Presence) {}

  final func setPresence(_ new: Presence) {
    let old: Presence = presence
    guard new != old else { return }
    presence = new
    if new == .detached { (placedBatch, needsLayout) = (0, true) }
    // The next layout pass lets go of it.
    if new == .detached, isObservingGeometry { LayoutPass.geometryChanged() }
    let passed: Presence = childPresence
    forEachChild { if $0.layoutParent === self { $0.setPresence(passed) } }
    presenceChanged(from: old)
  }

  final func adopt(_ child: LayoutNode) {
    child.layoutParent = self
    child.setPresence(childPresence)
    if !child.preferenceKeys.isEmpty { announcePreferences(child.preferenceKeys) }
  }

  final func release(_ child: LayoutNode) {
    guard child.layoutParent === self else { return }
    child.setPresence(.detached)
    child.layoutParent = nil
  }

  override func destroy() {
    setPresence(.detached)
    super.destroy()
    if isLeaving { (layoutParent as? ContainerNode)?.finishRemoving(self) }
    // A modifier on a list keeps a wrapper for each member, which must go with it.
    if let wrapper = layoutParent, wrapper.isListWrapper, wrapper.life != .destroyed {
      wrapper.parent?.forgetRetired(wrapper)
      wrapper.destroy()
    }
    (layoutParent, motion) = (nil, nil)
  }

  var isListWrapper: Bool { false }

  /// The view inside all modifiers.
  var innermost: LayoutNode { self }

  /// The child, if this node is no more than a shell around one.
  var soleChild: LayoutNode? { nil }

  func containerValue(for key: ObjectIdentifier) -> StoredValue? { nil }

  /// The key's value in this subtree, or nil if nothing there writes it.
  func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
    var value: Key.Value?
    let mask: PreferenceMask = .of(key)
    forEachChild { if !$0.isLeaving { Key.combine(&value, with: $0, mask: mask) } }
    return value
  }

  func preferencesChanged(_ keys: PreferenceMask) {}

  // MARK: Layout

  func size(for proposal: ProposedViewSize) -> CGSize { CGSize() }

  /// Says where each child goes if this node has `size`, which was its answer to `proposal`.
  func arrange(size: CGSize, proposal: ProposedViewSize, _ place: (LayoutNode, Placement) -> Void) {}

  func layoutChildren() { arrange(size: frame.size, proposal: proposal) { $0.place($1) } }

  var traits: LayoutTraits { LayoutTraits() }
  var spacing: ViewSpacing { ViewSpacing() }

  /// The axis along which this node stacks its children, which spacers and dividers follow.
  var stackAxis: Axis? { nil }

  /// Whether everything inside goes along with this node's movement, whatever its own animation.
  var isGeometryGroup: Bool { layoutParent is LazyNode }

  /// Whether nothing inside can change this node's size.
  var isLayoutBoundary: Bool { false }

  /// Forgets what was worked out. Returns whether every answer that the parent has had is still the same.
  func revalidateLayout() -> Bool { isLayoutBoundary }

  func explicitGuide(_ key: AlignmentKey, size: CGSize, proposal: ProposedViewSize) -> CGFloat? {
    guard key.isBaseline || traits.hasGuides else { return nil }
    var values: [CGFloat] = []
    arrange(size: size, proposal: proposal) { child, placement in
      guard let value = child.explicitGuide(key, size: placement.frame.size, proposal: placement.proposal) else {
        return
      }
      values.append(placement.frame.origin[key.axis] + value)
    }
    return key.combine(values)
  }

  final func guide(_ key: AlignmentKey, size: CGSize, proposal: ProposedViewSize) -> CGFloat {
    explicitGuide(key, size: size, proposal: proposal)
      ?? ViewDimensions(node: self, size: size, proposal: proposal).defaultValue(key)
  }

  /// Sizes this node, and lines it up in a rectangle at the origin. `host` supplies the rectangle's explicit guides.
  final func placement(
    for proposal: ProposedViewSize, in bounds: CGSize, alignment: Alignment, host: (LayoutNode, ProposedViewSize)? = nil
  ) -> Placement {
    let size: CGSize = size(for: proposal)
    func offset(_ key: AlignmentKey) -> CGFloat {
      let line: CGFloat =
        host.map { $0.guide(key, size: bounds, proposal: $1) }
        ?? ViewDimensions(node: nil, size: bounds, proposal: proposal).defaultValue(key)
      return line - guide(key, size: size, proposal: proposal)
    }
    return Placement(
      frame: CGRect(
        origin: CGPoint(x: offset(alignment.horizontal.key), y: offset(alignment.vertical.key)), size: size),
      proposal: proposal)
  }

  /// Whether the node was on screen before this batch, so that a change to it can animate.
  final var isSettled: Bool { placedBatch != 0 && placedBatch != Scheduler.batch }
  final var isPlaced: Bool { placedBatch != 0 }

  final func place(_ placement: Placement) {
    var new: Vector4 = Vector4(layoutParent?.mirrored(placement.frame) ?? placement.frame)
    if !new.values.sum().isFinite { new.values.replace(with: 0, where: .!(new.values * 0 .== 0)) }
    let old: Vector4 = Vector4(frame)
    if new != old {
      if isSettled, let animation = layoutTransaction.animation {
        makeMotion().move(self, by: old - new, with: animation)
      } else if motion?.frame.span == .endless {
        motion?.frame.stop()
      }
      frame = new.rect
      needsLayout = needsLayout || new.values.highHalf != old.values.highHalf
      setNeedsDisplay()
      LayoutPass.geometryChanged()
    }
    if placedBatch == 0 { placedBatch = Scheduler.batch }
    guard needsLayout || placement.proposal != proposal else { return }
    proposal = placement.proposal
    layOut()
  }

  final func layOut() {
    needsLayout = false
    layoutChildren()
    setNeedsDisplay()
  }

  /// Says that this node's size, or where its children go, may have changed.
  final func invalidateLayout() {
    guard !isLayoutInvalid else { return }
    isLayoutInvalid = true
    LayoutPass.invalidate(self)
  }

  // MARK: Geometry

  /// From the children's coordinates to this node's, if they differ: an offset, a rotation, a scroll position.
  func childTransform(isPresented: Bool) -> CGAffineTransform? { nil }

  /// The safe area that a child is in, in this node's coordinates.
  func safeRegion(for child: LayoutNode) -> SafeRegion { inheritedSafeRegion }

  /// The part of the children's coordinates that can be seen.
  var viewport: Bounds {
    let visible: Bounds = layoutParent?.viewport.offset(by: frame.origin.negated) ?? .empty
    return childTransform(isPresented: false).map { visible.applying($0.inverted()) } ?? visible
  }

  /// Called after layout on a node that observes geometry, if anything has moved.
  func geometryMayHaveChanged() {}

  // MARK: Drawing and input

  /// Contains all that the node draws or can be hit at, in its own coordinates.
  var contentBounds: Bounds {
    let bounds: Bounds = childrenBounds
    return (childTransform(isPresented: true).map(bounds.applying) ?? bounds).union(Bounds(presentedFrame.size))
  }

  var childrenBounds: Bounds {
    var bounds: Bounds = .empty
    forEachChild { bounds = bounds.union($0.paintBounds) }
    return bounds
  }

  func paintBoundsChanged(of child: LayoutNode) {}

  func draw(in builder: DisplayListBuilder) { forEachChild { $0.render(in: builder) } }

  /// The innermost node at a point in this node's coordinates.
  func hitContent(at point: CGPoint) -> LayoutNode? {
    let point: CGPoint = childTransform(isPresented: true).map { point.applying($0.inverted()) } ?? point
    var hit: LayoutNode?
    forEachChild { hit = $0.hitTest(point) ?? hit }
    return hit
  }

  /// Whether input, focus and assistive technology pass over this subtree.
  var isInert: Bool { false }

  /// `transform` leads from this node's coordinates to the window's.
  func describe(to elements: inout [SemanticElement], transform: CGAffineTransform) {
    let inner: CGAffineTransform = childTransform(isPresented: true)?.concatenating(transform) ?? transform
    forEachChildInReadingOrder { $0.appendSemantics(to: &elements, transform: inner) }
  }

  override func animationAdvanced() {
    setNeedsDisplay()
    motion?.transition?.absence.zoom?.source?.setNeedsDisplay()
    if isLeaving, motion?.transition?.amount.isAnimating != true {
      (layoutParent as? ContainerNode)?.finishRemoving(self)
    }
  }
}

/// A layout node around one other: what most modifiers make. Left as it is, it changes nothing.
class WrapperNode: LayoutNode {
  final var child: LayoutNode
  /// The modified view's node, unless something else owns it.
  final var content: Node?

  init(wrapping child: LayoutNode, _ context: NodeContext) {
    self.child = child
    super.init(context)
    adopt(child)
  }

  override func forEachOwned(_ body: (Node) -> Void) { if let content { body(content) } }
  override func forEachChild(_ body: (LayoutNode) -> Void) { body(child) }
  override var isListWrapper: Bool { content == nil }
  override var innermost: LayoutNode { child.innermost }
  override var soleChild: LayoutNode? { child }
  override func containerValue(for key: ObjectIdentifier) -> StoredValue? { child.containerValue(for: key) }
  override func size(for proposal: ProposedViewSize) -> CGSize { child.size(for: proposal) }
  override var traits: LayoutTraits { child.traits }
  override var spacing: ViewSpacing { child.spacing }
  override var stackAxis: Axis? { layoutParent?.stackAxis }

  override func arrange(size: CGSize, proposal: ProposedViewSize, _ place: (LayoutNode, Placement) -> Void) {
    place(child, Placement(frame: CGRect(origin: CGPoint(), size: size), proposal: proposal))
  }
}
