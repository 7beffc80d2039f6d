import MartletTesting
import SwiftUI
import Testing

@MainActor struct ScrollingTests {
  let log = Log()

  private struct Row: View {
    let index: Int
    let log: Log
    @State private var taps = 0

    var body: some View {
      log.add("\(index)")
      return Button("row \(index): \(taps)") { taps += 1 }.named("\(index)").frame(height: 50)
    }
  }

  @Test func scrollingStopsAtTheEnds() throws {
    let host = show(100, 100) { ScrollView { box(100, 300).named("content") } }
    try host.scroll(y: 120)
    #expect(try host.frame("content").minY == -120)
    try host.scroll(y: 500)
    #expect(try host.frame("content").minY == -200)
    host.size.height = 250
    #expect(try host.frame("content").minY == -50)
  }

  @Test func aDragScrollsAlongItsAxisAndCancelsThePress() throws {
    let host = show(100, 100) {
      ScrollView {
        ScrollView(.horizontal) {
          HStack(spacing: 0) {
            Button("a") { log.add("tap") }.frame(width: 100, height: 90).named("cell")
            box(200, 10)
          }
        }
        box(10, 300)
      }
    }
    let start = try host.frame("a").origin
    try host.drag("a", by: CGSize(width: -20, height: 0))
    try host.drag("a", by: CGSize(width: 0, height: -30))
    #expect(try host.frame("a").origin == CGPoint(x: start.x - 20, y: start.y - 30))
    #expect(log.take() == [])
  }

  @Test(arguments: [0, 1, 2]) func aMillionRowsBuildOnlyWhatIsVisible(kind: Int) throws {
    let host = show(200, 500) {
      let rows = ForEach(0..<1_000_000) { Row(index: $0, log: log) }
      switch kind {
      case 0: ScrollView { LazyVStack(spacing: 0) { rows.padding(.horizontal) } }
      case 1: ScrollView { LazyVGrid(columns: [GridItem(), GridItem()]) { rows } }
      default: List { Section("all") { rows } }
      }
    }
    #expect(log.take().count < 30)
    for _ in 0..<3 { try host.scroll(y: 1e9) }
    #expect(host.texts.last == "row 999,999: 0")
    #expect((400...500).contains(try host.frame("999999").maxY))
    try host.scroll(y: -1e9)
    #expect((0...80).contains(try host.frame("0").minY))
    #expect(log.take().count < 150)
  }

  @Test func aRowsStateOutlivesBeingScrolledAway() throws {
    let host = show(200, 200) { List(0..<100) { Row(index: $0, log: log) } }
    try host.tap("0")
    try host.scroll(y: 2000)
    #expect(!host.texts.contains("row 0: 1"))
    try host.scroll(y: -2000)
    #expect(host.texts.first == "row 0: 1")
  }

  @Test func aRowsStateFollowsItHoweverFarItMoves() throws {
    let rows = Box(Array(0..<5000))
    let host = show(200, 200) { List(rows.value, id: \.self) { Row(index: $0, log: log) } }
    try host.tap("0")
    rows.value.reverse()
    for _ in 0..<3 { try host.scroll(y: 1e9) }
    #expect(host.texts.last == "row 0: 1")
  }

  @Test func aRowThatHoldsAnObjectIsKeptAndStaysUpToDate() throws {
    struct Holder: View {
      let items: Box<[String]>
      @State private var counts: [Box<Int>]? = [Box(0)]
      var body: some View {
        let count = items.value.count
        VStack {
          Button("count \(counts![0].value)") { counts![0].value += 1 }
          GeometryReader { _ in ForEach(0..<count, id: \.self) { Text(items.value[$0]) } }
        }
      }
    }
    let items = Box(["a", "b"])
    let host = show(200, 200) { List(0..<100) { _ in Holder(items: items) } }
    try host.tap("count 0")
    try host.scroll(y: 2000)
    items.value.removeLast()
    try host.scroll(y: -5000)
    #expect(host.texts.starts(with: ["count 1", "a", "count 0"]))
  }

