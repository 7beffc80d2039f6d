import MartletTesting
import SwiftUI
import Testing

@MainActor struct InputTests {
  let log = Log()

  @Test func aPinchMagnifiesAndRotatesAndIsNoDrag() throws {
    let host = show {
      box(100, 100).named("box").gesture(DragGesture(minimumDistance: 0).onEnded { _ in log.add("drag") })
        .gesture(
          MagnifyGesture().simultaneously(with: RotationGesture()).onEnded {
            log.add("\($0.first?.magnification ?? 0) \(($0.second?.degrees ?? 0).rounded())")
          })
    }
    try host.pinch("box", scale: 2, rotation: .degrees(90))
    try host.tap("box")
    #expect(log.take() == ["2.0 90.0", "drag"])
  }

  @Test func aMaskSwitchesOffWhatIsInside() throws {
    let host = show {
      Button("button") { log.add("inner") }.gesture(TapGesture().onEnded { log.add("outer") }, including: .gesture)
    }
    try host.tap("button")
    #expect(log.take() == ["outer"])
  }

  @Test func keysGoToTheAppBeforeTheField() throws {
    let text = Box("")
    let host = show {
      TextField("Field", text: text.binding).onKeyPress(characters: .decimalDigits) { _ in .handled }
      Text("board").focusable().onKeyPress(phases: .all) { press in
        log.add("\(press.key == .upArrow) \(press.modifiers.contains(.shift)) \(press.phase == .up)")
        return .handled
      }
    }
    try host.tap("Field")
    try host.type("a1b")
    try host.tap("board")
    try host.press("Shift+Up")
    #expect(
      try text.value == "ab" && log.take() == ["true true false", "true true true"] && host.element("board").isFocused)
  }

  @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft]) func aScrollBarIsDragged(direction: LayoutDirection)
    throws
  {
    let host = show(200, 206) {
      ScrollView { box(nil, 2060).named("content").onTapGesture { log.add("tap") } }.environment(
        \.layoutDirection, direction)
    }
    let grip = CGPoint(x: direction == .leftToRight ? 195 : 5, y: 10)
    host.hover(at: grip)
    host.drag(from: grip, by: CGSize(width: 30, height: 82))
    #expect(try isClose(host.frame("content").minY, -927) && log.take() == [])
  }

  @Test func thePointerIsFollowedAndStyled() {
    let host = show(100, 100) {
      box(50, 50).pointerStyle(.grabIdle).onContinuousHover {
        log.add($0 == .ended ? "ended" : "\($0 == .active(CGPoint(x: 5, y: 15)))")
      }
    }
    host.hover(at: CGPoint(x: 30, y: 40))
    #expect(host.cursor == "grab")
    host.hover(at: nil)
    #expect(log.take() == ["true", "ended"])
  }

  @Test func accessibilityModifiersShapeTheTree() throws {
    let host = show {
      VStack {
        Text("second").accessibilityAddTraits([.isButton, .isSelected]).accessibilityHint("Opens it")
          .accessibilityAction { log.add("default") }
        Text("first").accessibilitySortPriority(1).accessibilityAdjustableAction { log.add("\($0)") }
          .accessibilityActions { Button("Archive") { log.add("archive") } }
        box(50, 20).accessibilityRepresentation {
          Toggle("third", isOn: Binding(get: { true }, set: { log.add("\($0)") }))
        }
      }
    }
    let second = try host.element("second")
    #expect(
      host.tree.children.map(\.text) == ["first", "second", "third"] && second.role == "button" && second.isSelected
        && second.hint == "Opens it")
    #expect(try host.element("first").actions == ["Increment", "Decrement", "Archive"])
    try host.perform(on: "second")
    try host.perform("Decrement", on: "first")
    try host.perform("Archive", on: "first")
    try host.perform(on: "third")
    #expect(log.take() == ["default", "decrement", "archive", "false"])
  }
}
