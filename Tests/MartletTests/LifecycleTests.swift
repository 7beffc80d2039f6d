import MartletTesting
import SwiftUI
import Testing

extension View {
  fileprivate func logged(_ name: String, _ log: Log) -> some View {
    onAppear { log.add("+" + name) }.onDisappear { log.add("-" + name) }
  }
}

@MainActor struct LifecycleTests {
  let log = Log()

  @Test func changesRunThenAppearancesThenDisappearances() {
    let flag = Box(true)
    let host = show {
      VStack { if flag.value { Text("a").logged("a", log) } else { Text("b").logged("b", log) } }
        .onChange(of: flag.value) { log.add("change") }
        .logged("parent", log)
    }
    #expect(log.take() == ["+a", "+parent"])
    flag.value = false
    host.update()
    #expect(log.take() == ["change", "+b", "-a"])
  }

  @Test func aWriteInOnAppearIsInTheFirstFrame() {
    let title = Box("before")
    let host = show { Text(title.value).onAppear { title.value = "after" } }
    #expect(!host.needsFrame)
    #expect(host.texts == ["after"])
  }

  @Test func aGroupAppearsOnceAndOnlyWhileItHasMembers() {
    let count = Box(0)
    let host = show { ForEach(0..<count.value, id: \.self) { Text("\($0)") }.logged("group", log) }
    var seen: [[String]] = [log.take()]
    for next in [2, 3, 0] {
      count.value = next
      host.update()
      seen.append(log.take())
    }
    #expect(seen == [[], ["+group"], [], ["-group"]])
  }

  @Test func changesWithinOneUpdateAreOne() {
    let value = Box(0)
    let host = show { Text("a").onChange(of: value.value, initial: true) { log.add("\($0)>\($1)") } }
    for values in [[1, 2], [3, 2]] {
      for next in values { withAnimation(.linear(duration: Double(next))) { value.value = next } }
      host.update()
    }
    #expect(log.take() == ["0>0", "0>2"])
  }

  @Test func modifiersOutsideAnIdentifierDoNotFireAgain() {
    let key = Box(0)
    let host = show { Text("a").logged("in", log).id(key.value).logged("out", log) }
    _ = log.take()
    key.value = 1
    host.update()
    #expect(log.take() == ["+in", "-in"])
  }

  @Test func aTaskStartsAtOnceAndIsCancelledWithItsView() async {
    let id = Box<Int?>(1)
    let host = show {
      if let id = id.value {
        Text("a").task(id: id) {
          log.add("start \(id)")
          try? await Task.sleep(for: .seconds(1000))
          log.add("end \(id)")
        }
      }
    }
    #expect(log.take() == ["start 1"])
    id.value = 2
    host.update()
    #expect(log.take() == ["start 2"])
    id.value = nil
    await host.finishTasks(timeout: .seconds(120))
    #expect(log.take().sorted() == ["end 1", "end 2"])
  }

  @Test func disappearingWaitsForTheTransition() {
    let isShown = Box(true)
    let host = show { if isShown.value { Text("a").logged("a", log) } }
    _ = log.take()
    withAnimation(.linear(duration: 1)) { isShown.value = false }
    host.advance(by: 0.9)
    #expect(log.take() == [])
    host.advance(by: 0.2)
    #expect(log.take() == ["-a"])
  }

  @Test(arguments: [true, false]) func comingBackMidwayKeepsTheView(usesForEach: Bool) throws {
    struct Counter: View {
      @State private var count = 0
      var body: some View { Button("\(count)") { count += 1 } }
    }
    let isShown = Box(true)
    let host = show {
      if usesForEach {
        ForEach(isShown.value ? [1] : [], id: \.self) { _ in Counter().logged("a", log) }.padding()
      } else if isShown.value {
        Counter().logged("a", log)
      }
    }
    try host.tap("0")
    withAnimation(.linear(duration: 1)) { isShown.value = false }
    host.advance(by: 0.5)
    withAnimation(.linear(duration: 1)) { isShown.value = true }
    host.finishAnimations()
    try host.tap("1")
    #expect(host.texts == ["2"])
    #expect(log.take() == ["+a"])
  }

  @Test func aViewThatKeepsChangingItselfDoesNotHang() {
    let count = Box(0)
    _ = show {
      Text("\(count.value)").onChange(of: count.value, initial: true) { if count.value < 10_000 { count.value += 1 } }
    }
    #expect((1..<10_000).contains(count.value))
    count.value = 10_000
  }
}
