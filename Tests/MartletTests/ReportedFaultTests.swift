import MartletTesting
import SwiftUI
import Testing

/// Faults that users have met in other implementations of SwiftUI.
@MainActor struct ReportedFaultTests {
  @Test func aLeadingSpacerPushesToTheTrailingEdge() throws {
    let host = show(300, 100) {
      HStack(spacing: 10) {
        Spacer()
        box(40, 20).named("box")
      }.named("stack").frame(maxWidth: .infinity)
    }
    #expect(try host.frame("box").minX == 260 && host.frame("stack").width == 300)
  }

  @Test func textsOfTheMacsDefaultFontTouch() throws {
    let host = show(platform: .macos) {
      VStack {
        Text("a")
        Text("b")
      }
    }
    #expect(try host.frame("a").maxY == host.frame("b").minY)
  }

  @Test func aSpacerYieldsToAColour() throws {
    #expect(
      try show(200, 100) {
        HStack(spacing: 0) {
          Color.red.named("red")
          Spacer()
        }
      }.frame("red").width == 192)
  }

  @Test func textInAScrollViewIsWhole() {
    let paragraph = String(repeating: "Some words that go on. ", count: 12)
    let texts = show(200, 100) { ScrollView { VStack { ForEach(0..<50) { _ in Text(paragraph) } } } }.tree.descendants
    #expect(texts.count == 50 && !texts.contains(where: \.isTruncated))
  }

  @Test func theRootIsCentredAndNotSpread() throws {
    #expect(try show(100, 100) { box(58, 20).named("box") }.frame("box") == rect(21, 40, 58, 20))
    #expect(
      try show(300, 300) {
        VStack {
          box(20, 20)
          box(20, 20)
        }.named("stack")
      }.frame("stack") == rect(140, 126, 20, 48))
  }

  @Test func aScrollBarTakesNoRoomAndSoSettles() throws {
    let host = show(200, 195) { ScrollView { Color.red.aspectRatio(1, contentMode: .fit).named("square") } }
    host.hover(at: CGPoint(x: 196, y: 100))
    #expect(
      try host.frame("square").size == CGSize(width: 200, height: 200)
        && host.picture[194, 100] != host.picture[100, 100] && !host.needsFrame)
  }

  @Test func aSpacerFillsARowInAScrollView() throws {
    let host = show(200, 100) {
      ScrollView {
        HStack {
          Text("L")
          Spacer()
          Text("R")
        }
      }
    }
    #expect(try host.frame("L").minX == 0 && host.frame("R").maxX == 200)
  }

  @Test func insertedViewsKeepSourceOrder() {
    let (isOn, items) = (Box(true), Box(["x"]))
    let host = show {
      VStack {
        if isOn.value { Text("1") }
        ForEach(items.value, id: \.self) { Text($0) }
        Text("last")
      }
    }
    for _ in 0..<2 {
      isOn.value.toggle()
      host.update()
    }
    items.value.append("y")
    #expect(host.texts == ["1", "x", "y", "last"])
  }

  @Test func disappearingFiresOnceInThatUpdate() {
    let (isOn, log) = (Box(true), Log())
    let host = show { if isOn.value { Color.red.onDisappear { log.add("gone") } } }
    isOn.value = false
    host.update()
    #expect(log.take() == ["gone"])
    host.advance(by: 1)
    #expect(log.take() == [])
  }

  @Test func anAnimationTakesOnlyItsOwnChange() throws {
    struct Pair: View {
      @State var a: CGFloat = 0
      @State var b: CGFloat = 0
      var body: some View {
        box(20, 20).named("a").offset(x: a)
        box(20, 20).named("b").offset(x: b)
        Button("go") {
          a = 100
          withAnimation(.linear(duration: 1)) { b = 100 }
        }
      }
    }
    let host = show { Pair() }
    try host.tap("go")
    host.advance(by: 0.5)
    #expect(try host.frame("a").midX == 300 && isClose(host.frame("b").midX, 250))
  }

  @Test func keysAreFormedAsApplesAre() throws {
    let name: String? = nil
    let tables = try Tables([
      "en.lproj/Localizable.strings":
        #""50% **off**" = "50% less"; "%lld%% off" = "%lld%% less"; "None" = "wrong"; "Hi %@" = "Hello %@"; "you" = "thee"; "left %d" = "wrong";"#
    ])
    let shown = texts {
      Text("50% **off**")
      Text("\(5)% off")
      tables.text("50% **off**")
      tables.text("\(5)% off")
      Text("#\(1234)")
      Text(verbatim: "#\(1234)")
      Text(name ?? "None")
      tables.text("Hi \("you")")
      tables.text("Hi \(tables.text("you"))")
      tables.text("left \(3)")
    }
    #expect(
      shown == [
        "50% off", "5% off", "50% less", "5% less", "#1,234", "#1234", "None", "Hello you", "Hello thee", "left 3",
      ])
  }
}
