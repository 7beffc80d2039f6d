import MartletTesting
import SwiftUI
import Testing

@MainActor struct FontTests {
  private func size(_ font: Font, _ string: String = "Northern Lights", typeSize: DynamicTypeSize = .large) -> CGSize {
    show(3000, 300, scale: 2) { Text(string).font(font).dynamicTypeSize(typeSize) }.tree.children[0].frame.size
  }

  private func picture(_ font: Font, _ string: String = "Express") -> Picture {
    show(200, 50) { Text(string).font(font) }.picture
  }

  @Test func widthsAreInOrder() {
    let widths = [Font.Width.compressed, .condensed, .standard, .expanded].map { size(.body.width($0)).width }
    #expect(widths == widths.sorted() && Set(widths).count == 4)
  }

  @Test func smallCapitalsAreShorterThanCapitals() {
    for design in [Font.Design.default, .serif] {
      let font = Font.system(size: 30, design: design)
      #expect(picture(font.smallCaps(), "EXPRESS") == picture(font.smallCaps(), "express"))
      #expect(size(font.lowercaseSmallCaps(), "express").width < size(font, "EXPRESS").width)
      #expect(picture(font.lowercaseSmallCaps()) != picture(font))
    }
  }

  @Test func customFontsAreFoundByFamilyOrPostScriptName() {
    #expect(
      picture(.custom("NotoSerif-BoldItalic", size: 20)) == picture(.custom("Noto Serif", size: 20).bold().italic()))
    #expect(picture(.custom("Noto Serif", size: 20)) != picture(.custom("Noto Sans", size: 20)))
    #expect(picture(.custom("No Such Font", size: 20)) == picture(.system(size: 20)))
    // Noto Serif has an ascent of 1.069 and a descent of 0.293.
    #expect(size(.custom("Noto Serif", size: 20)).height == 27)
  }

  @Test func customFontsAndMetricsFollowDynamicType() throws {
    #expect(
      size(.custom("Noto Serif", size: 17), typeSize: .accessibility1)
        == size(.custom("Noto Serif", fixedSize: 28), typeSize: .xSmall))
    struct Scaled: View {
      @ScaledMetric var side: CGFloat = 34
      @ScaledMetric(relativeTo: .largeTitle) var other = 34.0
      var body: some View { box(side, other).named("box") }
    }
    #expect(try show { Scaled().dynamicTypeSize(.accessibility1) }.frame("box").size == CGSize(width: 56, height: 44))
  }

  @Test func leadingMovesLines() {
    #expect(
      [Font.Leading.tight, .standard, .loose].map { size(.body.leading($0), "a\nb").height } == [40.5, 42.5, 44.5])
  }

  @Test func theLocalePicksTheFormsOfChineseCharacters() {
    func picture(_ locale: String) -> Picture {
      show(60, 60) { Text("直").font(.largeTitle).environment(\.locale, Locale(identifier: locale)) }.picture
    }
    #expect(picture("ja_JP") != picture("zh_CN"))
  }

  @Test(arguments: ["1️⃣", "❤️", "🇸🇪", "🏳️‍🌈", "👍🏽", "🧑🏿‍🚀", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"]) func anEmojiSequenceIsOnePicture(emoji: String) {
    #expect(size(.body, emoji).width == size(.body, "🍎").width)
  }
}
