extension Animation {
  /// An animation that follows a curve.
  public static func timingCurve(_ curve: UnitCurve, duration: TimeInterval) -> Animation {
    Animation(curve, duration: duration)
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
  /// A spring that keeps the velocity of any animation it interrupts. Over `blendDuration`, its response goes from that
  /// of an interrupted spring to its own.
  public static func spring(_ spring: Spring, blendDuration: TimeInterval = 0) -> Animation {
    Animation(spring, blend: blendDuration)
  }

  /// A spring with a duration and a bounce.
  public static func spring(duration: TimeInterval = 0.5, bounce: Double = 0, blendDuration: Double = 0) -> Animation {
    spring(Spring(duration: duration, bounce: bounce), blendDuration: blendDuration)
  }

  /// A spring with a response time and a damping ratio.
  @_disfavoredOverload public static func spring(
    response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: TimeInterval = 0
  ) -> Animation {
    spring(Spring(response: response, dampingRatio: dampingFraction), blendDuration: blendDuration)
  }

  /// A quick spring, for following input.
  @_disfavoredOverload public static func interactiveSpring(
    response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: TimeInterval = 0.25
  ) -> Animation {
    spring(response: response, dampingFraction: dampingFraction, blendDuration: blendDuration)
  }

  /// A quick spring with a little bounce, for following input.
  public static func interactiveSpring(
    duration: TimeInterval = 0.15, extraBounce: Double = 0, blendDuration: TimeInterval = 0.25
  ) -> Animation {
    spring(duration: duration, bounce: 0.15 + extraBounce, blendDuration: blendDuration)
  }

  /// A spring that adds to the animations already running. A velocity of 1 covers the whole change in a second.
  public static func interpolatingSpring(_ spring: Spring, initialVelocity: Double = 0) -> Animation {
    Animation(spring, initialVelocity: initialVelocity, blend: nil)
  }

  /// A spring that adds to the animations already running.
  public static func interpolatingSpring(
    mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
  ) -> Animation {
    interpolatingSpring(Spring(mass: mass, stiffness: stiffness, damping: damping), initialVelocity: initialVelocity)
  }

  /// A spring with a duration and a bounce that adds to the animations already running.
  public static func interpolatingSpring(duration: TimeInterval = 0.5, bounce: Double = 0, initialVelocity: Double = 0)
    -> Animation
  {
    interpolatingSpring(Spring(duration: duration, bounce: bounce), initialVelocity: initialVelocity)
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
  public static var interactiveSpring: Animation { interactiveSpring(duration: 0.15) }
  /// A half-second spring with no bounce, which adds to the animations already running.
  public static var interpolatingSpring: Animation { interpolatingSpring(Spring()) }
}
