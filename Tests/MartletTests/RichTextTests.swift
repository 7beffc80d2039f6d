import Martlet
import MartletTesting
import SwiftUI
import Testing

/// Keeps the layout of the text that it draws.
final class LayoutSpy: TextRenderer {
  var layout: Text.Layout?

  func draw(layout: Text.Layout, in context: inout GraphicsContext) {
    self.layout = layout
    for line in layout { context.draw(line) }
  }
}

@MainActor func layout(width: CGFloat = 2000, _ view: some View) throws -> Text.Layout {
  let spy = LayoutSpy()
  _ = show(width, 600) { view.textRenderer(spy) }
  return try #require(spy.layout)
}

extension Picture {
  /// The smallest rectangle around the pixels of a colour.
  func extent(of color: UInt32) -> CGRect {
    pixels.indices.filter { pixels[$0] & 0xFF_FFFF == color }.reduce(.null) {
      $0.union(CGRect(x: $1 % width, y: $1 / width, width: 1, height: 1))
    }
  }
}

/// The Markdown rules were recorded on Apple's SwiftUI by mburger89/MetalUI.
@MainActor struct RichTextTests {
  private func picture(_ view: some View, width: CGFloat = 300) -> Picture { show(width, 120) { view }.picture }
  private func size(_ view: some View, width: CGFloat = 1000) -> CGSize {
    show(width, 600, scale: 2) { view }.tree.children[0].frame.size
  }
  private func plain(_ string: String) -> Text { Text(verbatim: string) }

