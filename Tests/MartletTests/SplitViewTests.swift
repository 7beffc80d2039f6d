import MartletTesting
import SwiftUI
import Testing

struct Stop: Hashable, Codable {
  let name: String
}

@MainActor struct SplitViewTests {
  let log = Log()

  @Test func aSelectionDrivesTheDetailAtAnyWidth() throws {
    let (chosen, note) = (Box<String?>(nil), Box(0))
    let host = show(900, 500) {
      NavigationSplitView {
        List(["a", "b"], id: \.self, selection: chosen.binding) { NavigationLink($0, value: $0) }.navigationTitle(
          "Side")
      } detail: {
        Text("detail \(chosen.value ?? "none")").onAppear { note.value += 1 }
      }
    }
    try host.go("b")
    #expect(try host.frame("detail b").minX > host.frame("b").maxX)
    try host.go("Sidebar")
    #expect(host.texts == ["Sidebar", "detail b"])
    try host.go("Sidebar")
    host.size.width = 400
    host.finishAnimations()
    #expect(host.texts == ["Back", "detail b"] && note.value == 1)
    try host.go("Back")
    #expect(host.texts == ["Side", "a", "b"] && chosen.value == nil)
    try host.go("a")
    #expect(host.texts == ["Back", "detail a"])
  }

  @Test(arguments: [400, 1100]) func linksReplaceTheNextColumn(width: CGFloat) throws {
    let host = show(width, 500) {
      NavigationSplitView {
        List {
          NavigationLink("one") {
            List { NavigationLink("two", value: 2) }.navigationDestination(for: Int.self) {
              NavigationLink("page \($0)", value: $0 + 1)
            }
          }
        }
      } content: {
        Text("middle")
      } detail: {
        Text("last")
      }
    }
    for label in ["one", "two", "page 2"] { try host.go(label) }
    #expect(host.texts.contains("page 3") && host.texts.contains("one") == (width > 600))
    try host.go("Back")
    #expect(host.texts.contains("page 2"))
  }

  @Test func anotherChoiceOrTheSameTabGoesBackToTheRoot() throws {
    let chosen = Box<String?>("a")
    let host = show(900, 500) {
      TabView {
        Tab("Tab", systemImage: "star") {
          NavigationSplitView {
            List(["a", "b"], id: \.self, selection: chosen.binding) { Text($0) }
          } detail: {
            NavigationStack { NavigationLink("deeper") { Text("deep") } }
          }
        }
      }
    }
    for label in ["b", "Tab"] {
      try host.go("deeper")
      try host.go(label)
      #expect(!host.texts.contains("deep"))
    }
  }

  @Test func aStackInTheDetailHasOneBackButton() throws {
    let host = show {
      NavigationSplitView(preferredCompactColumn: .constant(.detail)) {
        Text("side")
      } detail: {
        NavigationStack { Text("root").navigationTitle("Title") }
      }
    }
    #expect(host.texts == ["Back", "Title", "root"])
  }

  @Test func aNavigationViewIsAStackOrColumns() throws {
    struct Page: View {
      @Environment(\.presentationMode) var mode
      var body: some View { Button("leave") { mode.wrappedValue.dismiss() } }
    }
    let isActive = Box(false)
    let host = show {
      NavigationView {
        NavigationLink(destination: Page(), isActive: isActive.binding) { Text("go") }.navigationBarTitle("Home")
      }
    }
    try host.go("go")
    #expect(isActive.value)
    try host.go("leave")
    #expect(!isActive.value && host.texts == ["Home", "go"])
    let wide = show(900, 400) {
      NavigationView {
        Text("left")
        Text("right")
      }
    }
    #expect(try wide.frame("left").maxX < 280 && wide.frame("right").minX > 280)
  }

  @Test func aSwipeFromTheEdgeGoesBackIfItIsLongEnough() throws {
    let path = Box([1])
    let host = show {
      NavigationStack(path: path.binding) { Text("root").navigationDestination(for: Int.self) { Text("page \($0)") } }
    }
    let place = try host.frame("page 1")
    host.drag(from: CGPoint(x: 3, y: 300), by: CGSize(width: 60, height: 0))
    host.finishAnimations()
    #expect(try host.frame("page 1") == place && !host.texts.contains("root"))
    host.drag(from: CGPoint(x: 3, y: 300), by: CGSize(width: 200, height: 0))
    host.finishAnimations()
    #expect(path.value == [] && host.texts == ["root"])
  }

