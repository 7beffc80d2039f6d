extension ScrollNode {
  /// The part that is inside its margins, from the leading edge.
  var room: CGRect { CGRect(origin: .zero, size: frame.size).inset(by: options.margins) }

  /// Where a descendant, or a part of it, is now, from the leading edge.
  func rect(of node: LayoutNode, part: Bounds? = nil) -> CGRect {
    mirrored((part ?? Bounds(node.frame.size)).applying(node.transform(to: self, isPresented: false)).rect)
  }

  func shows(_ node: LayoutNode, atLeast share: Double) -> Bool {
    let (own, seen): (Bounds, Bounds) = (Bounds(rect(of: node)), Bounds(frame.size))
    guard own.area > 0 else { return seen.outset(by: 0.5).contains(own.rect.origin) }
    return own.intersects(seen) && own.intersection(seen).area >= min(own.area, seen.area) * share - 1e-6
  }

  /// The offset that lines a rectangle's anchor up with its own, or else the nearest that shows the rectangle.
  func offset(revealing target: CGRect, anchor: UnitPoint?) -> CGPoint {
    var wanted: CGPoint = offset.offset(by: stretch)
    for axis in Axis.allCases {
      let near: CGFloat = target.origin[axis] - room.origin[axis]
      let far: CGFloat = near + target.size[axis] - room.size[axis]
      wanted[axis] += anchor.map { near + (far - near) * (axis == .vertical ? $0.y : $0.x) } ?? min(near, max(0, far))
    }
    return wanted
  }

  /// Lines a descendant's anchor up with its own, or else scrolls as little as shows it and a margin around it.
  func reveal(_ node: LayoutNode, part: Bounds? = nil, anchor: UnitPoint? = nil, margin: CGFloat = 20) {
    let target: CGRect = rect(
      of: node, part: (part ?? Bounds(node.frame.size)).outset(by: options.behavior == nil ? margin : 0))
    let wanted: CGPoint = clamped(offset(revealing: target, anchor: anchor))
    guard wanted != offset else { return }
    // What the focus moves to is shown at a place where a person could have left it.
    let way: CGPoint = wanted.relative(to: offset)
    let velocity: CGPoint = CGPoint(x: way.x == 0 ? 0 : copysign(400, way.x), y: way.y == 0 ? 0 : copysign(400, way.y))
    scroll(
      to: margin == 0 ? wanted : restingOffset(near: wanted, from: offset, velocity: velocity, isStep: true),
      isByUser: margin > 0)
  }
}

extension Node {
  /// Scrolls the scroll views in this subtree to the view with an identifier.
  final func scroll(to id: some Hashable, anchor: UnitPoint?, with transaction: Transaction) {
    let anchor: UnitPoint? = anchor ?? transaction.scrollTargetAnchor
    guard let animation = transaction.animation else { return jump(to: id, anchor: anchor, attempts: 4) }
    Scheduler.followUp(in: graph, with: transaction) { [self] in
      Scheduler.atEndOfBatch { [self] in
        // The change that adds the view may still be to come.
        if !glide(to: id, anchor: anchor, with: animation) {
          Scheduler.schedule(.appear) { [self] in _ = glide(to: id, anchor: anchor, with: animation) }
        }
      }
    }
  }

  /// Lazy rows have only estimated places, so it takes a layout or two to get there.
  private func jump(to id: some Hashable, anchor: UnitPoint?, attempts: Int) {
    guard attempts > 0, life == .alive else { return }
    Scheduler.wake(graph)
    Scheduler.schedule(.appear) { [self] in
      guard life == .alive, let (owner, index) = member(identifiedBy: id) else {
        return jump(to: id, anchor: anchor, attempts: attempts - 1)
      }
      let target: LayoutNode = owner.member(at: index)
      var settled: UnitPoint? = anchor
      if target.presence != .detached {
        for scrollView in scrollViews(around: target) {
          scrollView.reveal(target, anchor: anchor, margin: 0)
        }
      } else if let (lazy, line) = lazyLine(of: owner.memberID(at: index)) {
        settled = anchor ?? lazy.edge(toward: line)
        lazy.jump(toLine: line)
      }
      jump(to: id, anchor: settled, attempts: attempts - 1)
    }
  }

  /// Returns whether there is such a view.
  private func glide(to id: some Hashable, anchor: UnitPoint?, with animation: Animation) -> Bool {
    guard life == .alive, let (owner, index) = member(identifiedBy: id) else { return false }
    let lazy: (node: LazyNode, line: Int)? =
      owner.member(at: index).isPlaced ? nil : lazyLine(of: owner.memberID(at: index))
    let (anchor, identity): (UnitPoint?, MemberID) = (
      anchor ?? lazy.map { $0.edge(toward: $1) }, owner.memberID(at: index)
    )
    for scrollView in scrollViews(around: lazy?.node ?? owner.member(at: index)) {
      scrollView.scrolling.seek(with: animation) { [unowned scrollView] in
        guard owner.life == .alive, index < owner.memberCount, owner.memberID(at: index) == identity,
          case let target = owner.member(at: index)
        else { return nil }
        let rect: CGRect? =
          target.isPlaced
          ? scrollView.rect(of: target) : lazy.map { scrollView.rect(of: $0, part: $0.estimatedBounds(ofLine: $1)) }
        return rect.map { scrollView.offset(revealing: $0, anchor: anchor) }
      }
    }
    return true
  }

  /// The nearest one, and any others that are in this subtree.
  private func scrollViews(around target: LayoutNode) -> [ScrollNode] {
    let all: [ScrollNode] = target.ancestry.dropFirst().compactMap { $0 as? ScrollNode }
    return all.prefix(1)
      + all.dropFirst().filter { sequence(first: $0 as Node, next: \.parent).contains { $0 === self } }
  }

  private func lazyLine(of member: MemberID) -> (node: LazyNode, line: Int)? {
    var found: (node: LazyNode, line: Int)? = (self as? LazyNode).flatMap { lazy in
      lazy.line(of: member).map { (lazy, $0) }
    }
    forEachOwned { found = found ?? $0.lazyLine(of: member) }
    return found
  }
}
