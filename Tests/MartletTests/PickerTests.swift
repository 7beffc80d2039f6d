import MartletTesting
import SwiftUI
import Testing

@MainActor struct PickerTests {
  let date = Box(try! Date("2027-01-31T13:30:00Z", strategy: .iso8601))

  func host(zone: String = "UTC", @ViewBuilder _ content: @escaping () -> some View) -> ViewHost {
    show(400, 700) { content().environment(\.timeZone, TimeZone(identifier: zone)!) }
  }

  @Test func aDayIsPickedAndTheTimeKept() throws {
    let host = host(zone: "America/New_York") { DatePicker("When", selection: date.binding) }
    for label in ["Jan 31, 2027", "Next", "Next", "March 20, 2027"] { try host.go(label) }
    #expect(date.value.ISO8601Format() == "2027-03-20T12:30:00Z")
  }

  @Test func theKeyboardMovesWithinTheRange() throws {
    let last = date.value + 86_400 * 40
    let host = host {
      DatePicker("When", selection: date.binding, in: ...last, displayedComponents: .date).datePickerStyle(.graphical)
    }
    try host.tap("January 31, 2027")
    try host.press("Page_Down")
    #expect(date.value.ISO8601Format() == "2027-02-28T13:30:00Z")
    for _ in 0..<5 { try host.press("Down") }
    #expect(try date.value == last && !host.element("March 13, 2027").isEnabled && !host.element("Next").isEnabled)
  }

  @Test(arguments: [("en_US", 0), ("fr_FR", 6)]) func theWeekStartsAsTheLocaleHasIt(locale: String, column: Int) throws
  {
    let host = ViewHost(
      DatePicker("", selection: date.binding, displayedComponents: .date).datePickerStyle(.graphical),
      locale: Locale(identifier: locale))
    let days = host.tree.descendants.filter { $0.role == "option" }
    #expect(days.count == 31 && Set(days.map(\.frame.midX)).sorted().firstIndex(of: days[2].frame.midX) == column)
  }

  @Test func wheelsSetTheTime() throws {
    let host = host {
      DatePicker("When", selection: date.binding, displayedComponents: .hourAndMinute).datePickerStyle(.wheel)
    }
    try host.go("AM")
    try host.scroll(y: 128, over: "30")
    #expect(date.value.ISO8601Format() == "2027-01-31T01:32:00Z")
  }

  @Test func aWheelTurnsByDragAndKeys() throws {
    let number = Box(0)
    let host = show {
      Picker("Number", selection: number.binding) { ForEach(0..<10_000) { Text("n\($0)") } }.pickerStyle(.wheel)
    }
    try host.drag("n0", by: CGSize(width: 0, height: -96))
    #expect(number.value == 3)
    try host.press("End")
    #expect(number.value == 9999)
  }

  @Test func aColourIsTypedOrSlid() throws {
    let color = Box(Color.pureRed)
    let host = show(400, 800) { ColorPicker("Ink", selection: color.binding) }
    try host.go("Ink")
    try host.tap("sRGB", count: 3)
    try host.type("#3366cc")
    #expect(color.value.resolve(in: EnvironmentValues()).description == "#3366CCFF")
    try host.press("Shift+Tab")
    try host.press("Home")
    #expect(color.value.resolve(in: EnvironmentValues()).description == "#3366CC00")
  }

  @Test func appsStyleGaugesMenusAndGroups() {
    struct Words: GaugeStyle, MenuStyle, ControlGroupStyle, DatePickerStyle, FormStyle {
      func makeBody(configuration: GaugeStyleConfiguration) -> Text {
        Text("gauge \(configuration.value, format: .percent)")
      }
      func makeBody(configuration: MenuStyleConfiguration) -> Text { Text("menu") }
      func makeBody(configuration: ControlGroupStyleConfiguration) -> Text { Text("group") }
      func makeBody(configuration: DatePickerStyleConfiguration) -> Text { Text("date") }
      func makeBody(configuration: FormStyleConfiguration) -> Text { Text("form") }
    }
    let host = show {
      Gauge(value: 15, in: 10...30) {}.gaugeStyle(Words())
      Menu("") {}.menuStyle(Words())
      ControlGroup {}.controlGroupStyle(Words())
      DatePicker("", selection: date.binding).datePickerStyle(Words())
      Form {}.formStyle(Words())
    }
    #expect(host.texts == ["gauge 25%", "menu", "group", "date", "form"])
  }

  @Test(arguments: [(0.25, 50), (2, 200), (.nan, 0)]) func aGaugeFillsItsShare(value: Double, width: Int) {
    let picture = show(200, 40) { Gauge(value: value) {}.tint(.pureRed) }.picture
    #expect(abs((0..<200).count { picture[$0, 22] == 0xFF0000 } - width) <= 4)
  }
}
