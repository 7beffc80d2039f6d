import MartletTesting
import SwiftUI
import Testing

@MainActor struct GeometryTests {
  @Test func insetsAndPaddingNarrowTheSafeArea() {
    check(window: (100, 200), ["content": [10, 0, 90, 165], "bar": [0, 170, 100, 30], "behind": [0, 0, 100, 200]]) {
      Color.red.probe("content").background(Color.blue.probe("behind").ignoresSafeArea())
        .safeAreaPadding(.leading, 10)
        .safeAreaInset(edge: .bottom, spacing: 5) { box(nil, 30).probe("bar") }
    }
  }

  @Test func aViewOfFixedHeightThatIgnoresTheSafeAreaReachesTheTop() {
    check(window: (100, 200), ["hero": [0, 0, 100, 50]]) {
      VStack {
        box(nil, 50).probe("hero").ignoresSafeArea()
        Spacer()
      }
      .safeAreaPadding(.top, 40)
    }
  }

  @Test func aGuideOnAnEdgeActsOnlyInItsOwnStack() {
    check(window: (100, 100), ["row": [0, 0, 20, 14], "low": [0, 4, 10, 10]]) {
      HStack(alignment: .top, spacing: 0) {
        box(10, 10).probe("low").alignmentGuide(.top) { _ in -4 }
        box(10, 10)
      }
      .probe("row").frame(width: 100, height: 100, alignment: .topLeading)
    }
    check(window: (100, 100), ["p": [45, 45, 10, 10]]) { box(10, 10).probe("p").alignmentGuide(.top) { _ in 30 } }
  }

  @Test func aGridCellCanFillItsRow() {
    check(origin: "tall", ["short": [58, 0, 50, 40]]) {
      LazyVGrid(columns: [GridItem(.fixed(50)), GridItem(.fixed(50))]) {
        box(nil, 40).probe("tall")
        box(nil, 10).frame(maxHeight: .infinity).probe("short")
      }
    }
  }

  @Test func theLastRowScrollsClearOfABar() throws {
    let host = show(100, 200) {
      ScrollView { ForEach(0..<20) { box(100, 20).named("\($0)") } }.safeAreaBar(edge: .bottom, spacing: 0) {
        box(nil, 50)
      }
    }
    try host.scroll(y: 9999)
    #expect(try host.frame("19").maxY == 150)
  }

  @Test func geometryIsReportedInANamedSpaceWhenItChanges() {
    let (gap, log) = (Box<CGFloat>(10), Log())
    let host = show {
      box(20, 20)
        .onGeometryChange(for: Int.self) {
          Int($0.frame(in: .named("card")).minX / 10)
        } action: {
          log.add("\($0)")
        }
        .padding(.leading, gap.value).coordinateSpace(.named("card"))
    }
    for value: CGFloat in [10, 15, 30] {
      gap.value = value
      host.update()
    }
    #expect(log.take() == ["1", "3"])
  }

  private struct Marked: PreferenceKey {
    static var defaultValue: Anchor<CGRect>? { nil }
    static func reduce(value: inout Value, nextValue: () -> Value) { value = value ?? nextValue() }
  }

  @Test func anAnchorFollowsItsView() throws {
    let width = Box<CGFloat>(10)
    let host = show {
      HStack {
        box(width.value, 50)
        box(20, 20).named("target").anchorPreference(key: Marked.self, value: .bounds) { $0 }
      }
      .overlayPreferenceValue(Marked.self) { anchor in
        GeometryReader { proxy in
          if let frame = anchor.map({ proxy[$0] }) {
            box(frame.width, frame.height).named("ring").position(x: frame.midX, y: frame.midY)
          }
        }
      }
    }
    for value: CGFloat in [10, 70] {
      width.value = value
      #expect(try host.frame("ring") == host.frame("target"))
    }
  }

  @Test func aVisualEffectFollowsScrolling() throws {
    let host = show(40, 100) {
      ScrollView {
        box(40, 300).visualEffect { content, proxy in content.opacity(proxy.frame(in: .scrollView).minY < -50 ? 0 : 1) }
      }
    }
    #expect(host.picture[10, 10] == 0)
    try host.scroll(y: 60)
    #expect(host.picture[10, 10] == 0xFFFFFF)
  }

  private struct SizeClass: View {
    @Environment(\.horizontalSizeClass) var sizeClass

    var body: some View { Text(sizeClass == .compact ? "compact" : "regular") }
  }

  @Test func sizeClassesAndFittingFollowTheWindow() {
    let host = show(400, 600) {
      SizeClass()
      ViewThatFits {
        Text("long").frame(width: 500)
        Text("short")
      }
    }
    #expect(host.texts == ["compact", "short"])
    host.size.width = 900
    #expect(host.texts == ["regular", "long"])
  }

  private struct Counter: View {
    @State var count = 0

    var body: some View { Button("Count \(count)") { count += 1 } }
  }

  @Test func switchingALayoutKeepsState() throws {
    let isRow = Box(true)
    let host = show {
      (isRow.value ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout())) {
        Counter()
        Text("Other")
      }
    }
    try host.go("Count 0")
    isRow.value = false
    #expect(try host.frame("Count 1").maxY <= host.frame("Other").minY)
  }

  @Test func aHeaderStaysUntilTheNextPushesItOut() throws {
    let host = show(100, 200) {
      ScrollView {
        LazyVStack(spacing: 0, pinnedViews: .sectionHeaders) {
          ForEach(0..<5) { section in
            Section {
              ForEach(0..<30) { _ in box(nil, 20, .white) }
            } header: {
              box(nil, 30, .pureRed).named("header \(section)")
            }
          }
        }
      }
    }
    for _ in 0..<4 { try host.scroll(y: 100) }
    #expect(try host.frame("header 0").minY == 0 && host.picture[10, 10] == 0xFF0000)
    for _ in 0..<2 { try host.scroll(y: 105) }
    #expect(try [host.frame("header 0").minY, host.frame("header 1").minY] == [-10, 20])
  }

  @Test(arguments: 0..<6 as Range<UInt64>) func nothingJumpsWhenRowsAboveChange(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    let (rows, extra) = (Box(Array(0..<400)), Box(0))
    let host = show(100, 300) {
      ScrollView {
        LazyVStack(spacing: 4) {
          ForEach(rows.value, id: \.self) {
            box(nil, CGFloat(20 + $0 * 7 % 50 + ($0 < 40 ? extra.value : 0))).named("\($0)")
          }
        }
      }
    }
    for _ in 0..<20 { try host.scroll(y: 250) }
    let watched = try #require(host.tree.descendants.first { $0.id != nil && $0.frame.minY > 100 })
    for step in 0..<12 {
      let index = Int.random(in: 0..<30, using: &random)
      switch Int.random(in: 0..<3, using: &random) {
      case 0: rows.value.remove(at: index)
      case 1: rows.value.insert(1000 + step, at: index)
      default: extra.value = index
      }
      #expect(try host.frame(watched.id ?? "") == watched.frame)
    }
  }
}
