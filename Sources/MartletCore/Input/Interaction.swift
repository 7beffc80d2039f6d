/// What a view does with input. Controls are built on this.
package struct Interaction {
  /// Told whether a press is down on the view.
  package var onPress: ((Bool) -> Void)?
  /// Run on a click, or on Space or Return while the view has the focus.
  package var onActivate: ((CGPoint) -> Void)?
  /// Told where a press is for as long as it is down, and then nil. A scroll view does not take that press away.
  package var onDrag: ((CGPoint?) -> Void)?
  /// Run on a click, along with the control of a row, with the count of clicks and the keys that are held.
  package var onClick: ((Int, KeyEvent.Modifiers) -> Void)?
  package var onSecondaryClick: ((CGPoint) -> Void)?
  /// Offered keys while the focus is on or in the view.
  package var onKey: ((KeyEvent) -> Bool)?
  var onKeyPress: ((KeyPress) -> Bool)?
  /// Activates the first control in the view.
  var shortcut: KeyboardShortcut?
  /// The same, if no control has asked for that key.
  package var fallbackShortcut: KeyboardShortcut?
  /// Whether Up and Down move the focus while the view can be reached.
  package var movesFocusWithArrows: Bool = false
  package var clickCount: Int = 1
  package var onHover: ((Bool) -> Void)?
  var onHoverMove: (space: CoordinateSpace, run: (CGPoint) -> Void)?
  package var onWheel: ((CGFloat, Axis) -> Bool)?
  package var drop: DropTarget?
  package var cursor: Cursor?
  /// Setting it puts the view in the tab order.
  package var onFocus: ((Focus) -> Void)?
  package var isTabStop: Bool = true
  package var focusesOnClick: Bool = false
  /// Offered keys that nothing with the focus wanted.
  package var onShortcut: ((KeyEvent) -> Bool)?
  /// Whether a list row that holds only this view is pressed as a whole.
  package var fillsRow: Bool = false
  /// Makes this a row: presses anywhere on it go to the control that the subview is, if that fills rows.
  package var row: Subview?
  /// Hands presses anywhere on the view to the text editor inside it.
  package var surroundsEditor: Bool = false

  package init(_ configure: (inout Interaction) -> Void) { configure(&self) }
}

private struct InteractionModifier: WrappingModifier {
  let interaction: Interaction

  func update(_ node: InteractionNode) { node.interaction = interaction }
}

private final class InteractionNode: WrapperNode, PlainWrapper, Responder {
  var interaction: Interaction = Interaction { _ in }
  private var isPressed: Bool = false

  var acceptsPress: Bool { interaction.onActivate != nil || keepsDrags }
  var keepsDrags: Bool { interaction.onDrag != nil }
  var movesFocusWithArrows: Bool { interaction.movesFocusWithArrows }
  var clickCount: Int { interaction.clickCount }
  var acceptsFocus: Bool { interaction.onFocus != nil && (interaction.row == nil || pressTarget == nil) }
  var isTabStop: Bool { acceptsFocus && interaction.isTabStop }
  var focusesOnClick: Bool { interaction.focusesOnClick }
  var dropTarget: DropTarget? { interaction.drop }
  var cursor: Cursor? { interaction.cursor ?? (interaction.surroundsEditor ? .text : nil) }

  var pressTarget: (any Responder)? {
    if acceptsPress { return self }
    if interaction.surroundsEditor { return child.reachableResponders.first { $0.takesText } }
    return rowContent.first { ($0 as? InteractionNode)?.interaction.fillsRow == true }
      ?? (interaction.onClick == nil ? nil : self)
  }

  /// The responders that the whole of a row's content is.
  private var rowContent: [any Responder] {
    interaction.row?.member.map { sequence(first: $0) { $0.soleChild }.compactMap { $0 as? any Responder } } ?? []
  }

  func handlePointer(_ event: PointerEvent) {
    interaction.onDrag?(event.phase == .down || event.phase == .moved ? event.location : nil)
    let isDown: Bool = event.isInside && (event.phase == .down || event.phase == .moved)
    if isDown != isPressed { interaction.onPress?(isDown) }
    isPressed = isDown
    if event.phase == .up, event.isInside {
      interaction.onClick?(event.clickCount, event.modifiers)
      interaction.onActivate?(event.location)
    }
  }

