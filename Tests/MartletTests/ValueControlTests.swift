import MartletTesting
import SwiftUI
import Testing

@MainActor struct ValueControlTests {
  @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft]) func aSliderFollowsDragsAndKeys(
    direction: LayoutDirection
  ) throws {
    let (value, log, sign) = (Box(50.0), Log(), direction == .leftToRight ? 1.0 : -1)
    let host = show(238, 100) {
      ScrollView([.horizontal, .vertical]) {
        Slider(value: value.binding, in: 0...100, step: 5) {
          Text("Volume")
        } onEditingChanged: {
          log.add("\($0)")
        }
        .frame(width: 238).padding(.bottom, 300)
      }
      .environment(\.layoutDirection, direction)
    }
    try host.drag("Volume", by: CGSize(width: 41 * sign, height: 60))
    #expect(value.value == 70 && log.take() == ["true", "false"])
    try host.press("Tab")
    try host.press(sign > 0 ? "Left" : "Right")
    #expect(try host.element("Volume").value == "65")
    try host.press("End")
    #expect(value.value == 100)
  }

  @Test func aSliderStopsOnlyAtItsSteps() throws {
    let value = Box<Float>(0)
    let host = show { Slider(value: value.binding, in: 0...1.05, step: 0.1) }
    for key in ["Tab", "Right", "Right", "Right"] { try host.press(key) }
    #expect(value.value == 0.3)
    try host.press("End")
    #expect(value.value == 1)
  }

  @Test func aStepperKeepsWithinItsBounds() throws {
    let value = Box<UInt8>(250)
    let host = show { Stepper("Level", value: value.binding, in: 0...255, step: 4) }
    for _ in 0..<3 { try host.tap("Increment") }
    #expect(try value.value == 255 && !host.element("Increment").isEnabled)
    value.value = 2
    try host.tap("Decrement")
    #expect(value.value == 0)
  }

  private func picker(_ selection: Binding<Int?>) -> some View {
    Picker("Deck", selection: selection) {
      Text("None").tag(Int?.none)
      ForEach(1..<4, id: \.self) { Text("Deck \($0)") }
    }
  }

  @Test(arguments: [_PickerKind.automatic, .segmented, .inline, .radioGroup, .navigationLink])
  func everyPickerSetsItsSelection(kind: _PickerKind) throws {
    let styles: [any PickerStyle] = [.automatic, .segmented, .inline, .radioGroup, .navigationLink]
    let style = try #require(styles.first { $0._kind == kind })
    let selection = Box<Int?>(nil)
    let host = show { NavigationStack { Form { AnyView(picker(selection.binding).pickerStyle(style)) } } }
    let opens = kind == .automatic || kind == .navigationLink
    for (title, value) in [("Deck 2", 2), ("None", nil)] {
      if opens { try host.go("Deck") }
      #expect(try host.element(title).value == "0")
      try host.go(title)
      #expect(selection.value == value)
      #expect(opens ? host.texts.contains("Deck, " + title) : try host.element(title).value == "1")
    }
  }

  @Test func aRangeTagsByOffsetAndALongMenuOpensAtTheChoice() throws {
    let selection = Box(78)
    let host = show { Picker("People", selection: selection.binding) { ForEach(2..<100) { Text("\($0) people") } } }
    try host.go("80 people")
    #expect(try rect(0, 0, 400, 600).contains(host.frame("80 people")))
    try host.go("50 people")
    #expect(selection.value == 48)
  }

  @Test func togglesWorkInEveryStyle() throws {
    let isOn = Box(false)
    let host = show {
      Toggle("Box", isOn: isOn.binding).toggleStyle(.checkbox)
      Toggle("Button", isOn: isOn.binding).toggleStyle(.button)
    }
    try host.tap("Box")
    #expect(try host.element("Button").value == "1")
    try host.tap("Button")
    #expect(!isOn.value)
  }

  private struct Endless: View {
    var depth = 0

    var body: some View { DisclosureGroup("Level \(depth)") { AnyView(Endless(depth: depth + 1)) } }
  }

  @Test func aDisclosureGroupBuildsOnlyWhatIsOpen() throws {
    let host = show { List { Endless() } }
    for label in ["Level 0", "Level 1"] { try host.go(label) }
    #expect(host.texts == ["Level 0", "Level 1", "Level 2"])
    try host.go("Level 0")
    #expect(host.texts == ["Level 0"])
  }

  private struct Stacked: LabeledContentStyle {
    func makeBody(configuration: Configuration) -> some View {
      VStack {
        LabeledContent(configuration)
        Text("note")
      }
    }
  }

  @Test func groupsShowTheirPartsThroughStyles() throws {
    let host = show {
      GroupBox("Fares") { LabeledContent("Adult", value: 12.5, format: .currency(code: "USD")) }.labeledContentStyle(
        Stacked())
    }
    #expect(host.texts == ["Fares", "Adult", "$12.50", "note"])
    #expect(try host.frame("Adult").minX == 16 && host.frame("$12.50").maxX > 383)
    #expect(
      show { ContentUnavailableView.search.environment(\.locale, Locale(identifier: "de")) }.texts.contains(
        "Keine Ergebnisse"))
  }

  @Test func buttonsGrowWithTheirControlSize() throws {
    let heights = try ControlSize.allCases.map { size in
      try show { Button("Go") {}.buttonStyle(.bordered).controlSize(size) }.frame("Go").height
    }
    #expect(zip(heights, heights.dropFirst()).allSatisfy(<))
  }
}
