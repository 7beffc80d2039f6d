import MartletTesting
import SwiftUI
import Testing

@MainActor struct InterruptedMotionTests {
  let second = Animation.linear(duration: 1)

  struct Branching: Transition {
    func body(content: Content, phase: TransitionPhase) -> some View {
      if phase.isIdentity { content } else { content.blur(radius: 3).foregroundStyle(.red) }
    }
  }

  struct Stage: View {
    let items: Box<[Int]>
    let chosen: Box<Int>
    @Namespace private var space

    var body: some View {
      HStack {
        ForEach(items.value, id: \.self) { item in
          if item == chosen.value {
            box(20, 20, .red).matchedGeometryEffect(id: 0, in: space)
          } else {
            box(10, 10).transition(.push(from: .top))
          }
        }
      }
      Text(verbatim: "\(chosen.value)").id(chosen.value).transition(Branching())
      GlassEffectContainer {
        HStack(spacing: 30) {
          ForEach(items.value, id: \.self) {
            box(30, 30, .clear).glassEffect(.regular.tint(.blue)).glassEffectID($0, in: space)
          }
        }
      }
      ScrollView {
        LazyVStack {
          ForEach(items.value.flatMap { [$0, $0 + 10] }, id: \.self) { Text(verbatim: "\($0)").frame(height: 30) }
        }
      }.frame(height: 100)
    }
  }

  @Test(arguments: 0..<25 as Range<UInt64>) func interruptedTransitionsEndAsIfTheyNeverPlayed(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    let (items, chosen) = (Box([0, 1, 2]), Box(1))
    let host = show(300, 260) { Stage(items: items, chosen: chosen) }
    for _ in 0..<10 {
      withAnimation([nil, .bouncy, .linear(duration: 0.5)].randomElement(using: &random) ?? nil) {
        if Bool.random(using: &random) {
          items.value = (0..<4).filter { _ in Bool.random(using: &random) }
        } else {
          chosen.value = .random(in: 0..<4, using: &random)
        }
      }
      host.advance(by: .random(in: 0...0.3, using: &random))
      try host.scroll(y: .random(in: -60...60, using: &random))
    }
    try host.scroll(y: -1000)
    host.finishAnimations()
    #expect(!host.needsFrame)
    #expect(host.picture.distance(to: show(300, 260) { Stage(items: items, chosen: chosen) }.picture.pixels) <= 1)
  }

  @Test func pagesThatAreTurnedQuicklyLeaveNoGapAndKeepTheirOrder() {
    let page = Box(0)
    let host = show(100, 10) {
      ZStack { [Color.black, .pureRed, .pureBlue][page.value].id(page.value).transition(.slide) }
    }
    for _ in 0..<2 {
      withAnimation(second) { page.value += 1 }
      host.advance(by: 0.6)
    }
    #expect([30, 80].map { host.picture[$0, 5] } == [0x0000FF, 0xFF0000])
  }

  struct Pills: View {
    let chosen: Box<Int>
    @Namespace private var space

    var body: some View {
      HStack(spacing: 0) {
        ForEach(0..<3) { place in
          ZStack { if place == chosen.value { Color.black.matchedGeometryEffect(id: 0, in: space) } }.frame(width: 100)
        }
      }
    }
  }

  @Test(arguments: [Animation.linear(duration: 1), .smooth(duration: 1)]) func aRetargetedMatchStaysOneShape(
    animation: Animation
  ) {
    let chosen = Box(0)
    let host = show(300, 10) { Pills(chosen: chosen) }
    for _ in 0..<2 {
      withAnimation(animation) { chosen.value += 1 }
      host.advance(by: 0.25)
    }
    let picture = host.picture
    #expect((100...101).contains((0..<300).filter { picture[$0, 5] != 0xFFFFFF }.count))
  }

  @Test func aViewGrowsFromASourceThatStays() throws {
    struct Hero: View {
      let isOpen: Box<Bool>
      @Namespace private var space

      var body: some View {
        ZStack {
          Color.red.matchedGeometryEffect(id: 0, in: space, isSource: !isOpen.value).frame(width: 20, height: 20)
          if isOpen.value {
            Color.blue.named("big").matchedGeometryEffect(id: 0, in: space).frame(width: 220, height: 20)
          }
        }
      }
    }
    let isOpen = Box(false)
    let host = show { Hero(isOpen: isOpen) }
    withAnimation(second) { isOpen.value = true }
    host.advance(by: 0.5)
    #expect(isClose(try host.frame("big").width, 120))
  }

  @Test func anAnimatedWriteIsNotLostBehindAPlainOne() throws {
    let (x, other) = (Box<CGFloat>(0), Box<CGFloat>(10))
    let host = show { box(x.value, other.value).named("a") }
    other.value = 20
    withAnimation(second) { x.value = 100 }
    host.advance(by: 0.5)
    #expect(isClose(try host.frame("a").width, 50))
  }

  @Test func anAnimatorWhoseContentIsEmptyGoesOn() {
    let host = show {
      PhaseAnimator([false, true]) {
        if $0 { Text("on") }
      } animation: { _ in
        .linear(duration: 1)
      }
    }
    host.advance(by: 2.5)
    #expect(host.texts == ["on"])
  }

  @Test func anErasedShapeAnimatesUnlessItsTypeChanges() {
    let shape = Box(AnyShape(Rectangle().inset(by: 0)))
    let host = show(40, 40) { shape.value }
    withAnimation(second) { shape.value = AnyShape(Rectangle().inset(by: 20)) }
    host.advance(by: 0.5)
    #expect(isClose(host.picture.ink, 400, within: 1))
    withAnimation(second) { shape.value = AnyShape(RoundedRectangle(cornerRadius: 0)) }
    #expect(isClose(host.picture.ink, 1600))
  }

  @Test func theAppsOwnScrollingIsNotUndoneByAPosition() throws {
    let (id, position, proxy) = (Box<Int?>(0), Box(ScrollPosition(edge: .bottom)), Box<ScrollViewProxy?>(nil))
    let host = show(300, 400) {
      ScrollView(.horizontal) {
        HStack(spacing: 0) { ForEach(0..<5) { box(300, 100).named("page \($0)") } }.scrollTargetLayout()
      }
      .scrollTargetBehavior(.paging).scrollPosition(id: id.binding)
      ScrollViewReader { reader in
        ScrollView { ForEach(10..<30, id: \.self) { box(300, 100).named("row \($0)") } }.scrollPosition(
          position.binding
        ).onAppear { proxy.value = reader }
      }
    }
    try host.flick("page 0", by: CGSize(width: -100, height: 0))
    host.finishAnimations()
    withAnimation { id.value = 2 }
    proxy.value?.scrollTo(10)
    host.finishAnimations()
    #expect(try id.value == 2 && isClose(host.frame("page 2").minX, 0))
    #expect(try host.frame("row 10").minY < 150)
    #expect(try host.frame("row 10").minY > 0)
  }
}
