import Foundation

/// Something that decodes a whole document.
public protocol TopLevelDecoder {
  /// The type of the document.
  associatedtype Input
  /// Decodes a value.
  func decode<T: Decodable>(_ type: T.Type, from: Input) throws -> T
}

/// Something that encodes a whole document.
public protocol TopLevelEncoder {
  /// The type of the document.
  associatedtype Output
  /// Encodes a value.
  func encode<T: Encodable>(_ value: T) throws -> Output
}

extension JSONDecoder: TopLevelDecoder {}
extension JSONEncoder: TopLevelEncoder {}
extension PropertyListDecoder: TopLevelDecoder {}
extension PropertyListEncoder: TopLevelEncoder {}

extension Publisher {
  /// The ingredients of an operator that has no closure.
  func recipe(_ settings: Any..., name: String = #function) -> [Any]? {
    eraseToAnyPublisher().ingredients.map { $0 + [name] + settings }
  }

  /// An operator with a state for each subscriber, and the same end as its upstream.
  func transform<State, T>(
    _ ingredients: [Any]? = nil, from initial: State, _ step: @escaping (inout State, Output, Relay<T, Failure>) -> Void
  ) -> AnyPublisher<T, Failure> {
    AnyPublisher(from: ingredients) { relay in
      var state: State = initial
      relay.follow(self, value: { step(&state, $0, relay) }, end: { relay.finish($0) })
    }
  }

  /// Changes each value.
  public func map<T>(_ transform: @escaping (Output) -> T) -> AnyPublisher<T, Failure> {
    self.transform(from: ()) { $2.enqueue(transform($1)) }
  }

  /// Gives a property of each value.
  public func map<T>(_ keyPath: KeyPath<Output, T>) -> AnyPublisher<T, Failure> {
    transform(recipe(keyPath), from: ()) { $2.enqueue($1[keyPath: keyPath]) }
  }

  /// Changes each value, and drops those that become nil.
  public func compactMap<T>(_ transform: @escaping (Output) -> T?) -> AnyPublisher<T, Failure> {
    self.transform(from: ()) { _, value, relay in if let changed = transform(value) { relay.enqueue(changed) } }
  }

  /// Changes each value, and fails if that throws.
  public func tryMap<T>(_ transform: @escaping (Output) throws -> T) -> AnyPublisher<T, any Error> {
    tryCompactMap { .some(try transform($0)) }
  }

  /// Changes each value, drops those that become nil, and fails if that throws.
  public func tryCompactMap<T>(_ transform: @escaping (Output) throws -> T?) -> AnyPublisher<T, any Error> {
    mapError { $0 as any Error }.transform(from: ()) { _, value, relay in
      do { if let changed = try transform(value) { relay.enqueue(changed) } } catch { relay.finish(.failure(error)) }
    }
  }

  /// Keeps the values that pass a test.
  public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
    compactMap { isIncluded($0) ? .some($0) : nil }
  }

  /// Keeps the values that pass a test, and fails if that throws.
  public func tryFilter(_ isIncluded: @escaping (Output) throws -> Bool) -> AnyPublisher<Output, any Error> {
    tryCompactMap { try isIncluded($0) ? .some($0) : nil }
  }

  /// Gives a running total.
  public func scan<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T) -> AnyPublisher<T, Failure> {
    transform(from: initialResult) { total, value, relay in
      total = nextPartialResult(total, value)
      relay.enqueue(total)
    }
  }

  /// Gives a value in place of each nil.
  public func replaceNil<T>(with output: T) -> AnyPublisher<T, Failure> where Output == T? {
    transform(recipe(output), from: ()) { $2.enqueue($1 ?? output) }
  }

  /// Drops each value that a closure calls the same as the last one given.
  public func removeDuplicates(by predicate: @escaping (Output, Output) -> Bool) -> AnyPublisher<Output, Failure> {
    removeDuplicates(nil, by: predicate)
  }

  /// Drops each value that equals the one before.
  public func removeDuplicates() -> AnyPublisher<Output, Failure> where Output: Equatable {
    removeDuplicates(recipe(), by: ==)
  }

  private func removeDuplicates(_ ingredients: [Any]?, by isSame: @escaping (Output, Output) -> Bool) -> AnyPublisher<
    Output, Failure
  > {
    transform(ingredients, from: Output?.none) { last, value, relay in
      if let last, isSame(last, value) { return }
      last = .some(value)
      relay.enqueue(value)
    }
  }

  /// Drops the first values.
  public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
    transform(recipe(count), from: count) { left, value, relay in
      if left > 0 { left -= 1 } else { relay.enqueue(value) }
    }
  }

  /// Drops values until one fails a test.
  public func drop(while predicate: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
    transform(from: true) { isDropping, value, relay in
      isDropping = isDropping && predicate(value)
      if !isDropping { relay.enqueue(value) }
    }
  }

  /// Ends after a number of values.
  public func prefix(_ maxLength: Int) -> AnyPublisher<Output, Failure> {
    guard maxLength > 0 else { return AnyPublisher(Empty()) }
    return transform(recipe(maxLength), from: maxLength) { left, value, relay in
      left -= 1
      relay.enqueue(value)
      if left == 0 { relay.finish() }
    }
  }

  /// Ends when a value fails a test.
  public func prefix(while predicate: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
    transform(from: ()) { _, value, relay in if predicate(value) { relay.enqueue(value) } else { relay.finish() } }
  }

  /// Gives the first value, and ends.
  public func first() -> AnyPublisher<Output, Failure> { prefix(1) }

  /// Gives the first value that passes a test, and ends.
  public func first(where predicate: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
    filter(predicate).first()
  }

  /// Decodes each value.
  public func decode<Item: Decodable, Coder: TopLevelDecoder>(type: Item.Type, decoder: Coder) -> AnyPublisher<
    Item, any Error
  > where Output == Coder.Input {
    tryMap { try decoder.decode(type, from: $0) }
  }

  /// Encodes each value.
  public func encode<Coder: TopLevelEncoder>(encoder: Coder) -> AnyPublisher<Coder.Output, any Error>
  where Output: Encodable { tryMap { try encoder.encode($0) } }

  /// Runs closures as things happen, and changes nothing.
  public func handleEvents(
    receiveSubscription: ((any Subscription) -> Void)? = nil, receiveOutput: ((Output) -> Void)? = nil,
    receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil, receiveCancel: (() -> Void)? = nil
  ) -> AnyPublisher<Output, Failure> {
    AnyPublisher { relay in
      var hasEnded: Bool = false
      receiveSubscription?(relay)
      relay.onEnd { if !hasEnded { receiveCancel?() } }
      relay.follow(self) {
        receiveOutput?($0)
        relay.enqueue($0)
      } end: {
        hasEnded = true
        receiveCompletion?($0)
        relay.finish($0)
      }
    }
  }

  /// Prints what happens.
  public func print(_ prefix: String = "") -> AnyPublisher<Output, Failure> {
    func say(_ event: String) { Swift.print((prefix.isEmpty ? "" : prefix + ": ") + "receive " + event) }
    return handleEvents(
      receiveSubscription: { _ in say("subscription") }, receiveOutput: { say("value: (\($0))") },
      receiveCompletion: { say("\($0)") }, receiveCancel: { say("cancel") })
  }
}

