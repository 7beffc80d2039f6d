extension NativeTransition {
  /// What the engine would do, for a transition of the app's own that is built on this one.
  fileprivate func standardBody(_ content: some View, _ phase: TransitionPhase) -> some View {
    let absence: AnyTransition.Absence =
      phase.isIdentity ? .init() : phase == .willAppear ? erased.insertion : erased.removal
    return content.scaleEffect(absence.scale, anchor: erased.insertion.anchor).offset(absence.offset)
      .visualEffect { $0.offset(x: absence.travel.width * $1.size.width, y: absence.travel.height * $1.size.height) }
      .opacity(absence.fades ? 0 : 1)
  }
}

/// No transition: the view comes and goes at once.
public struct IdentityTransition: Transition, NativeTransition {
  /// Creates the transition.
  public init() {}

  public static var properties: TransitionProperties { TransitionProperties(hasMotion: false) }
  var erased: AnyTransition { .identity }
  public func body(content: Content, phase: TransitionPhase) -> Content { content }
}

/// Fades in and out.
public struct OpacityTransition: Transition, NativeTransition {
  /// Creates the transition.
  public init() {}

  public static var properties: TransitionProperties { TransitionProperties(hasMotion: false) }
  var erased: AnyTransition { .opacity }
  public func body(content: Content, phase: TransitionPhase) -> some View { standardBody(content, phase) }
}

/// Comes in from the leading edge, and leaves by the trailing one.
public struct SlideTransition: Transition, NativeTransition {
  /// Creates the transition.
  public init() {}

  var erased: AnyTransition { .slide }
  public func body(content: Content, phase: TransitionPhase) -> some View { standardBody(content, phase) }
}

/// Grows from a scale, and shrinks to it.
public struct ScaleTransition: Transition, NativeTransition {
  /// The scale when the view is not there.
  public var scale: Double
  /// The point that stays still.
  public var anchor: UnitPoint

  /// Creates the transition.
  public init(_ scale: Double, anchor: UnitPoint = .center) { (self.scale, self.anchor) = (scale, anchor) }

  var erased: AnyTransition { .scale(scale: scale, anchor: anchor) }
  public func body(content: Content, phase: TransitionPhase) -> some View { standardBody(content, phase) }
}

/// Moves from an offset, and back to it.
public struct OffsetTransition: Transition, NativeTransition {
  /// The offset when the view is not there.
  public var offset: CGSize

  /// Creates the transition.
  public init(_ offset: CGSize) { self.offset = offset }

  var erased: AnyTransition { .offset(offset) }
  public func body(content: Content, phase: TransitionPhase) -> some View { standardBody(content, phase) }
}

/// Moves by the view's own size, from an edge and back to it.
public struct MoveTransition: Transition, NativeTransition {
  /// The edge.
  public var edge: Edge

  /// Creates the transition.
  public init(edge: Edge) { self.edge = edge }

  var erased: AnyTransition { .move(edge: edge) }
  public func body(content: Content, phase: TransitionPhase) -> some View { standardBody(content, phase) }
}

/// Moves and fades in from an edge, and out by the opposite one.
public struct PushTransition: Transition, NativeTransition {
  /// The edge that it comes from.
  public var edge: Edge

  /// Creates the transition.
  public init(edge: Edge) { self.edge = edge }

  var erased: AnyTransition { .push(from: edge) }
  public func body(content: Content, phase: TransitionPhase) -> some View { standardBody(content, phase) }
}

/// Blurs, fades and scales a view as it comes and goes.
public struct BlurReplaceTransition: Transition {
  /// Which way a view that goes is scaled.
  public struct Configuration: Equatable, Sendable {
    fileprivate let removalScale: CGFloat

    /// Down, or up. A view that comes always grows.
    public static let downUp: Self = Self(removalScale: 0.85), upUp: Self = Self(removalScale: 1.15)
  }

  /// Which way a view that goes is scaled.
  public var configuration: Configuration

  /// Creates the transition.
  public init(configuration: Configuration) { self.configuration = configuration }

  public func body(content: Content, phase: TransitionPhase) -> some View {
    content.blur(radius: phase.isIdentity ? 0 : 7).opacity(phase.isIdentity ? 1 : 0)
      .scaleEffect(phase.isIdentity ? 1 : phase == .willAppear ? 0.85 : configuration.removalScale)
  }
}

/// Has a symbol appear and disappear.
public struct SymbolEffectTransition: Transition, NativeTransition {
  let erased: AnyTransition

  /// Creates the transition.
  public init<T: SymbolEffect & TransitionSymbolEffect>(effect: T, options: SymbolEffectOptions) {
    erased = .scale(scale: effect.configuration.absentScale).combined(with: .opacity).animation(options.animation)
  }

  public func body(content: Content, phase: TransitionPhase) -> some View { standardBody(content, phase) }
}

extension Transition where Self == IdentityTransition {
  /// No transition: the view comes and goes at once.
  public static var identity: Self { Self() }
}

extension Transition where Self == OpacityTransition {
  /// Fades in and out.
  public static var opacity: Self { Self() }
}

extension Transition where Self == SlideTransition {
  /// Comes in from the leading edge, and leaves by the trailing one.
  public static var slide: Self { Self() }
}

extension Transition where Self == ScaleTransition {
  /// Grows from nothing, and shrinks to it.
  public static var scale: Self { Self(0) }
  /// Grows from a scale, and shrinks to it.
  public static func scale(_ scale: Double, anchor: UnitPoint = .center) -> Self { Self(scale, anchor: anchor) }
}

extension Transition where Self == OffsetTransition {
  /// Moves from an offset, and back to it.
  public static func offset(_ offset: CGSize) -> Self { Self(offset) }
  /// Moves from an offset, and back to it.
  public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> Self { Self(CGSize(width: x, height: y)) }
}

extension Transition where Self == MoveTransition {
  /// Moves by the view's own size, from an edge and back to it.
  public static func move(edge: Edge) -> Self { Self(edge: edge) }
}

extension Transition where Self == PushTransition {
  /// Moves and fades in from an edge, and out by the opposite one.
  public static func push(from edge: Edge) -> Self { Self(edge: edge) }
}

extension Transition where Self == BlurReplaceTransition {
  /// Blurs, fades and scales a view as it comes and goes.
  public static var blurReplace: Self { blurReplace(.downUp) }
  /// Blurs, fades and scales a view as it comes and goes.
  public static func blurReplace(_ config: BlurReplaceTransition.Configuration = .downUp) -> Self {
    Self(configuration: config)
  }
}

extension Transition where Self == SymbolEffectTransition {
  /// Has a symbol appear and disappear.
  public static var symbolEffect: Self { symbolEffect(.automatic) }
  /// Has a symbol appear and disappear.
  public static func symbolEffect<T: SymbolEffect & TransitionSymbolEffect>(
    _ effect: T, options: SymbolEffectOptions = .default
  ) -> Self {
    Self(effect: effect, options: options)
  }
}
