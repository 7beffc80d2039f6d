/// How a view comes and goes, as modifiers that depend on its phase.
@MainActor @preconcurrency public protocol Transition {
  /// The type of the modified view.
  associatedtype Body: View
  /// Stands for the view that comes or goes.
  typealias Content = PlaceholderContentView<Self>

  /// The view in a phase.
  @ViewBuilder func body(content: Content, phase: TransitionPhase) -> Body

  /// Whether it moves the view, and so gives way to a fade for people who ask for less motion.
  static var properties: TransitionProperties { get }
}

extension Transition {
  public static var properties: TransitionProperties { TransitionProperties() }

  /// A view as this transition shows it in a phase.
  public func apply<V: View>(content: V, phase: TransitionPhase) -> some View {
    TransitionBody(transition: Dynamic(self), content: Content(view: AnyView(content)), phase: phase)
  }

  /// Both transitions at once.
  public func combined<T: Transition>(with other: T) -> some Transition {
    CombinedTransition(first: self, second: other)
  }

  /// The transition with an animation of its own, which plays whatever the transaction.
  public func animation(_ animation: Animation?) -> some Transition {
    TimedTransition(base: self, animation: animation)
  }
}

/// Where a view is in its transition.
public enum TransitionPhase: Hashable, Sendable {
  case willAppear, identity, didDisappear

  /// Whether the view is fully there.
  public var isIdentity: Bool { self == .identity }
  /// -1 before the view appears, 0 while it is there, and 1 once it has gone.
  public var value: Double { self == .willAppear ? -1 : isIdentity ? 0 : 1 }
}

/// What a transition says about itself.
public struct TransitionProperties: Sendable {
  /// Whether it moves the view.
  public var hasMotion: Bool

  /// Creates the properties.
  public init(hasMotion: Bool = true) { self.hasMotion = hasMotion }
}

/// Runs a transition's body as a view's, with its dynamic properties.
private struct TransitionBody<Base: Transition>: View {
  var transition: Dynamic<Base>
  let content: Base.Content
  let phase: TransitionPhase

  var body: Base.Body { transition.value.body(content: content, phase: phase) }
}

/// A transition that the engine can play, in whole or in part, with no body.
@MainActor protocol NativeTransition {
  var erased: AnyTransition { get }
}

struct CombinedTransition<First: Transition, Second: Transition>: Transition, NativeTransition {
  let first: First
  let second: Second

  var erased: AnyTransition { AnyTransition(first).combined(with: AnyTransition(second)) }

  func body(content: Content, phase: TransitionPhase) -> some View {
    second.apply(content: first.apply(content: content, phase: phase), phase: phase)
  }
}

private struct TimedTransition<Base: Transition>: Transition, NativeTransition {
  let base: Base
  let animation: Animation?

  var erased: AnyTransition { AnyTransition(base).animation(animation) }

  func body(content: Content, phase: TransitionPhase) -> some View {
    base.apply(content: content, phase: phase).ownAnimation(animation, value: phase)
  }
}

/// One transition for coming, and another for going.
public struct AsymmetricTransition<Insertion: Transition, Removal: Transition>: Transition, NativeTransition {
  /// The transition for coming.
  public var insertion: Insertion
  /// The transition for going.
  public var removal: Removal

  /// Pairs two transitions.
  public init(insertion: Insertion, removal: Removal) { (self.insertion, self.removal) = (insertion, removal) }

  var erased: AnyTransition { .asymmetric(insertion: AnyTransition(insertion), removal: AnyTransition(removal)) }

  public func body(content: Content, phase: TransitionPhase) -> some View {
    removal.apply(
      content: insertion.apply(content: content, phase: phase == .willAppear ? phase : .identity),
      phase: phase == .didDisappear ? phase : .identity)
  }
}
