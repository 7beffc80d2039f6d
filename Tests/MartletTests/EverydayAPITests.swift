import MartletTesting
import SwiftUI
import Testing

/// Small options that everyday code sets.
@MainActor struct EverydayAPITests {
  @Test func aSeparatorFollowsItsGuides() throws {
    let host = show {
      List {
        Text("One").alignmentGuide(.listRowSeparatorLeading) { _ in 100 }.listRowSeparatorTint(.pureRed)
          .alignmentGuide(.listRowSeparatorTrailing) { _ in 200 }
        Text("Two")
      }
    }
    let (picture, start) = (host.picture, Int(try host.frame("One").minX))
    let red = picture.pixels.indices.filter { picture.pixels[$0] == 0xFFFF_0000 }.map { $0 % picture.width }
    #expect(red == Array(start + 100..<start + 200))
  }

  @Test func severalDaysAreChosenAndDropped() throws {
    let days = Box<Set<DateComponents>>([DateComponents(year: 2027, month: 3, day: 4)])
    let host = show { MultiDatePicker("Days", selection: days.binding) }
    try host.tap("March 9, 2027")
    #expect(Set(days.value.map(\.day)) == [4, 9])
    try host.tap("March 4, 2027")
    #expect(days.value.map(\.day) == [9])
    #expect(host.tree.descendants.filter(\.isSelected).map(\.text) == ["March 9, 2027"])
  }

  @Test func aMenuCanStayOpen() throws {
    let log = Log()
    let host = show {
      Menu("Size") {
        Button("Larger") { log.add("larger") }.menuActionDismissBehavior(.disabled)
        Button("Reset") {}
      }
    }
    for label in ["Size", "Larger", "Larger", "Reset"] { try host.go(label) }
    #expect(log.entries == ["larger", "larger"] && host.texts == ["Size"])
  }

  @Test func anAddressOpensItsScene() throws {
    struct Reader: App {
      static let log = Log()

      var body: some Scene {
        WindowGroup("Main") { Color.clear.onOpenURL { Self.log.add("main \($0)") } }
        Window("Book", id: "book") { Color.clear.onOpenURL { Self.log.add("book \($0)") } }
          .handlesExternalEvents(matching: ["book"]).keyboardShortcut("1")
      }
    }
    let host = ViewHost(app: Reader(), size: CGSize(width: 800, height: 600), platform: .macos)
    for address in ["r://home", "r://BOOK/1"] { host.open(URL(string: address)!) }
    #expect(Reader.log.take() == ["main r://home", "book r://BOOK/1"] && host.windowTitles == ["Main", "Book"])
    host.closeWindow()
    try host.press("Ctrl+1")
    #expect(host.windowTitles == ["Main", "Book"])
  }

  @Test func aConcentricCornerHasAMinimum() {
    func card(_ shape: some Shape) -> Picture {
      picture { shape.padding(4).containerShape(.rect(cornerRadius: 12)) }
    }
    #expect(card(ConcentricRectangle()) == card(.containerRelative))
    #expect(card(.rect(corners: .concentric(minimum: 14))) == card(.rect(cornerRadius: 14)))
  }

  @Test func aModifierIsResolvedInItsEnvironment() {
    struct Fade: ViewModifier {
      let amount: Double
      func body(content: Content) -> some View { content.opacity(amount) }
    }
    struct FadesWhenDisabled: EnvironmentalModifier {
      func resolve(in environment: EnvironmentValues) -> Fade { Fade(amount: environment.isEnabled ? 1 : 0) }
    }
    #expect(picture { Color.black.modifier(FadesWhenDisabled()) }[5, 5] == 0)
    #expect(picture { Color.black.modifier(FadesWhenDisabled()).disabled(true) }[5, 5] == 0xFFFFFF)
  }

  @Test func aProgressViewFollowsTheClock() throws {
    let start = Date(timeIntervalSince1970: 1e9)
    let host = ViewHost(ProgressView(timerInterval: start...start + 100), now: start)
    host.advance(by: 25)
    #expect(host.tree.descendants.first { $0.role == "progress" }?.value == "75%")
  }

  @Test func aSectionCollapsesByItself() throws {
    let host = show { List { Section("Places") { Text("Home") }.collapsible(true) }.listStyle(.sidebar) }
    try host.go("Places")
    #expect(!host.texts.contains("Home"))
  }

  @Test(arguments: [(PresentationSizing.fitted, 260...420), (.form, 421...700), (.page, 701...1200)])
  func aSheetIsSized(sizing: PresentationSizing, widths: ClosedRange<Int>) throws {
    let host = show(1200, 900) {
      Color.clear.sheet(isPresented: .constant(true)) { box(360, 200).presentationSizing(sizing) }
    }
    host.finishAnimations()
    #expect(widths.contains(Int(try #require(host.tree.descendants.first { $0.role == "sheet" }).frame.width)))
  }

  @Test func aTabCanBeInTheSidebarAlone() {
    func titles(width: CGFloat) -> [String] {
      show(width) {
        TabView {
          Tab("Home", systemImage: "house") {}
          Tab("Extra", systemImage: "star") {}.tabPlacement(.sidebarOnly)
        }
        .tabViewStyle(.sidebarAdaptable)
      }.texts
    }
    #expect(titles(width: 400) == ["Home"] && titles(width: 900).contains("Extra"))
  }

  @Test func aFieldBesideItsLabelIsNotGrey() {
    let host = show { LabeledContent("") { TextField("", text: .constant("████")) } }
    #expect(host.picture.pixels.contains(0xFF00_0000))
  }

  @Test func boldTextIsAskedForThroughTheEnvironment() {
    #expect(
      picture { Text("Ab").environment(\.legibilityWeight, .bold) } == picture { Text("Ab").fontWeight(.semibold) })
  }
}

extension EverydayAPITests {
  @Test func aStyleCanRestyleItsControl() {
    struct Loud: PrimitiveButtonStyle {
      func makeBody(configuration: Configuration) -> some View { Button(configuration).buttonStyle(.borderedProminent) }
    }
    struct Same: PrimitiveButtonStyle {
      func makeBody(configuration: Configuration) -> some View { Button(configuration) }
    }
    let prominent = picture { Button("A") {}.buttonStyle(.borderedProminent) }
    #expect(picture { Button("A") {}.buttonStyle(Loud()).buttonStyle(.plain) } == prominent)
    #expect(picture { Button("A") {}.buttonStyle(Same()).buttonStyle(Same()).buttonStyle(Loud()) } == prominent)
  }
}
