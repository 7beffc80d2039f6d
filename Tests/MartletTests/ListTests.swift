import MartletTesting
import SwiftUI
import Testing

@MainActor struct ListTests {
  let items = Box(["a", "b", "c", "d"])
  let log = Log()

  func press(_ keys: String, in host: ViewHost) throws {
    for key in keys.split(separator: " ") { try host.press(String(key)) }
  }

  @Test func clicksAndArrowsSelect() throws {
    let chosen = Box<Set<String>>([])
    let host = show {
      List(items.value, id: \.self, selection: chosen.binding) { Text($0).selectionDisabled($0 == "c") }
    }
    try host.tap("a")
    try host.tap("d", holding: .command)
    #expect(chosen.value == ["a", "d"] && host.tree.descendants.filter(\.isSelected).map(\.text) == ["a", "d"])
    try host.press("Up")
    #expect(chosen.value == ["b"])
    try host.press("Shift+Up")
    #expect(chosen.value == ["a", "b"])
    try host.press("Ctrl+a")
    #expect(chosen.value == ["a", "b", "d"])
  }

  @Test func theKeyboardReachesRowsThatAreNotBuilt() throws {
    let (chosen, built) = (Box<Int?>(nil), Log())
    let host = show {
      List(0..<100_000, selection: chosen.binding) { row in Text("row \(row)").onAppear { built.add("") } }
    }
    try press("Tab End Up", in: host)
    #expect(chosen.value == 99_998 && host.texts.contains("row 99,998") && built.entries.count < 100)
  }

  @Test func aRangeStartsFromTheRowThatWasChosenWhereverItIsNow() throws {
    let chosen = Box<Set<String>>([])
    let host = show { List(items.value, id: \.self, selection: chosen.binding) { Text($0) } }
    try host.tap("c")
    items.value.insert(contentsOf: ["x", "y"], at: 0)
    try host.tap("d", holding: .shift)
    #expect(chosen.value == ["c", "d"])
    chosen.value = ["y"]
    try host.tap("a", holding: .shift)
    #expect(chosen.value == ["y", "a"])
  }

  @Test func inEditModeALinkIsSelectedAndNotFollowed() throws {
    let chosen = Box<Set<String>>([])
    let host = show {
      NavigationStack {
        List(items.value, id: \.self, selection: chosen.binding) { NavigationLink($0) { Text("page") } }.toolbar {
          EditButton()
        }
      }
    }
    for label in ["Edit", "a", "c"] { try host.go(label) }
    #expect(chosen.value == ["a", "c"] && !host.texts.contains("page"))
  }

  @Test func theFocusGoesToAFieldThatIsNotOnScreen() throws {
    struct Long: View {
      @FocusState var field: Int?
      var body: some View {
        Form {
          Button("jump") { field = 40 }
          ForEach(0..<40) { Text("row \($0)") }
          HStack { TextField("field 40", text: .constant("")).focused($field, equals: 40) }
        }
      }
    }
    let host = show { Long() }
    try host.go("jump")
    #expect(try host.element("field 40").isFocused)
  }

  var editable: some View {
    List {
      ForEach(items.value, id: \.self) { Text($0) }.onDelete { items.value.remove(atOffsets: $0) }.onMove {
        items.value.move(fromOffsets: $0, toOffset: $1)
      }
    }
  }

  @Test func rowsMoveByDragAndByKeys() throws {
    let host = show { editable }
    try host.drag("a", by: CGSize(width: 0, height: 110))
    host.finishAnimations()
    #expect(items.value == ["b", "c", "a", "d"] && host.texts == items.value)
    try host.drag("d", by: CGSize(width: 0, height: -900))
    host.finishAnimations()
    try press("Tab Alt+Down Alt+Down", in: host)
    #expect(items.value == ["b", "c", "d", "a"])
  }

  @Test func editModeDeletesAndEndsWithItsButton() throws {
    let host = show { NavigationStack { editable.toolbar { EditButton() } } }
    let left = try host.frame("a").minX
    try host.go("Edit")
    #expect(try host.frame("a").minX > left + 20)
    try host.go("Delete")
    let tray = try #require(host.tree.descendants.filter { $0.text == "Delete" }.max { $0.frame.minX < $1.frame.minX })
    host.tap(at: CGPoint(x: tray.frame.midX, y: tray.frame.midY))
    try host.go("Done")
    #expect(try items.value == ["b", "c", "d"] && host.frame("b").minX == left)
  }

  @Test func deleteRemovesAllTheSelectedRowsAtOnce() throws {
    let chosen = Box<Set<String>>(["a", "c"])
    let host = show {
      List(selection: chosen.binding) {
        ForEach(items.binding, id: \.self, editActions: .all) { Text($0.wrappedValue) }
      }
    }
    try press("Tab Delete", in: host)
    #expect(items.value == ["b", "d"])
  }

