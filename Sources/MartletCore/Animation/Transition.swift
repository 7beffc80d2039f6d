/// How a view comes and goes in an animated change.
public struct AnyTransition: Equatable, Sendable {
  /// How the view looks when it is not there.
  struct Absence: Equatable {
    var fades: Bool = false
    var scale: CGFloat = 1
    var anchor: UnitPoint = .center
    var offset: CGSize = .zero
    /// A further offset, in multiples of the view's own size.
    var travel: CGSize = .zero
    var animation: Animation??

    var isIdentity: Bool { !fades && scale == 1 && offset == .zero && travel == .zero }

    func combined(with other: Absence) -> Absence {
      Absence(
        fades: fades || other.fades, scale: scale * other.scale, anchor: scale == 1 ? other.anchor : anchor,
        offset: CGSize(width: offset.width + other.offset.width, height: offset.height + other.offset.height),
        travel: CGSize(width: travel.width + other.travel.width, height: travel.height + other.travel.height),
        animation: animation ?? other.animation)
    }

    func transform(_ amount: CGFloat, size: CGSize) -> CGAffineTransform {
      let factor: CGFloat = 1 + (scale - 1) * amount
      return CGAffineTransform(scaleX: factor, y: factor).around(anchor.point(in: size)).concatenating(
        CGAffineTransform(
          translationX: (offset.width + travel.width * size.width) * amount,
          y: (offset.height + travel.height * size.height) * amount))
    }
  }

  var insertion: Absence
  var removal: Absence

  private init(_ absence: Absence) { (insertion, removal) = (absence, absence) }

  /// No transition: the view comes and goes at once.
  public static var identity: AnyTransition { AnyTransition(Absence()) }
  /// Fades in and out.
  public static var opacity: AnyTransition { AnyTransition(Absence(fades: true)) }
  /// Grows from nothing, and shrinks to it.
  public static var scale: AnyTransition { scale(scale: 0) }
  /// Comes in from the leading edge, and leaves by the trailing one.
  public static var slide: AnyTransition { asymmetric(insertion: move(edge: .leading), removal: move(edge: .trailing)) }

  /// Grows from a scale, and shrinks to it.
  public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition {
    AnyTransition(Absence(scale: scale, anchor: anchor))
  }

  /// Moves from an offset, and back to it.
  public static func offset(_ offset: CGSize) -> AnyTransition { AnyTransition(Absence(offset: offset)) }

  /// Moves from an offset, and back to it.
  public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> AnyTransition { offset(CGSize(width: x, height: y)) }

  /// Moves by the view's own size, from an edge and back to it.
  public static func move(edge: Edge) -> AnyTransition { AnyTransition(Absence(travel: edge.direction)) }

  /// Moves and fades in from an edge, and out by the opposite one.
  public static func push(from edge: Edge) -> AnyTransition {
    var transition: AnyTransition = move(edge: edge).combined(with: .opacity)
    transition.removal.travel = CGSize(width: -edge.direction.width, height: -edge.direction.height)
    return transition
  }

  /// One transition for coming, and another for going.
  public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition {
    var transition: AnyTransition = insertion
    transition.removal = removal.removal
    return transition
  }

  /// Both transitions at once.
  public func combined(with other: AnyTransition) -> AnyTransition {
    .asymmetric(
      insertion: AnyTransition(insertion.combined(with: other.insertion)),
      removal: AnyTransition(removal.combined(with: other.removal)))
  }

  /// The transition with an animation of its own, which plays whatever the transaction.
  public func animation(_ animation: Animation?) -> AnyTransition {
    var transition: AnyTransition = self
    (transition.insertion.animation, transition.removal.animation) = (.some(animation), .some(animation))
    return transition
  }
}

extension View {
  /// Sets how this view is inserted and removed.
  public func transition(_ t: AnyTransition) -> some View { containerValue(t, for: AnyTransition.self) }
}

/// A transition that is playing on a node.
@MainActor struct ActiveTransition {
  var absence: AnyTransition.Absence
  /// From 0, when the view is fully there, to 1.
  var amount: Animated<Double>
}

extension LayoutNode {
  /// Starts the node's transition, if the change is animated. Returns whether it did.
  @discardableResult final func startTransition(isInsertion: Bool) -> Bool {
    let transition: AnyTransition =
      ContainerValues(member: self).value(AnyTransition.self, for: AnyTransition.self) ?? .opacity
    let absence: AnyTransition.Absence = isInsertion ? transition.insertion : transition.removal
    guard !absence.isIdentity, let animation = absence.animation ?? transitionSource.transaction.animation else {
      motion?.transition = nil
      return false
    }
    let running: ActiveTransition? = motion?.transition.flatMap { $0.amount.isAnimating ? $0 : nil }
    var active: ActiveTransition = running ?? ActiveTransition(absence: absence, amount: Animated(isInsertion ? 1 : 0))
    active.amount.set(isInsertion ? 0 : 1, in: self, animation: animation)
    makeMotion().transition = active
    if running == nil { Motion.holdStill(self, isLeaving: !isInsertion) }
    setNeedsDisplay()
    return true
  }

  /// The node that was really inserted or removed, inside any modifiers that apply to a whole list.
  private var transitionSource: LayoutNode {
    if let wrapper = self as? WrapperNode, wrapper.content == nil { wrapper.child.transitionSource } else { self }
  }
}
