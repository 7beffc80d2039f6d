/// A transition that is playing on a node.
@MainActor struct ActiveTransition {
  var absence: AnyTransition.Absence
  /// From 0, when the view is fully there, to 1.
  var amount: Animated<Double>
  /// An insertion that was cut short by another kind of removal, and that plays on under it.
  var arrival: (absence: AnyTransition.Absence, amount: Animated<Double>)?

  /// Nil once the view is fully there.
  func effect(size: CGSize) -> (transform: CGAffineTransform, opacity: Double)? {
    let (own, earlier): (Double, Double) = (amount.value, arrival?.amount.value ?? 0)
    guard own != 0 || earlier != 0 else { return nil }
    return (
      (arrival?.absence.transform(earlier, size: size) ?? .identity).concatenating(absence.transform(own, size: size)),
      (absence.fades ? 1 - own : 1) * (arrival?.absence.fades == true ? 1 - earlier : 1)
    )
  }
}

extension LayoutNode {
  /// Starts the node's transition, if the change is animated. Returns whether it did.
  @discardableResult final func startTransition(isInsertion: Bool) -> Bool {
    let host: TransitionNode? = TransitionNode.of(self)
    let transition: AnyTransition = host?.transition ?? .opacity
    var absence: AnyTransition.Absence = isInsertion ? transition.insertion : transition.removal
    guard !absence.isIdentity,
      let animation = absence.animation ?? host?.transaction.animation ?? transitionSource.transaction.animation
    else {
      cancelTransition()
      return false
    }
    if absence.moves, environment.accessibilityReduceMotion { absence = AnyTransition.opacity.insertion }
    let running: ActiveTransition? = motion?.transition.flatMap { $0.amount.isAnimating ? $0 : nil }
    var active: ActiveTransition = running ?? ActiveTransition(absence: absence, amount: Animated(isInsertion ? 1 : 0))
    if let running, !isInsertion, running.absence != absence {
      active = ActiveTransition(absence: absence, amount: Animated(0), arrival: (running.absence, running.amount))
    }
    active.amount.set(isInsertion ? 0 : 1, in: self, animation: animation)
    makeMotion().transition = active
    if running == nil || !isInsertion { Motion.holdStill(self, isLeaving: !isInsertion) }
    setNeedsDisplay()
    guard let host, active.absence.bodyMoves != nil else { return true }
    if isInsertion, running == nil {
      host.show(.willAppear, with: nil)
      var next: Transaction = transaction
      next.animation = animation
      Scheduler.followUp(in: graph, with: next) { [self] in if !isLeaving { host.show(.identity, with: animation) } }
    } else {
      host.show(isInsertion ? .identity : .didDisappear, with: animation)
    }
    return true
  }

  final func cancelTransition() {
    guard var stopped = motion?.transition.take() else { return }
    stopped.amount.set(0, in: self, animation: nil)
    TransitionNode.of(self)?.show(.identity, with: nil)
    setNeedsDisplay()
  }

  /// A node that is leaving has no part in its container's layout, but its transition's body may still change its own.
  final func resizeInPlace() {
    let (old, size): (CGRect, CGSize) = (layoutParent?.mirrored(frame) ?? frame, size(for: proposal))
    place(
      Placement(
        frame: CGRect(origin: CGPoint(x: old.midX - size.width / 2, y: old.midY - size.height / 2), size: size),
        proposal: proposal))
  }

  /// The node that was really inserted or removed, inside any modifiers that apply to a whole list.
  private var transitionSource: LayoutNode {
    if let wrapper = self as? WrapperNode, wrapper.content == nil { wrapper.child.transitionSource } else { self }
  }

  /// Whether this node, or one around it, is coming or going.
  final var isInTransition: Bool { ancestry.contains { $0.motion?.transition?.amount.isAnimating == true } }
}
