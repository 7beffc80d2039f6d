extension Touch {
  fileprivate var isPress: Bool { status != .cancelled && pinch == nil }
}

/// One or more clicks or taps.
public struct TapGesture: _PrimitiveGesture {
  /// How many in a row.
  public var count: Int

  /// Creates the gesture.
  public init(count: Int = 1) { self.count = count }

  public func _recognize(_ context: _GestureContext) -> _GesturePhase<Void> {
    SpatialTapGesture(count: count)._recognize(context).map { _ in }
  }
}

/// One or more clicks or taps, and their place.
public struct SpatialTapGesture: _PrimitiveGesture {
  /// A tap.
  public struct Value: Equatable, Sendable {
    /// Where it was.
    public var location: CGPoint
  }

  /// How many in a row.
  public var count: Int
  /// What the place is measured from.
  public var coordinateSpace: CoordinateSpace

  /// Creates the gesture.
  public init(count: Int = 1, coordinateSpace: some CoordinateSpaceProtocol = .local) {
    (self.count, self.coordinateSpace) = (count, coordinateSpace.coordinateSpace)
  }

  public func _recognize(_ context: _GestureContext) -> _GesturePhase<Value> {
    let touch: Touch = context.touch
    guard touch.isPress, touch.reach <= Touch.slop, touch.clickCount % max(count, 1) == 0 else {
      return .failed
    }
    return touch.status == .up
      ? .ended(Value(location: context.convert(touch.location, to: coordinateSpace))) : .possible(nil)
  }
}

/// A press that is held still.
public struct LongPressGesture: _PrimitiveGesture {
  /// For how long, in seconds.
  public var minimumDuration: Double
  /// How far it may move meanwhile.
  public var maximumDistance: CGFloat

  /// Creates the gesture.
  public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {
    (self.minimumDuration, self.maximumDistance) = (minimumDuration, maximumDistance)
  }

  public func _recognize(_ context: _GestureContext) -> _GesturePhase<Bool> {
    let (touch, end): (Touch, Date) = (context.touch, context.touch.startTime + min(minimumDuration, 1e6))
    guard touch.isPress, touch.reach <= maximumDistance else { return .failed }
    if touch.time + Clock.tolerance >= end { return .ended(true) }
    guard touch.status == .down else { return .failed }
    context.deadline = end
    return .possible(true)
  }
}

/// A press that moves.
public struct DragGesture: _PrimitiveGesture {
  /// A drag so far.
  public struct Value: Equatable, Sendable {
    /// When the pointer last moved.
    public var time: Date
    /// Where it is, and where it started.
    public var location: CGPoint, startLocation: CGPoint
    /// In points a second.
    public let velocity: CGSize

    /// How far it has come.
    public var translation: CGSize { CGSize(width: location.x - startLocation.x, height: location.y - startLocation.y) }
    /// Where it would be in a quarter of a second.
    public var predictedEndLocation: CGPoint {
      CGPoint(x: location.x + velocity.width / 4, y: location.y + velocity.height / 4)
    }
    /// How far it would have come by then.
    public var predictedEndTranslation: CGSize {
      CGSize(width: predictedEndLocation.x - startLocation.x, height: predictedEndLocation.y - startLocation.y)
    }
  }

  /// How far it must move to begin.
  public var minimumDistance: CGFloat
  /// What places are measured from.
  public var coordinateSpace: CoordinateSpace
  private var axis: Axis?
  private var lifts: Bool = false

  /// A drag that carries something. A finger must rest first, so that it can still scroll.
  package static func lifting(along axis: Axis? = nil) -> DragGesture {
    var gesture: DragGesture = DragGesture(coordinateSpace: .global)
    (gesture.axis, gesture.lifts) = (axis, true)
    return gesture
  }

  /// A drag that fails if it sets off the other way.
  package init(along axis: Axis, in space: CoordinateSpace = .local) {
    (minimumDistance, coordinateSpace, self.axis) = (Touch.slop + 1, space, axis)
  }

  /// Creates the gesture.
  public init(minimumDistance: CGFloat = 10, coordinateSpace: some CoordinateSpaceProtocol = .local) {
    (self.minimumDistance, self.coordinateSpace) = (minimumDistance, coordinateSpace.coordinateSpace)
  }

  public func _recognize(_ context: _GestureContext) -> _GesturePhase<Value> {
    let touch: Touch = context.touch
    guard touch.isPress else { return .failed }
    if lifts, touch.isFinger, touch.reach > Touch.slop, touch.time < touch.startTime + 0.4 { return .failed }
    guard touch.reach >= minimumDistance else { return touch.status == .up ? .failed : .possible(nil) }
    if let axis, context.memory == nil, case let travel = touch.location.relative(to: touch.start) {
      guard abs(travel[axis]) > abs(travel[axis.other]) else { return .failed }
      context.memory = true
    }
    let location: CGPoint = context.convert(touch.location, to: coordinateSpace)
    let velocity: CGPoint = context.convert(touch.location.offset(by: touch.velocity), to: coordinateSpace).relative(
      to: location)
    let value: Value = Value(
      time: touch.time, location: location, startLocation: context.convert(touch.start, to: coordinateSpace),
      velocity: CGSize(width: velocity.x, height: velocity.y))
    return touch.status == .up ? .ended(value) : .active(value)
  }
}
