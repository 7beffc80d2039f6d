import MartletTesting
import SwiftUI
import Testing

@MainActor struct PresentationTests {
  private let log = Log()

  private var menu: some View {
    Menu("Open") {
      Button("Copy") { log.add("copy") }
      Button("Paste") { log.add("paste") }.disabled(true)
      Menu("More") { Button("Print") { log.add("print") } }
    }
  }

  @Test func choosingAnItemClosesEveryMenu() throws {
    let host = show { menu.buttonStyle(.borderedProminent) }
    for label in ["Open", "Paste", "More", "Print"] { try host.go(label) }
    #expect(log.take() == ["print"] && host.texts == ["Open"])
  }

  @Test func aMenuIsUsedAndClosedByKeyboard() throws {
    let host = show { menu }
    for key in ["Tab", "Return", "Down", "Down", "Return", "Escape"] { try host.press(key) }
    host.finishAnimations()
    #expect(host.texts == ["Copy", "Paste", "More"])
    for key in ["Up", "Return"] { try host.press(key) }
    host.finishAnimations()
    #expect(log.take() == ["copy"] && host.texts == ["Open"])
  }

  @Test(arguments: [Alignment.topLeading, .bottomTrailing], [3, 100]) func aMenuStaysInTheWindow(
    corner: Alignment, count: Int
  ) throws {
    let host = show(300, 400) {
      Menu("Open") { ForEach(0..<count, id: \.self) { n in Button("Item \(n)") { log.add("\(n)") } } }.frame(
        maxWidth: .infinity, maxHeight: .infinity, alignment: corner)
    }
    try host.go("Open")
    let frame = try #require(host.tree.descendants.first { $0.role == "menu" }).frame
    #expect(rect(0, 0, 300, 400).contains(frame))
    try host.go("Item \(count - 1)")
    #expect(log.take() == ["\(count - 1)"])
  }

  @Test func aClickOutsideClosesAPopoverAndDoesNothingElse() throws {
    let isShown = Box(true)
    let host = show {
      Color.red.onTapGesture { log.add("tap") }.overlay {
        Text("Source").popover(isPresented: isShown.binding) { Text("Tip") }
      }
    }
    host.finishAnimations()
    #expect(host.texts == ["Tip"])
    host.tap(at: CGPoint(x: 5, y: 5))
    #expect(!isShown.value && log.take() == [])
  }

  @Test func aPopoverGivesAListRoomAndCoversASourceThatLeavesNone() throws {
    let host = show { Color.red.popover(isPresented: .constant(true)) { List { Text("One") } } }
    host.finishAnimations()
    #expect(host.tree.descendants.first { $0.role == "popover" }?.frame == rect(40, 100, 320, 400))
  }

  @Test func aRightClickAnywhereOnARowOpensItsMenu() throws {
    let host = show { List(0..<3) { n in Text("Row \(n)").contextMenu { Button("Delete") { log.add("\(n)") } } } }
    try host.rightClick("Row 1")
    host.finishAnimations()
    try host.go("Delete")
    #expect(log.take() == ["1"])
  }

  @Test func anAlertsActionRunsBeforeItsBindingIsCleared() throws {
    let item = Box<String?>("trip")
    let host = show {
      Text("Page").alert(
        "Delete?",
        isPresented: Binding {
          item.value != nil
        } set: { _ in
          item.value = nil
        }, presenting: item.value
      ) { _ in
        Button("Delete", role: .destructive) { log.add(item.value ?? "gone") }
      } message: {
        Text("The \($0) will go.")
      }
    }
    host.finishAnimations()
    host.tap(at: CGPoint(x: 5, y: 5))
    #expect(host.texts == ["Delete?", "The trip will go.", "Delete", "Cancel"])
    #expect(try host.frame("Cancel").maxX < host.frame("Delete").minX)
    try host.go("Delete")
    #expect(log.take() == ["trip"] && host.texts == ["Page"])
  }

  @Test func escapeCancelsAnAlertAndLeavesTheSheetUnderIt() throws {
    let (sheet, alert) = (Box(true), Box(true))
    let host = show {
      Color.red.sheet(isPresented: sheet.binding) {
        Text("Sheet").alert("Sure?", isPresented: alert.binding) {
          Button("No", role: .cancel) { log.add("no") }
          Button("Yes") {}
        }
      }
    }
    try host.press("Escape")
    #expect(log.take() == ["no"] && !alert.value && sheet.value)
  }

  @Test func aMenuItemCanPresentADialogOrACover() throws {
    let (dialog, cover) = (Box(false), Box(false))
    let host = show {
      Menu("Open") { Button("Ask") { dialog.value = true } }
        .confirmationDialog("Hidden", isPresented: dialog.binding) {
          Button("Cover") { cover.value = true }
          Button("Cancel", role: .cancel) {}
        }
        .fullScreenCover(isPresented: cover.binding) { Color.pureRed }
    }
    for label in ["Open", "Ask"] { try host.go(label) }
    #expect(host.texts == ["Cover"])
    try host.go("Cover")
    #expect(Set(host.picture.pixels) == [0xFFFF_0000])
  }
}
