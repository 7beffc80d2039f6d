import MartletSupport

/// The motion of a mass on a damped spring.
public struct Spring: Hashable, Sendable {
  /// The period that the spring would have with no damping.
  public let response: Double
  /// 1 for the quickest motion that does not overshoot; less for a spring that bounces.
  public let dampingRatio: Double
  /// The mass on the spring.
  public private(set) var mass: Double = 1

  /// Creates a spring from its response time and damping ratio.
  public init(response: Double, dampingRatio: Double) {
    (self.response, self.dampingRatio) = (max(response, 1e-4), max(dampingRatio, 0))
  }

  /// Creates a spring from how long it seems to take and how much it bounces, from -1 to 1.
  public init(duration: TimeInterval = 0.5, bounce: Double = 0) {
    self.init(response: duration, dampingRatio: bounce >= 0 ? 1 - bounce : 1 / max(1 + bounce, 0.01))
  }

  /// Creates a spring from its physical constants.
  public init(mass: Double = 1, stiffness: Double, damping: Double, allowOverDamping: Bool = false) {
    let ratio: Double = damping / (2 * sqrt(stiffness * mass))
    self.init(response: 2 * .pi / sqrt(stiffness / mass), dampingRatio: allowOverDamping ? ratio : min(ratio, 1))
    self.mass = mass
  }

  /// Creates a spring that takes a time to come within `epsilon` of its travel. The damping ratio is at most 1.
  public init(settlingDuration: TimeInterval, dampingRatio: Double, epsilon: Double = 0.001) {
    let ratio: Double = dampingRatio.clamped(1e-6, 1)
    // How many times the motion dies away by a factor of e. At critical damping that has no closed form.
    let decays: Double =
      ratio < 1
      ? log(ratio / (epsilon * sqrt(1 - ratio * ratio))) : (0..<20).reduce(1) { guess, _ in log((1 + guess) / epsilon) }
    self.init(response: 2 * .pi * ratio * settlingDuration / max(decays, 1e-3), dampingRatio: ratio)
  }

  /// A spring with no bounce.
  public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: extraBounce)
  }
  /// A spring with a little bounce.
  public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: 0.15 + extraBounce)
  }
  /// A spring with more bounce.
  public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: 0.3 + extraBounce)
  }

  /// A spring with no bounce.
  public static var smooth: Spring { Spring() }
  /// A spring with a little bounce.
  public static var snappy: Spring { Spring(bounce: 0.15) }
  /// A spring with more bounce.
  public static var bouncy: Spring { Spring(bounce: 0.3) }

  /// How long the spring seems to take.
  public var duration: TimeInterval { response }
  /// How much the spring bounces, from -1 to 1.
  public var bounce: Double { dampingRatio <= 1 ? 1 - dampingRatio : 1 / dampingRatio - 1 }
  /// The spring constant. Past critical damping it reads too high, as Apple's does.
  public var stiffness: Double { mass * frequency * frequency * max(1, 2 * dampingRatio * dampingRatio - 1) }
  /// The friction on the mass.
  public var damping: Double { 2 * mass * decay }
  /// How long the spring takes to stay within a thousandth of its travel.
  public var settlingDuration: TimeInterval { settlingDuration(target: 1.0, epsilon: 0.001) }

  /// Where a spring that travels from zero to `target` is after a time.
  public func value<V: VectorArithmetic>(target: V, initialVelocity: V = .zero, time: TimeInterval) -> V {
    let (cosine, sine): (Double, Double) = oscillation(at: time)
    return target.scaled(by: 1 - cosine - decay * sine) + initialVelocity.scaled(by: sine)
  }

  /// How fast a spring that travels from zero to `target` is moving after a time.
  public func velocity<V: VectorArithmetic>(target: V, initialVelocity: V = .zero, time: TimeInterval) -> V {
    let (cosine, sine): (Double, Double) = oscillation(at: time)
    return target.scaled(by: frequency * frequency * sine) + initialVelocity.scaled(by: cosine - decay * sine)
  }

  /// Moves a value and its velocity on by a time.
  public func update<V: VectorArithmetic>(value: inout V, velocity: inout V, target: V, deltaTime: TimeInterval) {
    let travel: V = target - value
    value += self.value(target: travel, initialVelocity: velocity, time: deltaTime)
    velocity = self.velocity(target: travel, initialVelocity: velocity, time: deltaTime)
  }

  /// The force on the mass.
  public func force<V: VectorArithmetic>(target: V, position: V, velocity: V) -> V {
    (target - position).scaled(by: mass * frequency * frequency) - velocity.scaled(by: damping)
  }

  /// How long a spring that travels from zero to `target` takes to stay within `epsilon` of it.
  public func settlingDuration<V: VectorArithmetic>(target: V, initialVelocity: V = .zero, epsilon: Double)
    -> TimeInterval
  {
    if dampingRatio < 1 {
      let reach: Double =
        sqrt((target.scaled(by: decay) - initialVelocity).magnitudeSquared) + sqrt(target.magnitudeSquared)
      return max(0, log(reach / epsilon) / decay)
    }
    func isSettled(_ tenths: Int) -> Bool {
      let rest: V = target - value(target: target, initialVelocity: initialVelocity, time: Double(tenths) / 10)
      return !(rest.magnitudeSquared >= epsilon * epsilon)
    }
    return Double((1...6000).first { isSettled($0) && isSettled($0 + 1) } ?? 6000) / 10
  }

  private var frequency: Double { 2 * .pi / response }
  private var decay: Double { dampingRatio * frequency }

  /// The two solutions of the spring's equation, with their decay.
  private func oscillation(at time: TimeInterval) -> (cosine: Double, sine: Double) {
    let beat: Double = frequency * sqrt(abs(1 - dampingRatio * dampingRatio))
    if dampingRatio > 1 {
      let (slow, fast): (Double, Double) = (exp((beat - decay) * time), exp((-beat - decay) * time))
      return ((slow + fast) / 2, (slow - fast) / (2 * beat))
    }
    let envelope: Double = exp(-decay * time)
    return (envelope * cos(beat * time), envelope * (beat > 0 ? sin(beat * time) / beat : time))
  }
}

extension Spring {
  /// Where a spring that travels between two values is after a time.
  public func value<V: Animatable>(fromValue: V, toValue: V, initialVelocity: V, time: TimeInterval) -> V {
    let travel: V.AnimatableData = toValue.animatableData - fromValue.animatableData
    return fromValue.with(
      fromValue.animatableData + value(target: travel, initialVelocity: initialVelocity.animatableData, time: time))
  }

  /// How fast a spring that travels between two values is moving after a time.
  public func velocity<V: Animatable>(fromValue: V, toValue: V, initialVelocity: V, time: TimeInterval) -> V {
    let travel: V.AnimatableData = toValue.animatableData - fromValue.animatableData
    return fromValue.with(velocity(target: travel, initialVelocity: initialVelocity.animatableData, time: time))
  }

  /// The force on the mass of a spring that travels between two values.
  public func force<V: Animatable>(fromValue: V, toValue: V, position: V, velocity: V) -> V {
    fromValue.with(
      force(target: toValue.animatableData, position: position.animatableData, velocity: velocity.animatableData))
  }

  /// How long a spring that travels between two values takes to stay within `epsilon` of the second.
  public func settlingDuration<V: Animatable>(fromValue: V, toValue: V, initialVelocity: V, epsilon: Double)
    -> TimeInterval
  {
    settlingDuration(
      target: toValue.animatableData - fromValue.animatableData, initialVelocity: initialVelocity.animatableData,
      epsilon: epsilon)
  }
}
