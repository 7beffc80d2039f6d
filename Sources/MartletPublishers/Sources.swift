import Foundation

/// A publisher of a type of its own, which is made of another.
public protocol _ComposedPublisher: Publisher {
  associatedtype Output
  associatedtype Failure
  var _body: AnyPublisher<Output, Failure> { get }
}

extension _ComposedPublisher {
  public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
    _body.receive(subscriber: subscriber)
  }
}

/// Gives one value, and ends.
public struct Just<Output>: _ComposedPublisher {
  public typealias Failure = Never
  /// The value.
  public let output: Output

  /// Creates the publisher.
  public init(_ output: Output) { self.output = output }

  public var _body: AnyPublisher<Output, Never> { Result.success(output).publisher._body }
}

/// Gives nothing.
public struct Empty<Output, Failure: Error>: _ComposedPublisher {
  /// Whether it ends.
  public let completeImmediately: Bool

  /// Creates the publisher.
  public init(
    completeImmediately: Bool = true, outputType: Output.Type = Output.self, failureType: Failure.Type = Failure.self
  ) { self.completeImmediately = completeImmediately }

  public var _body: AnyPublisher<Output, Failure> { AnyPublisher { if completeImmediately { $0.finish() } } }
}

/// Fails at once.
public struct Fail<Output, Failure: Error>: _ComposedPublisher {
  /// What it fails with.
  public let error: Failure

  /// Creates the publisher.
  public init(error: Failure) { self.error = error }
  /// Creates the publisher.
  public init(outputType: Output.Type, failure: Failure) { error = failure }

  public var _body: AnyPublisher<Output, Failure> { AnyPublisher { $0.finish(.failure(error)) } }
}

/// Makes a new publisher for each subscriber.
public struct Deferred<DeferredPublisher: Publisher>: _ComposedPublisher {
  public typealias Output = DeferredPublisher.Output
  public typealias Failure = DeferredPublisher.Failure
  /// Makes the publisher.
  public let createPublisher: () -> DeferredPublisher

  /// Creates the publisher.
  public init(createPublisher: @escaping () -> DeferredPublisher) { self.createPublisher = createPublisher }

  public var _body: AnyPublisher<Output, Failure> { AnyPublisher(createPublisher()) }
}

/// Starts some work at once, and gives its one result to every subscriber.
public final class Future<Output, Failure: Error>: _ComposedPublisher {
  /// Takes the result. Only the first call counts.
  public typealias Promise = (Result<Output, Failure>) -> Void

  private let outcome: CurrentValueSubject<Result<Output, Failure>?, Failure> = CurrentValueSubject(nil)

  /// Runs a closure that will keep the promise.
  public init(_ attemptToFulfill: @escaping (@escaping Promise) -> Void) {
    let lock: NSLock = NSLock()
    var isKept: Bool = false
    attemptToFulfill { [outcome] result in if !lock.withLock({ exchange(&isKept, with: true) }) { outcome.send(result) }
    }
  }

  public var _body: AnyPublisher<Output, Failure> { outcome.compactMap { $0 }.first().flatMap(\.publisher) }

  /// The result, once there is one.
  public var value: Output {
    get async throws(Failure) {
      let box: Box = await withCheckedContinuation { continuation in
        outcome.compactMap { $0 }.first().subscribe(
          Subscribers.Sink(
            receiveCompletion: { _ in }, receiveValue: { continuation.resume(returning: Box(result: $0)) }))
      }
      return try box.result.get()
    }
  }

  private struct Box: @unchecked Sendable {
    let result: Result<Output, Failure>
  }
}

extension Result {
  /// Gives the value and ends, or else fails.
  public struct Publisher: _ComposedPublisher {
    public typealias Output = Success
    /// The result.
    public let result: Result

    /// Creates the publisher.
    public init(_ result: Result) { self.result = result }
    /// Creates a publisher that succeeds.
    public init(_ output: Success) { result = .success(output) }
    /// Creates a publisher that fails.
    public init(_ failure: Failure) { result = .failure(failure) }

    public var _body: AnyPublisher<Success, Failure> {
      switch result {
      case .success(let value): Publishers.Sequence(sequence: CollectionOfOne(value))._body
      case .failure(let error): Fail(error: error)._body
      }
    }
  }

  /// Gives the value and ends, or else fails.
  public var publisher: Publisher { Publisher(self) }
}

extension Publishers {
  /// Gives the elements of a sequence, as they are asked for.
  public struct Sequence<Elements: Swift.Sequence, Failure: Error>: _ComposedPublisher {
    public typealias Output = Elements.Element
    /// The sequence.
    public let sequence: Elements

    /// Creates the publisher.
    public init(sequence: Elements) { self.sequence = sequence }

    public var _body: AnyPublisher<Output, Failure> {
      AnyPublisher { relay in
        var iterator: Elements.Iterator = sequence.makeIterator()
        relay.sync { relay.generator = { iterator.next() } }
      }
    }
  }
}

extension Sequence {
  /// Gives the elements, as they are asked for.
  public var publisher: Publishers.Sequence<Self, Never> { Publishers.Sequence(sequence: self) }
}

extension Optional {
  /// Gives the value if there is one, and ends.
  public var publisher: Publishers.Sequence<[Wrapped], Never> { (map { [$0] } ?? []).publisher }
}
