/// Two gestures at once.
public struct SimultaneousGesture<First: Gesture, Second: Gesture>: _PrimitiveGesture {
  /// The value of each that has one.
  public struct Value {
    /// The first's value.
    public var first: First.Value?
    /// The second's value.
    public var second: Second.Value?
  }

  private let first: First
  private let second: Second

  /// Combines two gestures.
  public init(_ first: First, _ second: Second) { (self.first, self.second) = (first, second) }

  public func _recognize(_ context: _GestureContext) -> _GesturePhase<Value> {
    let (a, b): (_GesturePhase<First.Value>, _GesturePhase<Second.Value>) = (
      context.run(first), context.run(second, as: 1)
    )
    let (value, isOver): (Value, Bool) = (Value(first: a.value, second: b.value), a.isOver && b.isOver)
    guard context.touch.status != .cancelled else { return .failed }
    if a.isRecognized || b.isRecognized { return isOver ? .ended(value) : .active(value) }
    return isOver ? .failed : .possible(a.value == nil && b.value == nil ? nil : value)
  }
}

/// One gesture and then another, within one press.
public struct SequenceGesture<First: Gesture, Second: Gesture>: _PrimitiveGesture {
  /// How far the two have got.
  @frozen public enum Value {
    case first(First.Value)
    case second(First.Value, Second.Value?)
  }

  private let first: First
  private let second: Second

  /// Combines two gestures.
  public init(_ first: First, _ second: Second) { (self.first, self.second) = (first, second) }

  public func _recognize(_ context: _GestureContext) -> _GesturePhase<Value> {
    let earlier: _GesturePhase<First.Value> = context.run(first)
    guard case .ended(let done) = earlier else { return earlier.map(Value.first) }
    let later: _GesturePhase<Second.Value> = context.run(second, as: 1, startingNow: true)
    if later.isRecognized || context.touch.status == .cancelled { return later.map { .second(done, $0) } }
    return later.isOver ? .ended(.second(done, nil)) : .active(.second(done, later.value))
  }
}

/// One gesture or, if that fails, another.
public struct ExclusiveGesture<First: Gesture, Second: Gesture>: _PrimitiveGesture {
  /// The value of whichever it is.
  @frozen public enum Value {
    case first(First.Value)
    case second(Second.Value)
  }

  private let first: First
  private let second: Second

  /// Combines two gestures.
  public init(_ first: First, _ second: Second) { (self.first, self.second) = (first, second) }

  public func _recognize(_ context: _GestureContext) -> _GesturePhase<Value> {
    let preferred: _GesturePhase<First.Value> = context.run(first)
    guard case .failed = preferred else { return preferred.map(Value.first) }
    return context.run(second, as: 1).map(Value.second)
  }
}

extension SimultaneousGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}
extension SequenceGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}
extension ExclusiveGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}

extension Gesture {
  /// This gesture and another at once.
  public func simultaneously<Other: Gesture>(with other: Other) -> SimultaneousGesture<Self, Other> {
    SimultaneousGesture(self, other)
  }
  /// This gesture and then another, within one press.
  public func sequenced<Other: Gesture>(before other: Other) -> SequenceGesture<Self, Other> {
    SequenceGesture(self, other)
  }
  /// This gesture or, if it fails, another.
  public func exclusively<Other: Gesture>(before other: Other) -> ExclusiveGesture<Self, Other> {
    ExclusiveGesture(self, other)
  }
}
