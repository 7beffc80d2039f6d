import Foundation

/// A subscriber of any type.
public struct AnySubscriber<Input, Failure: Error>: Subscriber {
  public let combineIdentifier: CombineIdentifier
  private let subscription: ((any Subscription) -> Void)?
  private let value: ((Input) -> Subscribers.Demand)?
  private let completion: ((Subscribers.Completion<Failure>) -> Void)?

  /// Hides the type of a subscriber.
  public init<S: Subscriber>(_ s: S) where S.Input == Input, S.Failure == Failure {
    (combineIdentifier, subscription, value, completion) = (
      s.combineIdentifier, s.receive(subscription:), s.receive(_:), s.receive(completion:)
    )
  }

  /// Creates a subscriber from closures.
  public init(
    receiveSubscription: ((any Subscription) -> Void)? = nil, receiveValue: ((Input) -> Subscribers.Demand)? = nil,
    receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil
  ) {
    (combineIdentifier, subscription, value, completion) = (
      CombineIdentifier(), receiveSubscription, receiveValue, receiveCompletion
    )
  }

  public func receive(subscription: any Subscription) { self.subscription?(subscription) }
  public func receive(_ input: Input) -> Subscribers.Demand { value?(input) ?? .none }
  public func receive(completion: Subscribers.Completion<Failure>) { self.completion?(completion) }
}

extension Subscribers {
  /// Asks for every value, and hands each to a closure.
  public final class Sink<Input, Failure: Error>: Subscriber, Cancellable {
    private let lock: NSLock = NSLock()
    private var subscription: (any Subscription)?
    /// Let go of at the end, with all that they capture.
    private var closures: (value: (Input) -> Void, completion: (Completion<Failure>) -> Void)?

    /// Creates the subscriber.
    public init(receiveCompletion: @escaping (Completion<Failure>) -> Void, receiveValue: @escaping (Input) -> Void) {
      closures = (receiveValue, receiveCompletion)
    }

    public func receive(subscription new: any Subscription) {
      let isFree: Bool = lock.withLock {
        guard closures != nil, subscription == nil else { return false }
        subscription = new
        return true
      }
      if isFree { new.request(.unlimited) } else { new.cancel() }
    }

    public func receive(_ input: Input) -> Demand {
      lock.withLock { closures }?.value(input)
      return .none
    }

    public func receive(completion: Completion<Failure>) {
      lock.withLock { (subscription.take(), closures.take()) }.1?.completion(completion)
    }

    public func cancel() { lock.withLock { (subscription.take(), closures.take()) }.0?.cancel() }
  }
}

extension Publisher {
  /// Runs closures with each value and with the end, for as long as the result is kept.
  public func sink(
    receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
  ) -> AnyCancellable {
    let sink: Subscribers.Sink<Output, Failure> = Subscribers.Sink(
      receiveCompletion: receiveCompletion, receiveValue: receiveValue)
    subscribe(sink)
    return AnyCancellable(sink)
  }

  /// Passes everything on to a subject, for as long as the result is kept.
  public func subscribe<S: Subject>(_ subject: S) -> AnyCancellable where S.Output == Output, S.Failure == Failure {
    sink(receiveCompletion: subject.send(completion:), receiveValue: subject.send(_:))
  }

  /// The values, as a sequence to wait on. Each is asked for only when the loop comes round.
  public var values: AsyncThrowingPublisher<Self> { AsyncThrowingPublisher(self) }
}

extension Publisher where Failure == Never {
  /// Runs a closure with each value, for as long as the result is kept.
  public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
    sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
  }

  /// Sets a property to each value, for as long as the result is kept. It holds the object meanwhile.
  public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
    sink { object[keyPath: keyPath] = $0 }
  }

  /// The values, as a sequence to wait on. Each is asked for only when the loop comes round.
  public var values: AsyncPublisher<Self> { AsyncPublisher(self) }
}
