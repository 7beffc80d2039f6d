/// What goes with a change of state: above all, how it animates.
public struct Transaction: Equatable {
  /// The animation of the change.
  public var animation: Animation?
  /// Whether `animation(_:value:)` modifiers leave the change alone.
  public var disablesAnimations: Bool = false

  /// Creates a transaction with no animation.
  public init() {}

  /// Creates a transaction with an animation.
  public init(animation: Animation?) { self.animation = animation }

  /// The transaction of the writes being made now. Only the main actor sets it.
  nonisolated(unsafe) static var current: Transaction = Transaction()
}

/// Gives a transaction to the changes that `body` makes.
public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
  guard isOnMainActor else { return try body() }
  let outer: Transaction = Transaction.current
  Transaction.current = transaction
  defer { Transaction.current = outer }
  return try body()
}

/// Animates the changes that `body` makes.
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
  try withTransaction(Transaction(animation: animation), body)
}

/// Adjusts the transaction for everything in its scope.
class TransactionNode: PassthroughNode {
  fileprivate var adjust: (inout Transaction) -> Void = { _ in }
  /// The batch in which it applies, or nil if it always does.
  fileprivate var activeBatch: Int?
  private unowned(unsafe) let outer: TransactionNode?

  override init(_ context: NodeContext) {
    outer = context.scope.transactionNode
    super.init(context.with(EnvironmentScope(in: context.scope)))
    scope.transactionNode = self
  }

  final func adjusted(_ transaction: Transaction) -> Transaction {
    var adjusted: Transaction = outer?.adjusted(transaction) ?? transaction
    if activeBatch ?? Scheduler.batch == Scheduler.batch, Scheduler.isRunningBatch { adjust(&adjusted) }
    return adjusted
  }
}

private struct TransactionModifier<Value: Equatable>: ScopingModifier {
  /// The adjustment applies when this changes, or always if there is none.
  let value: Value?
  let adjust: (inout Transaction) -> Void

  final class Owner: TransactionNode {
    var value: Value?
  }

  func makeNode(_ context: NodeContext) -> Owner {
    let node: Owner = Owner(context)
    (node.value, node.activeBatch) = (value, value == nil ? nil : -1)
    return node
  }

  func update(_ node: Owner, content: some View) {
    if value != node.value { node.activeBatch = Scheduler.batch }
    (node.value, node.adjust) = (value, adjust)
    node.setContent(content)
  }
}

extension View {
  /// Animates what changes in this view when a value does. It overrides `withAnimation`, and nil turns animation off.
  public func animation<V: Equatable>(_ animation: Animation?, value: V) -> some View {
    transaction(value: value) { if !$0.disablesAnimations { $0.animation = animation } }
  }

  /// Animates every change in this view.
  public func animation(_ animation: Animation?) -> some View {
    transaction { if !$0.disablesAnimations { $0.animation = animation } }
  }

  /// Adjusts the transaction of every change in this view.
  public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
    modifier(TransactionModifier<Bool>(value: nil, adjust: transform))
  }

  /// Adjusts the transaction of what changes in this view when a value does.
  public func transaction<V: Equatable>(value: V, _ transform: @escaping (inout Transaction) -> Void) -> some View {
    modifier(TransactionModifier<V>(value: .some(value), adjust: transform))
  }
}
