import Combine
import MartletTesting
import SwiftUI
import Testing

@MainActor @Suite struct ObservableObjectTests {
  final class Counter: ObservableObject {
    @Published var count = 0
    @Published var doubled = 0

    init() { $count.map { $0 * 2 }.assign(to: &$doubled) }
  }

  struct Reader: View {
    @EnvironmentObject var counter: Counter
    var body: some View { Text("doubled \(counter.doubled)") }
  }

  struct Editor: View {
    @ObservedObject var counter: Counter
    var body: some View { Button("count \(counter.count)") { $counter.count.wrappedValue += 1 } }
  }

  struct Owner: View {
    let title: String
    @StateObject var counter: Counter

    var body: some View {
      VStack {
        Text(title)
        Editor(counter: counter)
        Reader().environmentObject(counter)
      }
    }
  }

  @Test func aStateObjectIsMadeOnceAndItsReadersFollowIt() throws {
    let (title, log) = (Box("a"), Log())
    func make() -> Counter {
      log.add("made")
      return Counter()
    }
    let host = show { Owner(title: title.value, counter: make()) }
    try host.tap("count 0")
    title.value = "b"
    #expect(host.texts == ["b", "count 1", "doubled 2"])
    #expect(log.entries == ["made"])
  }

  @Test func aPublishedValueIsGivenBeforeItIsSet() {
    let (counter, log) = (Counter(), Log())
    let token = counter.$count.sink { log.add("\(counter.count) to \($0)") }
    counter.count = 5
    token.cancel()
    #expect(log.entries == ["0 to 0", "0 to 5"])
  }

  @Test func anObjectGoesWithItsView() {
    let isShown = Box(true)
    weak var watched: Counter?
    func make() -> Counter {
      let counter = Counter()
      watched = counter
      return counter
    }
    let host = show { if isShown.value { Owner(title: "", counter: make()) } }
    #expect(host.texts.contains("count 0") && watched != nil)
    isShown.value = false
    #expect(host.texts == [] && watched == nil)
  }

  @Test func anotherObjectTakesThePlaceOfTheFirst() {
    let (first, second) = (Counter(), Counter())
    let chosen = Box(first)
    let host = show { Editor(counter: chosen.value) }
    chosen.value = second
    #expect(host.texts == ["count 0"])
    (first.count, second.count) = (1, 2)
    #expect(host.texts == ["count 2"])
  }

  @Test func aViewReceivesForAsLongAsItExists() {
    let (subject, state, log) = (CurrentValueSubject<Int, Never>(1), Box(0), Log())
    let host = show { if state.value < 2 { Text("\(state.value)").onReceive(subject) { log.add("\($0)") } } }
    for step in 1...2 {
      state.value = step
      _ = host.texts
      subject.send(step * 10)
    }
    #expect(log.entries == ["1", "10"])
  }

  @Test func aChangeFromAnotherThreadIsShown() async {
    let counter = Counter()
    let host = show { Editor(counter: counter) }
    nonisolated(unsafe) let shared = counter
    await Task.detached { shared.count = 3 }.value
    await host.settle()
    #expect(host.texts == ["count 3"])
  }
}
