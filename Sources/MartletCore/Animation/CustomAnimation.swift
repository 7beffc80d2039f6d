/// An animation of the app's own.
@preconcurrency public protocol CustomAnimation: Hashable, Sendable {
  /// How much of the change `value` has been made after a time, or nil once the animation is over.
  nonisolated func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V?

  /// How fast the change is being made, for an animation that takes over from this one.
  nonisolated func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V?

  /// Whether to take over from an animation that has run for a time. If so, this one goes on with its clock and its
  /// state, and with the sum of both changes. If not, the two add up.
  nonisolated func shouldMerge<V: VectorArithmetic>(
    previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
  ) -> Bool
}

extension CustomAnimation {
  public func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V? { nil }

  public func shouldMerge<V: VectorArithmetic>(
    previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
  ) -> Bool { false }
}

/// What a custom animation has to hand while it runs.
public struct AnimationContext<Value: VectorArithmetic> {
  /// What it keeps from frame to frame.
  public var state: AnimationState<Value> = AnimationState()
  /// Set it to run completions before the animation is over.
  public var isLogicallyComplete: Bool = false
  /// The environment of the view that animates.
  public let environment: EnvironmentValues

  /// A context like this one, with another state.
  public func withState<T: VectorArithmetic>(_ state: AnimationState<T>) -> AnimationContext<T> {
    AnimationContext<T>(state: state, isLogicallyComplete: isLogicallyComplete, environment: environment)
  }
}

/// What a custom animation keeps from frame to frame.
public struct AnimationState<Value: VectorArithmetic> {
  private var values: [ObjectIdentifier: Any] = [:]

  /// Creates a state in which every key has its default.
  public init() {}

  /// The value for a key.
  public subscript<K: AnimationStateKey>(key: K.Type) -> K.Value {
    get { values[ObjectIdentifier(key)].flatMap { $0 as? K.Value } ?? K.defaultValue }
    set { values[ObjectIdentifier(key)] = .some(newValue) }
  }
}

/// Names a value in an animation's state.
public protocol AnimationStateKey {
  /// The type of the value.
  associatedtype Value
  /// The value until one is set.
  static var defaultValue: Value { get }
}
