import MartletTesting
import SwiftUI
import Testing

@MainActor struct ScrollMotionTests {
  let middle = CGPoint(x: 150, y: 200)

  /// A view 300 by 400, and where it is scrolled to.
  private func scroller(@ViewBuilder _ content: @escaping () -> some View) -> (ViewHost, Box<CGPoint>) {
    let offset = Box(CGPoint.zero)
    let host = show(300, 400) {
      content().onScrollGeometryChange(for: CGPoint.self) {
        CGPoint(x: $0.contentOffset.x + $0.contentInsets.leading, y: $0.contentOffset.y + $0.contentInsets.top)
      } action: {
        offset.value = $1
      }
    }
    return (host, offset)
  }

  private func cards(_ count: Int = 50, width: CGFloat = 100) -> some View {
    LazyHStack(spacing: 10) { ForEach(0..<count, id: \.self) { box(width, 400).named("card \($0)") } }
      .scrollTargetLayout()
  }

  @Test func aFlingSlowsAsApplesDoes() {
    let (host, offset) = scroller { ScrollView { box(nil, 5000) } }
    host.flick(from: middle, by: CGSize(width: 0, height: -100))
    #expect(offset.value.y == 100)
    host.advance(by: 0.5)
    // It left at nearly 1,000 points a second.
    #expect(isClose(offset.value.y, 405.0, within: 3))
    host.finishAnimations()
    #expect(isClose(offset.value.y, 582.0, within: 8))
    #expect(!host.needsFrame)
  }

  @Test func aDragPastTheEndStretchesAndSpringsBack() {
    let (host, offset) = scroller { ScrollView { box(nil, 5000) } }
    host.pointerDown(at: middle)
    host.hover(at: CGPoint(x: 150, y: 400))
    #expect(isClose(offset.value.y, -86.275))
    host.pointerUp(at: CGPoint(x: 150, y: 400))
    var last = offset.value.y
    for _ in 0..<60 {
      host.advance(by: 1 / 60)
      #expect((last...0).contains(offset.value.y))
      last = offset.value.y
    }
    #expect(last == 0)
  }

  @Test func aFlingBouncesOffTheEndAndContentThatFitsOnlyIfAsked() {
    let (host, offset) = scroller { ScrollView { box(nil, 700) } }
    host.flick(from: middle, by: CGSize(width: 0, height: -200))
    host.advance(by: 0.15)
    #expect(offset.value.y > 320)
    host.finishAnimations()
    #expect(offset.value.y == 300)
    for (behavior, moves) in [(ScrollBounceBehavior.always, true), (.basedOnSize, false)] {
      let (host, offset) = scroller { ScrollView { box(nil, 100) }.scrollBounceBehavior(behavior) }
      host.flick(from: middle, by: CGSize(width: 0, height: 50))
      #expect((offset.value.y < 0) == moves)
    }
  }

  @Test func aPressStopsAFlingAndTapsNothing() {
    let log = Log()
    let (host, offset) = scroller {
      ScrollView {
        Button {
          log.add("tap")
        } label: {
          box(nil, 5000)
        }
      }
    }
    host.flick(from: middle, by: CGSize(width: 0, height: -100))
    host.advance(by: 0.1)
    let caught = offset.value.y
    host.tap(at: middle)
    host.finishAnimations()
    #expect(offset.value.y == caught && log.take().isEmpty)
  }

  @Test func theWheelGlidesAndTheTouchpadCoasts() throws {
    let (host, offset) = scroller { ScrollView { box(nil, 5000) } }
    for _ in 0..<3 {
      try host.scroll(y: 64, smoothly: true)
      host.advance(by: 0.03)
    }
    #expect((20..<150).contains(offset.value.y))
    host.finishAnimations()
    #expect(isClose(offset.value.y, 192))
    host.swipe(at: middle, by: CGSize(width: 0, height: 100))
    #expect(isClose(offset.value.y, 292))
    host.finishAnimations()
    #expect(offset.value.y > 700)
  }

  @Test func anInnerViewAtItsEndLeavesADragToTheOuterOne() throws {
    let (host, offset) = scroller {
      ScrollView {
        ScrollView { box(nil, 350).named("inner") }.frame(height: 300)
        box(nil, 1000)
      }
    }
    for expected: CGFloat in [0, 80] {
      host.drag(from: middle, by: CGSize(width: 0, height: -80))
      host.finishAnimations()
      #expect(offset.value.y == expected)
      #expect(try host.frame("inner").minY == -50 - expected)
    }
  }

