import MartletTesting
import SwiftUI
import Testing

/// What public projects turned out to need.
@MainActor struct PublicProjectFaultTests {
  @Test func aViewCanBeTheLargeTitle() throws {
    let host = show {
      NavigationStack {
        List {}.navigationTitle("Small").toolbar { ToolbarItem(placement: .largeTitle) { Text("Own") } }
      }
    }
    #expect(try host.frame("Own").minX < 30 && host.frame("Own").minY > 40)
  }

  @Test func aBoundTitleIsEdited() throws {
    let title = Box("Note")
    let host = show {
      NavigationStack { Color.clear.navigationTitle(title.binding).navigationBarTitleDisplayMode(.inline) }
    }
    try host.press("Tab")
    try host.press("End")
    try host.type("s")
    #expect(title.value == "Notes")
  }

  @Test func aSplitViewHasOneRowOfBarsAndRoomForItsSidebar() throws {
    let host = show(900, 600, platform: .macos) {
      NavigationSplitView {
        Text("Side").frame(minWidth: 320, alignment: .leading)
      } detail: {
        Text("Detail")
      }
      .toolbar { Button("Add") {} }
    }
    #expect(try isClose(host.frame("Add").midY, host.frame("Sidebar").midY, within: 1) && host.frame("Side").minX >= 0)
  }

  @Test func panesAreResizedWithinTheirLimits() throws {
    let host = show(401, 100) {
      HSplitView {
        Color.red.frame(minWidth: 100).named("left")
        Color.blue
      }
    }
    for (travel, width) in [(50.0, 250.0), (-200, 100)] {
      let edge = try host.frame("left").maxX
      host.drag(from: CGPoint(x: edge, y: 50), by: CGSize(width: travel, height: 0))
      #expect(try host.frame("left").width == width)
    }
  }

  @Test func aTabBarShrinksWhileItsPageScrolls() throws {
    let host = show {
      TabView {
        Tab("One", systemImage: "1.circle") { List(0..<100, id: \.self) { Text("row \($0)") } }
        Tab("Two", systemImage: "2.circle") {}
      }
      .tabBarMinimizeBehavior(.onScrollDown).tabViewBottomAccessory { Text("Playing") }
    }
    #expect(try host.frame("Playing").maxY < host.frame("Two").minY)
    try host.scroll(y: 300)
    host.finishAnimations()
    #expect(!host.texts.contains("Two"))
    try host.go("One")
    #expect(host.texts.contains("Two"))
  }

  @Test func aPlainLinkSelectsItsRow() throws {
    let chosen = Box(Int?.none)
    let host = show {
      NavigationSplitView {
        List(0..<3, id: \.self, selection: chosen.binding) { row in
          NavigationLink(value: row) { Text("row \(row)").frame(maxWidth: .infinity) }.buttonStyle(.plain)
        }
      } detail: {
      }
    }
    try host.tap("row 1")
    #expect(chosen.value == 1)
  }

  @Test func whatIgnoresTheSafeAreaStillFadesUnderTheBar() throws {
    let host = show {
      NavigationStack {
        ScrollView { box(nil, 2000) }.ignoresSafeArea(edges: .top).navigationTitle("Title")
          .navigationBarTitleDisplayMode(.inline)
      }
    }
    #expect(host.picture[5, 10] == 0)
    try host.scroll(y: 300)
    host.finishAnimations()
    #expect(host.picture[5, 10] > 0xE0E0E0 && host.picture[5, 200] == 0)
  }

  @Test func onAMacAStatusItemIsAtTheTop() throws {
    #expect(
      try show(platform: .macos) { Color.clear.toolbar { ToolbarItem(placement: .status) { Text("Status") } } }.frame(
        "Status"
      ).minY < 60)
  }

  @Test func olderSpellingsWork() throws {
    let host = show {
      Text("a").environment(\.sizeCategory, .accessibilityLarge).accessibility(identifier: "large")
      AnyView(_fromValue: Text("b"))
      Button("Wide") {}.buttonStyle(.bordered).buttonSizing(.flexible)
    }
    #expect(try host.frame("large").height > 1.5 * host.frame("b").height && host.frame("Wide").width == 400)
    #expect(
      picture { Color.primary.colorScheme(.dark).background(.red) }[5, 5] == 0xFFFFFF
        && Axis.vertical.description == "vertical")
  }

  @Test func aStrokeCanBeLeftJagged() {
    #expect(
      Set(picture { Circle().strokeBorder(.black, lineWidth: 3, antialiased: false) }.pixels) == [
        0xFF00_0000, 0xFFFF_FFFF,
      ])
  }
}
