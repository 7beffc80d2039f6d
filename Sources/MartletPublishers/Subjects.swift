import Foundation
import MartletSupport

/// A publisher that is told what to give.
public protocol Subject<Output, Failure>: AnyObject, Publisher {
  /// Gives a value.
  func send(_ value: Output)
  /// Ends.
  func send(completion: Subscribers.Completion<Failure>)
}

extension Subject where Output == Void {
  /// Gives a value.
  public func send() { send(()) }
}

/// The subscribers of a subject, in the order in which they came.
final class Audience<Output, Failure: Error>: @unchecked Sendable {
  private let lock: NSRecursiveLock = NSRecursiveLock()
  private var relays: [(number: Int, relay: Relay<Output, Failure>?)] = []
  private var nextNumber: Int = 0
  private var vacancies: Int = 0
  private var ending: Subscribers.Completion<Failure>?
  /// Set if each new subscriber is given the latest value.
  private var latest: Output?

  init(latest: Output? = nil) { self.latest = latest }

  var current: Output? { lock.withLock { latest } }

  func add(_ subscriber: some Subscriber<Output, Failure>) {
    Relay(to: subscriber) { relay in
      let (number, end): (Int, Subscribers.Completion<Failure>?) = lock.withLock {
        if ending == nil {
          relays.append((nextNumber, relay))
          if let latest { relay.enqueue(latest, surplus: .latest) }
        }
        return (exchange(&nextNumber, with: nextNumber + 1), ending)
      }
      if let end { relay.finish(end) } else { relay.onEnd { self.remove(number) } }
    }
  }

  private func remove(_ number: Int) {
    lock.withLock {
      guard case let index = relays.partitionPoint({ $0.number >= number }), index < relays.count,
        relays[index].number == number
      else { return }
      (relays[index].relay, vacancies) = (nil, vacancies + 1)
      if vacancies * 2 > relays.count { (relays, vacancies) = (relays.filter { $0.relay != nil }, 0) }
    }
  }

  func send(_ value: Output) {
    let all: [Relay<Output, Failure>] = lock.withLock {
      guard ending == nil else { return [] }
      if latest != nil { latest = .some(value) }
      let all: [Relay<Output, Failure>] = relays.compactMap(\.relay)
      // Queued for all before any hears of it, so that a value sent in reply comes second for everyone.
      for relay in all { relay.enqueue(value, surplus: latest == nil ? .dropped : .latest) }
      return all
    }
    for relay in all { relay.drain() }
  }

  func finish(_ completion: Subscribers.Completion<Failure>) {
    let all: [Relay<Output, Failure>] = lock.withLock {
      ending = ending ?? completion
      return exchange(&relays, with: []).compactMap(\.relay)
    }
    for relay in all { relay.finish(completion, waitsForDemand: false) }
  }
}

/// Passes each value on to those who want one at that moment.
public final class PassthroughSubject<Output, Failure: Error>: Subject {
  private let audience: Audience<Output, Failure> = Audience()

  /// Creates the subject.
  public init() {}

  public func send(_ input: Output) { audience.send(input) }
  public func send(completion: Subscribers.Completion<Failure>) { audience.finish(completion) }
  public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
    audience.add(subscriber)
  }
}

/// Keeps its latest value, and gives that to each new subscriber.
public final class CurrentValueSubject<Output, Failure: Error>: Subject {
  private let audience: Audience<Output, Failure>

  /// Creates the subject.
  public init(_ value: Output) { audience = Audience(latest: .some(value)) }

  /// The latest value. Setting it sends it.
  public var value: Output {
    get { audience.current.unsafelyUnwrapped }
    set { send(newValue) }
  }

  public func send(_ input: Output) { audience.send(input) }
  public func send(completion: Subscribers.Completion<Failure>) { audience.finish(completion) }
  public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
    audience.add(subscriber)
  }
}
