import MartletTesting
import SwiftUI
import Testing

@MainActor struct TextTests {
  let sentence = "The quick brown fox jumps over the lazy dog and keeps on running"

  private func size(_ width: CGFloat = 1000, _ view: some View) -> CGSize {
    show(width, 2000, scale: 2) { view }.tree.children[0].frame.size
  }

  @Test func linesHaveSanFranciscosMetrics() {
    #expect(size(1000, Text("a")).height == 20.5)
    #expect(size(1000, Text("a").font(.largeTitle)).height == 41)
    #expect(size(1000, Text("a\nb\r\nc")).height == 64.5)
    #expect(size(1000, Text("a\nb").lineSpacing(10)).height == 51)
    #expect(size(1000, Text("a").dynamicTypeSize(.accessibility5)).height == 63.5)
  }

  @Test func stacksSpaceTextByItsFont() throws {
    let host = show(scale: 2) {
      VStack {
        box(10, 10).named("above")
        Text("a")
        Text("b")
        box(10, 10).named("below")
      }
      .font(.system(size: 17))
    }
    let frames = host.tree.children.map(\.frame)
    for (index, gap) in [6.6006, 0, 10.8091].enumerated() {
      #expect(isClose(frames[index + 1].minY - frames[index].maxY, gap))
    }
  }

  @Test func baselinesLineUp() throws {
    let host = show(scale: 2) {
      HStack(alignment: .firstTextBaseline) {
        Text("big").font(.system(size: 40)).padding(.top, 7)
        box(10, 10).named("box")
      }
    }
    #expect(try host.frame("box").maxY - host.frame("big").minY == 38)
  }

  @Test func textThatDoesNotFitIsTruncated() {
    for (view, height) in [
      (AnyView(Text(sentence).lineLimit(2)), 42.5), (AnyView(Text(sentence).frame(height: 30)), 20.5),
    ] {
      let element = show(120, 600, scale: 2) { view }.tree.children[0]
      #expect(element.isTruncated)
      #expect(element.text == sentence)
      #expect(element.frame.height == height && element.frame.width <= 120)
    }
    #expect(!show(120, 100) { ScrollView { Text(sentence) } }.tree.children[0].isTruncated)
  }

  @Test func eachTruncationModeKeepsItsEnd() {
    func picture(_ text: String, _ mode: Text.TruncationMode, _ width: CGFloat) -> Picture {
      show(100, 30) {
        Text(text).monospaced().truncationMode(mode).lineLimit(1).frame(width: width, alignment: .leading)
      }.picture
    }
    for (mode, shown) in [(Text.TruncationMode.tail, "abcd…"), (.head, "…ghij"), (.middle, "ab…ij")] {
      #expect(picture("abcdefghij", mode, 54) == picture(shown, mode, 54))
    }
  }

  @Test(arguments: [
    "plain words and a verylongunbreakablewordthatgoesonandon", "日本語の文章は単語の間に空白がありません",
    "مرحبا بالعالم and English ١٢٣ معا",
    "👩‍👩‍👧‍👦 family 🇯🇵 e\u{301}\ttab\n\nnew", "नमस्ते दुनिया สวัสดีชาวโลก",
  ])
  func narrowerTextIsNeverShorterOrTooWide(text: String) {
    var previous: CGFloat = 0
    for width in stride(from: 500.0, through: 3, by: -31) {
      let size = size(width, Text(text))
      #expect(size.width <= width && size.height >= previous)
      previous = size.height
    }
    #expect(previous > 100)
  }

  @Test func emojiKeepTheirColours() {
    let pixels = show(60, 60) { Text("🍎").font(.system(size: 40)) }.picture.pixels
    #expect(pixels.count { $0 >> 16 & 255 > 180 && $0 >> 8 & 255 < 100 } > 300)
    #expect(size(1000, Text("👩‍👩‍👧‍👦")).width == size(1000, Text("🍎")).width)
  }

  @Test(arguments: [("日", "本"), ("ب", "ن"), ("क", "ख"), ("א", "ב"), ("ก", "ข")]) func otherScriptsFallBackToRealGlyphs(
    first: String, second: String
  ) {
    // Missing glyphs would be the same box.
    #expect(show(40, 40) { Text(first) }.picture != show(40, 40) { Text(second) }.picture)
  }

  @Test func rightToLeftTextStartsOnTheRight() {
    let picture = show(60, 40) { Text("א").foregroundStyle(Color.pureRed) + Text("ב").foregroundStyle(Color.pureBlue) }
      .picture
    func column(where isInk: (UInt32) -> Bool) -> Int? {
      picture.pixels.firstIndex(where: isInk).map { $0 % picture.width }
    }
    #expect(column { $0 & 255 < 0x80 } ?? 0 > column { $0 >> 16 & 255 < 0x80 } ?? 100)
  }

  @Test func interpolationsAreFormattedForTheLocale() {
    let host = show {
      Text("#\(1234) \(3.5) \(2.5, specifier: "%.1f") \(5)% \("%d")")
      Text(verbatim: "#\(1234)")
      Text("\(1234) \(0.25, format: .percent)").environment(\.locale, Locale(identifier: "de_DE"))
    }
    #expect(host.texts == ["#1,234 3.500000 2.5 5% %d", "#1234", "1.234 25\u{A0}%"])
  }

  @Test func theInnermostStyleWins() {
    let joined = (Text("a").font(.system(size: 40)) + Text("b")).font(.system(size: 10))
    #expect(size(1000, joined).height == 48)
    #expect(
      show(60, 30) { Text("abc").fontWeight(.light).bold() }.picture
        == show(60, 30) { Text("abc").fontWeight(.light) }.picture)
    #expect(size(1000, Text("weight").bold()).width > size(1000, Text("weight")).width)
  }
}
