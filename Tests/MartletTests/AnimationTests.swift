import MartletTesting
import SwiftUI
import Testing

@MainActor struct AnimationTests {
  let second = Animation.linear(duration: 1)

  // The spring's figures were printed by Apple's SwiftUI for the tests of TUIkit (W. Tregaskis).
  @Test func springsHaveApplesValues() {
    let bouncy = Spring(duration: 0.5, bounce: 0.3)
    let pairs: [(Double, Double)] = [
      (bouncy.stiffness, 157.91367), (bouncy.damping, 17.592919), (bouncy.settlingDuration, 1.044713),
      (bouncy.value(target: 1.0, time: 0.1), 0.423302), (bouncy.value(target: 1.0, time: 0.5), 1.014498),
      (Spring().value(target: 1.0, time: 0.25), 0.821026), (Spring().settlingDuration, 0.8),
      (Spring(duration: 1, bounce: -0.5).settlingDuration, 4.2),
      (Spring(duration: 1, bounce: -0.5).stiffness, 276.348923),
      (Spring(mass: 2, stiffness: 100, damping: 40).damping, 28.284271),
    ]
    for (found, expected) in pairs { #expect(isClose(found, expected, within: 1e-5)) }
  }

  @Test func curvesEase() {
    #expect(isClose(UnitCurve.easeIn.value(at: 0.5), 0.32))
    #expect(isClose(UnitCurve.easeInOut.value(at: 0.25), 0.13))
    #expect(isClose(UnitCurve.easeInOut.velocity(at: 0.5), 1.72))
    #expect(UnitCurve.easeInOut.value(at: 1.5) == 1)
  }

  @Test func framesAnimateWithoutRunningABody() throws {
    let (width, log) = (Box<CGFloat>(100), Log())
    let host = show {
      let _ = log.add("body")
      HStack(spacing: 0) {
        box(width.value, 10).named("a")
        box(10, 10).named("b")
        Spacer()
      }
    }
    withAnimation(second) { width.value = 200 }
    host.advance(by: 0.25)
    #expect(isClose(try host.frame("a").width, 125))
    #expect(isClose(try host.frame("b").minX, 125))
    host.finishAnimations()
    #expect(try host.frame("b").minX == 200)
    #expect(log.take().count == 2)
    #expect(!host.needsFrame)
  }

  @Test func eachWriteKeepsItsOwnTransaction() throws {
    struct Pair: View {
      @State private var a: CGFloat = 0
      @State private var b: CGFloat = 0
      @State private var c: CGFloat = 0
      var body: some View {
        box(10, 10).named("a").offset(x: a)
        box(10, 10).named("b").offset(x: b)
        box(10, 10).named("c").offset(x: c)
        Button("go") {
          a = 100
          withAnimation(.linear(duration: 1)) { b = 100 }
          withAnimation(.linear(duration: 2)) { c = 100 }
        }
      }
    }
    let host = show { Pair() }
    try host.tap("go")
    host.advance(by: 0.5)
    #expect(try ["a", "b", "c"].map { try (host.frame($0).midX - 200).rounded() } == [100, 50, 25])
  }

  @Test func anAnimationModifierActsOnlyInsideAndOnItsValue() throws {
    let (x, y) = (Box<CGFloat>(0), Box<CGFloat>(0))
    let host = show {
      box(10, 10).named("own").offset(x: x.value + y.value).animation(.linear(duration: 2), value: x.value)
      box(10, 10).named("off").offset(x: x.value).animation(nil, value: x.value)
      box(10, 10).named("outer").offset(x: x.value)
    }
    func offsets() throws -> [CGFloat] {
      try ["own", "off", "outer"].map { try (host.frame($0).midX - 200).rounded() }
    }
    withAnimation(second) { x.value = 100 }
    host.advance(by: 0.5)
    #expect(try offsets() == [25, 100, 50])
    host.finishAnimations()
    y.value = 50
    #expect(try offsets() == [150, 100, 100])
  }

  @Test func anInterruptedSpringKeepsItsVelocity() throws {
    let x = Box<CGFloat>(0)
    let host = show { box(10, 10).named("a").offset(x: x.value) }
    func speed() throws -> CGFloat {
      let start = try host.frame("a").minX
      host.advance(by: 0.0005)
      return try (host.frame("a").minX - start) / 0.0005
    }
    withAnimation(.smooth) { x.value = 100 }
    host.advance(by: 0.1)
    let before = try speed()
    withAnimation(.bouncy) { x.value = 0 }
    #expect(before > 400)
    #expect(isClose(try speed(), before, within: 15))
  }

  @Test func opacityAndColourAnimate() {
    let isOn = Box(false)
    let host = show(20, 10) {
      HStack(spacing: 0) {
        Color.black.opacity(1).frame(width: 10).opacity(isOn.value ? 1 : 0)
        isOn.value ? Color.white : Color.black
      }
    }
    withAnimation(second) { isOn.value = true }
    host.advance(by: 0.5)
    #expect([0x7F7F7F, 0x808080].contains(host.picture[5, 5]))
    // Half way in lightness is darker than half way in sRGB.
    #expect(host.picture[15, 5] == 0x636363)
  }

  @Test func transitionsMoveViewsInAndOut() throws {
    let isShown = Box(false)
    let host = show(100, 10) {
      ZStack { if isShown.value { Color.black.named("a").transition(.slide) } }.frame(width: 100)
    }
    withAnimation(second) { isShown.value = true }
    host.advance(by: 0.25)
    #expect(isClose(try host.frame("a").minX, -75))
    host.finishAnimations()
    withAnimation(second) { isShown.value = false }
    host.advance(by: 0.5)
    #expect(host.tree.children.isEmpty)
    #expect([host.picture[45, 5], host.picture[55, 5]] == [0xFFFFFF, 0])
    host.finishAnimations()
    #expect(host.picture[95, 5] == 0xFFFFFF)
  }

  @Test func aTransitionIsNotCarriedAlongByItsContainer() throws {
    let isShown = Box(false)
    let host = show(10, 100) {
      VStack(spacing: 0) {
        if isShown.value { box(10, 40, .pureRed).named("a") }
        box(10, 20, .clear).named("b")
      }
    }
    withAnimation(second) { isShown.value = true }
    host.advance(by: 0.5)
    #expect(try isClose(host.frame("a").minY, 20) && isClose(host.frame("b").minY, 50))
    host.finishAnimations()
    withAnimation(second) { isShown.value = false }
    host.advance(by: 0.5)
    #expect(host.picture[5, 19] == 0xFFFFFF && host.picture[5, 20] != 0xFFFFFF)
  }

  @Test func withNoAnimationNoTransitionPlays() {
    let isShown = Box(true)
    let host = show(10, 10) { if isShown.value { Color.black.transition(.slide) } }
    isShown.value = false
    #expect(host.picture[5, 5] == 0xFFFFFF)
  }

  @Test func animatableViewsAndModifiersSeeValuesBetween() {
    struct Number: View, @MainActor Animatable {
      var animatableData: Double
      var body: some View { Text("view \(Int(animatableData.rounded()))") }
    }
    struct Caption: ViewModifier, @MainActor Animatable {
      var animatableData: Double
      func body(content: Content) -> some View {
        content
        Text("modifier \(Int(animatableData.rounded()))")
      }
    }
    let value = Box(0.0)
    let host = show { Number(animatableData: value.value).modifier(Caption(animatableData: value.value * 2)) }
    withAnimation(second) { value.value = 100 }
    host.advance(by: 0.3)
    #expect(host.texts == ["view 30", "modifier 60"])
  }

  @Test func anEndlessAnimationStopsWithItsView() {
    struct Shift: ViewModifier, @MainActor Animatable {
      var animatableData: Double
      func body(content: Content) -> some View { content.offset(x: animatableData) }
    }
    let (x, isShown) = (Box(0.0), Box(true))
    let host = show { if isShown.value { Group(subviews: Text("a")) { $0 }.modifier(Shift(animatableData: x.value)) } }
    withAnimation(second.repeatForever()) { x.value = 10 }
    host.advance(by: 0.5)
    isShown.value = false
    host.update()
    #expect(!host.needsFrame)
  }

  @Test func delaysAndRepeatsCompose() throws {
    let x = Box<CGFloat>(0)
    let host = show { box(10, 10).named("a").offset(x: x.value) }
    withAnimation(second.speed(2).repeatForever().delay(1)) { x.value = 100 }
    var offsets: [CGFloat] = []
    for step in [0.9, 0.2, 0.5, 1000] {
      host.advance(by: step)
      offsets.append(try (host.frame("a").midX - 200).rounded())
    }
    #expect(offsets == [0, 20, 80, 80])
  }
}
