/// A key press.
package struct KeyEvent: Equatable {
  package struct Modifiers: OptionSet {
    package let rawValue: UInt8
    package init(rawValue: UInt8) { self.rawValue = rawValue }

    package static var shift: Modifiers { Modifiers(rawValue: 1) }
    package static var control: Modifiers { Modifiers(rawValue: 2) }
    package static var alt: Modifiers { Modifiers(rawValue: 4) }
  }

  /// An ASCII character, or else the X keysym name, such as `Tab`. Letters are in lower case.
  package var name: String
  package var modifiers: Modifiers

  package var opensMenu: Bool { self == KeyEvent("Menu") || self == KeyEvent("F10", modifiers: .shift) }

  package init(_ name: String, modifiers: Modifiers = []) { (self.name, self.modifiers) = (name, modifiers) }
}

/// Part of a press, as the node that took it sees it.
struct PointerEvent {
  enum Phase {
    case down, moved, up, cancelled
  }

  var phase: Phase
  /// In the node's coordinates.
  var location: CGPoint
  /// Whether the pointer is over the node.
  var isInside: Bool
  var clickCount: Int
  var modifiers: KeyEvent.Modifiers
}

/// Whether a view has the focus, and how it got it. Only keyboard focus shows a ring.
package enum Focus {
  case none, pointer, keyboard
}

/// The look of the pointer, by its CSS name.
package enum Cursor: String {
  case `default`, text, pointer, crosshair, grab, grabbing
  case verticalText = "vertical-text"
  case zoomIn = "zoom-in"
  case zoomOut = "zoom-out"
  case columnResize = "col-resize"
  case rowResize = "row-resize"
}

/// A layout node that takes input.
@MainActor protocol Responder: LayoutNode {
  var acceptsPress: Bool { get }
  /// How many clicks in a row it waits for.
  var clickCount: Int { get }
  var acceptsFocus: Bool { get }
  var isTabStop: Bool { get }
  var focusesOnClick: Bool { get }
  var dropTarget: DropTarget? { get }
  /// Whether it is a text editor.
  var takesText: Bool { get }
  /// Whether it takes the focus on a click, and keeps drags for selecting.
  var selectsText: Bool { get }
  /// Whether a scroll view must leave it the drags that start on it.
  var keepsDrags: Bool { get }
  var movesFocusWithArrows: Bool { get }
  var cursor: Cursor? { get }
  /// The responder that gets the presses which land on this one.
  var pressTarget: (any Responder)? { get }

  func handlePointer(_ event: PointerEvent)
  /// The point is in the window.
  func handleSecondaryClick(at point: CGPoint) -> Bool
  func handleWheel(_ distance: CGFloat, along axis: Axis, isSmooth: Bool) -> Bool
  func hoverChanged(to isHovered: Bool)
  /// The point is in the window.
  func hoverMoved(to point: CGPoint)
  func focusChanged(to focus: Focus)
  /// Offered a key for `onKeyPress`.
  func handleKeyPress(_ press: KeyPress) -> Bool
  /// Offered a key while the focus is on or inside it.
  func handleKey(_ key: KeyEvent) -> Bool
  /// Presses its control if the key is that control's `keyboardShortcut`.
  func pressControl(for key: KeyEvent) -> Bool
  /// Offered a key that nothing else wanted.
  func handleShortcut(_ key: KeyEvent) -> Bool
}

extension LayoutNode {
  /// In reading order, leaving out what is covered or leaving.
  var reachableResponders: [any Responder] { responders(evenTransparent: false) }

  func responders(evenTransparent: Bool) -> [any Responder] {
    var found: [any Responder] = []
    func visit(_ node: LayoutNode) {
      guard !node.isInert || (evenTransparent && node is EffectNode), !node.isLeaving else { return }
      if let responder = node as? any Responder { found.append(responder) }
      node.forEachChildInReadingOrder(visit)
    }
    visit(self)
    return found
  }
}

extension Responder {
  var acceptsPress: Bool { false }
  var clickCount: Int { 1 }
  var acceptsFocus: Bool { false }
  var isTabStop: Bool { acceptsFocus }
  var focusesOnClick: Bool { false }
  var dropTarget: DropTarget? { nil }
  var takesText: Bool { false }
  var selectsText: Bool { takesText }
  var keepsDrags: Bool { selectsText }
  var movesFocusWithArrows: Bool { false }
  var cursor: Cursor? { takesText ? .text : nil }
  var pressTarget: (any Responder)? { acceptsPress ? self : nil }

  func handlePointer(_ event: PointerEvent) {}
  func handleSecondaryClick(at point: CGPoint) -> Bool { false }
  func handleWheel(_ distance: CGFloat, along axis: Axis, isSmooth: Bool) -> Bool { false }
  func hoverChanged(to isHovered: Bool) {}
  func focusChanged(to focus: Focus) {}
  func hoverMoved(to point: CGPoint) {}
  func handleKeyPress(_ press: KeyPress) -> Bool { false }
  func handleKey(_ key: KeyEvent) -> Bool { false }
  func pressControl(for key: KeyEvent) -> Bool { false }
  func handleShortcut(_ key: KeyEvent) -> Bool { false }

  var isEnabled: Bool { environment.isEnabled }

  /// Whether it is still on screen, and not behind a sheet or a page.
  var isReachable: Bool { life == .alive && presence == .shown && !ancestry.contains { $0.isInert || $0.isLeaving } }
}
