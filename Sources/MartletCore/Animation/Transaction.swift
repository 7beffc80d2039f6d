/// What goes with a change of state: above all, how it animates.
public struct Transaction: Equatable {
  /// Values need not be comparable, so only copies of one set count as equal.
  private final class Values: IdentityHashable {
    let byKey: [ObjectIdentifier: Any]

    init(_ byKey: [ObjectIdentifier: Any]) { self.byKey = byKey }
  }

  /// The animation of the change.
  public var animation: Animation?
  /// Whether `animation(_:value:)` modifiers leave the change alone.
  public var disablesAnimations: Bool = false
  /// Whether the change is one of a series, as those of a drag are.
  public var isContinuous: Bool = false
  /// The anchor that scrolling to a view uses, if it is given none.
  public var scrollTargetAnchor: UnitPoint?
  /// Whether the change is a round of something that has no end, so that nothing should wait for it.
  var isCyclic: Bool = false
  var completions: [AnimationCompletion] = []
  private var values: Values?

  /// Creates a transaction with no animation.
  public init() {}

  /// Creates a transaction with an animation.
  public init(animation: Animation?) { self.animation = animation }

  /// The value for a key of the app's own.
  public subscript<K: TransactionKey>(key: K.Type) -> K.Value {
    get { values?.byKey[ObjectIdentifier(key)].flatMap { $0 as? K.Value } ?? K.defaultValue }
    set { values = Values((values?.byKey ?? [:]).merging([ObjectIdentifier(key): newValue]) { $1 }) }
  }

  /// Runs an action once, when all the animations that the transaction starts are complete.
  public mutating func addAnimationCompletion(
    criteria: AnimationCompletionCriteria = .logicallyComplete, _ completion: @escaping () -> Void
  ) {
    completions.append(AnimationCompletion(criteria: criteria, action: completion))
  }

  /// The transaction of the writes being made now. Only the main actor sets it.
  nonisolated(unsafe) static var current: Transaction = Transaction()
}

/// Names a value of the app's own in a transaction.
public protocol TransactionKey {
  /// The type of the value.
  associatedtype Value
  /// The value until one is set.
  static var defaultValue: Value { get }
}

/// Gives a transaction to the changes that `body` makes.
public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
  let completions: [AnimationCompletion] = transaction.completions
  guard isOnMainActor else {
    defer { for completion in completions { onMainActor(completion.runSoonIfUnused) } }
    return try body()
  }
  let outer: Transaction = Transaction.current
  Transaction.current = transaction
  let mark: Scheduler.Mark? = transaction.animation == nil ? nil : MainActor.assumeIsolated { Scheduler.mark }
  defer {
    if let mark { MainActor.assumeIsolated { Scheduler.adoptObservers(before: mark) } }
    Transaction.current = outer
    for completion in completions where !outer.completions.contains(completion) {
      onMainActor(completion.runSoonIfUnused)
    }
  }
  return try body()
}

/// Sets one value of the transaction, for the changes that `body` makes.
public func withTransaction<R, V>(_ keyPath: WritableKeyPath<Transaction, V>, _ value: V, _ body: () throws -> R)
  rethrows -> R
{
  var transaction: Transaction = isOnMainActor ? .current : Transaction()
  transaction[keyPath: keyPath] = value
  return try withTransaction(transaction, body)
}

/// Animates the changes that `body` makes.
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
  try withTransaction(\.animation, animation, body)
}

/// Animates the changes that `body` makes, and runs an action once that is complete.
public func withAnimation<Result>(
  _ animation: Animation? = .default, completionCriteria: AnimationCompletionCriteria = .logicallyComplete,
  _ body: () throws -> Result, completion: @escaping () -> Void
) rethrows -> Result {
  var transaction: Transaction = isOnMainActor ? .current : Transaction()
  transaction.animation = animation
  transaction.addAnimationCompletion(criteria: completionCriteria, completion)
  return try withTransaction(transaction, body)
}
