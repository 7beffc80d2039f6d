import MartletTesting
import SwiftUI
import Testing

@MainActor struct TransitionTests {
  let second = Animation.linear(duration: 1)

  struct Shove: Transition {
    func body(content: Content, phase: TransitionPhase) -> some View { content.offset(x: 100 * phase.value) }
  }

  /// The columns of a row of pixels that are not white.
  private func span(_ host: ViewHost, y: Int) -> ClosedRange<Int>? {
    let picture = host.picture
    let columns = (0..<picture.width).filter { picture[$0, y] != 0xFFFFFF }
    return columns.first.map { $0...columns[columns.count - 1] }
  }

  @Test func aTransitionOfTheAppsOwnGoesThroughItsPhases() {
    let (isOn, log) = (Box(false), Log())
    let host = show(300, 20) {
      ZStack { if isOn.value { box(20, 20).onDisappear { log.add("gone") }.transition(Shove()) } }
    }
    withAnimation(second) { isOn.value = true }
    host.advance(by: 0.5)
    #expect(span(host, y: 10) == 90...109)
    host.finishAnimations()
    withAnimation(second) { isOn.value = false }
    host.advance(by: 0.25)
    #expect(span(host, y: 10) == 165...184)
    withAnimation(second) { isOn.value = true }
    host.finishAnimations()
    #expect(span(host, y: 10) == 140...159)
    #expect(log.take().isEmpty)
    withAnimation(second) { isOn.value = false }
    host.finishAnimations()
    #expect(span(host, y: 10) == nil)
    #expect(log.take() == ["gone"])
  }

  @Test func aTransitionOutsideAnIdentityPlaysOnEachView() {
    let number = Box(0)
    let host = show(300, 20) { ZStack { box(20, 20).id(number.value).transition(Shove()) } }
    for _ in 0..<2 {
      withAnimation(second) { number.value += 1 }
      host.advance(by: 0.5)
      #expect(span(host, y: 10) == 90...209)
      host.finishAnimations()
      #expect(span(host, y: 10) == 140...159)
    }
  }

  struct Narrow: ViewModifier, Animatable {
    nonisolated var animatableData: Double

    func body(content: Content) -> some View { content.mask { box(animatableData, nil) } }
  }

  @Test func modifierTransitionsCombineAndDifferByDirection() {
    let isOn = Box(false)
    let narrow = AnyTransition.modifier(active: Narrow(animatableData: 0), identity: Narrow(animatableData: 40))
    let host = show(300, 20) {
      ZStack {
        if isOn.value {
          box(40, 20).transition(
            .asymmetric(insertion: .offset(x: 20), removal: narrow.combined(with: .offset(x: -100))).animation(second))
        }
      }
    }
    isOn.value = true
    host.advance(by: 0.5)
    #expect(span(host, y: 10) == 140...179)
    host.finishAnimations()
    isOn.value = false
    host.advance(by: 0.5)
    #expect(span(host, y: 10) == 90...109)
  }

  @Test func aTransitionCanSetTheEnvironmentOfItsView() {
    struct Blush: Transition {
      func body(content: Content, phase: TransitionPhase) -> some View {
        content.foregroundStyle(phase.isIdentity ? Color.pureBlue : .pureRed)
      }
    }
    let isOn = Box(false)
    let host = show(20, 20) { ZStack { if isOn.value { Rectangle().transition(Blush()) } } }
    withAnimation(second) { isOn.value = true }
    #expect(isClose(host.picture[10, 10], 0xFF0000))
    host.finishAnimations()
    #expect(host.picture[10, 10] == 0x0000FF)
  }

  @Test func reducedMotionTurnsMovementIntoAFade() {
    let isOn = Box(false)
    let host = show(300, 40) {
      VStack(spacing: 0) {
        if isOn.value {
          box(20, 20).transition(Shove())
          box(20, 20).transition(.slide)
        }
      }
    }
    host.reducesMotion = true
    host.update()
    withAnimation(second) { isOn.value = true }
    host.advance(by: 0.5)
    #expect(span(host, y: 10) == 140...159 && span(host, y: 30) == 140...159)
    #expect(isClose(host.picture[150, 10], 0x808080))
  }

  struct Hero: View {
    let isBig: Box<Bool>
    @Namespace private var space

    var body: some View {
      HStack(spacing: 0) {
        if !isBig.value {
          Color.black.named("small").matchedGeometryEffect(id: 1, in: space).frame(width: 20, height: 20)
        }
        Spacer(minLength: 0)
        if isBig.value {
          Color.black.named("big").matchedGeometryEffect(id: 1, in: space).frame(width: 100, height: 100)
        }
      }
    }
  }

