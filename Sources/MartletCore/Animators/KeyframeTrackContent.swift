import MartletSupport

/// Keyframes that follow one another in a track.
public protocol KeyframeTrackContent<Value> {
  /// The type of what they change.
  associatedtype Value: Animatable = Body.Value
  /// The type of the keyframes that these are made of.
  associatedtype Body: KeyframeTrackContent
  /// The keyframes that these are made of.
  @KeyframeTrackContentBuilder<Value> var body: Body { get }
  var _keyframes: _KeyframeList<Value> { get }
}

extension KeyframeTrackContent where Body.Value == Value {
  public var _keyframes: _KeyframeList<Value> { body._keyframes }
}

/// Builds the keyframes of a track.
@resultBuilder public struct KeyframeTrackContentBuilder<Value: Animatable> {
  public static func buildExpression<K: KeyframeTrackContent>(_ expression: K) -> _KeyframeList<Value>
  where K.Value == Value { expression._keyframes }
  public static func buildBlock(_ parts: _KeyframeList<Value>...) -> _KeyframeList<Value> { buildArray(parts) }
  public static func buildArray(_ parts: [_KeyframeList<Value>]) -> _KeyframeList<Value> {
    _KeyframeList(all: parts.flatMap(\.all))
  }
  public static func buildOptional(_ part: _KeyframeList<Value>?) -> _KeyframeList<Value> { part ?? _KeyframeList() }
  public static func buildEither(first part: _KeyframeList<Value>) -> _KeyframeList<Value> { part }
  public static func buildEither(second part: _KeyframeList<Value>) -> _KeyframeList<Value> { part }
}

/// Goes straight to a value, along a timing curve.
public struct LinearKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let body: _KeyframeList<Value>

  /// Creates the keyframe.
  public init(_ to: Value, duration: TimeInterval, timingCurve: UnitCurve = .linear) {
    body = _KeyframeList(to, duration, .linear(timingCurve))
  }
}

/// Goes to a value on a curve that is smooth with the keyframes on both sides.
public struct CubicKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let body: _KeyframeList<Value>

  /// Creates the keyframe.
  public init(_ to: Value, duration: TimeInterval, startVelocity: Value? = nil, endVelocity: Value? = nil) {
    body = _KeyframeList(to, duration, .cubic(endVelocity: endVelocity?.animatableData), startVelocity: startVelocity)
  }
}

/// Springs toward a value. If its duration is too short to get there, the next keyframe starts from where it is.
public struct SpringKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let body: _KeyframeList<Value>

  /// Creates the keyframe. With no duration, it lasts until the spring has settled.
  public init(_ to: Value, duration: TimeInterval? = nil, spring: Spring = Spring(), startVelocity: Value? = nil) {
    body = _KeyframeList(to, duration ?? spring.settlingDuration, .spring(spring), startVelocity: startVelocity)
  }
}

/// Jumps to a value.
public struct MoveKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let body: _KeyframeList<Value>

  /// Creates the keyframe.
  public init(_ to: Value) { body = _KeyframeList(to, 0, .linear(.linear)) }
}

/// Any number of keyframes.
public struct _KeyframeList<Value: Animatable>: KeyframeTrackContent {
  typealias Vector = Value.AnimatableData

  enum Form {
    case linear(UnitCurve)
    case cubic(endVelocity: Vector?)
    case spring(Spring)
  }

  struct Keyframe {
    let to: Vector
    let duration: TimeInterval
    let form: Form
    let startVelocity: Vector?
  }

  var all: [Keyframe] = []

  public var body: _KeyframeList<Value> { self }
  public var _keyframes: _KeyframeList<Value> { self }
}

extension _KeyframeList {
  fileprivate init(_ to: Value, _ duration: TimeInterval, _ form: Form, startVelocity: Value? = nil) {
    all = [
      Keyframe(
        to: to.animatableData, duration: duration > 0 ? duration : 0, form: form,
        startVelocity: startVelocity?.animatableData)
    ]
  }

  func track<Root>(_ keyPath: WritableKeyPath<Root, Value>) -> _Tracks<Root> {
    func resolve(_ first: Root, _ earlier: Root?) -> _Tracks<Root>.Resolved {
      var (value, time): (Vector, TimeInterval) = (first[keyPath: keyPath].animatableData, 0)
      var velocity: Vector = (value - (earlier ?? first)[keyPath: keyPath].animatableData).scaled(
        by: 1 / KeyframeTimeline<Root>.instant)
      var segments: [(start: TimeInterval, end: TimeInterval, value: (TimeInterval) -> Vector)] = []
      for index in all.indices {
        let (curve, endVelocity): ((TimeInterval) -> Vector, Vector) = curve(
          at: index, from: value, velocity: all[index].startVelocity ?? velocity)
        segments.append((time, time + all[index].duration, curve))
        (value, velocity, time) = (curve(all[index].duration), endVelocity, time + all[index].duration)
      }
      return (
        time,
        { [segments, value] root, time in
          let index: Int = segments.partitionPoint { $0.end > max(0, time) }
          root[keyPath: keyPath].animatableData =
            index < segments.count ? segments[index].value(max(0, time) - segments[index].start) : value
        }
      )
    }
    return _Tracks(all: [resolve])
  }

  /// A keyframe's value by the time since it began, and its speed at the end.
  private func curve(at index: Int, from start: Vector, velocity: Vector) -> ((TimeInterval) -> Vector, Vector) {
    let own: Keyframe = all[index]
    let (travel, duration): (Vector, TimeInterval) = (own.to - start, own.duration)
    guard duration > 0 else { return ({ _ in own.to }, .zero) }
    switch own.form {
    case .linear(let curve):
      return (
        { start + travel.scaled(by: curve.value(at: $0 / duration)) },
        travel.scaled(by: curve.velocity(at: 1) / duration)
      )
    case .spring(let spring):
      return (
        { start + spring.value(target: travel, initialVelocity: velocity, time: $0) },
        spring.velocity(target: travel, initialVelocity: velocity, time: duration)
      )
    case .cubic(let given):
      let end: Vector =
        given ?? all.dropFirst(index + 1).first.map { self.velocity(entering: $0, after: own, from: start) } ?? .zero
      func hermite(_ time: TimeInterval) -> Vector {
        let t: Double = time / duration
        return start + travel.scaled(by: t * t * (3 - 2 * t)) + velocity.scaled(by: time * (1 - t) * (1 - t))
          + end.scaled(by: time * t * (t - 1))
      }
      return (hermite, end)
    }
  }

  /// The speed with which a cubic keyframe runs into the next one. Two cubics are part of a Catmull-Rom spline.
  private func velocity(entering next: Keyframe, after own: Keyframe, from start: Vector) -> Vector {
    if let given = next.startVelocity { return given }
    guard next.duration > 0 else { return .zero }
    return switch next.form {
    case .cubic: (next.to - start).scaled(by: 1 / (own.duration + next.duration))
    case .linear(let curve): (next.to - own.to).scaled(by: curve.velocity(at: 0) / next.duration)
    case .spring: .zero
    }
  }
}
