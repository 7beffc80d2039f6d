/// How a change plays out over time.
public struct Animation: Hashable, Sendable {
  private indirect enum Kind: Hashable {
    case curve(UnitCurve)
    /// With a blend, the spring takes over from running animations. With none, it adds to them.
    case spring(Spring, initialVelocity: Double, blend: TimeInterval?)
    case custom(Custom)
    /// Plays as its base does, but is not equal to it.
    case alias(Animation)
    case delay(Animation, TimeInterval)
    case speed(Animation, Double)
    case repeating(Animation, count: Double, autoreverses: Bool)
  }

  private struct Custom: Hashable {
    let base: any CustomAnimation

    static func == (a: Custom, b: Custom) -> Bool { AnyHashable(a.base) == AnyHashable(b.base) }
    func hash(into hasher: inout Hasher) { base.hash(into: &hasher) }
  }

  /// Which round of a repeating custom animation is playing, and since when.
  private struct Round: AnimationStateKey {
    static var defaultValue: Round { Round() }
    var number: Double = 0
    var start: TimeInterval = 0
  }

  private let kind: Kind
  /// How long it runs until at rest. It may be infinite. A custom animation ends earlier, when it says so.
  let duration: TimeInterval
  /// When it has done what it is for, though a spring may not have settled.
  let logicalDuration: TimeInterval
  let isCustom: Bool

  private init(_ kind: Kind, duration: TimeInterval, logical: TimeInterval, isCustom: Bool = false) {
    (self.kind, self.duration, self.isCustom) = (kind, duration > 0 ? duration : 0, isCustom)
    logicalDuration = min(logical > 0 ? logical : 0, self.duration)
  }

  init(_ curve: UnitCurve, duration: TimeInterval) { self.init(.curve(curve), duration: duration, logical: duration) }

  init(_ spring: Spring, initialVelocity: Double = 0, blend: TimeInterval?) {
    // A thousandth of a window's width would still show as a jump, so it runs on past `settlingDuration`.
    self.init(
      .spring(spring, initialVelocity: initialVelocity, blend: blend),
      duration: spring.response <= 1e-4
        ? 0 : spring.settlingDuration(target: 1, initialVelocity: initialVelocity, epsilon: 0.0002),
      logical: spring.duration)
  }

  /// Creates an animation of the app's own.
  public init<A: CustomAnimation>(_ base: A) {
    self.init(.custom(Custom(base: base)), duration: 1e9, logical: 1e9, isCustom: true)
  }

  /// The standard animation: a spring with no bounce.
  public static let `default`: Animation = Animation.spring(response: 0.55, dampingFraction: 1).logicallyComplete(
    after: 0.55)

  private func retimed(_ kind: Kind, _ change: (TimeInterval) -> TimeInterval) -> Animation {
    Animation(kind, duration: change(duration), logical: change(logicalDuration), isCustom: isCustom)
  }

  /// The animation, after a wait.
  public func delay(_ delay: TimeInterval) -> Animation { retimed(.delay(self, delay)) { $0 + delay } }

  /// The animation, played faster or slower.
  public func speed(_ speed: Double) -> Animation { retimed(.speed(self, speed)) { $0 / speed } }

  /// The animation, played a number of times.
  public func repeatCount(_ repeatCount: Int, autoreverses: Bool = true) -> Animation {
    repeated(Double(max(1, repeatCount)), autoreverses: autoreverses)
  }

  /// The animation, played until the value changes again.
  public func repeatForever(autoreverses: Bool = true) -> Animation { repeated(.infinity, autoreverses: autoreverses) }

  private func repeated(_ count: Double, autoreverses: Bool) -> Animation {
    retimed(.repeating(self, count: count, autoreverses: autoreverses)) { duration * (count - 1) + $0 }
  }

  /// The animation, counting as complete after a time even if it runs on.
  public func logicallyComplete(after duration: TimeInterval) -> Animation {
    Animation(.alias(self), duration: self.duration, logical: duration, isCustom: isCustom)
  }

  /// The spring that takes over from running animations, if it is one.
  var merging: (spring: Spring, blend: TimeInterval)? {
    switch kind {
    case .spring(let spring, _, let blend?): (spring, blend)
    case .alias(let base): base.merging
    case .speed(let base, let speed) where speed > 0:
      base.merging.map { (Spring(response: $0.response / speed, dampingRatio: $0.dampingRatio), $1 / speed) }
    default: nil
    }
  }

  /// The share of the change that has been made, unless the animation is custom.
  func progress(at time: TimeInterval) -> Double {
    guard time < duration else { return 1 }
    switch kind {
    case .curve(let curve): return curve.value(at: time / duration)
    case .spring(let spring, let velocity, _): return spring.value(target: 1.0, initialVelocity: velocity, time: time)
    case .custom: return 0
    case .alias(let base): return base.progress(at: time)
    case .delay(let base, let delay): return time < delay ? 0 : base.progress(at: time - delay)
    case .speed(let base, let speed): return base.progress(at: time * speed)
    case .repeating(let base, _, let autoreverses):
      let round: Double = (time / base.duration).rounded(.down)
      let progress: Double = base.progress(at: time - round * base.duration)
      return autoreverses && round.truncatingRemainder(dividingBy: 2) == 1 ? 1 - progress : progress
    }
  }

  /// How much of a change has been made after a time, or nil once the animation is over.
  public func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
    if time >= logicalDuration { context.isLogicallyComplete = true }
    switch kind {
    case .custom(let custom): return custom.base.animate(value: value, time: time, context: &context)
    case .alias(let base) where isCustom: return base.animate(value: value, time: time, context: &context)
    case .delay(let base, let delay) where isCustom:
      return time < delay ? .zero : base.animate(value: value, time: time - delay, context: &context)
    case .speed(let base, let speed) where isCustom:
      return base.animate(value: value, time: time * speed, context: &context)
    case .repeating(let base, let count, let autoreverses) where isCustom:
      var round: Round = context.state[Round.self]
      if let made = base.animate(value: value, time: time - round.start, context: &context) {
        if round.number < count - 1 { context.isLogicallyComplete = false }
        return autoreverses && round.number.truncatingRemainder(dividingBy: 2) == 1 ? value - made : made
      }
      guard round.number < count - 1, time > round.start else { return nil }
      (round.number, round.start, context.state) = (round.number + 1, time, AnimationState())
      context.state[Round.self] = round
      return animate(value: value, time: time, context: &context)
    default: return time < duration ? value.scaled(by: progress(at: time)) : nil
    }
  }

  /// How fast a change is being made after a time, if that is known.
  public func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V? {
    if case .custom(let custom) = kind { return custom.base.velocity(value: value, time: time, context: context) }
    guard !isCustom, time < duration else { return nil }
    return value.scaled(by: (progress(at: time + 1e-5) - progress(at: time)) / 1e-5)
  }

  /// Whether the animation takes over from one that has been running for a time, instead of adding to it.
  public func shouldMerge<V: VectorArithmetic>(
    previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
  ) -> Bool {
    guard case .custom(let custom) = kind else { return merging != nil }
    return custom.base.shouldMerge(previous: previous, value: value, time: time, context: &context)
  }

  /// The app's own animation that this was made from, or else itself.
  public var base: any CustomAnimation {
    if case .custom(let custom) = kind { custom.base } else { Wrapped(animation: self) }
  }

  private struct Wrapped: CustomAnimation {
    let animation: Animation

    func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
      animation.animate(value: value, time: time, context: &context)
    }
  }
}
