/// Where a node is drawn now, part-way through any animations.
extension LayoutNode {
  final func makeMotion() -> Motion {
    let made: Motion = motion ?? Motion()
    motion = made
    return made
  }

  final var presentedFrame: CGRect {
    guard let animator = motion?.frame, animator.isRunning else { return frame }
    return (Vector4(frame) + animator.displacement).rect
  }

  private var zoom: Zoom? {
    guard let transition = motion?.transition, let link = transition.absence.zoom, transition.amount.isAnimating else {
      return nil
    }
    return Zoom(self, link: link, amount: transition.amount.value)
  }

  private var transitionEffect: (transform: CGAffineTransform, opacity: Double)? {
    guard let transition = motion?.transition, case let size = presentedFrame.size else { return nil }
    if let zoom { return (zoom.transform, zoom.opacity) }
    return transition.effect(size: size).map { (mirrored($0.transform, width: size.width), $0.opacity) }
  }

  /// From this node's coordinates to those of its parent's children.
  private func transformToParent(isPresented: Bool) -> CGAffineTransform {
    let origin: CGPoint = isPresented ? presentedFrame.origin : frame.origin
    let placed: CGAffineTransform = CGAffineTransform(translationX: origin.x, y: origin.y)
    return isPresented ? transitionEffect?.transform.concatenating(placed) ?? placed : placed
  }

  /// From this node's coordinates to those of an ancestor, or of the window.
  final func transform(to ancestor: LayoutNode? = nil, isPresented: Bool) -> CGAffineTransform {
    var (transform, node): (CGAffineTransform, LayoutNode) = (.identity, self)
    while node !== ancestor, let parent = node.layoutParent {
      transform = transform.concatenating(node.transformToParent(isPresented: isPresented))
      if let inner = parent.childTransform(isPresented: isPresented) { transform = transform.concatenating(inner) }
      node = parent
    }
    return transform
  }

  /// This node, then its parent, and so on up to the root.
  final var ancestry: some Sequence<LayoutNode> { sequence(first: self) { $0.layoutParent } }

  /// `contentBounds`, in the parent's coordinates.
  final var paintBounds: Bounds {
    if let knownPaintBounds { return knownPaintBounds }
    let own: Bounds = contentBounds
    let bounds: Bounds =
      motion == nil ? own.offset(by: frame.origin) : own.applying(transformToParent(isPresented: true))
    knownPaintBounds = bounds
    return bounds
  }

  final func setNeedsDisplay() {
    var next: LayoutNode? = self
    while let node = next, node.knownPaintBounds != nil {
      node.knownPaintBounds = nil
      next = node.layoutParent
      if node.indexSlot >= 0 { next?.paintBoundsChanged(of: node) }
    }
    if !graph.needsDisplay, presence != .detached { graph.setNeedsDisplay() }
  }

  /// Adds what is visible of this subtree to a display list.
  final func render(in builder: DisplayListBuilder) {
    let outer: CGPoint = builder.offset
    guard paintBounds.offset(by: outer).intersects(builder.visible) else { return }
    builder.offset = outer.offset(by: presentedFrame.origin)
    if let zoom {
      zoom.draw(in: builder)
    } else if let (transform, opacity) = transitionEffect {
      builder.withTransform(transform) {
        if opacity < 1, layoutParent is LazyNode { drawGround(opacity: opacity, in: builder) }
        builder.withOpacity(opacity) { draw(in: builder) }
      }
    } else {
      draw(in: builder)
    }
    builder.offset = outer
  }

  /// The innermost node at a point in the parent's coordinates.
  final func hitTest(_ point: CGPoint) -> LayoutNode? {
    guard paintBounds.contains(point), !isLeaving, !isInert else { return nil }
    return hitContent(at: point.applying(transformToParent(isPresented: true).inverted()))
  }

  final func appendSemantics(to elements: inout [SemanticElement], transform: CGAffineTransform) {
    guard !isLeaving, !isInert else { return }
    describe(to: &elements, transform: transformToParent(isPresented: true).concatenating(transform))
  }
}
