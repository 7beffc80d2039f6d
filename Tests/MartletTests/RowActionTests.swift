import MartletTesting
import SwiftUI
import Testing

@MainActor struct RowActionTests {
  private let rows = Box(["Oban", "Mull", "Iona", "Skye"])

  private func list(_ direction: LayoutDirection = .leftToRight) -> ViewHost {
    show {
      List {
        ForEach(rows.value, id: \.self) { Text($0).deleteDisabled($0 == "Skye") }.onDelete {
          rows.value.remove(atOffsets: $0)
        }
      }
      .environment(\.layoutDirection, direction)
    }
  }

  @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft]) func aSwipeOffersOrDoesADeletion(
    direction: LayoutDirection
  ) throws {
    let (host, sign) = (list(direction), direction == .leftToRight ? -1.0 : 1)
    for row in ["Oban", "Mull"] {
      try host.drag(row, by: CGSize(width: 60 * sign, height: 0))
      host.finishAnimations()
    }
    #expect(host.texts.count { $0 == "Delete" } == 1)
    try host.go("Delete")
    for row in ["Iona", "Skye"] {
      try host.drag(row, by: CGSize(width: 300 * sign, height: 0))
      host.finishAnimations()
    }
    #expect(rows.value == ["Oban", "Skye"] && host.texts == rows.value)
  }

  @Test func theMouseAndTheKeyboardDeleteToo() throws {
    let host = list()
    try host.rightClick("Iona")
    host.finishAnimations()
    try host.go("Delete")
    for key in ["Tab", "Tab", "Delete"] { try host.press(key) }
    #expect(rows.value == ["Oban", "Skye"])
  }

  @Test func rowsWithActionsStillScrollAndFollowTheirLinks() throws {
    let log = Log()
    let host = show {
      NavigationStack {
        List(0..<100) { n in
          NavigationLink("Row \(n)") { Text("Page \(n)") }
            .swipeActions(edge: .leading, allowsFullSwipe: false) { Button("Pin") { log.add("pin \(n)") } }
            .swipeActions(edge: .leading) { Button("Flag") { log.add("flag \(n)") } }
        }
      }
    }
    let top = try host.frame("Row 5").minY
    try host.drag("Row 5", by: CGSize(width: 10, height: -100))
    #expect(try host.frame("Row 5").minY == top - 100)
    try host.drag("Row 5", by: CGSize(width: 350, height: 0))
    host.finishAnimations()
    #expect(try host.frame("Pin").maxX < host.frame("Flag").minX)
    try host.go("Flag")
    try host.go("Row 5")
    #expect(log.take() == ["flag 5"] && host.texts.contains("Page 5"))
  }

  @Test func elementsAreRemovedAtOffsets() {
    var slice = Array(0..<9)[2...]
    slice.remove(atOffsets: [0, 1, 4, 6])
    #expect(slice == [4, 5, 7])
  }
}
