import Foundation

/// A publisher's values, as a sequence to wait on.
public struct AsyncPublisher<P: Publisher>: AsyncSequence where P.Failure == Never {
  /// Waits for one value after another.
  public struct Iterator: AsyncIteratorProtocol {
    fileprivate var base: AsyncThrowingPublisher<P>.Iterator

    nonisolated(nonsending) public mutating func next() async -> P.Output? { try? await base.next() }
  }

  private let base: AsyncThrowingPublisher<P>

  /// Wraps a publisher.
  public init(_ publisher: P) { base = AsyncThrowingPublisher(publisher) }

  public func makeAsyncIterator() -> Iterator { Iterator(base: base.makeAsyncIterator()) }
}

/// The values of a publisher that can fail, as a sequence to wait on.
public struct AsyncThrowingPublisher<P: Publisher>: AsyncSequence {
  /// Waits for one value after another.
  public struct Iterator: AsyncIteratorProtocol {
    fileprivate let waiter: Waiter<P.Output, P.Failure>
    /// Ends the subscription when the loop is left.
    fileprivate let lifetime: AnyCancellable

    nonisolated(nonsending) public mutating func next() async throws -> P.Output? {
      let waiter: Waiter<P.Output, P.Failure> = waiter
      let step: Waiter<P.Output, P.Failure>.Step = await withTaskCancellationHandler {
        await withCheckedContinuation(waiter.wait)
      } onCancel: {
        waiter.cancel()
      }
      return try step.result.get()
    }
  }

  private let publisher: P

  /// Wraps a publisher.
  public init(_ publisher: P) { self.publisher = publisher }

  public func makeAsyncIterator() -> Iterator {
    let waiter: Waiter<P.Output, P.Failure> = Waiter()
    publisher.subscribe(waiter)
    return Iterator(waiter: waiter, lifetime: AnyCancellable(waiter.cancel))
  }
}

private final class Waiter<Input, Failure: Error>: Subscriber, @unchecked Sendable {
  struct Step: @unchecked Sendable {
    let result: Result<Input?, Failure>
  }

  private let lock: NSLock = NSLock()
  private var subscription: (any Subscription)?
  private var waiting: CheckedContinuation<Step, Never>?
  private var last: Step?

  func wait(_ continuation: CheckedContinuation<Step, Never>) {
    lock.withLock { () -> (any Subscription)? in
      if let last { continuation.resume(returning: last) } else { waiting = continuation }
      return subscription
    }?.request(.max(1))
  }

  func receive(subscription new: any Subscription) {
    let (isOver, isWanted): (Bool, Bool) = lock.withLock {
      if last == nil { subscription = new }
      return (last != nil, waiting != nil)
    }
    if isOver { new.cancel() } else if isWanted { new.request(.max(1)) }
  }

  func receive(_ input: Input) -> Subscribers.Demand {
    lock.withLock { waiting.take() }?.resume(returning: Step(result: .success(input)))
    return .none
  }

  func receive(completion: Subscribers.Completion<Failure>) {
    var step: Step = Step(result: .success(nil))
    if case .failure(let error) = completion { step = Step(result: .failure(error)) }
    lock.withLock {
      (last, subscription) = (step, nil)
      return waiting.take()
    }?.resume(returning: step)
  }

  func cancel() {
    lock.withLock { subscription.take() }?.cancel()
    receive(completion: .finished)
  }
}
