import Martlet
import MartletTesting
import SwiftUI
import Testing

@MainActor struct EditingTests {
  let text = Box("")

  func editor(_ start: String, width: CGFloat = 200) throws -> ViewHost {
    text.value = start
    let host = show(width, 200) { TextEditor(text: text.binding).named("editor") }
    try host.press("Tab")
    return host
  }

  func press(_ keys: String, in host: ViewHost) throws {
    for key in keys.split(separator: " ") { try host.press(String(key)) }
  }

  @Test func linesAreTypedJoinedAndWalked() throws {
    let host = try editor("")
    try host.type("one two\nab\nthree four")
    try press("Up Up", in: host)
    try host.type("!")
    try press("Down Home BackSpace Ctrl+End Ctrl+BackSpace", in: host)
    #expect(text.value == "one two!ab\nthree ")
  }

  @Test func theCaretKeepsItsColumnPastAShortLine() throws {
    let host = try editor("aaaaaa\na\naaaaaa")
    try press("Ctrl+End Left Up Up x", in: host)
    #expect(text.value == "aaaaaxa\na\naaaaaa")
  }

  @Test(arguments: ["👩‍👩‍👧‍👦", "e\u{301}", "🇫🇷", "\r\n", "कि", "한"]) func aGraphemeIsOneStep(grapheme: String) throws {
    let host = try editor("a\(grapheme)b")
    try press("Ctrl+End Left Shift+Left Ctrl+c BackSpace", in: host)
    #expect(Array(host.clipboard.utf8) == Array(grapheme.utf8) && text.value == "ab")
  }

  @Test func homeAndEndFollowWrappedLines() throws {
    let host = try editor("alpha bravo charlie delta echo", width: 130)
    try press("Ctrl+Home Down Shift+End Ctrl+c", in: host)
    #expect(host.clipboard == "charlie delta")
  }

  @Test func arrowsGoTheWayTheyPointInRightToLeftText() throws {
    let host = try editor("אבג")
    try press("Ctrl+Home Left x", in: host)
    #expect(text.value == "אxבג")
    text.value = "ab אבג cd"
    var offsets: [Int] = []
    for steps in 0...9 {
      try press("Ctrl+Home" + String(repeating: " Right", count: steps) + " Shift+Ctrl+Home", in: host)
      host.clipboard = ""
      try host.press("Ctrl+c")
      offsets.append(host.clipboard.count)
    }
    #expect(offsets == [0, 1, 2, 3, 6, 5, 4, 7, 8, 9])
  }

  @Test func wordsAreFoundWithoutSpaces() throws {
    let host = try editor("今日は天気")
    try press("Ctrl+End Ctrl+BackSpace", in: host)
    #expect(text.value == "今日は")
  }

  @Test func anInputMethodShowsTextThatTheAppDoesNotSee() throws {
    let host = try editor("a")
    let before = host.picture
    host.compose("にほ")
    #expect(text.value == "a" && host.picture.ink > before.ink + 20)
    try host.type("日本")
    #expect(text.value == "a日本")
  }

  @Test func aSelectionIsPastedByTheMiddleButtonUnlessItIsSecret() throws {
    let (secret, target) = (Box("hunter2"), Box(""))
    text.value = "copy me"
    let host = show {
      TextField("Source", text: text.binding)
      SecureField("Secret", text: secret.binding)
      TextField("Target", text: target.binding)
    }
    try host.tap("Source", count: 3)
    try host.tap("Secret", count: 3)
    try press("Ctrl+a Ctrl+c Ctrl+Insert Shift+Delete", in: host)
    try host.middleClick("Target")
    #expect(target.value == "copy me" && host.clipboard == "" && secret.value == "hunter2")
  }

  @Test func theEditingMenuKeepsTheFocusAndTheSelection() throws {
    let host = try editor("all of it")
    try host.press("Ctrl+a")
    try host.rightClick("editor")
    host.finishAnimations()
    try host.go("Cut")
    try host.type("x")
    #expect(host.clipboard == "all of it" && text.value == "x")
  }

