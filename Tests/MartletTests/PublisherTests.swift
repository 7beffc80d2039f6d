import Combine
import Foundation
import Testing

struct Fault: Error, Equatable {}

/// Takes values only as the test asks for them.
final class Recorder<Input, Failure: Error>: Subscriber {
  var subscription: (any Subscription)?
  var values: [Input] = []
  var completion: Subscribers.Completion<Failure>?
  private let first: Subscribers.Demand

  init(_ publisher: some Publisher<Input, Failure>, demand: Subscribers.Demand = .unlimited) {
    first = demand
    publisher.subscribe(self)
  }

  func receive(subscription: any Subscription) {
    self.subscription = subscription
    if first > 0 { subscription.request(first) }
  }

  func receive(_ input: Input) -> Subscribers.Demand {
    values.append(input)
    return .none
  }

  func receive(completion: Subscribers.Completion<Failure>) { self.completion = completion }
}

/// A scheduler whose time moves only when the test says.
final class ManualScheduler: Scheduler {
  typealias Time = DispatchQueue.SchedulerTimeType
  var now = DispatchQueue.main.now
  let minimumTolerance: Time.Stride = 0
  private var pending: [(time: Time, run: () -> Void)] = []

  func schedule(options: Never?, _ action: @escaping () -> Void) { pending.append((now, action)) }

  func schedule(after date: Time, tolerance: Time.Stride, options: Never?, _ action: @escaping () -> Void) {
    pending.append((date, action))
  }

  func schedule(
    after date: Time, interval: Time.Stride, tolerance: Time.Stride, options: Never?, _ action: @escaping () -> Void
  ) -> any Cancellable {
    var isCancelled = false
    func tick(_ time: Time) {
      schedule(after: time, tolerance: 0, options: nil) {
        guard !isCancelled else { return }
        action()
        tick(time.advanced(by: interval))
      }
    }
    tick(date)
    return AnyCancellable { isCancelled = true }
  }

  func advance(by seconds: Double) {
    let end = now.advanced(by: .seconds(seconds))
    while let next = pending.indices.min(by: { pending[$0].time < pending[$1].time }), pending[next].time <= end {
      now = max(now, pending[next].time)
      pending.remove(at: next).run()
    }
    now = end
  }
}

@Suite struct PublisherTests {
  @Test func aSubscriberGetsNoMoreThanItAsksFor() {
    let recorder = Recorder((1...).publisher.filter { $0 % 2 == 0 }.map { $0 * 10 }, demand: .max(2))
    #expect(recorder.values == [20, 40])
    recorder.subscription?.request(.max(1))
    #expect(recorder.values == [20, 40, 60])
    #expect(recorder.completion == nil)
  }

  @Test func subjectsDropOrKeepWhatIsNotWanted() {
    let (passing, current) = (PassthroughSubject<Int, Never>(), CurrentValueSubject<Int, Never>(0))
    let (first, second) = (Recorder(passing, demand: .none), Recorder(current, demand: .none))
    for value in 1...2 {
      passing.send(value)
      current.send(value)
    }
    for recorder in [first, second] { recorder.subscription?.request(.unlimited) }
    #expect(first.values == [] && second.values == [2])
    passing.send(completion: .finished)
    #expect(Recorder(passing).completion == .finished)
  }

  @Test func cancellingReachesTheSourceAndFreesTheClosures() {
    final class Held {}
    let subject = PassthroughSubject<Int, Never>()
    var (events, held): ([String], Held?) = ([], Held())
    weak let watched = held
    var token: AnyCancellable? = subject.handleEvents(receiveCancel: { events.append("cancel") }).flatMap(Just.init)
      .sink { [held] in events.append("\($0) \(held != nil)") }
    held = nil
    subject.send(1)
    if token != nil { token = nil }
    subject.send(2)
    #expect(events == ["1 true", "cancel"])
    #expect(watched == nil)
  }

  @Test func failuresAreCaughtAndRetried() {
    var attempts = 0
    let flaky = Deferred {
      attempts += 1
      return Result<Int, Fault>.Publisher(attempts < 3 ? .failure(Fault()) : .success(attempts))
    }
    #expect(Recorder(flaky.retry(1)).completion == .failure(Fault()))
    #expect(Recorder(flaky.retry(1)).values == [3])
    let decoded = ["[1]", "nonsense", "[2]"].publisher.map { Data($0.utf8) }.decode(
      type: [Int].self, decoder: JSONDecoder())
    #expect(Recorder(decoded.catch { _ in Just([]) }).values == [[1], []])
  }

