/// How a change plays out over time.
public struct Animation: Hashable, Sendable {
  private indirect enum Kind: Hashable {
    case curve(UnitCurve)
    /// A merging spring takes over from running animations. Any other adds to them.
    case spring(Spring, initialVelocity: Double, merges: Bool)
    case standard(Animation)
    case delay(Animation, TimeInterval)
    case speed(Animation, Double)
    case repeating(Animation, autoreverses: Bool)
  }

  private let kind: Kind
  /// How long it runs until at rest. It may be infinite.
  let duration: TimeInterval

  private init(_ kind: Kind, duration: TimeInterval) {
    (self.kind, self.duration) = (kind, duration > 0 ? duration : 0)
  }

  private init(_ spring: Spring, initialVelocity: Double = 0, merges: Bool) {
    // A thousandth of a window's width would still show as a jump, so it runs on past `settlingDuration`.
    self.init(
      .spring(spring, initialVelocity: initialVelocity, merges: merges),
      duration: spring.timeToSettle(initialVelocity: initialVelocity, within: 0.0002))
  }

  /// The share of the change that has been made.
  func progress(at time: TimeInterval) -> Double {
    guard time < duration else { return 1 }
    switch kind {
    case .curve(let curve): return curve.value(at: time / duration)
    case .spring(let spring, let velocity, _): return spring.value(target: 1.0, initialVelocity: velocity, time: time)
    case .standard(let base): return base.progress(at: time)
    case .delay(let base, let delay): return time < delay ? 0 : base.progress(at: time - delay)
    case .speed(let base, let speed): return base.progress(at: time * speed)
    case .repeating(let base, let autoreverses):
      let cycle: Double = (time / base.duration).rounded(.down)
      let progress: Double = base.progress(at: time - cycle * base.duration)
      return autoreverses && cycle.truncatingRemainder(dividingBy: 2) == 1 ? 1 - progress : progress
    }
  }

  var mergingSpring: Spring? {
    switch kind {
    case .spring(let spring, _, merges: true): spring
    case .standard(let base): base.mergingSpring
    default: nil
    }
  }

  /// The animation, after a wait.
  public func delay(_ delay: TimeInterval) -> Animation { Animation(.delay(self, delay), duration: duration + delay) }

  /// The animation, played faster or slower.
  public func speed(_ speed: Double) -> Animation { Animation(.speed(self, speed), duration: duration / speed) }

  /// The animation, played a number of times.
  public func repeatCount(_ repeatCount: Int, autoreverses: Bool = true) -> Animation {
    Animation(.repeating(self, autoreverses: autoreverses), duration: duration * Double(repeatCount))
  }

  /// The animation, played until the value changes again.
  public func repeatForever(autoreverses: Bool = true) -> Animation {
    Animation(.repeating(self, autoreverses: autoreverses), duration: duration * .infinity)
  }

  /// The standard animation: a spring with no bounce.
  public static let `default`: Animation = {
    let spring: Animation = .spring(response: 0.55, dampingFraction: 1)
    return Animation(.standard(spring), duration: spring.duration)
  }()
}

extension Animation {
  /// An animation that follows a curve.
  public static func timingCurve(_ curve: UnitCurve, duration: TimeInterval) -> Animation {
    Animation(.curve(curve), duration: duration)
  }

  /// An animation that follows a cubic Bézier curve with two control points.
  public static func timingCurve(
    _ p1x: Double, _ p1y: Double, _ p2x: Double, _ p2y: Double, duration: TimeInterval = 0.35
  ) -> Animation {
    timingCurve(
      .bezier(startControlPoint: UnitPoint(x: p1x, y: p1y), endControlPoint: UnitPoint(x: p2x, y: p2y)),
      duration: duration)
  }

  /// An animation at constant speed.
  public static func linear(duration: TimeInterval) -> Animation { timingCurve(.linear, duration: duration) }
  /// An animation that starts slowly.
  public static func easeIn(duration: TimeInterval) -> Animation { timingCurve(.easeIn, duration: duration) }
  /// An animation that ends slowly.
  public static func easeOut(duration: TimeInterval) -> Animation { timingCurve(.easeOut, duration: duration) }
  /// An animation that starts and ends slowly.
  public static func easeInOut(duration: TimeInterval) -> Animation { timingCurve(.easeInOut, duration: duration) }

  /// Constant speed, for 0.35 seconds.
  public static var linear: Animation { linear(duration: 0.35) }
  /// A slow start, in 0.35 seconds.
  public static var easeIn: Animation { easeIn(duration: 0.35) }
  /// A slow end, in 0.35 seconds.
  public static var easeOut: Animation { easeOut(duration: 0.35) }
  /// A slow start and end, in 0.35 seconds.
  public static var easeInOut: Animation { easeInOut(duration: 0.35) }
}

extension Animation {
  /// A spring that keeps the velocity of any animation it interrupts.
  public static func spring(_ spring: Spring) -> Animation { Animation(spring, merges: true) }

  /// A spring with a duration and a bounce.
  public static func spring(duration: TimeInterval = 0.5, bounce: Double = 0) -> Animation {
    spring(Spring(duration: duration, bounce: bounce))
  }

  /// A spring with a response time and a damping ratio. It takes over from another at once, whatever `blendDuration` is.
  @_disfavoredOverload public static func spring(
    response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: TimeInterval = 0
  ) -> Animation {
    spring(Spring(response: response, dampingRatio: dampingFraction))
  }

  /// A quick spring, for following input.
  public static func interactiveSpring(response: Double = 0.15, dampingFraction: Double = 0.86) -> Animation {
    spring(response: response, dampingFraction: dampingFraction)
  }

  /// A spring that adds to the animations already running.
  public static func interpolatingSpring(
    mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
  ) -> Animation {
    Animation(
      Spring(mass: mass, stiffness: stiffness, damping: damping), initialVelocity: initialVelocity, merges: false)
  }

  /// A spring with a duration and a bounce that adds to the animations already running.
  public static func interpolatingSpring(duration: TimeInterval = 0.5, bounce: Double = 0, initialVelocity: Double = 0)
    -> Animation
  {
    Animation(Spring(duration: duration, bounce: bounce), initialVelocity: initialVelocity, merges: false)
  }

  /// A spring with no bounce.
  public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(duration: duration, bounce: extraBounce)
  }
  /// A spring with a little bounce.
  public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(duration: duration, bounce: 0.15 + extraBounce)
  }
  /// A spring with more bounce.
  public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(duration: duration, bounce: 0.3 + extraBounce)
  }

  /// A half-second spring with no bounce.
  public static var spring: Animation { smooth() }
  /// A half-second spring with no bounce.
  public static var smooth: Animation { smooth() }
  /// A half-second spring with a little bounce.
  public static var snappy: Animation { snappy() }
  /// A half-second spring with more bounce.
  public static var bouncy: Animation { bouncy() }
  /// A quick spring, for following input.
  public static var interactiveSpring: Animation { spring(duration: 0.15, bounce: 0.15) }
}
