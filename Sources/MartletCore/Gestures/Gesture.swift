/// A pattern of pressing and moving, which gives values as it goes.
@MainActor @preconcurrency public protocol Gesture<Value> {
  /// What the gesture gives.
  associatedtype Value
  /// The type of the gesture that this one is made of.
  associatedtype Body: Gesture
  /// The gesture that this one is made of.
  var body: Body { get }
  func _recognize(_ context: _GestureContext) -> _GesturePhase<Value>
}

extension Gesture where Body.Value == Value {
  public func _recognize(_ context: _GestureContext) -> _GesturePhase<Value> { body._recognize(context) }
}

/// A gesture that is made of no other.
public protocol _PrimitiveGesture: Gesture where Body == Never {}

extension _PrimitiveGesture {
  public var body: Never { preconditionFailure("\(Self.self) has no body") }
}

extension Never: Gesture {
  public typealias Value = Never
  public func _recognize(_ context: _GestureContext) -> _GesturePhase<Never> { switch self {} }
}

extension Optional: Gesture, _PrimitiveGesture where Wrapped: Gesture {
  public typealias Value = Wrapped.Value
  public func _recognize(_ context: _GestureContext) -> _GesturePhase<Value> { self?._recognize(context) ?? .failed }
}

/// How far a gesture has got.
public enum _GesturePhase<Value> {
  /// It has not taken the press from others yet, though it may have a value.
  case possible(Value?)
  case active(Value)
  case ended(Value)
  case failed

  var value: Value? {
    switch self {
    case .possible(let value): value
    case .active(let value), .ended(let value): value
    case .failed: nil
    }
  }

  var isOver: Bool {
    switch self {
    case .possible, .active: false
    case .ended, .failed: true
    }
  }

  var isRecognized: Bool {
    switch self {
    case .active, .ended: true
    case .possible, .failed: false
    }
  }

  func map<New>(_ transform: (Value) -> New) -> _GesturePhase<New> {
    switch self {
    case .possible(let value): .possible(value.map(transform))
    case .active(let value): .active(transform(value))
    case .ended(let value): .ended(transform(value))
    case .failed: .failed
    }
  }
}

/// A press so far, in the window's coordinates.
struct Touch {
  enum Status {
    case down, up, cancelled
  }

  var status: Status = .down
  var start: CGPoint
  var startTime: Date
  var location: CGPoint
  var time: Date
  /// In points a second.
  var velocity: CGPoint = .zero
  /// The furthest that it has been from its start.
  var reach: CGFloat = 0
  let clickCount: Int
  var isFinger: Bool = false
  /// Set if it is two fingers, and no press.
  var pinch: Pinch?

  /// How far a press may wander and still be a tap.
  static let slop: CGFloat = 8

  mutating func move(to point: CGPoint, at now: Date) {
    let (step, elapsed): (CGPoint, Double) = (point.relative(to: location), now.timeIntervalSince(time))
    if elapsed > 0 {
      // Smoothed over the last few hundredths of a second, as single steps are uneven.
      let weight: Double = 1 - exp(-elapsed / 0.03)
      velocity = CGPoint(
        x: velocity.x + (step.x / elapsed - velocity.x) * weight,
        y: velocity.y + (step.y / elapsed - velocity.y) * weight)
    }
    (location, time, reach) = (point, now, max(reach, hypot(point.x - start.x, point.y - start.y)))
  }
}

/// What one part of a gesture remembers during a press. The gesture itself is made anew by each body.
@MainActor public final class _GestureContext {
  let node: LayoutNode
  var touch: Touch
  /// When the gesture must be looked at again, even if the pointer is still.
  var deadline: Date?
  var memory: Any?
  private var parts: [Int: _GestureContext] = [:]
  private var outcome: Any?
  private var toSpace: CGAffineTransform?

  init(node: LayoutNode, touch: Touch) { (self.node, self.touch) = (node, touch) }

  /// Moves a part on, unless it is over. With `startingNow`, it sees the press as begun when it was first asked.
  func run<Part: Gesture>(_ gesture: Part, as index: Int = 0, startingNow: Bool = false) -> _GesturePhase<Part.Value> {
    let part: _GestureContext = parts[index] ?? _GestureContext(node: node, touch: touch)
    if let outcome = part.outcome as? _GesturePhase<Part.Value> { return outcome }
    if !startingNow {
      part.touch = touch
    } else if parts[index] == nil {
      (part.touch.start, part.touch.startTime, part.touch.reach) = (touch.location, touch.time, 0)
    } else {
      part.touch.move(to: touch.location, at: touch.time)
      part.touch.status = touch.status
    }
    (parts[index], part.deadline) = (part, nil)
    let phase: _GesturePhase<Part.Value> = gesture._recognize(part)
    if phase.isOver { part.outcome = phase }
    deadline = [deadline, part.deadline].compactMap { $0 }.min()
    return phase
  }

  /// A point of the window in a space as that first was, so that a view which follows the pointer does not chase itself.
  func convert(_ point: CGPoint, to space: CoordinateSpace) -> CGPoint {
    let transform: CGAffineTransform =
      toSpace ?? node.node(of: space)?.transform(isPresented: true).inverted() ?? .identity
    toSpace = transform
    return point.applying(transform)
  }
}
