import MartletTesting
import SwiftUI
import Testing

@MainActor struct TimingTests {
  let second = Animation.linear(duration: 1)

  private func slider(_ x: Box<CGFloat>) -> ViewHost {
    show { box(10, 10).named("a").offset(x: x.value).frame(maxWidth: .infinity, alignment: .leading) }
  }

  // Printed by Apple's SwiftUI for the tests of TUIkit (W. Tregaskis).
  @Test func aSpringIsFoundFromItsSettlingTime() {
    #expect(isClose(Spring(settlingDuration: 1, dampingRatio: 0.8).response, 0.698574, within: 2e-6))
    #expect(isClose(Spring(settlingDuration: 0.5, dampingRatio: 1).response, 0.340242, within: 2e-6))
  }

  @Test(arguments: 0..<20 as Range<UInt64>) func steppingASpringFollowsItsCurve(seed: UInt64) {
    var random = SeededGenerator(state: seed)
    let spring = Spring(duration: .random(in: 0.1...2, using: &random), bounce: .random(in: -0.8...0.8, using: &random))
    let start = Double.random(in: -50...50, using: &random)
    var (value, velocity, time) = (0.0, start, 0.0)
    for _ in 0..<30 {
      let step = Double.random(in: 0...0.05, using: &random)
      spring.update(value: &value, velocity: &velocity, target: 10, deltaTime: step)
      time += step
    }
    #expect(isClose(value, spring.value(target: 10, initialVelocity: start, time: time), within: 1e-6))
    let slope = (spring.value(target: 10, initialVelocity: start, time: time + 1e-6) - value) / 1e-6
    #expect(isClose(velocity, slope))
  }

  @Test(arguments: [UnitCurve.linear, .easeIn, .easeInOut, .circularEaseIn, .circularEaseOut, .circularEaseInOut])
  func aCurvesInverseUndoesIt(curve: UnitCurve) {
    for x in [0.1, 0.4, 0.75] { #expect(isClose(curve.inverse.value(at: curve.value(at: x)), x, within: 1e-4)) }
  }

  @Test func theDefaultAnimationEqualsOnlyItself() {
    #expect(Animation.default == .default)
    #expect(Animation.default != .spring(response: 0.55, dampingFraction: 1))
    #expect(Animation.spring() == .smooth)
  }

  @Test func completionsWaitForTheirCriteria() {
    let (x, log) = (Box<CGFloat>(0), Log())
    let host = slider(x)
    var transaction = Transaction(animation: .bouncy)
    transaction.addAnimationCompletion { log.add("logical") }
    transaction.addAnimationCompletion(criteria: .removed) { log.add("removed") }
    withTransaction(transaction) { x.value = 100 }
    host.advance(by: 0.45)
    #expect(log.take() == [])
    host.advance(by: 0.1)
    #expect(log.take() == ["logical"])
    host.finishAnimations()
    #expect(log.take() == ["removed"])
  }

  @Test func aCompletionCanStartTheNextAnimation() throws {
    let x = Box<CGFloat>(0)
    let host = slider(x)
    withAnimation(second) {
      x.value = 100
    } completion: {
      withAnimation(second) { x.value = 0 }
    }
    host.advance(by: 1.25)
    #expect(isClose(try host.frame("a").minX, 75, within: 2))
  }

  @Test func aCompletionRunsOnceWhenItsAnimationIsCutShortOrNeverStarts() {
    let (x, log) = (Box<CGFloat>(0), Log())
    let host = slider(x)
    withAnimation(second) {
      x.value = 100
    } completion: {
      log.add("cut")
    }
    host.advance(by: 0.2)
    x.value = 5
    host.update()
    withAnimation(nil) {
      x.value = 6
    } completion: {
      log.add("none")
    }
    host.advance(by: 2)
    #expect(log.take() == ["cut", "none"])
  }

  struct Steps: CustomAnimation {
    struct Merges: AnimationStateKey { static var defaultValue: Double { 0 } }
    var merges = false

    func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
      time < 1 + context.state[Merges.self] ? value.scaled(by: time < 0.5 ? 0.25 : 0.75) : nil
    }

    func shouldMerge<V: VectorArithmetic>(
      previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
    ) -> Bool {
      context.state[Merges.self] += 1
      return merges && previous.base is Steps
    }
  }

