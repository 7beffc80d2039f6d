import Foundation

/// Gives values over time, and then perhaps an end.
public protocol Publisher<Output, Failure> {
  /// The type of the values.
  associatedtype Output
  /// The type of what can go wrong.
  associatedtype Failure: Error
  /// Attaches a subscriber.
  func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure
}

/// Asks a publisher for values, and takes them.
public protocol Subscriber<Input, Failure>: CustomCombineIdentifierConvertible {
  /// The type of the values.
  associatedtype Input
  /// The type of what can go wrong.
  associatedtype Failure: Error
  /// Takes the means to ask for values.
  func receive(subscription: any Subscription)
  /// Takes a value, and returns how many more it now wants.
  func receive(_ input: Input) -> Subscribers.Demand
  /// Takes the end.
  func receive(completion: Subscribers.Completion<Failure>)
}

/// A subscriber's link to a publisher.
public protocol Subscription: Cancellable, CustomCombineIdentifierConvertible {
  /// Asks for more values.
  func request(_ demand: Subscribers.Demand)
}

/// A publisher that starts only when it is told to.
public protocol ConnectablePublisher<Output, Failure>: Publisher {
  /// Starts it, until the result is cancelled.
  func connect() -> any Cancellable
}

/// The publishers that operators make.
public enum Publishers {}

/// What subscribers are made of.
public enum Subscribers {
  /// How a publisher ended.
  public enum Completion<Failure: Error>: Sendable {
    case finished
    case failure(Failure)
  }

  /// A number of values, which may be unlimited.
  public struct Demand: Hashable, Comparable, Sendable {
    /// Nil if it is unlimited.
    public let max: Int?

    /// Any number.
    public static let unlimited: Demand = Demand(max: nil)
    /// Zero.
    public static let none: Demand = Demand(max: 0)
    /// A number.
    public static func max(_ value: Int) -> Demand { Demand(max: Swift.max(0, value)) }

    public static func + (a: Demand, b: Demand) -> Demand {
      guard let first = a.max, let second = b.max, first <= Int.max - second else { return .unlimited }
      return .max(first + second)
    }
    public static func - (a: Demand, b: Int) -> Demand { a.max.map { .max($0 - b) } ?? a }
    public static func += (a: inout Demand, b: Demand) { a = a + b }
    public static func -= (a: inout Demand, b: Int) { a = a - b }
    public static func < (a: Demand, b: Demand) -> Bool { a.max.map { own in b.max.map { own < $0 } ?? true } ?? false }
    // With a plain `Int`, these two would have every app's chains of `onChange { $1 == 2 }` take exponential time to compile.
    public static func > (a: Demand, b: some BinaryInteger) -> Bool { a.max.map { $0 > b } ?? true }
    public static func == (a: Demand, b: some BinaryInteger) -> Bool { a.max.map { $0 == b } ?? false }
  }
}

extension Subscribers.Completion: Equatable where Failure: Equatable {}

/// Tells one subscriber or subscription from another.
public struct CombineIdentifier: Hashable {
  private let value: AnyHashable

  /// Creates a new identifier.
  public init() { value = UUID() }
  /// Creates the identifier of an object.
  public init(_ object: AnyObject) { value = ObjectIdentifier(object) }
}

/// Something with an identity among subscribers and subscriptions.
public protocol CustomCombineIdentifierConvertible {
  /// The identity.
  var combineIdentifier: CombineIdentifier { get }
}

extension CustomCombineIdentifierConvertible where Self: AnyObject {
  public var combineIdentifier: CombineIdentifier { CombineIdentifier(self) }
}

/// A publisher of any type. Operators give one too.
public struct AnyPublisher<Output, Failure: Error>: Publisher {
  private let attach: (any Subscriber<Output, Failure>) -> Void
  /// All that it was made from, unless that includes a closure. Two with the same ingredients do the same.
  package let ingredients: [Any]?

  /// Hides the type of a publisher.
  public init<P: Publisher>(_ publisher: P) where P.Output == Output, P.Failure == Failure {
    if let erased = publisher as? Self {
      self = erased
    } else {
      self.init(ingredients: [publisher]) { subscriber in subscriber.attach(to: publisher) }
    }
  }

  private init(ingredients: [Any]?, attach: @escaping (any Subscriber<Output, Failure>) -> Void) {
    (self.ingredients, self.attach) = (ingredients, attach)
  }

  /// Creates a publisher that sets up a relay for each subscriber.
  package init(from ingredients: [Any]? = nil, _ start: @escaping (Relay<Output, Failure>) -> Void) {
    self.init(ingredients: ingredients) { Relay(to: $0, start: start) }
  }

  public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure { attach(subscriber) }
}

extension Subscriber {
  fileprivate func attach(to publisher: some Publisher<Input, Failure>) { publisher.receive(subscriber: self) }
}

extension Publisher {
  /// Attaches a subscriber.
  public func subscribe<S: Subscriber>(_ subscriber: S) where S.Input == Output, S.Failure == Failure {
    receive(subscriber: subscriber)
  }

  /// Hides the publisher's type.
  public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(self) }
}
