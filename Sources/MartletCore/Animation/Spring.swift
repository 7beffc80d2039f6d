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
  public var settlingDuration: TimeInterval { timeToSettle(initialVelocity: 0, within: 0.001) }

  /// Where a spring that travels from zero to `target` is after a time.
  public func value<V: VectorArithmetic>(target: V, initialVelocity: V = .zero, time: TimeInterval) -> V {
    let (cosine, sine): (Double, Double) = oscillation(at: time)
    return target.scaled(by: 1 - cosine - decay * sine) + initialVelocity.scaled(by: sine)
  }

  private var frequency: Double { 2 * .pi / response }
  private var decay: Double { dampingRatio * frequency }

  func responseToVelocity(at time: TimeInterval) -> Double { oscillation(at: time).sine }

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

  func timeToSettle(initialVelocity: Double, within epsilon: Double) -> TimeInterval {
    if dampingRatio < 1 { return log((abs(decay - initialVelocity) + 1) / epsilon) / decay }
    let tenths: Int =
      (1...6000).first {
        !(abs(1 - value(target: 1.0, initialVelocity: initialVelocity, time: Double($0) / 10)) >= epsilon)
      } ?? 6000
    return Double(tenths) / 10
  }
}