  @Test func publishersAreJoined() {
    let (a, b) = (PassthroughSubject<Int, Never>(), PassthroughSubject<Int, Never>())
    let (latest, merged, zipped) = (
      Recorder(a.combineLatest(b) { $0 + $1 }), Recorder(a.merge(with: b)), Recorder(a.zip(b) { $0 + $1 })
    )
    for (subject, value) in [(a, 1), (a, 2), (b, 10), (b, 20), (a, 3)] { subject.send(value) }
    #expect(latest.values == [12, 22, 23])
    #expect(merged.values == [1, 2, 10, 20, 3])
    #expect(zipped.values == [11, 22])
    a.send(completion: .finished)
    #expect(merged.completion == nil)
    b.send(completion: .finished)
    #expect([latest, merged, zipped].allSatisfy { $0.completion == .finished })
  }

  @Test func onlyTheLatestInnerPublisherIsHeard() {
    let (outer, inner) = (PassthroughSubject<Int, Never>(), (0..<2).map { _ in PassthroughSubject<Int, Never>() })
    let recorder = Recorder(outer.map { inner[$0] }.switchToLatest())
    for place in 0..<2 {
      outer.send(place)
      for (index, subject) in inner.enumerated() { subject.send(index) }
    }
    #expect(recorder.values == [0, 1])
  }

  @Test func timingOperatorsFollowTheirScheduler() {
    let (subject, clock) = (PassthroughSubject<Int, Never>(), ManualScheduler())
    let debounced = Recorder(subject.debounce(for: .seconds(1), scheduler: clock))
    let throttled = Recorder(subject.throttle(for: .seconds(1), scheduler: clock, latest: true))
    let delayed = Recorder(subject.delay(for: .seconds(1), scheduler: clock))
    for value in 1...4 {
      subject.send(value)
      clock.advance(by: 0.4)
    }
    #expect(debounced.values == [] && throttled.values == [1, 3] && delayed.values == [1, 2])
    clock.advance(by: 1)
    #expect(debounced.values == [4] && throttled.values == [1, 3, 4] && delayed.values == [1, 2, 3, 4])
  }

  @Test func valuesArriveInOrderFromAnotherQueue() async throws {
    var received: [Int] = []
    for await value in (0..<500).publisher.receive(on: DispatchQueue(label: "test")).values { received.append(value) }
    #expect(received == Array(0..<500))
    #expect(try await Future<Int, Fault> { $0(.success(7)) }.value == 7)
  }

  @Test func aTimerAndNotificationsArePublished() async {
    let center = NotificationCenter()
    let recorder = Recorder(center.publisher(for: Notification.Name("a")).map(\.name.rawValue))
    for name in ["a", "b"] { center.post(name: Notification.Name(name), object: nil) }
    #expect(recorder.values == ["a"])
    var dates: [Date] = []
    for await date in Timer.publish(every: 0.01, on: .main, in: .common).autoconnect().prefix(2).values {
      dates.append(date)
    }
    #expect(dates.count == 2 && dates[0] < dates[1])
  }

  @Test func aDataTaskGivesItsBytesOrItsError() async throws {
    let server = try Server(body: Data("[4]".utf8))
    func load(_ url: URL) async -> [[Int]] {
      await URLSession.shared.dataTaskPublisher(for: url).map(\.data)
        .decode(type: [Int].self, decoder: JSONDecoder()).replaceError(with: []).values.reduce(into: []) {
          $0.append($1)
        }
    }
    #expect(await load(server.url) == [[4]])
    #expect(await load(URL(fileURLWithPath: "/missing.json")) == [[]])
  }

  @Test(arguments: 0..<100) func anyChainAgreesWithItsArrayUnderAnyDemand(seed: UInt64) {
    var random = SeededGenerator(state: seed)
    var expected = (0..<20).map { _ in Int.random(in: 0..<5, using: &random) }
    var chain = expected.publisher.eraseToAnyPublisher()
    for _ in 0..<5 {
      let n = Int.random(in: 1..<8, using: &random)
      switch Int.random(in: 0..<7, using: &random) {
      case 0: (chain, expected) = (chain.map { $0 + n }, expected.map { $0 + n })
      case 1: (chain, expected) = (chain.filter { $0 != n }, expected.filter { $0 != n })
      case 2: (chain, expected) = (chain.dropFirst(n), Array(expected.dropFirst(n)))
      case 3: (chain, expected) = (chain.prefix(n * 3), Array(expected.prefix(n * 3)))
      case 4: (chain, expected) = (chain.append(n).prepend(n), [n] + expected + [n])
      case 5:
        chain = chain.flatMap(maxPublishers: .max(1)) { [$0, n].publisher }
        expected = expected.flatMap { [$0, n] }
      default:
        chain = chain.removeDuplicates()
        expected = expected.reduce(into: []) { if $0.last != $1 { $0.append($1) } }
      }
    }
    let recorder = Recorder(chain, demand: .none)
    var asked = 0
    while asked <= expected.count {
      let more = Int.random(in: 1..<4, using: &random)
      asked += more
      recorder.subscription?.request(.max(more))
      #expect(recorder.values == Array(expected.prefix(asked)))
    }
    #expect(recorder.completion == .finished)
  }
}
