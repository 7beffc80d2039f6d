import MartletTesting
import SwiftUI
import Testing

@MainActor struct GestureTests {
  private let log = Log()

  private func drag(_ name: String, minimum: CGFloat = 10) -> some Gesture {
    DragGesture(minimumDistance: minimum).onEnded { log.add("\(name) \(Int($0.translation.height.rounded()))") }
  }

  private struct Card: View {
    let log: Log
    @GestureState var shift = CGSize.zero

    var body: some View {
      box(40, 40).named("card").gesture(DragGesture().updating($shift) { value, shift, _ in shift = value.translation })
        .offset(shift)
        .onChange(of: shift) { log.add("\(Int(shift.width.rounded()))") }
    }
  }

  @Test func gestureStateFollowsADragAndThenResets() throws {
    try show { Card(log: log) }.drag("card", by: CGSize(width: 50, height: 0))
    #expect(log.take() == ["10", "15", "20", "25", "30", "35", "40", "45", "50", "0"])
  }

  @Test func aDragAroundAButtonLeavesItItsTaps() throws {
    let host = show { Button("Go") { log.add("tap") }.padding(50).gesture(drag("drag", minimum: 0)) }
    try host.tap("Go")
    try host.drag("Go", by: CGSize(width: 0, height: 9))
    #expect(log.take() == ["tap", "drag 9"])
  }

  @Test func prioritiesDecideBetweenGestures() throws {
    let tap = { (name: String) in TapGesture().onEnded { log.add(name) } }
    let inner = box(40, 40).named("box").gesture(tap("inner"))
    try show { inner.gesture(tap("outer")) }.tap("box")
    try show { inner.highPriorityGesture(tap("high")) }.tap("box")
    try show { inner.simultaneousGesture(tap("also")) }.tap("box")
    try show { inner.highPriorityGesture(tap("high"), isEnabled: false) }.tap("box")
    try show { inner.disabled(true) }.tap("box")
    try show { Button("Go") { log.add("button") }.highPriorityGesture(tap("high")) }.tap("Go")
    #expect(log.take() == ["inner", "high", "inner", "also", "inner", "high"])
  }

  @Test func gesturesCompeteWithScrolling() throws {
    func scrolled(inside: (some Gesture)?, around: some Gesture) throws -> CGFloat {
      let host = show(100, 100) {
        ScrollView { box(100, 60).named("box").gesture(inside).padding(.bottom, 900) }.gesture(around)
      }
      try host.drag("box", by: CGSize(width: 0, height: -40))
      return -(try host.frame("box").minY)
    }
    #expect(try scrolled(inside: drag("inside"), around: drag("around")) == 0)
    #expect(try scrolled(inside: drag("inside", minimum: 30), around: drag("around")) == 40)
    #expect(try scrolled(inside: TapGesture?.none, around: drag("around")) == 40)
    #expect(log.take() == ["inside -40"])
  }

  @Test func aLongPressAndATapShareAView() throws {
    let host = show { box(40, 40).named("box").onTapGesture { log.add("tap") }.onLongPressGesture { log.add("long") } }
    try host.hold("box", for: 0.45)
    try host.hold("box", for: 0.6)
    #expect(log.take() == ["tap", "long"])
    #expect(host.timeUntilWake == nil)
  }

  @Test func aDragCanWaitForALongPress() throws {
    let lift = LongPressGesture().sequenced(before: DragGesture()).onEnded {
      if case .second(true, let drag) = $0 { log.add("\(Int(drag?.translation.width.rounded() ?? -1))") }
    }
    let host = show { box(40, 40).named("box").gesture(lift) }
    try host.drag("box", by: CGSize(width: 30, height: 0))
    try host.drag("box", by: CGSize(width: 30, height: 0), afterHolding: 1)
    try host.hold("box", for: 1)
    #expect(log.take() == ["30", "-1"])
  }

  @Test func combinedGesturesReportEachPart() throws {
    let either = LongPressGesture().exclusively(before: SpatialTapGesture(coordinateSpace: .global)).onEnded {
      if case .second(let tap) = $0 { log.add("\(Int(tap.location.x))") }
    }
    let both = drag("drag").simultaneously(with: TapGesture()).onEnded {
      log.add("\($0.first != nil) \($0.second != nil)")
    }
    let host = show { box(40, 40).named("box").gesture(either).simultaneousGesture(both) }
    try host.tap("box")
    try host.drag("box", by: CGSize(width: 0, height: 20))
    #expect(log.take() == ["200", "false true", "drag 20", "true false"])
  }

  @Test func aViewCanGoInTheMiddleOfItsGesture() throws {
    let isShown = Box(true)
    let host = show {
      if isShown.value {
        box(40, 40).named("box").gesture(
          DragGesture().onChanged { _ in isShown.value = false }.onEnded { _ in log.add("end") })
      }
    }
    try host.drag("box", by: CGSize(width: 50, height: 0))
    #expect(!isShown.value && log.take() == [])
  }
}