  @Test func markdownEqualsModifiers() {
    #expect(
      picture(Text("**a** *b* ~~c~~ `d`"))
        == picture(
          plain("a").bold() + plain(" ") + plain("b").italic() + plain(" ") + plain("c").strikethrough() + plain(" ")
            + plain("d").monospaced()))
    #expect(picture(Text("**\("n")**")) == picture(plain("n").bold()))
    #expect(picture(Text("a \("**x**")")) == picture(plain("a **x**")))
    #expect(picture(Button("**Go**") {}) == picture(Button(action: {}, label: { plain("Go").bold() })))
  }

  @Test(arguments: [
    "# H *", "- a *", "> q *", "1. x *", "    indented *", "a\n\n\nb  \n*", "<b>tag</b>", "**open", "snake_case_name",
    "---\n*", "[a]: b",
    "| a | b |\n|---|---|\n*", "```\n*", " * ", "50% *", "a\\",
  ])
  func blockSyntaxStaysLiteral(source: String) {
    #expect(texts { Text(LocalizedStringKey(source)) } == [source])
  }

  @Test func boldNeverMakesTextLighter() {
    #expect(picture(Text("**a**").fontWeight(.black)) == picture(plain("a").fontWeight(.black)))
  }

  @Test func tabsGoToStops() {
    #expect(
      picture(plain("i\tx").foregroundStyle(.clear) + plain("|"))
        == picture(plain("W\tx").foregroundStyle(.clear) + plain("|")))
  }

  @Test func anInsertedNameDoesNotReorderItsSentence() {
    let name = "محمد"
    #expect(picture(Text("\(name): 3 new.")) == picture(plain("\u{200E}\(name)\u{200E}: 3 new.")))
    #expect(texts { Text("\(name): 3 new.") } == ["\(name): 3 new."])
  }

  @Test func aLinkShowsOnAProminentButton() {
    #expect(
      picture(Button("[a](https://example.com)") {}.buttonStyle(.borderedProminent))
        == picture(Button("a") {}.buttonStyle(.borderedProminent)))
  }

  @Test func escapesEntitiesAndImages() {
    #expect(texts { Text("\\*a\\* &amp; ![alt](x.png) 50% **off**\nnext") } == ["*a* & alt 50% off\nnext"])
  }

  @Test func attributedStringsEqualModifiers() throws {
    var string = AttributedString("ab")
    let first = try #require(string.range(of: "a"))
    string[first].mergeAttributes(
      AttributeContainer().font(.title).foregroundColor(.red).kern(3).baselineOffset(4).underlineStyle(
        .init(pattern: .dash, color: .blue)))
    let styled = plain("a").font(.title).foregroundStyle(.red).kerning(3).baselineOffset(4).underline(
      pattern: .dash, color: .blue)
    #expect(picture(Text(string).foregroundStyle(.green)) == picture((styled + plain("b")).foregroundStyle(.green)))
    #expect(picture(Text("\(string)!")) == picture(styled + plain("b") + plain("!")))
  }

  @Test func markdownBecomesAttributes() throws {
    let document = try AttributedString(
      markdown: "# Title\n\n- **one**\nline\n- [two](/b)", baseURL: URL(string: "https://example.com"))
    #expect(String(document.characters) == "Titleone linetwo")
    #expect(document.runs.first?.presentationIntent?.components.map(\.kind) == [.header(level: 1)])
    #expect(
      document.runs.last?.presentationIntent?.components.map(\.kind) == [
        .paragraph, .listItem(ordinal: 2), .unorderedList,
      ])
    #expect(document.runs.last?.link?.absoluteString == "https://example.com/b")
    #expect(document.runs.compactMap(\.inlinePresentationIntent) == [.stronglyEmphasized, .softBreak])
  }

  enum Rainbow: CodableAttributedStringKey, MarkdownDecodableAttributedStringKey {
    typealias Value = String
    static let name = "rainbow"
  }

  struct Scope: AttributeScope {
    let rainbow: Rainbow
  }

  @Test func markdownSetsAnAppsOwnAttributes() throws {
    #expect(
      AttributedString(localized: "^[fun](rainbow: 'a)b')", including: Scope.self).runs.first?[Rainbow.self] == "a)b")
    #expect(throws: (any Error).self) {
      try AttributedString(
        markdown: "^[x](rainbow: 3)", including: Scope.self, options: .init(allowsExtendedAttributes: true))
    }
  }

  @Test func speechAttributesReachTheTree() {
    var string = AttributedString("PIN")
    (string.accessibilitySpeechSpellsOutCharacters, string.accessibilityHeadingLevel) = (true, .h2)
    let element = show { Text("\(Text("№").accessibilityLabel("number")) \(string)") }.tree.children[0]
    #expect(element.role == "heading" && element.text == "number PIN")
    #expect(element.speech == [["text": "PIN", "spellsOutCharacters": "true", "headingLevel": "2"]])
  }

  @Test func viewModifiersEqualTheirTextTwins() {
    let text = plain("Office 11")
    let styled = text.underline(pattern: .dot).strikethrough(color: .red).tracking(2).baselineOffset(3).fontWidth(
      .condensed
    ).textScale(.secondary).monospacedDigit()
    #expect(
      picture(
        Group { text }.underline(pattern: .dot).strikethrough(color: .red).tracking(2).baselineOffset(3).fontWidth(
          .condensed
        ).textScale(.secondary).monospacedDigit()) == picture(styled))
    #expect(picture(Group { text.underline(false) }.underline()) == picture(text))
    #expect(picture(styled) != picture(text))
    #expect(texts(in: "tr") { Text("iki").textCase(.uppercase) } == ["İKİ"])
  }

  @Test func spacingAndOffsetsTakeRoom() {
    #expect(isClose(size(plain("abcd").kerning(5)).width, size(plain("abcd")).width + 20, within: 0.5))
    #expect(size(plain("a") + plain("b").baselineOffset(10)).height == 30.5)
    #expect(size(plain("a").lineLimit(3, reservesSpace: true)).height == 64.5)
    #expect(size(plain("a").lineLimit(2...5)).height == 42.5 && size(plain("a\nb\nc").lineLimit(...2)).height == 42.5)
  }

  @Test func symbolsWrapWithTheirTextAndTakeItsColour() throws {
    let star = Text(Image(systemName: "star.fill"))
    let hotel =
      plain("Grand Hotel Saint-Malo ").bold() + (star + star + star + star + star).foregroundStyle(Color.pureRed)
    let lines = try layout(width: 115, hotel)
    #expect(lines.count == 3 && lines.joined().count == 7)
    #expect(picture(hotel, width: 115).extent(of: 0xFF0000).minY > 50)
    #expect(texts { hotel } == ["Grand Hotel Saint-Malo "])
  }

  @Test func aGradientSpansItsOwnRun() {
    let gradient = LinearGradient(
      stops: [.init(color: .pureRed, location: 0.5), .init(color: .pureBlue, location: 0.5)], startPoint: .leading,
      endPoint: .trailing)
    let shown = picture((plain("MMMMMMM") + plain("HHHH").foregroundStyle(gradient)).font(.title.bold()))
    #expect(isClose(shown.extent(of: 0xFF0000).width, shown.extent(of: 0x0000FF).width, within: 3))
  }

  @Test func textShrinksOrTightensOnlyRatherThanBeCut() {
    let text = plain("Llanfairpwllgwyngyll station")
    func element(_ view: some View, _ width: CGFloat) -> Element {
      show(width, 200, scale: 2) { view }.tree.children[0]
    }
    let ideal = size(text).width
    let scaled = element(text.lineLimit(1).minimumScaleFactor(0.5), ideal * 0.7)
    #expect(!scaled.isTruncated && scaled.frame.width > ideal * 0.68 && isClose(scaled.frame.height, 14.5, within: 0.5))
    #expect(element(text.lineLimit(1).minimumScaleFactor(0.5), ideal * 0.4).isTruncated)
    #expect(element(text.minimumScaleFactor(0.5), ideal * 0.8).frame.height == 42.5)
    #expect(!element(text.lineLimit(1).allowsTightening(true), ideal - 5).isTruncated)
    #expect(element(text.lineLimit(1), ideal - 5).isTruncated)
  }

  @Test func redactionKeepsTheSizeAndHidesTheText() {
    #expect(size(plain("secret").redacted(reason: .placeholder)) == size(plain("secret")))
    #expect(
      picture(plain("1234").monospaced().redacted(reason: .placeholder))
        == picture(plain("9876").monospaced().redacted(reason: .placeholder)))
    let shown = texts {
      Group {
        plain("a").privacySensitive()
        plain("b")
      }.redacted(reason: .privacy)
      plain("c").unredacted().redacted(reason: .placeholder)
    }
    #expect(shown == ["b", "c"])
  }

  @Test func linksAreClickedFocusedAndRouted() throws {
    let host = show(200, 200) {
      Text(
        "See the [very long terms of travel](https://example.com/\(7)), www.example.org or [this](file:///etc/passwd)"
      ).foregroundStyle(.red)
    }
    let link = try host.element("very long terms of travel")
    host.hover(at: CGPoint(x: link.frame.midX, y: link.frame.midY))
    #expect(link.role == "link" && host.cursor == "pointer")
    try host.tap("very long terms of travel")
    for key in ["Tab", "Tab", "Return", "Tab", "space"] { try host.press(key) }
    #expect(host.openedURLs.map(\.absoluteString) == ["https://example.com/7", "http://www.example.org"])
    #expect(
      picture(Text("[a](https://example.com)").foregroundStyle(.red).tint(.green))
        == picture(plain("a").foregroundStyle(.green)))
  }

  @Test func openURLDecides() throws {
    let log = Log()
    let url = try #require(URL(string: "app://x"))
    let host = show {
      VStack {
        Text("[inline](app://y)")
        Link("control", destination: url)
      }
      .environment(
        \.openURL,
        OpenURLAction {
          log.add($0.absoluteString)
          return $0 == url ? .systemAction : .handled
        })
    }
    try host.tap("inline")
    try host.tap("control")
    #expect(log.entries == ["app://y", "app://x"] && host.openedURLs == [url])
    #expect(try host.element("control").role == "link")
    #expect(
      picture(Link("a", destination: url)) == picture(plain("a").foregroundStyle(.tint).multilineTextAlignment(.center))
    )
  }

  @Test func selectedTextIsCopied() throws {
    let host = show(400, 100) { Text("alpha **beta** gamma").textSelection(.enabled) }
    let (frame, before) = (host.tree.children[0].frame, host.picture)
    host.tap(at: CGPoint(x: frame.midX - 4, y: frame.midY), count: 2)
    try host.press("Ctrl+c")
    #expect(host.clipboard == "beta" && host.picture != before)
    try host.drag("alpha beta gamma", by: CGSize(width: 150, height: 0))
    try host.press("Ctrl+c")
    #expect(host.clipboard.hasSuffix("a gamma") && !host.clipboard.contains("alpha"))
    try host.press("Ctrl+a")
    try host.press("Ctrl+c")
    host.tap(at: CGPoint(x: 2, y: 2))
    #expect(host.clipboard == "alpha beta gamma" && host.picture == before)
  }

  struct Mark: TextAttribute {}

  struct Lift: TextRenderer {
    var animatableData: Double

    func draw(layout: Text.Layout, in context: inout GraphicsContext) {
      for run in layout.joined() where run[Mark.self] != nil {
        context.fill(
          Path(run.typographicBounds.rect.integral.offsetBy(dx: 0, dy: -animatableData)), with: .color(.pureRed))
      }
    }
  }

  @Test func aRendererDrawsAndAnimates() {
    #expect(picture(Text("a **b** ~~c~~").textRenderer(LayoutSpy())) == picture(Text("a **b** ~~c~~")))
    let lift = Box(0.0)
    let host = show(200, 100) {
      (plain("plain ") + plain("marked").customAttribute(Mark())).textRenderer(Lift(animatableData: lift.value))
    }
    let start = host.picture.extent(of: 0xFF0000)
    withAnimation(.linear(duration: 1)) { lift.value = 20 }
    host.advance(by: 0.5)
    #expect(start.minX > 80 && isClose(host.picture.extent(of: 0xFF0000).minY, start.minY - 10, within: 1))
  }

  @Test func aBackgroundFollowsItsRunAcrossLines() {
    let text = plain("one two ") + plain("three four five").background(Color.pureRed, cornerRadius: 4) + plain(" six")
    #expect(size(text, width: 130) == size(plain("one two three four five six"), width: 130))
    #expect(picture(text, width: 130).extent(of: 0xFF0000).height >= 41)
  }

  @Test func matchesAreEarliestThenLongest() {
    var random = SeededGenerator(state: 1)
    func word(_ length: Int) -> String { String((0..<length).map { _ in "abé".randomElement(using: &random)! }) }
    for _ in 0..<100 {
      let (string, patterns) = (word(20), Set((0..<4).map { _ in word(.random(in: 0...4, using: &random)) }))
      var (expected, rest) = ("", string[...])
      while !rest.isEmpty {
        let match = patterns.filter { !$0.isEmpty && rest.hasPrefix($0) }.max { $0.count < $1.count }
        expected += match.map { "(\($0))" } ?? String(rest.prefix(1))
        rest = rest.dropFirst(match?.count ?? 1)
      }
      let styling = Dictionary(
        uniqueKeysWithValues: patterns.map { ($0, { (match: String) in Text(verbatim: "(\(match))") }) })
      #expect(texts { Text(string, styling: styling) } == [expected])
    }
  }

  @Test func longSumsNeedNoDeepStack() {
    let sum = (0..<20_000).reduce(plain("")) { sum, index in index % 2 == 0 ? sum + plain("a ") : Text("\(sum)b ") }
    #expect(texts { sum }[0].count == 40_000)
  }
}
