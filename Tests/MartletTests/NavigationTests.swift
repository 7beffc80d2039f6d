import MartletTesting
import SwiftUI
import Testing

private struct Closer: View {
  @Environment(\.dismiss) private var dismiss
  var body: some View { Button("close") { dismiss() } }
}

private struct Counter: View {
  @State private var count = 0
  var body: some View { Button("count \(count)") { count += 1 } }
}

@MainActor struct NavigationTests {
  let log = Log()

  @Test func linksPushAndCoveredPagesKeepTheirState() throws {
    let title = Box("Detail")
    let host = show {
      NavigationStack {
        VStack {
          Counter()
          NavigationLink("open") { Closer().navigationTitle(title.value) }
        }
        .onAppear { log.add("+") }.onDisappear { log.add("-") }
      }
    }
    try host.tap("count 0")
    try host.go("open")
    title.value = "Renamed"
    #expect(host.texts == ["Back", "Renamed", "close"])
    try host.go("close")
    #expect(host.texts == ["count 1", "open"])
    #expect(log.take() == ["+", "-", "+"])
  }

  @Test func aPathDrivesTheStackAndFollowsIt() throws {
    let path = Box([1, 2])
    let host = show {
      NavigationStack(path: path.binding) {
        Text("root").navigationDestination(for: Int.self) { NavigationLink("page \($0)", value: $0 + 1) }
      }
    }
    try host.go("page 2")
    #expect(path.value == [1, 2, 3])
    try host.go("Back")
    try host.press("Alt+Left")
    #expect(path.value == [1])
    path.value = []
    #expect(host.texts == ["root"])
  }

  @Test func aPushedPageMayDeclareDestinationsOfItsOwn() throws {
    let host = show {
      NavigationStack {
        NavigationLink("first", value: 1).navigationDestination(for: Int.self) { number in
          NavigationLink("second", value: "x").navigationDestination(for: String.self) { Text("\(number) \($0)") }
        }
      }
    }
    try host.go("first")
    try host.go("second")
    #expect(host.texts == ["Back", "1 x"])
    #expect(!host.needsFrame)
  }

  @Test func aBindingPushesAndIsClearedByGoingBack() throws {
    let isShown = Box(false)
    let host = show {
      NavigationStack { Text("root").navigationDestination(isPresented: isShown.binding) { Text("page") } }
    }
    isShown.value = true
    host.finishAnimations()
    #expect(host.texts == ["Back", "page"])
    try host.go("Back")
    #expect(!isShown.value)
  }

  @Test func toolbarItemsTakeTheirPlacesAndTheirViewsEnvironment() throws {
    let isDisabled = Box(false)
    let host = show {
      NavigationStack {
        Text("content").navigationTitle("Title").navigationBarTitleDisplayMode(.inline)
          .toolbar {
            ToolbarItem(placement: .confirmationAction) { Counter() }
            ToolbarItem(placement: .cancellationAction) { Button("Cancel") {} }
            if !isDisabled.value { ToolbarItem(placement: .bottomBar) { Text("bottom") } }
          }
          .disabled(isDisabled.value)
      }
    }
    #expect(host.texts == ["Cancel", "Title", "count 0", "content", "bottom"])
    #expect(try host.frame("Title").midX == 200 && host.frame("Cancel").minX == 16)
    try host.tap("count 0")
    isDisabled.value = true
    try host.tap("count 1")
    #expect(host.texts == ["Cancel", "Title", "count 1", "content"])
  }

  @Test func aLargeTitleCollapsesAsThePageScrolls() throws {
    let host = show { NavigationStack { List(0..<50) { Text("\($0)") }.navigationTitle("Title") } }
    #expect(try host.frame("Title").minX == 16)
    try host.scroll(y: 100)
    host.finishAnimations()
    #expect(try host.frame("Title").midX == 200)
  }

  @Test(arguments: [true, false]) func aSearchFieldWorksInsideOrOutsideTheStack(isInside: Bool) throws {
    let query = Box("")
    let host = show {
      if isInside {
        NavigationStack { Text("page").searchable(text: query.binding) }
      } else {
        NavigationStack { Text("page") }.searchable(text: query.binding)
      }
    }
    try host.tap("Search")
    try host.type("abc")
    #expect(query.value == "abc")
    try host.tap("Clear")
    #expect(query.value == "")
  }