  @Test func aPathIsStoredAndReadBack() throws {
    var path = NavigationPath([Stop(name: "Oban")])
    path.append(7)
    let data = try JSONEncoder().encode(try #require(path.codable))
    #expect(NavigationPath(try JSONDecoder().decode(NavigationPath.CodableRepresentation.self, from: data)) == path)
    #expect(throws: DecodingError.self) {
      try JSONDecoder().decode(NavigationPath.CodableRepresentation.self, from: Data(#"["4Gone4TypeV", "1"]"#.utf8))
    }
    path.append(ObjectIdentifier(log))
    #expect(path.codable == nil)
  }

  @Test func itemsThatDoNotFitGoInAMenu() throws {
    let host = show(360, 500) {
      NavigationStack {
        Color.clear.toolbar {
          ToolbarItemGroup {
            ForEach(1..<9) { number in Button("Item \(number)", systemImage: "star") { log.add("\(number)") } }
          }
          ToolbarItem(placement: .confirmationAction) { Button("Save") {} }
          ToolbarItem(placement: .secondaryAction) { Button("Rare") { log.add("rare") }.keyboardShortcut("r") }
        }
      }
    }
    #expect(
      host.texts.suffix(2) == ["Save", "More"]
        && host.tree.descendants.allSatisfy { $0.frame.minX >= 0 && $0.frame.maxX <= 360 })
    try host.press("Ctrl+r")
    try host.go("More")
    try host.go("Item 8")
    #expect(log.take() == ["rare", "8"] && !host.texts.contains("Rare"))
    host.size.width = 900
    #expect(host.texts.contains("Item 8"))
  }

  @Test func aSearchSuggestsAndHasScopes() throws {
    let (query, scope) = (Box(""), Box(0))
    let host = show {
      NavigationStack { Text("results") }.searchable(text: query.binding)
        .searchSuggestions { if query.value.count < 3 { Text("Try Oban").searchCompletion("Oban") } }
        .searchScopes(scope.binding) {
          Text("All").tag(0)
          Text("Near").tag(1)
        }
        .onSubmit(of: .search) { log.add(query.value) }
    }
    #expect(!host.texts.contains("Near") && !host.texts.contains("Try Oban"))
    try host.press("Ctrl+f")
    try host.go("Near")
    try host.go("Try Oban")
    #expect(log.take() == ["Oban"] && scope.value == 1 && !host.texts.contains("Try Oban"))
    try host.press("Escape")
    #expect(query.value == "" && !host.texts.contains("Near"))
  }

  @Test func pagesTurnByDragWheelAndKeys() throws {
    let page = Box(0)
    let host = show {
      TabView(selection: page.binding) {
        ForEach(0..<1000) { number in Text("page \(number)").onAppear { log.add("\(number)") } }
      }.tabViewStyle(.page)
    }
    #expect(log.take() == ["0"])
    try host.drag("page 0", by: CGSize(width: -150, height: 0))
    host.finishAnimations()
    try host.scroll(x: 64)
    for key in ["Right", "Right", "Left"] { try host.press(key) }
    host.finishAnimations()
    #expect(
      try page.value == 3 && host.texts == ["page 3", "4 / 1000"] && isClose(host.frame("page 3").midX, 200, within: 1))
  }

  @Test func tabsBecomeASidebarWhenThereIsRoom() throws {
    let host = show(900, 500) {
      TabView {
        Tab("Home", systemImage: "house") { Text("home") }
        TabSection("Library") { Tab("Songs", systemImage: "music.note") { Text("songs") }.badge(2) }
      }
      .tabViewStyle(.sidebarAdaptable)
    }
    try host.go("Songs")
    #expect(try host.frame("songs").minX > 280 && host.texts.contains("Library"))
    host.size.width = 400
    #expect(try host.element("Songs").role == "tab" && host.texts.contains("songs"))
  }
}