  @Test func aCustomAnimationCanBeDelayedAndRepeated() throws {
    let x = Box<CGFloat>(0)
    let host = slider(x)
    withAnimation(Animation(Steps()).repeatCount(2).delay(1)) { x.value = 100 }
    var seen: [CGFloat] = []
    for wait in [0.7, 0.5, 0.5, 0.5, 0.5, 0.5] {
      host.advance(by: wait)
      seen.append(try host.frame("a").minX)
    }
    #expect(seen == [0, 25, 75, 75, 25, 100])
    #expect(!host.needsFrame)
  }

  @Test(arguments: [(false, 100.0), (true, 150)]) func aCustomAnimationAddsOrMerges(merges: Bool, expected: CGFloat)
    throws
  {
    let x = Box<CGFloat>(0)
    let host = slider(x)
    withAnimation(Animation(Steps(merges: merges))) { x.value = 100 }
    host.advance(by: 0.6)
    withAnimation(Animation(Steps(merges: merges))) { x.value = 200 }
    host.advance(by: 0.1)
    #expect(try host.frame("a").minX == expected)
    host.advance(by: 1)
    #expect(try host.frame("a").minX == (merges ? 150 : 200))
  }

  @Test func aViewWithItsOwnAnimationIsNotCarriedByItsContainer() throws {
    let wide = Box(false)
    let host = show {
      HStack(spacing: 0) {
        box(wide.value ? 200 : 100, 10).named("bar")
        box(10, 10).named("label").animation(.linear(duration: 2), value: wide.value).padding(5)
        box(10, 10).named("still").animation(nil, value: wide.value).padding(5)
        box(10, 10).named("grouped").animation(nil, value: wide.value).padding(5).geometryGroup()
      }
      .animation(second, value: wide.value).frame(maxWidth: .infinity, alignment: .leading)
    }
    wide.value = true
    host.advance(by: 0.5)
    let places = try ["label", "still", "grouped"].map { try host.frame($0).minX.rounded() }
    #expect(try host.frame("bar").width.rounded() == 150)
    #expect(places == [130, 225, 195])
  }

  @Test func aViewGrowsFromWhereItWasThoughItsContainerJumps() throws {
    let big = Box(false)
    let host = show { box(big.value ? 200 : 100, 10).named("a").animation(second, value: big.value).padding() }
    big.value = true
    host.advance(by: 0.5)
    #expect(isClose(try host.frame("a").midX, 200))
    #expect(isClose(try host.frame("a").width, 150))
  }

  @Test func aScopedAnimationReachesOnlyItsModifiers() throws {
    let on = Box(false)
    let host = show {
      box(10, 10).named("a").offset(y: on.value ? 100 : 0).animation(second) { $0.offset(x: on.value ? 100 : 0) }
        .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
    }
    on.value = true
    host.advance(by: 0.5)
    #expect(try host.frame("a").integral.size.width <= 11)
    #expect(isClose(try host.frame("a").minX, 50))
    #expect(try host.frame("a").minY == 100)
  }

  @Test func anObservedChangeKeepsItsAnimationWhenAParentRunsFirst() throws {
    struct Parent: View {
      let x: Box<CGFloat>
      @State private var count = 0

      var body: some View {
        Button("Go \(count)") {
          count += 1
          withAnimation(.linear(duration: 1)) { x.value = 100 }
        }
        ForEach(0..<1) { _ in box(x.value, 10).named("row") }
        Live { box(x.value, CGFloat(count)).named("child") }
      }
    }
    let x = Box<CGFloat>(0)
    let host = show { Parent(x: x) }
    try host.tap("Go 0")
    host.advance(by: 0.5)
    #expect(try ["row", "child"].map { try host.frame($0).width.rounded() } == [50, 50])
  }