  @Test func tabsAreBuiltWhenFirstShownAndKeepTheirState() throws {
    let selection = Box("a")
    let host = show {
      TabView(selection: selection.binding) {
        Tab("A", systemImage: "star", value: "a") { Counter() }
        Tab("B", systemImage: "heart", value: "b") {
          Live {
            let _ = log.add("built")
            Text("page b")
          }
        }
      }
    }
    try host.tap("count 0")
    #expect(log.take() == [])
    try host.tap("B")
    #expect(selection.value == "b" && host.texts == ["page b", "A", "B"])
    selection.value = "a"
    #expect(host.texts == ["count 1", "A", "B"])
  }

  @Test func tabItemsMakeTabsToo() throws {
    let host = show {
      TabView {
        ForEach(0..<2) { number in Text("page \(number)").tabItem { Label("tab \(number)", systemImage: "star") } }
      }
    }
    try host.tap("tab 1")
    #expect(host.texts == ["page 1", "tab 0", "tab 1"])
  }

  @Test func aTabsImageIsAsLargeWithoutALabel() throws {
    func redPixels(_ label: some View) -> Int {
      let picture = show { TabView { Text("page").tabItem { label } }.tint(Color(red: 1, green: 0, blue: 0)) }.picture
      return picture.pixels.count { $0 >> 16 & 255 > 150 && $0 >> 8 & 255 < 60 }
    }
    let (bare, labelled) = (redPixels(Image(systemName: "square")), redPixels(Label("", systemImage: "square")))
    #expect(labelled > 200 && abs(bare - labelled) < labelled / 8)
  }

  @Test func sheetsStackAndCloseInEveryWay() throws {
    let (first, second) = (Box(false), Box(false))
    let host = show {
      Button("open") { first.value = true }.sheet(isPresented: first.binding, onDismiss: { log.add("dismissed") }) {
        Counter()
        Button("more") { second.value = true }.sheet(isPresented: second.binding) { Closer() }
      }
    }
    try host.go("open")
    try host.go("count 0")
    try host.go("more")
    #expect(host.texts == ["close"])
    try host.go("close")
    #expect(host.texts == ["count 1", "more"])
    try host.press("Escape")
    host.finishAnimations()
    #expect(host.texts == ["open"] && !first.value && log.take() == ["dismissed"])
    try host.go("open")
    #expect(host.texts == ["count 0", "more"])
  }

  @Test func titlesSheetsAndDestinationsWorkFromRowsThatAreOutOfSight() throws {
    let isShown = Box(false)
    let host = show {
      NavigationStack {
        List {
          Section { Text("top") }.navigationTitle("Title").navigationDestination(for: Int.self) { Text("page \($0)") }
          ForEach(0..<60) { NavigationLink("row \($0)", value: $0) }
          Section { Text("end") }.sheet(isPresented: isShown.binding) { Closer() }
        }
      }
    }
    try host.scroll(y: 1500)
    isShown.value = true
    host.finishAnimations()
    try host.go("close")
    #expect(host.texts.first == "Title")
    try host.go("row 30")
    #expect(host.texts == ["Back", "page 30"])
  }

  @Test func aPageGoesWithTheViewThatPushedIt() throws {
    let isDone = Box(false)
    let host = show {
      NavigationStack {
        if isDone.value { Text("home") } else { NavigationLink("go") { Button("done") { isDone.value = true } } }
      }
    }
    try host.go("go")
    try host.go("done")
    #expect(host.texts == ["home"])
  }

  @Test func onlyTheShownTabSetsTheBarsAndItStaysSelected() throws {
    let isIn = Box(false)
    let host = show {
      NavigationStack {
        TabView {
          Text("a").navigationTitle("First").toolbar { Button("one") {} }.tabItem { Text("A") }
          Live { if isIn.value { Text("in") } else { Button("log in") { isIn.value = true } } }.navigationTitle(
            "Second"
          ).tabItem { Text("B") }
        }
      }
    }
    try host.go("B")
    try host.go("log in")
    #expect(host.texts == ["Second", "in", "A", "B"])
  }

