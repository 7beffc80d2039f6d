/// How a view comes and goes in an animated change.
public struct AnyTransition: @unchecked Sendable {
  /// How the view looks when it is not there.
  struct Absence: Equatable {
    var fades: Bool = false
    var scale: CGFloat = 1
    var anchor: UnitPoint = .center
    var offset: CGSize = .zero
    /// A further offset, in multiples of the view's own size.
    var travel: CGSize = .zero
    /// Set if a body has a part in it: whether that moves the view.
    var bodyMoves: Bool?
    /// Takes the place of all the rest, if the view asks for it.
    var zoom: ZoomLink?
    var animation: Animation??

    var moves: Bool { scale != 1 || offset != .zero || travel != .zero || bodyMoves == true }
    var isIdentity: Bool { !fades && !moves && bodyMoves == nil }

    func combined(with other: Absence) -> Absence {
      Absence(
        fades: fades || other.fades, scale: scale * other.scale, anchor: scale == 1 ? other.anchor : anchor,
        offset: offset.with(offset.animatableData + other.offset.animatableData),
        travel: travel.with(travel.animatableData + other.travel.animatableData),
        bodyMoves: bodyMoves == true ? true : other.bodyMoves ?? bodyMoves, animation: animation ?? other.animation)
    }

    func transform(_ amount: CGFloat, size: CGSize) -> CGAffineTransform {
      let factor: CGFloat = 1 + (scale - 1) * amount
      return CGAffineTransform(scaleX: factor, y: factor).around(anchor.point(in: size)).concatenating(
        CGAffineTransform(
          translationX: (offset.width + travel.width * size.width) * amount,
          y: (offset.height + travel.height * size.height) * amount))
    }
  }

  /// The parts that need a body to run.
  indirect enum Custom {
    case one(any Transition)
    case modifier(any ModifierPair)
    case both(Custom, Custom)
    case only(TransitionPhase, Custom)

    @MainActor func apply(to view: some View, phase: TransitionPhase) -> any View {
      switch self {
      case .one(let transition): transition.apply(content: view, phase: phase)
      case .modifier(let pair): pair.apply(to: view, isActive: !phase.isIdentity)
      case .both(let first, let second): second.apply(toAny: first.apply(to: view, phase: phase), phase: phase)
      case .only(let own, let base): base.apply(to: view, phase: phase == own ? phase : .identity)
      }
    }

    @MainActor private func apply(toAny view: any View, phase: TransitionPhase) -> any View {
      apply(to: view, phase: phase)
    }

    static func joining(_ first: Custom?, _ second: Custom?) -> Custom? {
      guard let first, let second else { return first ?? second }
      return .both(first, second)
    }
  }

  var insertion: Absence
  var removal: Absence
  var custom: Custom?

  private init(_ absence: Absence, custom: Custom? = nil) {
    (insertion, removal, self.custom) = (absence, absence, custom)
  }

  /// Hides the type of a transition.
  @MainActor @preconcurrency public init<T: Transition>(_ transition: T) {
    self =
      (transition as? any NativeTransition)?.erased
      ?? AnyTransition(Absence(bodyMoves: T.properties.hasMotion), custom: .one(transition))
  }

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

  /// Animates between a modifier for when the view is not there, and one for when it is.
  public static func modifier<E: ViewModifier>(active: E, identity: E) -> AnyTransition {
    AnyTransition(Absence(bodyMoves: true), custom: .modifier(Pair(active: active, identity: identity)))
  }

  /// One transition for coming, and another for going.
  public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition {
    var transition: AnyTransition = insertion
    transition.removal = removal.removal
    transition.custom = .joining(
      insertion.custom.map { .only(.willAppear, $0) }, removal.custom.map { .only(.didDisappear, $0) })
    return transition
  }

  /// Both transitions at once.
  public func combined(with other: AnyTransition) -> AnyTransition {
    var transition: AnyTransition = AnyTransition(
      insertion.combined(with: other.insertion), custom: .joining(custom, other.custom))
    transition.removal = removal.combined(with: other.removal)
    return transition
  }

  /// The transition with an animation of its own, which plays whatever the transaction.
  public func animation(_ animation: Animation?) -> AnyTransition {
    var transition: AnyTransition = self
    (transition.insertion.animation, transition.removal.animation) = (.some(animation), .some(animation))
    return transition
  }

  /// The transition, unless a view inside asks for a zoom.
  package func orZoom(_ link: ZoomLink) -> AnyTransition {
    var transition: AnyTransition = self
    (transition.insertion.zoom, transition.removal.zoom) = (link, link)
    return transition
  }
}

protocol ModifierPair {
  @MainActor func apply(to view: some View, isActive: Bool) -> any View
}

private struct Pair<Modifier: ViewModifier>: ModifierPair {
  let active: Modifier
  let identity: Modifier

  func apply(to view: some View, isActive: Bool) -> any View { view.modifier(isActive ? active : identity) }
}