  @Test func aTransactionCarriesTheAppsOwnValues() throws {
    let x = Box<CGFloat>(0)
    let host = show {
      box(x.value, 10).named("a").transaction { $0.animation = $0.isSlow ? .linear(duration: 1) : nil }
    }
    withTransaction(\.isSlow, true) { x.value = 100 }
    host.advance(by: 0.5)
    #expect(isClose(try host.frame("a").width, 50))
  }

  @Test func gradientsAndStrokesAnimate() {
    let on = Box(false)
    let host = show(40, 40) {
      VStack(spacing: 0) {
        LinearGradient(
          colors: on.value ? [.white, .white, .white] : [.black, .black], startPoint: .top, endPoint: .bottom)
        Path { $0.addLines([CGPoint(x: 0, y: 10), CGPoint(x: 40, y: 10)]) }.stroke(.black, lineWidth: on.value ? 12 : 4)
      }
    }
    withAnimation(second) { on.value = true }
    host.advance(by: 0.5)
    let picture = host.picture
    #expect((0x50...0x80).contains(picture[20, 10] & 255))
    #expect((20..<40).filter { picture[20, $0] < 0x202020 }.count == 8)
  }

  @Animatable struct Bar: Shape {
    var length: CGFloat
    var corner = CGPoint.zero
    @AnimatableIgnored var name = "bar"

    func path(in rect: CGRect) -> Path { Path(CGRect(origin: corner, size: CGSize(width: length, height: 10))) }
  }

  @Animatable struct Readout: View {
    var number: Double

    var body: some View { Text(verbatim: "\(Int(number.rounded()))") }
  }

  @Test func theMacroAnimatesStoredVariables() {
    let on = Box(false)
    let host = show(40, 80) {
      Bar(length: on.value ? 30 : 10, corner: CGPoint(x: on.value ? 10 : 0, y: 0))
      Readout(number: on.value ? 80 : 0)
    }
    withAnimation(second) { on.value = true }
    host.advance(by: 0.5)
    let picture = host.picture
    #expect((0..<40).filter { picture[$0, 5] < 0x202020 } == Array(5..<25))
    #expect(host.texts == ["40"])
  }

  struct Orbit: Layout {
    var animatableData: Double

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
      CGSize(width: 200, height: 200)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
      subviews[0].place(
        at: CGPoint(x: bounds.midX + 100 * cos(animatableData), y: bounds.midY + 100 * sin(animatableData)),
        anchor: .center, proposal: .unspecified)
    }
  }

  @Test func anAnimatableLayoutPlacesItsViewsOnEachFrame() throws {
    let angle = Box(0.0)
    let host = show(200, 200) { Orbit(animatableData: angle.value) { box(10, 10).named("a") } }
    withAnimation(second) { angle.value = .pi }
    host.advance(by: 0.5)
    #expect(isClose(try host.frame("a").midY, 200))
    host.finishAnimations()
    #expect(isClose(try host.frame("a").midX, 0))
  }

  @Test func switchingAnAnyLayoutMovesItsViews() throws {
    let isRow = Box(true)
    let host = show(100, 100) {
      (isRow.value ? AnyLayout(HStackLayout(spacing: 0)) : AnyLayout(VStackLayout(spacing: 0))) {
        box(20, 20)
        box(20, 20).named("b")
      }
    }
    withAnimation(second) { isRow.value = false }
    host.advance(by: 0.5)
    #expect(isClose(try host.frame("b").minX, 45))
    #expect(isClose(try host.frame("b").minY, 45))
  }
}

extension Transaction {
  @Entry fileprivate var isSlow = false
}