extension Publisher {
  /// Takes all the values, and gives what `result` makes of them at the end.
  private func gather<State, T>(
    into initial: State, _ add: @escaping (inout State, Output) -> Void, result: @escaping (State) -> T?
  ) -> AnyPublisher<T, Failure> {
    AnyPublisher { relay in
      var state: State = initial
      relay.follow(
        self, limit: { .unlimited }, value: { add(&state, $0) },
        end: {
          if case .finished = $0, let total = result(state) { relay.enqueue(total) }
          relay.finish($0)
        })
    }
  }

  /// Gives one total, at the end.
  public func reduce<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T) -> AnyPublisher<T, Failure>
  {
    gather(into: initialResult, { $0 = nextPartialResult($0, $1) }, result: { .some($0) })
  }

  /// Gives all the values in one array, at the end.
  public func collect() -> AnyPublisher<[Output], Failure> { gather(into: [], { $0.append($1) }, result: { $0 }) }

  /// Gives the values in arrays of a size. The last may be shorter.
  public func collect(_ count: Int) -> AnyPublisher<[Output], Failure> {
    AnyPublisher(from: recipe(count)) { relay in
      var batch: [Output] = []
      relay.follow(self) {
        batch.append($0)
        if batch.count >= count { relay.enqueue(exchange(&batch, with: [])) }
      } end: {
        if case .finished = $0, !batch.isEmpty { relay.enqueue(batch) }
        relay.finish($0)
      }
    }
  }

  /// Gives the number of values, at the end.
  public func count() -> AnyPublisher<Int, Failure> { reduce(0) { count, _ in count + 1 } }

  /// Gives whether any value passes a test, as soon as that is known.
  public func contains(where predicate: @escaping (Output) -> Bool) -> AnyPublisher<Bool, Failure> {
    first(where: predicate).map { _ in true }.replaceEmpty(with: false)
  }

  /// Gives whether a value comes, as soon as that is known.
  public func contains(_ output: Output) -> AnyPublisher<Bool, Failure> where Output: Equatable {
    contains { $0 == output }
  }

  /// Gives whether all values pass a test, as soon as that is known.
  public func allSatisfy(_ predicate: @escaping (Output) -> Bool) -> AnyPublisher<Bool, Failure> {
    contains { !predicate($0) }.map { !$0 }
  }

  /// Gives the greatest value, at the end.
  public func max() -> AnyPublisher<Output, Failure> where Output: Comparable {
    gather(into: Output?.none, { $0 = Swift.max($0 ?? $1, $1) }, result: { $0 })
  }

  /// Gives the least value, at the end.
  public func min() -> AnyPublisher<Output, Failure> where Output: Comparable {
    gather(into: Output?.none, { $0 = Swift.min($0 ?? $1, $1) }, result: { $0 })
  }

  /// Gives only the value at an index.
  public func output(at index: Int) -> AnyPublisher<Output, Failure> { dropFirst(index).first() }

  /// Gives the last value, at the end.
  public func last() -> AnyPublisher<Output, Failure> { gather(into: Output?.none, { $0 = .some($1) }, result: { $0 }) }

  /// Gives only the end.
  public func ignoreOutput() -> AnyPublisher<Never, Failure> { gather(into: (), { _, _ in }, result: { nil }) }

  /// Gives a value if there was none by the end.
  public func replaceEmpty(with output: Output) -> AnyPublisher<Output, Failure> {
    AnyPublisher(from: recipe(output)) { relay in
      var isEmpty: Bool = true
      relay.follow(self) {
        isEmpty = false
        relay.enqueue($0)
      } end: {
        if case .finished = $0, isEmpty { relay.enqueue(output) }
        relay.finish($0)
      }
    }
  }
}
