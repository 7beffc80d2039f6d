/// A gesture of any type.
public struct AnyGesture<Value>: _PrimitiveGesture {
  private let recognize: @MainActor (_GestureContext) -> _GesturePhase<Value>

  /// Hides the type of a gesture.
  public init(_ gesture: some Gesture<Value>) { recognize = { $0.run(gesture) } }

  fileprivate init(recognize: @escaping @MainActor (_GestureContext) -> _GesturePhase<Value>) {
    self.recognize = recognize
  }

  public func _recognize(_ context: _GestureContext) -> _GesturePhase<Value> { recognize(context) }
}

/// A gesture with something attached.
public struct _ModifiedGesture<Base: Gesture, Value>: Gesture {
  public let body: AnyGesture<Value>

  fileprivate init(
    _ base: Base, then: @escaping @MainActor (_GesturePhase<Base.Value>, _GestureContext) -> _GesturePhase<Value>
  ) {
    body = AnyGesture { then($0.run(base), $0) }
  }
}

/// What `onChanged` makes.
public typealias _ChangedGesture<Base: Gesture> = _ModifiedGesture<Base, Base.Value>
/// What `onEnded` makes.
public typealias _EndedGesture<Base: Gesture> = _ModifiedGesture<Base, Base.Value>

/// A value that a gesture changes, and that goes back to how it started when the gesture is over.
@propertyWrapper public struct GestureState<Value>: DynamicProperty {
  fileprivate var state: State<Value>
  fileprivate let initialValue: Value
  fileprivate let resetTransaction: Transaction?

  /// Creates the state, and perhaps says how it is to be animated back.
  public init(wrappedValue: Value, resetTransaction: Transaction? = nil) {
    (state, initialValue, self.resetTransaction) = (State(wrappedValue: wrappedValue), wrappedValue, resetTransaction)
  }

  /// Creates the state, and perhaps says how it is to be animated back.
  public init(initialValue: Value, resetTransaction: Transaction? = nil) {
    self.init(wrappedValue: initialValue, resetTransaction: resetTransaction)
  }

  /// Creates state that starts as nil.
  public init() where Value: ExpressibleByNilLiteral { self.init(wrappedValue: nil) }

  /// The current value.
  public var wrappedValue: Value { state.wrappedValue }
  /// What to give to `updating`.
  public var projectedValue: GestureState { self }
}

extension Gesture {
  /// Runs an action when the gesture succeeds.
  public func onEnded(_ action: @escaping (Value) -> Void) -> _EndedGesture<Self> {
    _ModifiedGesture(self) { phase, _ in
      if case .ended(let value) = phase { action(value) }
      return phase
    }
  }

  /// Runs an action whenever the gesture has a new value.
  public func onChanged(_ action: @escaping (Value) -> Void) -> _ChangedGesture<Self> where Value: Equatable {
    _ModifiedGesture(self) { phase, context in
      guard !phase.isOver, let value = phase.value, context.memory.flatMap({ $0 as? Value }) != value else {
        return phase
      }
      context.memory = value
      action(value)
      return phase
    }
  }

  /// Changes some state for as long as the gesture lasts.
  public func updating<State>(
    _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
  ) -> _ModifiedGesture<Self, Value> {
    _ModifiedGesture(self) { phase, context in
      var (new, transaction): (State, Transaction) = (state.wrappedValue, Transaction())
      transaction.isContinuous = true
      if !phase.isOver, let value = phase.value {
        context.memory = true
        body(value, &new, &transaction)
        withTransaction(transaction) { state.state.wrappedValue = new }
      } else if context.memory != nil {
        withTransaction(state.resetTransaction ?? transaction) { state.state.wrappedValue = state.initialValue }
      }
      return phase
    }
  }

  /// The gesture, giving other values.
  public func map<T>(_ body: @escaping (Value) -> T) -> _ModifiedGesture<Self, T> {
    _ModifiedGesture(self) { phase, _ in phase.map(body) }
  }
}