  @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft]) func pagingTurnsOnePageAtATime(
    direction: LayoutDirection
  ) throws {
    let (host, offset) = scroller {
      ScrollView(.horizontal) { box(3000, 400) }.scrollTargetBehavior(.paging).environment(\.layoutDirection, direction)
    }
    let forward: CGFloat = direction == .leftToRight ? -1 : 1
    func settled() -> CGFloat {
      host.finishAnimations()
      return offset.value.x.rounded()
    }
    host.drag(from: middle, by: CGSize(width: 100 * forward, height: 0))
    #expect(settled() == 0)
    host.flick(from: middle, by: CGSize(width: 140 * forward, height: 0))
    #expect(settled() == 300)
    try host.scroll(x: -64 * forward, smoothly: true)
    #expect(settled() == 600)
    host.size.width = 200
    #expect(settled() == 400)
  }

  @Test(arguments: 0..<8 as Range<UInt64>) func aViewAlignedScrollViewRestsAtAViewAndNamesIt(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    let id = Box<Int?>(nil)
    let (host, _) = scroller {
      ScrollView(.horizontal) { cards() }.contentMargins(.horizontal, 100).scrollTargetBehavior(
        .viewAligned(limitBehavior: seed % 2 == 0 ? .never : .automatic)
      )
      .scrollPosition(id: id.binding)
    }
    host.flick(from: middle, by: CGSize(width: -120, height: 0))
    for _ in 0..<4 {
      host.advance(by: .random(in: 0...0.6, using: &random))
      host.flick(from: middle, by: CGSize(width: .random(in: -200...120, using: &random), height: 0))
    }
    host.finishAnimations()
    #expect(isClose(try host.frame("card \(id.value ?? -1)").midX, 150, within: 0.5))
  }

  @Test func aBehaviourOfTheAppsOwnChoosesTheEnd() {
    struct Thirds: ScrollTargetBehavior {
      func updateTarget(_ target: inout ScrollTarget, context: TargetContext) {
        target.rect.origin.y =
          context.originalTarget.rect.minY + (context.velocity.dy > 0 ? context.contentSize.height / 3 : 0)
      }
    }
    let (host, offset) = scroller { ScrollView { box(nil, 3000) }.scrollTargetBehavior(Thirds()) }
    host.flick(from: middle, by: CGSize(width: 0, height: -30))
    host.finishAnimations()
    #expect(isClose(offset.value.y, 1000))
  }

  @Test func anIdentifierScrollsOnlyWhenItChanges() throws {
    let id = Box<Int?>(9)
    let (host, offset) = scroller { ScrollView(.horizontal) { cards() }.scrollPosition(id: id.binding) }
    #expect(offset.value.x == 0 && id.value == 9)
    id.value = 30
    #expect(try host.frame("card 30").maxX == 300)
    #expect(id.value == 30)
    try host.scroll(x: 200)
    #expect(id.value == 30)
    try host.scroll(x: 110)
    #expect(id.value == 31)
  }

  @Test func aPositionGoesToEdgesPointsAndViews() throws {
    let (position, count) = (Box(ScrollPosition(idType: Int.self, edge: .trailing)), Box(10))
    let (host, offset) = scroller { ScrollView(.horizontal) { cards(count.value) }.scrollPosition(position.binding) }
    #expect(try host.frame("card 9").maxX == 300)
    count.value = 20
    #expect(try host.frame("card 19").maxX == 300)
    withAnimation(.linear(duration: 1)) { position.value.scrollTo(x: 890) }
    host.advance(by: 0.5)
    #expect(isClose(offset.value.x, 1390))
    host.finishAnimations()
    position.value.scrollTo(id: 3, anchor: .center)
    #expect(try host.frame("card 3").midX == 150)
    try host.scroll(x: 210)
    #expect(position.value.isPositionedByUser && position.value.viewID(type: Int.self) == 4 && position.value.x == nil)
  }

  @Test(arguments: [12, 5000, 99_990]) func anAnimatedScrollReachesAnUnbuiltRow(row: Int) throws {
    let proxy = Box<ScrollViewProxy?>(nil)
    let (host, offset) = scroller {
      ScrollViewReader { reader in
        ScrollView {
          LazyVStack { ForEach(0..<100_000, id: \.self) { box(nil, CGFloat(30 + $0 * 7 % 50)).named("row \($0)") } }
        }.onAppear { proxy.value = reader }
      }
    }
    withAnimation(.easeInOut(duration: 1)) { proxy.value?.scrollTo(row, anchor: .top) }
    host.advance(by: 0.3)
    #expect(offset.value.y > 0 && offset.value.y < CGFloat(row) * 30)
    host.finishAnimations()
    #expect(isClose(try host.frame("row \(row)").minY, 0, within: 0.5))
  }

  @Test func phasesAndVisibilityAreReported() throws {
    let log = Log()
    let (host, _) = scroller {
      ScrollView(.horizontal) {
        HStack(spacing: 0) {
          box(200, 400).onScrollVisibilityChange { log.add("first \($0)") }.id(0)
          ForEach(1..<3, id: \.self) { _ in box(200, 400) }
        }
        .scrollTargetLayout()
      }
      .onScrollPhaseChange { log.add("\($1)") }.onScrollTargetVisibilityChange(idType: Int.self) { log.add("\($0)") }
    }
    #expect(Set(log.take()) == ["first true", "[0, 1]"])
    host.flick(from: middle, by: CGSize(width: -50, height: 0))
    host.finishAnimations()
    #expect(log.take() == ["interacting", "decelerating", "[1]", "first false", "[1, 2]", "idle"])
  }

  @Test func aScrollTransitionFollowsTheEdgeWithoutABody() throws {
    let log = Log()
    let (host, _) = scroller {
      let _ = log.add("body")
      ScrollView {
        box(100, 100).named("a").scrollTransition(.interactive(timingCurve: .linear)) { $0.offset(x: 80 * $1.value) }
        box(100, 100).named("b").scrollTransition(.animated(.linear(duration: 1)).threshold(.centered.inset(by: -60))) {
          $0.offset(x: 80 * $1.value)
        }
        box(300, 1000)
      }
    }
    #expect(try host.frame("a").minX == 100 && host.frame("b").minX == 100)
    try host.scroll(y: 25)
    #expect(isClose(try host.frame("a").minX, 80, within: 0.1))
    host.advance(by: 0.5)
    #expect(isClose(try host.frame("b").minX, 60))
    #expect(log.take().count == 1)
  }
}