  @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft]) func matchedViewsMoveAsOne(direction: LayoutDirection)
    throws
  {
    let isBig = Box(false)
    let host = show(300, 100) { Hero(isBig: isBig).environment(\.layoutDirection, direction) }
    withAnimation(second) { isBig.value = true }
    host.advance(by: 0.5)
    let left = direction == .leftToRight ? 100 : 140
    #expect(isClose(try host.frame("big").minX, CGFloat(left)))
    #expect(isClose(try host.frame("big").minY, 20))
    #expect(span(host, y: 50) == left...left + 59)
    withAnimation(second) { isBig.value = false }
    host.update()
    #expect(span(host, y: 50) == left...left + 59)
    host.finishAnimations()
    #expect(try host.frame("small") == rect(direction == .leftToRight ? 0 : 280, 40, 20, 20))
  }

  @Test func aViewThatIsNoSourceFollowsTheOneThatIs() throws {
    struct Tabs: View {
      let chosen: Box<Int>
      @Namespace private var space

      var body: some View {
        HStack(spacing: 0) { ForEach(1..<3) { box(CGFloat($0) * 100, 20).matchedGeometryEffect(id: $0, in: space) } }
          .overlay { Color.red.named("mark").matchedGeometryEffect(id: chosen.value, in: space, isSource: false) }
      }
    }
    let chosen = Box(1)
    let host = show(300, 20) { Tabs(chosen: chosen) }
    #expect(try host.frame("mark") == rect(0, 0, 100, 20))
    withAnimation(second) { chosen.value = 2 }
    host.advance(by: 0.5)
    #expect(isClose(try host.frame("mark").minX, 50))
    #expect(isClose(try host.frame("mark").width, 150))
  }

  @Test func onlyTheDigitsThatChangeRoll() {
    let number = Box(818)
    let host = show(200, 120) {
      Text(verbatim: "\(number.value)").font(.system(size: 60)).monospacedDigit().contentTransition(
        .numericText(value: Double(number.value)))
    }
    let before = host.picture
    func top(_ picture: Picture) -> Double {
      Double(picture.pixels.indices.first { (88..<112).contains($0 % 200) && picture.pixels[$0] & 255 < 160 } ?? 0)
        / 200
    }
    for (next, isRising) in [(888, true), (818, false)] {
      let resting = top(host.picture)
      withAnimation(second) { number.value = next }
      host.advance(by: 0.15)
      let during = host.picture
      let changed = before.pixels.indices.filter { !isClose(during.pixels[$0], before.pixels[$0], within: 12) }.map {
        $0 % 200
      }
      #expect(changed.allSatisfy { $0 >= 74 && $0 < 126 })
      #expect((top(during) < resting) == isRising)
      host.finishAnimations()
    }
    #expect(host.picture == before)
  }

  @Test func aTextCrossfadesUnlessItIsToldNotTo() {
    func ink(_ transition: ContentTransition?) -> Double {
      let word = Box("Hello")
      let host = show(100, 40) {
        if let transition { Text(word.value).contentTransition(transition) } else { Text(word.value) }
      }
      let full = host.picture.ink
      withAnimation(second) { word.value = " " }
      host.advance(by: 0.5)
      return host.picture.ink / full
    }
    #expect(isClose(ink(nil), 0.5, within: 0.05) && isClose(ink(.opacity), 0.5, within: 0.05))
    #expect(ink(.identity) == 0)
  }

  @Test func aSymbolIsReplacedEvenWithNoAnimation() {
    let name = Box("square.fill")
    let host = show(60, 60) {
      Image(systemName: name.value).font(.system(size: 40)).contentTransition(.symbolEffect(.replace))
    }
    let square = host.picture.ink
    name.value = "circle"
    host.advance(by: 0.04)
    #expect((square * 0.3..<square * 0.95).contains(host.picture.ink))
    host.finishAnimations()
    #expect(host.picture == show(60, 60) { Image(systemName: "circle").font(.system(size: 40)) }.picture)
  }

  @Test func discreteSymbolEffectsPlayOnceAndEndAtRest() {
    func check(_ effect: some DiscreteSymbolEffect & SymbolEffect) {
      let count = Box(0)
      let host = show(80, 80) {
        Image(systemName: "wifi").font(.system(size: 40)).symbolEffect(effect, value: count.value)
      }
      let resting = host.picture
      #expect(!host.needsFrame)
      count.value += 1
      host.advance(by: 0.35)
      #expect(host.picture.distance(to: resting.pixels) > 10, "\(effect)")
      host.finishAnimations()
      #expect(host.picture == resting && host.time < 3 && !host.needsFrame, "\(effect)")
    }
    check(.bounce.wholeSymbol)
    check(.pulse)
    check(.wiggle.left)
    check(.rotate)
    check(.breathe)
    check(.variableColor.iterative)
  }

  @Test func indefiniteSymbolEffectsLastWhileTheyAreActive() {
    func ink(_ effect: some IndefiniteSymbolEffect & SymbolEffect, after seconds: Double) -> Double {
      let isActive = Box(true)
      let host = show(80, 80) {
        Image(systemName: "square.fill").font(.system(size: 40)).symbolEffect(effect, isActive: isActive.value)
      }
      host.advance(by: seconds)
      let active = host.picture.ink
      isActive.value = false
      host.finishAnimations()
      #expect(!host.needsFrame)
      return active / host.picture.ink
    }
    #expect(isClose(ink(.scale.up, after: 5), 1.5625, within: 0.05))
    #expect(ink(.disappear, after: 5) == 0)
    #expect(isClose(ink(.pulse, after: 16.8), 0.35))
  }

  struct Cards: View {
    @State private var isUp = false
    @Namespace private var space

    var body: some View {
      NavigationStack {
        HStack {
          NavigationLink {
            Color.pureRed.ignoresSafeArea().navigationTransition(.zoom(sourceID: 1, in: space))
          } label: {
            box(60, 60, .pureRed).matchedTransitionSource(id: 1, in: space)
          }.named("Card")
          Spacer()
          Button("Sheet") { isUp = true }.matchedTransitionSource(id: 2, in: space)
        }
        .sheet(isPresented: $isUp) {
          Color.pureRed.named("Red").presentationDetents([.height(100)]).navigationTransition(
            .zoom(sourceID: 2, in: space))
        }
      }
    }
  }

  @Test func aPageZoomsOutOfItsSourceAndBack() throws {
    let host = show { Cards() }
    let resting = host.picture
    func width() -> Int {
      let picture = host.picture
      return (0..<400).prefix { picture[$0, 300] >> 8 & 255 < 20 }.count
    }
    try host.tap("Card")
    var widths = [width()]
    for _ in 0..<3 {
      host.advance(by: 0.05)
      widths.append(width())
    }
    #expect(widths[0] == 60 && widths == widths.sorted() && (250..<400).contains(widths[3]))
    host.finishAnimations()
    try host.tap("Back")
    host.advance(by: 0.15)
    #expect((61..<200).contains(width()))
    host.finishAnimations()
    #expect(host.picture == resting)
  }

  @Test(arguments: ["Card", "Sheet"]) func aZoomPaintedFrameByFrameMatchesOnePaintedAfresh(button: String) throws {
    let (watched, fresh) = (show(scale: 2) { Cards() }, show(scale: 2) { Cards() })
    for host in [watched, fresh] { try host.tap(button) }
    for _ in 0..<12 {
      for host in [watched, fresh] { host.advance(by: 1 / 60) }
      _ = watched.picture
    }
    #expect(watched.picture.distance(to: fresh.picture.pixels) <= 2)
  }

  @Test func aSheetZoomsOutOfItsSource() throws {
    let host = show { Cards() }
    let button = try host.frame("Sheet")
    try host.tap("Sheet")
    #expect(isClose(try host.frame("Red").midX, button.midX, within: 1))
    #expect(isClose(try host.frame("Red").minY, button.minY, within: 1))
    host.finishAnimations()
    #expect(try host.frame("Red").maxY > 590)
  }

  @Test func aBackSwipeFollowsThePointer() throws {
    let host = show { NavigationStack { NavigationLink("Go") { Text("Page") } } }
    try host.go("Go")
    let resting = try host.frame("Page").minX
    host.pointerDown(at: CGPoint(x: 4, y: 300))
    for x in [30.0, 84] { host.hover(at: CGPoint(x: x, y: 300)) }
    #expect(try host.frame("Page").minX == resting + 80)
    host.pointerUp(at: CGPoint(x: 84, y: 300))
    host.finishAnimations()
    #expect(try host.frame("Page").minX == resting)
  }

  @Test func namedGlassGrowsOutOfItsNeighbour() throws {
    struct Tools: View {
      let isOpen: Box<Bool>
      @Namespace private var space

      var body: some View {
        GlassEffectContainer(spacing: 20) {
          HStack(spacing: 60) {
            box(40, 40, .clear).glassEffect().glassEffectID(1, in: space)
            if isOpen.value { box(40, 40, .clear).named("new").glassEffect().glassEffectID(2, in: space) }
          }
          .frame(maxWidth: .infinity, alignment: .leading)
        }
        .frame(height: 80).background(.black)
      }
    }
    let isOpen = Box(false)
    let host = show(200, 80) { Tools(isOpen: isOpen) }
    withAnimation(second) { isOpen.value = true }
    host.advance(by: 0.4)
    #expect(isClose(try host.frame("new").midX, 60))
    // Both panes are solid, and a neck joins them.
    #expect(isClose(host.picture[60, 40], host.picture[20, 40]) && isClose(host.picture[42, 40], host.picture[20, 40]))
  }

  @Test func listRowsSlideAsTheyComeMoveAndGo() throws {
    let rows = Box(["a", "b", "c"])
    let host = show { List(rows.value, id: \.self) { Text($0) } }
    let (top, pitch) = (try host.frame("a").minY, try host.frame("b").minY - host.frame("a").minY)
    for (next, expected) in [(["n", "a", "b", "c"], 2.5), (["c", "n", "a", "b"], 1.5)] {
      withAnimation(second) { rows.value = next }
      host.advance(by: 0.5)
      #expect(isClose(try host.frame("c").minY, top + expected * pitch, within: 1))
      host.finishAnimations()
    }
    withAnimation(second) { rows.value = ["n", "a", "b"] }
    host.advance(by: 0.5)
    #expect(isClose(try host.frame("n").minY, top + 0.5 * pitch, within: 1))
  }
}
