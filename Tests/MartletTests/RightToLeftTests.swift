import MartletTesting
import SwiftUI
import Testing

/// The frames were recorded on macOS by the authors of iamcgn/swiftui-web.
@MainActor struct RightToLeftTests {
  @Test func stacksAndGridsMirror() {
    check(origin: "all", ["p": [260, 0, 40, 30], "q": [192, 0, 60, 30], "r": [0, 0, 30, 30]]) {
      HStack {
        box(40, 30).probe("p")
        box(60, 30).probe("q")
        Spacer()
        box(30, 30).probe("r")
      }.probe("all").frame(width: 300).environment(\.layoutDirection, .rightToLeft)
    }
    check(origin: "all", ["q": [80, 0, 20, 20]]) {
      ZStack(alignment: .topLeading) {
        box(100, 40)
        box(20, 20).probe("q")
      }.probe("all").environment(\.layoutDirection, .rightToLeft)
    }
    check(origin: "all", ["0": [128, 0, 40, 20], "2": [32, 0, 40, 20], "4": [80, 28, 40, 20]]) {
      LazyVGrid(columns: Array(repeating: GridItem(.fixed(40)), count: 3), spacing: 8) {
        ForEach(0..<5) { box(40, 20).probe("\($0)") }
      }.frame(width: 200).probe("all").environment(\.layoutDirection, .rightToLeft)
    }
  }

  @Test func thePictureIsTheMirrorImage() throws {
    func picture(_ direction: LayoutDirection) throws -> Picture {
      let host = show(200, 160) {
        VStack(alignment: .leading, spacing: 0) {
          box(30, 20, .red).offset(x: 12).padding(.leading, 6)
          box(40, 20, .blue).scaleEffect(0.5, anchor: .leading)
          Path(CGRect(x: 5, y: 0, width: 20, height: 10)).frame(height: 20)
          box(10, 10, .green).position(x: 30, y: 10).frame(height: 20)
          ScrollView(.horizontal) {
            LazyHStack(spacing: 4) { ForEach(0..<900) { box(30, 20, Color(white: Double($0 % 7) / 7)) } }
          }
          .safeAreaInset(edge: .leading) { box(20, 10, .orange) }
        }
        .environment(\.layoutDirection, direction)
      }
      try host.scroll(x: direction == .leftToRight ? 150 : -150)
      host.finishAnimations()
      return host.picture
    }
    let (left, right) = (try picture(.leftToRight), try picture(.rightToLeft))
    #expect(left != right)
    #expect(left.distance(to: right.pixels.indices.map { right.pixels[$0 - $0 % 200 + 199 - $0 % 200] }) == 0)
  }

  @Test func anInnerDirectionOverridesTheLocale() throws {
    let row = HStack {
      box(10, 10).named("first")
      box(10, 10).named("second")
    }
    let host = ViewHost(row.environment(\.layoutDirection, .leftToRight), locale: Locale(identifier: "he_IL"))
    #expect(try host.frame("first").minX < host.frame("second").minX)
  }
}
