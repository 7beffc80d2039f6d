import MartletTesting
import SwiftUI
import Testing

@MainActor struct FocusTests {
  private struct SignIn: View {
    @State var name = ""
    @State var code = ""
    @FocusState var field: Int?

    var body: some View {
      TextField("Name", text: $name).focused($field, equals: 1).onSubmit { field = 2 }
      TextField("Code", text: $code).focused($field, equals: 2).onSubmit { field = nil }
      Text(verbatim: "\(name) \(code) \(field ?? 0)").named("state").onAppear { field = 1 }
    }
  }

  @Test func stateMovesTheFocusAndFollowsIt() throws {
    let host = show { SignIn() }
    try host.type("a\n")
    try host.type("b\n")
    #expect(try host.element("state").text == "a b 0")
    #expect(throws: ViewHostError.self) { try host.type("c") }
    try host.tap("a")
    #expect(try host.element("state").text == "a b 1")
    try host.press("Tab")
    #expect(try host.element("state").text == "a b 2")
  }

  @Test func aSheetCanTakeTheFocusAsItOpens() throws {
    let host = show { Color.red.sheet(isPresented: .constant(true)) { SignIn() } }
    try host.type("a\nb")
    #expect(try host.element("state").text == "a b 2")
  }

  @Test func returnReachesTheDefaultButtonUnlessAFieldSubmits() throws {
    let log = Log()
    let host = show {
      TextField("A", value: .constant(1), format: .number)
      TextField("B", text: .constant("")).onSubmit { log.add("submit") }
      Button("Done") { log.add("done") }.keyboardShortcut(.defaultAction).opacity(0)
    }
    for key in ["Tab", "Return", "Tab", "Return"] { try host.press(key) }
    #expect(log.take() == ["done", "submit"])
  }

  @Test func shortcutsPressOnlyWhatIsEnabledAndUncovered() throws {
    let (log, isCovered) = (Log(), Box(false))
    let host = show {
      Button("Save") { log.add("save") }.keyboardShortcut("s").sheet(isPresented: isCovered.binding) { Color.red }
      Button("Save All") { log.add("all") }.keyboardShortcut("s", modifiers: [.command, .shift])
      Button("Print") { log.add("print") }.disabled(true).keyboardShortcut("p")
      Button("Done") { log.add("done") }.keyboardShortcut(.defaultAction)
    }
    for key in ["s", "Ctrl+s", "Ctrl+Shift+s", "Ctrl+p", "Return"] { try host.press(key) }
    isCovered.value = true
    try host.press("Ctrl+s")
    #expect(log.take() == ["save", "all", "done"])
  }
}
