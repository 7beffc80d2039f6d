import MartletTesting
import SwiftUI
import Testing

@MainActor struct ControlTests {
  let log = Log()

  @Test func buttonsRespondUnlessDisabled() throws {
    let host = show {
      Button("on") { log.add("on") }.buttonStyle(.borderedProminent)
      Button("off") { log.add("off") }.disabled(false).disabled(true)
      Button("Add", systemImage: "plus") { log.add("icon") }.labelStyle(.iconOnly)
    }
    for label in ["on", "off", "Add"] { try host.tap(label) }
    try host.drag("on", by: CGSize(width: 0, height: 100))
    #expect(log.take() == ["on", "icon"])
    #expect(host.tree.children.map(\.isEnabled) == [true, false, true])
  }

  @Test func aForegroundStyleAroundAButtonBeatsTheTint() {
    #expect(
      show(10, 10) {
        Button {
        } label: {
          Rectangle()
        }
      }.picture[5, 5] == 0x0088FF)
    #expect(
      show(10, 10) {
        Button {
        } label: {
          Rectangle()
        }.foregroundStyle(Color.pureRed)
      }.picture[5, 5] == 0xFF0000)
  }

  @Test func singleAndDoubleTapsShareAView() {
    let host = show { Color.red.onTapGesture(count: 2) { log.add("double") }.onTapGesture { log.add("single") } }
    host.tap(at: CGPoint(x: 5, y: 5))
    #expect(log.take() == ["single"])
    host.tap(at: CGPoint(x: 5, y: 5), count: 2)
    #expect(log.take().last == "double")
  }

  @Test func theKeyboardReachesEveryControlInOrder() throws {
    let (isOn, text) = (Box(false), Box("old"))
    let host = show {
      Button("first") { log.add("first") }
      Button("skipped") { log.add("skipped") }.disabled(true)
      Toggle("toggle", isOn: isOn.binding)
      TextField("field", text: text.binding).onSubmit { log.add("submit") }
    }
    for key in ["Tab", "Return", "Tab", "space", "Tab", "n", "Return", "Shift+Tab", "Shift+Tab", "space"] {
      try host.press(key)
    }
    #expect(log.take() == ["first", "submit", "first"])
    #expect(isOn.value && text.value == "n")
  }

  @Test func customStylesHaveStateAndCanDeferToOuterOnes() throws {
    struct Pressed: ButtonStyle {
      let log: Log
      @Environment(\.colorScheme) private var scheme
      func makeBody(configuration: Configuration) -> some View {
        configuration.label.padding(20).onChange(of: configuration.isPressed) { log.add("\(scheme) \($1)") }
      }
    }
    struct Deferring: PrimitiveButtonStyle {
      func makeBody(configuration: Configuration) -> some View { Button(configuration).padding(5) }
    }
    let host = show {
      Button {
        log.add("action")
      } label: {
        box(10, 10)
      }.named("b").buttonStyle(Deferring()).buttonStyle(Pressed(log: log)).environment(\.colorScheme, .dark)
    }
    try host.tap("b")
    #expect(try host.frame("b").width == 60)
    #expect(log.take() == ["dark true", "action", "dark false"])
  }

  @Test func togglesAndProgressShowTheirValues() throws {
    let isOn = Box(false)
    let host = show {
      Toggle("Remind me", isOn: isOn.binding)
      ProgressView("Upload", value: 3, total: 4)
    }
    try host.tap("Remind me")
    #expect(
      host.tree.children.map { [$0.role, $0.text, $0.value] } == [
        ["toggle", "Remind me", "1"], ["progress", "Upload", "75%"],
      ])
  }

  @Test func aSpinnerTurnsOnlyWhileItIsShown() throws {
    let host = show {
      TabView {
        Tab("busy", systemImage: "star") { ProgressView() }
        Tab("calm", systemImage: "star") { Text("page") }
      }
    }
    let before = host.picture
    host.advance(by: 0.25)
    #expect(host.picture != before && host.needsFrame)
    try host.go("calm")
    #expect(!host.needsFrame)
  }

  @Test(arguments: [
    (["BackSpace", "BackSpace"], "one tw"), (["Ctrl+BackSpace", "x"], "one x"),
    (["Home", "Delete", "Right", "-"], "n-e two👍🏽"),
    (["Ctrl+a", "x"], "x"), (["Home", "Ctrl+Shift+Right", "Ctrl+x", "End", "Ctrl+v"], " two👍🏽one"),
    (["a", "b", "Ctrl+z"], "one two👍🏽"), (["BackSpace", "Ctrl+z", "Ctrl+Shift+z"], "one two"),
  ])
  func aTextFieldEdits(keys: [String], result: String) throws {
    let text = Box("one two👍🏽")
    let host = show { TextField("field", text: text.binding).textFieldStyle(.roundedBorder) }
    try host.tap("field")
    for key in keys { try host.press(key) }
    #expect(text.value == result)
    #expect(try host.element("field").value == result)
  }

  @Test func aTextFieldShowsWhatTheAppMakesOfAnEdit() throws {
    let text = Box("")
    let host = show {
      TextField("digits", text: Binding(get: { text.value }, set: { text.value = $0.filter(\.isNumber) }))
    }
    try host.tap("digits")
    try host.type("1a2")
    #expect(try host.element("digits").value == "12")
  }

  @Test func aDoubleClickSelectsAWord() throws {
    let text = Box("one two")
    let host = show { TextField("field", text: text.binding) }
    host.tap(at: CGPoint(x: 10, y: 300), count: 2)
    try host.type("1")
    #expect(text.value == "1 two")
  }

  @Test func aListRowIsPressedAsAWhole() throws {
    let host = show {
      Form {
        Section("Header") {
          Button("whole") { log.add("whole") }
          HStack {
            Button("part") { log.add("part") }.buttonStyle(.borderless)
            Text("text")
          }
        }
      }
    }
    let (first, second) = (try host.frame("whole"), try host.frame("part"))
    #expect(first.minX == 32 && second.minY - first.minY == 51)
    for y in [first.midY, second.midY] { host.tap(at: CGPoint(x: 350, y: y)) }
    #expect(log.take() == ["whole"])
    #expect([host.picture[5, Int(first.midY)], host.picture[300, Int(first.midY)]] == [0xF2F2F7, 0xFFFFFF])
  }

  @Test func aMissingLabelListsWhatIsThere() {
    let error = #expect(throws: ViewHostError.self) { try show { Text("Hello") }.tap("Goodbye") }
    #expect(error?.description == "nothing matches \"Goodbye\". These are there:\n  Hello")
  }
}