  @Test func forEachMakesAndTagsTabs() {
    let (names, selection) = (["x", "y"], Box("y"))
    let items = show {
      TabView(selection: selection.binding) {
        ForEach(names, id: \.self) { name in Text("page \(name)").tabItem { Text(name) } }
      }
    }
    let tabs = show {
      TabView(selection: selection.binding) {
        ForEach(names, id: \.self) { name in Tab(name, systemImage: "star", value: name) { Text("page \(name)") } }
      }
    }
    #expect(items.texts == ["page y", "x", "y"] && tabs.texts == items.texts)
  }

  @Test func aPageCanHideTheBars() throws {
    let host = show {
      TabView {
        Tab("A", systemImage: "star") {
          NavigationStack { NavigationLink("go") { Closer().toolbar(.hidden, for: .tabBar, .navigationBar) } }
        }
      }
    }
    try host.go("go")
    #expect(host.texts == ["close"])
    try host.go("close")
    #expect(host.texts == ["go", "A"])
  }

  @Test func barsIgnoreTheTextStylesAroundThem() throws {
    let page = NavigationStack {
      Color.clear.navigationTitle("Title").searchable(text: .constant("")).toolbar {
        Group { ToolbarItem { Button("Edit") {} } }
      }
    }
    #expect(
      show { page.font(.largeTitle).foregroundStyle(.white).multilineTextAlignment(.center) }.picture
        == show { page }.picture)
  }

  @Test func returnInASearchFieldSubmitsTheSearch() throws {
    let host = show {
      NavigationStack {
        Text("page").searchable(text: .constant("")).onSubmit(of: .search) { log.add("search") }.onSubmit {
          log.add("text")
        }
      }
    }
    try host.tap("Search")
    try host.press("Return")
    #expect(log.take() == ["search"])
  }

  @Test(arguments: ["link", "binding", "sheet", "toolbar"]) func contentShownElsewhereNeverRunsBeforeItsMaker(
    way: String
  ) throws {
    struct Owner: View {
      let way: String
      @State private var items = ["a", "b"]
      @State private var isShown = false

      @ViewBuilder var rows: some View {
        ForEach(items.indices, id: \.self) { Text(items[$0]) }
        Button("delete") { items.removeLast() }
      }

      var body: some View {
        switch way {
        case "link": NavigationLink("open") { rows }
        case "binding": Button("open") { isShown = true }.navigationDestination(isPresented: $isShown) { rows }
        case "sheet": Button("open") { isShown = true }.sheet(isPresented: $isShown) { rows }
        default: Button("open") {}.toolbar { rows }
        }
      }
    }
    let host = show { TabView { Tab("tab", systemImage: "star") { NavigationStack { List { Owner(way: way) } } } } }
    try host.go("open")
    try host.go("delete")
    #expect(host.texts.contains("a") && !host.texts.contains("b"))
  }

  @Test(arguments: [true, false]) func whatIsReopenedAtOnceStartsAfresh(isSheet: Bool) throws {
    let isShown = Box(false)
    let host = show {
      NavigationStack {
        if isSheet { Button("open") { isShown.value = true } } else { NavigationLink("open", value: 1) }
        EmptyView().sheet(isPresented: isShown.binding) { Counter() }.navigationDestination(for: Int.self) { _ in
          Counter()
        }
      }
    }
    try host.go("open")
    try host.go("count 0")
    try host.press("Escape")
    host.advance(by: 0.3)
    try host.go("open")
    #expect(host.texts.last == "count 0")
  }

  @Test func oneBoundPageCanReplaceAnother() {
    let (first, second) = (Box(false), Box(true))
    let host = show {
      NavigationStack {
        Text("root").navigationDestination(isPresented: first.binding) { Text("first") }.navigationDestination(
          isPresented: second.binding
        ) { Text("second") }
      }
    }
    (second.value, first.value) = (false, true)
    host.finishAnimations()
    #expect(host.texts == ["Back", "first"])
  }

  @Test func aPreferredSchemeColoursTheWholeWindow() {
    let scheme = Box<ColorScheme?>(.dark)
    let host = show { Text("a").preferredColorScheme(scheme.value) }
    #expect(host.picture[1, 1] == 0)
    scheme.value = nil
    #expect(host.picture[1, 1] == 0xFFFFFF)
  }
}
