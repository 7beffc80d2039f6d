import MartletTesting
import SwiftUI
import Testing

@MainActor struct ScrollViewReaderTests {
  private func row(_ number: Int) -> some View { box(nil, CGFloat(20 + number * 7 % 50)).named("\(number)") }

  @Test(arguments: 0..<4, [UnitPoint.top, .center, .bottom]) func anyRowCanBeReached(kind: Int, anchor: UnitPoint)
    throws
  {
    let (target, count) = (Box(0), kind == 0 ? 300 : 30_000)
    let host = show(200, 400) {
      ScrollViewReader { proxy in
        Group {
          switch kind {
          case 0: ScrollView { ForEach(0..<count, id: \.self) { row($0) } }
          case 1: ScrollView { LazyVStack { ForEach(0..<count, id: \.self) { row($0) } } }
          case 2:
            ScrollView { LazyVGrid(columns: [GridItem(), GridItem()]) { ForEach(0..<count, id: \.self) { row($0) } } }
          default: List(0..<count, id: \.self) { row($0) }
          }
        }
        .onChange(of: target.value) { proxy.scrollTo(target.value, anchor: anchor) }
      }
    }
    var random = SeededGenerator(state: UInt64(kind))
    for _ in 0..<6 {
      target.value = .random(in: 30..<count - 30, using: &random)
      let frame = try host.frame("\(target.value)")
      #expect(isClose(frame.minY + frame.height * anchor.y, 400 * anchor.y, within: 0.5))
    }
  }

  @Test func aRowThatWasJustAddedIsShownWithTheLeastScrolling() throws {
    let count = Box(500)
    let host = show(200, 400) {
      ScrollViewReader { proxy in
        ScrollView {
          LazyVStack {
            Text("Start").id("start")
            ForEach(0..<count.value, id: \.self) { row($0) }
          }
        }
        .overlay {
          Button("Add") {
            count.value += 1
            proxy.scrollTo(count.value - 1)
          }
          Button("Top") { proxy.scrollTo("start") }.offset(y: 50)
        }
      }
    }
    for number in 500..<503 {
      try host.tap("Add")
      #expect(isClose(try host.frame("\(number)").maxY, 400, within: 0.5))
    }
    try host.tap("Top")
    #expect(try host.frame("Start").minY == 0)
  }

  @Test func aDisabledScrollViewStaysStill() throws {
    let host = show(100, 100) { ScrollView { box(100, 150).named("box").padding(.bottom, 500) }.scrollDisabled(true) }
    try host.scroll(y: 30)
    try host.drag("box", by: CGSize(width: 0, height: -30))
    try host.press("Down")
    #expect(try host.frame("box").minY == 0)
  }
}
