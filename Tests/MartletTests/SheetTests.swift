import MartletTesting
import SwiftUI
import Testing

@MainActor struct SheetTests {
  let isShown = Box(true)
  let log = Log()

  func sheet(in host: ViewHost) -> CGRect? {
    host.finishAnimations()
    return host.tree.descendants.first { $0.role == "sheet" }?.frame
  }

  @Test func aSheetIsDraggedBetweenDetentsAndAway() throws {
    let detent = Box(PresentationDetent.height(200))
    let host = show(400, 800) {
      Color.clear.sheet(isPresented: isShown.binding) {
        Text("inside").presentationDetents([.height(200), .large], selection: detent.binding)
      }
    }
    #expect(sheet(in: host) == rect(6, 594, 388, 200))
    try host.drag("inside", by: CGSize(width: 0, height: -400))
    #expect(sheet(in: host) == rect(0, 31, 400, 769) && detent.value == .large)
    try host.go("Sheet Grabber")
    #expect(sheet(in: host)?.height == 200)
    try host.drag("inside", by: CGSize(width: 0, height: 150))
    #expect(sheet(in: host) == nil && !isShown.value)
  }

  @Test func aSheetCanRefuseToBeDismissed() throws {
    let host = show(400, 800) {
      Color.clear.sheet(isPresented: isShown.binding) {
        Text("inside").presentationDetents([.medium]).interactiveDismissDisabled()
      }
    }
    let place = sheet(in: host)
    try host.drag("inside", by: CGSize(width: 0, height: 400))
    try host.press("Escape")
    host.tap(at: CGPoint(x: 10, y: 10))
    #expect(sheet(in: host) == place && place != nil)
  }

  @Test func whatIsBehindASmallSheetCanStayInUse() throws {
    let host = show(400, 800) {
      Button("behind") { log.add("tap") }.sheet(isPresented: isShown.binding) {
        Text("inside").presentationDetents([.height(100)]).presentationBackgroundInteraction(.enabled)
      }
    }
    try host.go("behind")
    #expect(log.take() == ["tap"] && isShown.value)
  }

  @Test func aMacSheetFitsItsContentAndHasKeysForItsButtons() throws {
    let host = show(900, 600, platform: .macos) {
      Color.clear.sheet(isPresented: isShown.binding) {
        Text("inside").frame(minWidth: 700, minHeight: 200).toolbar {
          ToolbarItem(placement: .cancellationAction) { Button("Cancel") { log.add("cancel") } }
          ToolbarItem(placement: .confirmationAction) { Button("Save") { log.add("save") } }
        }
      }
    }
    #expect(sheet(in: host)?.size == CGSize(width: 700, height: 260))
    for key in ["Return", "Escape"] { try host.press(key) }
    #expect(log.take() == ["save", "cancel"])
  }

  @Test func returnInAnAlertPressesItsFirstOrdinaryButton() throws {
    let host = show {
      Color.clear.alert("Name", isPresented: isShown.binding) {
        TextField("Field", text: .constant(""))
        Button("Wipe", role: .destructive) {}
        Button("OK") { log.add("ok") }
      }
    }
    try host.type("x\n")
    #expect(log.take() == ["ok"] && !isShown.value)
  }

  @Test func anInspectorIsAColumnOrASheet() throws {
    let host = show(900, 500) {
      Color.clear.named("main").inspector(isPresented: isShown.binding) { Text("details").inspectorColumnWidth(200) }
    }
    #expect(try sheet(in: host) == nil && host.frame("main").width == 700)
    host.size.width = 400
    #expect(sheet(in: host) != nil && host.texts == ["details"])
  }

  @Test func anAlertValueRunsItsButton() throws {
    let host = show {
      Color.clear.alert(isPresented: isShown.binding) {
        Alert(
          title: Text("Sure?"), primaryButton: .destructive(Text("Yes")) { log.add("yes") }, secondaryButton: .cancel())
      }
    }
    try host.go("Yes")
    #expect(log.take() == ["yes"] && !isShown.value)
  }

  @Test func aTooltipComesAfterAPause() throws {
    let host = show { Text("word").help("A tip") }
    let plain = host.picture
    try host.hover(over: "word")
    host.advance(by: 0.3)
    #expect(host.picture == plain)
    host.advance(by: 0.6)
    #expect(try host.picture != plain && host.element("word").hint == "A tip")
    host.hover(at: nil)
    #expect(host.picture == plain)
  }

  @Test func aLongPressOpensAContextMenuAndIsNoTap() throws {
    let host = show { Button("button") { log.add("tap") }.contextMenu { Button("Item") {} } }
    try host.tap("button")
    try host.hold("button", for: 1)
    host.finishAnimations()
    #expect(log.take() == ["tap"] && host.texts == ["Item"])
  }
}