  @Test(arguments: 0..<20) func movingKeepsEveryElementAndTheOrderOfEachGroup(seed: UInt64) {
    var (random, numbers) = (SeededGenerator(state: seed), Array(0..<9))
    let (moved, place) = (numbers.filter { _ in Bool.random(using: &random) }, Int.random(in: 0...9, using: &random))
    numbers.move(fromOffsets: IndexSet(moved), toOffset: place)
    #expect(numbers == (0..<place).filter { !moved.contains($0) } + moved + (place..<9).filter { !moved.contains($0) })
  }

  @Test func outlinesAndSectionsOpenAndClose() throws {
    struct Item: Identifiable {
      let id: String
      var children: [Item]?
    }
    let (chosen, isOpen) = (Box<String?>(nil), Box(true))
    let host = show {
      List(selection: chosen.binding) {
        Section("Files", isExpanded: isOpen.binding) {
          OutlineGroup(
            [Item(id: "top", children: [Item(id: "inner", children: [Item(id: "leaf")])])], children: \.children
          ) { Text($0.id) }
        }
      }
    }
    try host.go("top")
    try press("Down Right Down", in: host)
    host.finishAnimations()
    #expect(host.texts == ["Files", "top", "inner", "leaf"] && chosen.value == "leaf")
    try host.go("Files")
    #expect(host.texts == ["Files"] && !isOpen.value)
  }

  @Test func aPullOrAKeyRefreshes() async throws {
    let host = show { List { Text("row") }.refreshable { log.add("refresh") } }
    try host.drag("row", by: CGSize(width: 0, height: 40))
    await host.settle()
    #expect(log.take() == [])
    try host.drag("row", by: CGSize(width: 0, height: 200))
    #expect(host.texts.contains("Refresh"))
    await host.settle()
    try host.press("F5")
    await host.settle()
    host.finishAnimations()
    #expect(log.take() == ["refresh", "refresh"] && host.texts == ["row"])
  }

  @Test func badgesShowOnRowsAndInLinks() {
    let host = show {
      NavigationStack {
        List {
          Text("a").badge(3)
          Text("b").badge(0)
          NavigationLink("c", value: 1).badge("new")
          NavigationLink(value: 2) { Text("d").badge(5) }
        }
      }
    }
    #expect(host.texts.filter { !$0.contains(",") } == ["a", "3", "b", "c", "new", "d", "5"])
  }

  struct Ship: Identifiable {
    let id: Int
    let name: String
  }

  @Test func aTableSortsSelectsAndHasAMenu() throws {
    let ships = [Ship(id: 3, name: "boat 10"), Ship(id: 1, name: "Boat 9"), Ship(id: 2, name: "Ark")]
    let (order, chosen) = (Box([KeyPathComparator(\Ship.id)]), Box<Ship.ID?>(nil))
    let host = show(700, 300) {
      Table(ships.sorted(using: order.value), selection: chosen.binding, sortOrder: order.binding) {
        TableColumn("Name", value: \.name)
        TableColumn("Number", value: \.id) { Text("#\($0.id)") }.width(90)
        TableColumn("Fixed") { _ in Text("-") }
      }
      .contextMenu(forSelectionType: Int.self) { ids in
        Button("Sail") { log.add("sail \(ids)") }
      } primaryAction: {
        log.add("open \($0)")
      }
    }
    func names() -> [String] { host.texts.filter { name in ships.contains { $0.name == name } } }
    #expect(try host.element("Number").value == "ascending" && host.frame("#1").minX == host.frame("Number").minX)
    try host.go("Name")
    #expect(names() == ["Ark", "Boat 9", "boat 10"])
    try host.go("Name")
    #expect(names() == ["boat 10", "Boat 9", "Ark"])
    try host.tap("Ark", count: 2)
    try host.rightClick("Boat 9")
    host.finishAnimations()
    try host.go("Sail")
    #expect(chosen.value == 2 && log.take() == ["open [2]", "sail [1]"])
    host.size.width = 360
    #expect(!host.texts.contains("#1") && names().count == 3)
  }

  @Test func aTableTakesRowsOneByOne() {
    let host = show(700, 300) {
      Table(of: Ship.self) {
        TableColumn("Name", value: \.name)
      } rows: {
        TableRow(Ship(id: 0, name: "first"))
        ForEach([Ship(id: 1, name: "second")]) { TableRow($0) }
      }
    }
    #expect(host.texts == ["Name", "first", "second"])
  }

  @Test func aMacFormLinesItsControlsUp() throws {
    let host = show(500, 300, platform: .macos) {
      Form {
        TextField("A long label", text: .constant(""))
        TextField("B", text: .constant(""))
        Toggle("Check", isOn: .constant(true))
      }
    }
    let frames = try ["A long label", "B", "Check"].map(host.frame)
    #expect(
      frames[0].minX > 60 && frames.allSatisfy { isClose($0.minX, frames[0].minX) } && isClose(frames[1].maxX, 488))
  }
}
