import MartletTesting
import SwiftUI
import Testing

extension FocusedValues {
  @Entry fileprivate var note: Binding<String>?
}

private struct NoteCommands: Commands {
  @FocusedBinding(\.note) var note

  var body: some Commands {
    CommandMenu("Note") {
      Menu("Case") { Button("Shout") { note = note?.uppercased() }.keyboardShortcut("u").disabled(note == nil) }
    }
    CommandGroup(replacing: .newItem) {}
  }
}

private struct Main: View {
  @Binding var count: Int
  @State var note = "quiet"
  @Environment(\.openWindow) var openWindow
  @Environment(\.scenePhase) var phase

  var body: some View {
    Text("count \(count) \(String(describing: phase))").onOpenURL { note = $0.lastPathComponent }
    TextField("Field", text: $note).focusedValue(\.note, $note)
    Button("Counter") { openWindow(id: "counter") }
    Button("Seven") { openWindow(value: 7) }
  }
}

private struct Counter: View {
  @Binding var count: Int
  @Environment(\.dismiss) var dismiss

  var body: some View {
    Button("Add") { count += 1 }
    Button("Leave") { dismiss() }
  }
}

@MainActor private let phases = Log()

private struct Notes: App {
  @State var count = 0
  @Environment(\.scenePhase) var phase

  var body: some Scene {
    WindowGroup("Main") { Main(count: $count) }.commands { NoteCommands() }.onChange(of: phase) {
      phases.add("\(phase)")
    }
    Window("Counter \(count)", id: "counter") { Counter(count: $count) }.defaultSize(width: 300, height: 200)
    WindowGroup("Number", for: Int.self) { Text("number \($0.wrappedValue ?? 0)").frame(width: 220, height: 120) }
      .windowResizability(.contentSize)
    Settings { Text("settings") }
  }
}

@MainActor struct SceneTests {
  let host = ViewHost(app: Notes(), size: CGSize(width: 700, height: 400))

  @Test func windowsShareTheStateOfTheApp() throws {
    try host.tap("Counter")
    try host.tap("Add")
    #expect(host.windowTitles == ["Main", "Counter 1"] && host.size == CGSize(width: 300, height: 200))
    try host.activateWindow("Main")
    #expect(host.texts.contains("count 1 active"))
    try host.tap("Counter")
    #expect(host.windowTitles.count == 2)
    try host.tap("Leave")
    #expect(host.windowTitles == ["Main"])
  }

  @Test func aValueHasOneWindowOfTheSizeOfItsContent() throws {
    for _ in 0..<2 {
      try host.activateWindow("Main")
      try host.tap("Seven")
    }
    #expect(
      host.windowTitles == ["Main", "Number"] && host.texts.contains("number 7")
        && host.size == CGSize(width: 220, height: 150))
  }

  @Test func commandsActOnTheFocusedValue() throws {
    try host.press("Ctrl+u")
    #expect(try host.element("Field").value == "quiet")
    try host.tap("Field")
    try host.press("Ctrl+u")
    try host.type("x")
    #expect(try host.element("Field").value == "QUIETx")
    for label in ["Note", "Case", "Shout"] { try host.go(label) }
    #expect(try host.element("Field").value == "QUIETX" && host.element("Field").isFocused)
    for label in ["Edit", "Select All", "Edit", "Copy"] { try host.go(label) }
    #expect(host.clipboard == "QUIETX")
  }

  @Test func standardItemsCanBeReplaced() throws {
    try host.go("File")
    #expect(host.texts == ["Settings", "Close", "Quit"])
    try host.press("Escape")
    try host.press("Ctrl+,")
    #expect(host.windowTitles == ["Main", "Settings"] && host.texts == ["settings"])
  }

  @Test func aWindowMayCloseOthersAsItCloses() throws {
    struct Closer: View {
      @Environment(\.scenePhase) var phase
      @Environment(\.dismissWindow) var dismiss
      var body: some View { Color.clear.onChange(of: phase) { if phase == .background { dismiss(id: "first") } } }
    }
    struct Pair: App {
      @Environment(\.openWindow) var open
      var body: some Scene {
        Window("First", id: "first") { Button("open") { open(id: "second") } }
        Window("Second", id: "second") { Closer() }
      }
    }
    let host = ViewHost(app: Pair())
    try host.tap("open")
    host.closeWindow()
    #expect(host.windowTitles == [])
  }

  @Test func aURLReachesTheAppAndClosingGoesToTheBackground() throws {
    host.open(URL(string: "notes://open/shopping")!)
    #expect(try host.element("Field").value == "shopping")
    _ = phases.take()
    host.closeWindow()
    #expect(phases.take() == ["background"] && host.windowTitles == [])
  }
}