  /// A row lights up only if pressing it does something.
  func hoverChanged(to isHovered: Bool) {
    interaction.onHover?(isHovered && (interaction.row == nil || pressTarget?.isEnabled == true))
  }

  func hoverMoved(to point: CGPoint) {
    guard let (space, run) = interaction.onHoverMove else { return }
    run(point.applying(node(of: space)?.transform(isPresented: true).inverted() ?? .identity))
  }

  func handleWheel(_ distance: CGFloat, along axis: Axis, isSmooth: Bool) -> Bool {
    isEnabled && interaction.onWheel?(distance, axis) == true
  }
  func handleKeyPress(_ press: KeyPress) -> Bool { interaction.onKeyPress?(press) ?? false }
  func focusChanged(to focus: Focus) { interaction.onFocus?(focus) }

  func handleKey(_ key: KeyEvent) -> Bool {
    if interaction.onKey?(key) == true { return true }
    guard acceptsFocus, key == KeyEvent("space") || key == KeyEvent("Return"), let activate = interaction.onActivate
    else { return false }
    activate(CGPoint(x: frame.width / 2, y: frame.height / 2))
    return true
  }

  func handleShortcut(_ key: KeyEvent) -> Bool {
    interaction.onShortcut?(key) == true || pressControl(if: interaction.fallbackShortcut, is: key)
  }

  func pressControl(for key: KeyEvent) -> Bool { pressControl(if: interaction.shortcut, is: key) }

  private func pressControl(if shortcut: KeyboardShortcut?, is key: KeyEvent) -> Bool {
    guard shortcut?.matches(key) == true,
      let control = child.responders(evenTransparent: true).first(where: \.acceptsFocus)
    else { return false }
    return control.isEnabled && control.handleKey(KeyEvent("Return"))
  }

  func handleSecondaryClick(at point: CGPoint) -> Bool {
    // A row passes it on to its content, which may be much smaller.
    if rowContent.contains(where: { $0.handleSecondaryClick(at: point) }) { return true }
    guard let action = interaction.onSecondaryClick else { return false }
    let local: CGPoint = point.applying(transform(isPresented: true).inverted())
    action(isRightToLeft ? CGPoint(x: frame.width - local.x, y: local.y) : local)
    return true
  }
}

private struct ContentShapeModifier: WrappingModifier {
  let contains: (CGPoint, LayoutNode) -> Bool

  final class Wrapper: WrapperNode, PlainWrapper {
    var contains: (CGPoint, LayoutNode) -> Bool = { _, _ in true }

    override func hitContent(at point: CGPoint) -> LayoutNode? {
      contains(point, self) ? super.hitContent(at: point) ?? self : nil
    }
  }

  func update(_ node: Wrapper) { node.contains = contains }
}

extension View {
  package func interaction(_ configure: (inout Interaction) -> Void) -> some View {
    modifier(InteractionModifier(interaction: Interaction(configure)))
  }

  /// Runs an action when the view is clicked or tapped `count` times.
  public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
    interaction { ($0.clickCount, $0.onActivate) = (max(count, 1), { _ in action() }) }
  }

  /// Runs an action with the place of a click or tap, in the view's own coordinates.
  @_disfavoredOverload public func onTapGesture(count: Int = 1, perform action: @escaping (CGPoint) -> Void)
    -> some View
  {
    interaction { ($0.clickCount, $0.onActivate) = (max(count, 1), action) }
  }

  /// Runs an action when the pointer enters or leaves the view.
  public func onHover(perform action: @escaping (Bool) -> Void) -> some View { interaction { $0.onHover = action } }

  /// Sets the area in which the pointer hits the view.
  public func contentShape<S: Shape>(_ shape: S, eoFill: Bool = false) -> some View {
    modifier(
      ContentShapeModifier { point, node in
        let rect: CGRect = CGRect(origin: .zero, size: node.presentedFrame.size)
        return shape.mirror(shape.path(in: rect), width: rect.width, of: node).contains(point, eoFill: eoFill)
      })
  }
}
