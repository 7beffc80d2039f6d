import MartletCore

/// The models that a descriptor picks from the environment's context. The view's body runs again when they change.
@MainActor @preconcurrency public struct Query<Element: PersistentModel, Result>: @preconcurrency DynamicProperty {
  @Environment(\.modelContext) private var context: ModelContext
  @State private var results: QueryResults<Element> = QueryResults()
  private let request: QueryRequest<Element>
  private let present: ([Element]) -> Result

  /// The models. They stay the same until the view is next updated.
  public var wrappedValue: Result { present(results.models) }
  /// Why they could not be fetched.
  public var fetchError: (any Error)? { results.error }
  /// The context that they are in.
  public var modelContext: ModelContext { context }

  public mutating func update() { results.update(request, in: context) }
}

extension Query where Result == [Element] {
  /// Fetches by a descriptor. Changes to the result have the transaction, if there is one.
  public init(_ descriptor: FetchDescriptor<Element>, transaction: Transaction? = nil) {
    self.init(request: QueryRequest(descriptor, transaction: transaction)) { $0 }
  }

  /// Fetches by a descriptor, and animates changes to the result.
  public init(_ descriptor: FetchDescriptor<Element>, animation: Animation) {
    self.init(descriptor, transaction: Transaction(animation: animation))
  }

  /// Fetches what a predicate picks, in an order.
  public init(
    filter: Predicate<Element>? = nil, sort descriptors: [SortDescriptor<Element>] = [], transaction: Transaction? = nil
  ) {
    self.init(FetchDescriptor(predicate: filter, sortBy: descriptors), transaction: transaction)
  }

  /// Fetches what a predicate picks, in an order, and animates changes to the result.
  public init(filter: Predicate<Element>? = nil, sort descriptors: [SortDescriptor<Element>] = [], animation: Animation)
  {
    self.init(filter: filter, sort: descriptors, transaction: Transaction(animation: animation))
  }

  /// Fetches what a predicate picks, in the order of a property.
  public init<Value: Comparable>(
    filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value> & Sendable, order: SortOrder = .forward,
    transaction: Transaction? = nil
  ) {
    self.init(filter: filter, sort: [SortDescriptor(keyPath, order: order)], transaction: transaction)
  }

  /// Fetches what a predicate picks, in the order of an optional property.
  public init<Value: Comparable>(
    filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value?> & Sendable, order: SortOrder = .forward,
    transaction: Transaction? = nil
  ) {
    self.init(filter: filter, sort: [SortDescriptor(keyPath, order: order)], transaction: transaction)
  }

  /// Fetches what a predicate picks, in the order of a property, and animates changes to the result.
  public init<Value: Comparable>(
    filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value> & Sendable, order: SortOrder = .forward,
    animation: Animation
  ) {
    self.init(filter: filter, sort: [SortDescriptor(keyPath, order: order)], animation: animation)
  }

  /// Fetches what a predicate picks, in the order of an optional property, and animates changes to the result.
  public init<Value: Comparable>(
    filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value?> & Sendable, order: SortOrder = .forward,
    animation: Animation
  ) {
    self.init(filter: filter, sort: [SortDescriptor(keyPath, order: order)], animation: animation)
  }
}
