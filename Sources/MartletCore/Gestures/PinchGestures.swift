/// Two fingers that move apart or together, or the wheel with Ctrl held.
public struct MagnifyGesture: _PrimitiveGesture {
  /// A pinch so far.
  public struct Value: Equatable, Sendable {
    /// When it last changed.
    public var time: Date
    /// How many times further apart the fingers are.
    public var magnification: CGFloat
    /// How fast that changes, each second.
    public var velocity: CGFloat
    /// Where it began, as a share of the view's size.
    public var startAnchor: UnitPoint
    /// Where it began, in the view.
    public var startLocation: CGPoint
  }

  /// How much it must change to begin.
  public var minimumScaleDelta: CGFloat

  /// Creates the gesture.
  public init(minimumScaleDelta: CGFloat = 0.01) { self.minimumScaleDelta = minimumScaleDelta }

  public func _recognize(_ context: _GestureContext) -> _GesturePhase<Value> {
    context.pinch(\.scale, from: 1, by: minimumScaleDelta).map {
      Value(
        time: context.touch.time, magnification: $0.amount, velocity: $0.velocity, startAnchor: $0.anchor,
        startLocation: $0.start)
    }
  }
}

/// Two fingers that turn, or the wheel with Ctrl and Shift held.
public struct RotateGesture: _PrimitiveGesture {
  /// A turn so far.
  public struct Value: Equatable, Sendable {
    /// When it last changed.
    public var time: Date
    /// How far it has turned, and how fast, each second.
    public var rotation: Angle, velocity: Angle
    /// Where it began, as a share of the view's size.
    public var startAnchor: UnitPoint
    /// Where it began, in the view.
    public var startLocation: CGPoint
  }

  /// How far it must turn to begin.
  public var minimumAngleDelta: Angle

  /// Creates the gesture.
  public init(minimumAngleDelta: Angle = .degrees(1)) { self.minimumAngleDelta = minimumAngleDelta }

  public func _recognize(_ context: _GestureContext) -> _GesturePhase<Value> {
    context.pinch(\.radians, from: 0, by: minimumAngleDelta.radians).map {
      Value(
        time: context.touch.time, rotation: .radians($0.amount), velocity: .radians($0.velocity),
        startAnchor: $0.anchor, startLocation: $0.start)
    }
  }
}

/// A `MagnifyGesture` that gives only its magnification.
public struct MagnificationGesture: Gesture {
  public typealias Value = CGFloat
  /// How much it must change to begin.
  public var minimumScaleDelta: CGFloat
  /// Creates the gesture.
  public init(minimumScaleDelta: CGFloat = 0.01) { self.minimumScaleDelta = minimumScaleDelta }
  public var body: some Gesture<CGFloat> { MagnifyGesture(minimumScaleDelta: minimumScaleDelta).map(\.magnification) }
}

/// A `RotateGesture` that gives only its angle.
public struct RotationGesture: Gesture {
  public typealias Value = Angle
  /// How far it must turn to begin.
  public var minimumAngleDelta: Angle
  /// Creates the gesture.
  public init(minimumAngleDelta: Angle = .degrees(1)) { self.minimumAngleDelta = minimumAngleDelta }
  public var body: some Gesture<Angle> { RotateGesture(minimumAngleDelta: minimumAngleDelta).map(\.rotation) }
}

/// How two fingers have moved since they came down.
package struct Pinch {
  package var scale: Double = 1
  package var radians: Double = 0
  package init() {}
}

extension _GestureContext {
  fileprivate typealias Progress = (amount: Double, velocity: Double, start: CGPoint, anchor: UnitPoint)

  fileprivate func pinch(_ part: KeyPath<Pinch, Double>, from rest: Double, by threshold: Double) -> _GesturePhase<
    Progress
  > {
    guard let amount = touch.pinch?[keyPath: part], touch.status != .cancelled else { return .failed }
    let last: (time: Date, progress: Progress)? = memory as? (time: Date, progress: Progress)
    guard last != nil || abs(amount - rest) >= threshold else { return touch.status == .up ? .failed : .possible(nil) }
    let (start, size): (CGPoint, CGSize) = (convert(touch.start, to: .local), node.frame.size)
    let velocity: Double =
      last.map {
        touch.time > $0 && touch.status == .down ? (amount - $1.amount) / touch.time.timeIntervalSince($0) : $1.velocity
      } ?? 0
    let progress: Progress = (
      amount, velocity, start,
      last?.progress.anchor ?? UnitPoint(x: start.x / max(size.width, 1), y: start.y / max(size.height, 1))
    )
    memory = (time: touch.time, progress: progress)
    return touch.status == .up ? .ended(progress) : .active(progress)
  }
}