  @Test func rowsThatScrollAwayAreFreed() throws {
    final class Token {}
    @MainActor final class Registry { var tokens: [() -> Token?] = [] }
    struct Holder: View {
      let token: Token
      var body: some View { Text("row") }
    }
    let registry = Registry()
    let host = show(200, 200) {
      List(0..<1000) { _ in
        let token = Token()
        let _ = registry.tokens.append { [weak token] in token }
        Holder(token: token)
      }
    }
    for _ in 0..<50 { try host.scroll(y: 100) }
    #expect(registry.tokens.count > 90)
    #expect(registry.tokens.count { $0() != nil } < 20)
  }

  @Test func appearingFollowsScrolling() throws {
    let host = show(100, 100) {
      ScrollView {
        LazyVStack(spacing: 0) {
          ForEach(0..<10) { index in box(10, 50).onAppear { log.add("+\(index)") }.onDisappear { log.add("-\(index)") }
          }
        }
      }
    }
    #expect(log.take() == ["+0", "+1"])
    try host.scroll(y: 60)
    #expect(log.take() == ["+2", "+3", "-0"])
  }

  @Test(arguments: 0..<8 as Range<UInt64>) func rowsOfUnequalHeightMoveExactlyAsScrolled(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    let heights = (0..<300).map { _ in CGFloat(Int.random(in: 5...90, using: &random)) }
    let host = show(100, 300) {
      ScrollView { LazyVStack(spacing: 3) { ForEach(0..<300) { box(10, heights[$0]).named("\($0)") } } }
    }
    try host.scroll(y: 5000)
    for _ in 0..<400 {
      let (before, step) = (host.tree.children, CGFloat(Int.random(in: 20...150, using: &random)))
      try host.scroll(y: -step)
      let after = host.tree.children
      for (upper, lower) in zip(after, after.dropFirst()) { #expect(isClose(upper.frame.maxY + 3, lower.frame.minY)) }
      if after[0].id == "0", isClose(after[0].frame.minY, 0) { return }
      #expect(isClose(try host.frame(before[0].id!).minY, before[0].frame.minY + step))
    }
    Issue.record("the first row was never reached")
  }

  @Test func aContainerRelativeFrameMeasuresTheScrollView() throws {
    let host = show(400, 100) {
      ScrollView(.horizontal) {
        Color.red.named("page").containerRelativeFrame(.horizontal, count: 4, span: 2, spacing: 20)
      }.padding(.horizontal, 50)
    }
    #expect(try host.frame("page").width == 140)
    host.size.width = 200
    #expect(try host.frame("page").width == 40)
  }

  @Test func aScrollViewWithNoHeightOfItsOwnPassesOnThatOfItsContainer() throws {
    let host = show(100, 100) {
      ScrollView { ScrollView(.horizontal) { Color.red.named("page").containerRelativeFrame(.vertical) } }
    }
    host.size.height = 300
    #expect(try host.frame("page").height == 300)
  }

  @Test(arguments: 0..<12 as Range<UInt64>) func aLazyStackAlwaysCoversItsViewport(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    let heights = (0..<60).map { _ in
      CGFloat(Int.random(in: 0..<8, using: &random) == 0 ? 700 : Int.random(in: 1...60, using: &random))
    }
    let rows = Box(Array(0..<60))
    let host = show(100, 120) {
      ScrollView { LazyVStack(spacing: 0) { ForEach(rows.value, id: \.self) { box(10, heights[$0]).named("\($0)") } } }
    }
    for _ in 0..<30 {
      withAnimation { _ = rows.value.remove(at: Int.random(in: rows.value.indices, using: &random)) }
      try host.scroll(y: CGFloat(Int.random(in: -1500...1500, using: &random)))
      host.finishAnimations()
      let shown = host.tree.children
      #expect(shown[0].frame.minY <= 0.01 && shown[shown.count - 1].frame.maxY >= 119.99)
    }
  }

  @Test func aGeometryReaderFollowsScrolling() throws {
    let host = show(100, 100) {
      ScrollView {
        GeometryReader { Text("\(Int($0.frame(in: .global).minY)) \(Int($0.frame(in: .named("s")).minY))") }.frame(
          height: 300)
      }
      .coordinateSpace(name: "s").padding(.top, 10)
    }
    try host.scroll(y: 30)
    #expect(host.texts == ["-20 -30"])
  }
}