  @Test func undoNeverBringsBackATextThatTheAppReplaced() throws {
    let host = try editor("first")
    try host.type(" note")
    text.value = "second"
    try press("Ctrl+z Ctrl+z", in: host)
    #expect(text.value == "second")
  }

  @Test func aVerticalFieldGrowsBetweenItsLimits() throws {
    let host = show(200, 400) { TextField("Notes", text: text.binding, axis: .vertical).lineLimit(2...4) }
    var heights = [try host.frame("Notes").height]
    try host.tap("Notes")
    for _ in 0..<5 {
      try host.type("line\n")
      heights.append(try host.frame("Notes").height)
    }
    #expect(heights == [43, 43, 65, 87, 87, 87])
  }

  @Test(arguments: ["\n", " "]) func aMegabyteIsEditedAtBothEnds(separator: String) throws {
    let long = (0..<40_000).map { "Sentence número \($0) here." }.joined(separator: separator)
    let host = try editor(long)
    try press("Ctrl+End", in: host)
    let before = host.picture
    try host.type("WWW")
    #expect(host.picture != before)
    try press("Ctrl+Home A", in: host)
    #expect(text.value == "A" + long + "WWW")
  }

  @Test(arguments: 0..<12) func randomEditsUndoToTheStartAndLookLikeAFreshEditor(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    let start = "one\r\ntwo שלום three\n\nfour 👍🏽"
    let host = try editor(start, width: 120)
    let keys =
      "Left Right Up Down Home End Shift+Left Shift+Down Ctrl+Left Ctrl+Right BackSpace Delete Ctrl+BackSpace Return a é space ש"
      .components(separatedBy: " ") + ["\u{301}"]
    for _ in 0..<60 { try host.press(String(keys.randomElement(using: &random)!)) }
    try host.press("Ctrl+Home")
    let (edited, fresh) = (text.value, Box(text.value))
    let other = show(120, 200) { TextEditor(text: fresh.binding).scrollIndicators(.hidden) }
    try press("Tab Ctrl+Home", in: other)
    for own in [host, other] {
      try own.scroll(y: -1000)
      own.finishAnimations()
    }
    #expect(host.picture == other.picture, "\(edited.debugDescription)")
    for _ in 0..<60 { try host.press("Ctrl+z") }
    #expect(Array(text.value.utf8) == Array(start.utf8))
    for _ in 0..<60 { try host.press("Ctrl+y") }
    #expect(text.value == edited)
  }

  @Test func aFormatterReadsAndWritesANumber() throws {
    let (count, price) = (Box(3), Box<Double?>(nil))
    let host = show {
      TextField("Count", value: count.binding, formatter: NumberFormatter())
      TextField("Price", value: price.binding, formatter: NumberFormatter())
    }
    try press("Tab End 4 Tab 7", in: host)
    #expect(count.value == 34 && price.value == 7)
    try host.press("BackSpace")
    #expect(price.value == nil)
  }

  @Test func anAppWritesItsOwnStyle() throws {
    struct Titled: CustomTextFieldStyle {
      func makeBody(configuration: Configuration) -> some View {
        VStack {
          configuration.field
          Text(configuration.isFocused ? "typing" : configuration.isEmpty ? "empty" : "filled")
        }
      }
    }
    struct Padded: TextFieldStyle {
      func _body(configuration: TextField<Self._Label>) -> some View { configuration.padding(20) }
    }
    let host = show {
      TextField("Name", text: text.binding).textFieldStyle(Titled())
      TextField("Other", text: .constant("")).textFieldStyle(Padded())
    }
    #expect(try host.texts == ["Name", "empty", "Other"] && host.frame("Other").height > 60)
    try host.tap("Name")
    #expect(host.texts.contains("typing"))
  }
}
