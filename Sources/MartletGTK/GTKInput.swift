import CGTK
import MartletCore

/// Passes a widget's pointer, wheel and fingers to the views.
@MainActor final class GTKInput {
  private let widget: Widget
  private let graph: ViewGraph
  private let keyboard: GTKKeyboard
  private var controllers: [OpaquePointer] = []
  private var pointer: CGPoint?
  private var pressStart: CGPoint?
  private var cursor: Cursor?
  private var swipeTimer: guint?
  private var pinch: (amount: Pinch, center: CGPoint)?

  private var router: InputRouter { graph.input }
  private static let pointsPerWheelClick: Double = 64

  init(widget: Widget, graph: ViewGraph) {
    (self.widget, self.graph, keyboard) = (widget, graph, GTKKeyboard(widget: widget, graph: graph))
    connectPointer()
    connectButtons()
    connectWheel()
    connectPinches()
    _ = add(Drags.makeTarget { [weak self] in self?.router })
    keyboard.onRelease = { [weak self] in self?.endPinch() }
  }

  func close() {
    for controller in controllers { gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE) }
    endSwipe()
    keyboard.close()
  }

  /// Keeps the cursor and the input method in step with what is hovered over and focused.
  func refresh() {
    if cursor != router.cursor { gtk_widget_set_cursor_from_name(widget, router.cursor?.rawValue) }
    cursor = router.cursor
    keyboard.refresh()
  }

  private func add(_ controller: OpaquePointer) -> OpaquePointer {
    gtk_widget_add_controller(widget, controller)
    controllers.append(controller)
    return controller
  }

  private func observe(
    _ name: String, of controller: OpaquePointer, _ body: @escaping (GTKInput, Signal.Arguments) -> Void
  ) {
    Signal.observe(name, of: controller.raw) { [weak self] in if let self { body(self, $0) } }
  }

  private func connectPointer() {
    let (click, drag, motion): (OpaquePointer, OpaquePointer, OpaquePointer) = (
      add(gtk_gesture_click_new()), add(gtk_gesture_drag_new()), add(gtk_event_controller_motion_new())
    )
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE)
    observe("pressed", of: click) { input, arguments in
      input.press(at: arguments.point(1), count: arguments.int(0), through: click)
    }
    // The drag gesture follows a press wherever it goes, and fingers as well as the mouse.
    observe("drag-update", of: drag) { input, arguments in
      if let start = input.pressStart { input.router.pointerMoved(to: start.offset(by: arguments.point(0))) }
    }
    observe("cancel", of: drag) { input, _ in if input.pressStart.take() != nil { input.router.cancelPress() } }
    observe("drag-end", of: drag) { input, arguments in
      guard let start = input.pressStart.take() else { return }
      input.router.pointerUp(at: start.offset(by: arguments.point(0)))
      // A finger hovers over nothing.
      if Self.isFinger(drag) { input.router.pointerMoved(to: nil) }
    }
    for name in ["enter", "motion", "leave"] {
      observe(name, of: motion) { input, arguments in
        guard !Self.isFinger(motion) else { return }
        input.pointer = name == "leave" ? nil : arguments.point(0)
        if input.pressStart == nil { input.router.pointerMoved(to: input.pointer) }
        input.refresh()
      }
    }
  }

  private func press(at point: CGPoint, count: Int, through controller: OpaquePointer) {
    let isOnGuest: Bool = gtk_widget_pick(widget, point.x, point.y, GTK_PICK_DEFAULT) != widget
    if !isOnGuest { keyboard.takeFocus() }
    keyboard.endComposition()
    router.pointerDown(
      at: point, clickCount: count, modifiers: KeyEvent.Modifiers(of: controller), isFinger: Self.isFinger(controller))
    if isOnGuest { router.cancelPress() } else { pressStart = point }
  }

  private static func isFinger(_ controller: OpaquePointer) -> Bool {
    gtk_event_controller_get_current_event_device(controller).map(gdk_device_get_source) == GDK_SOURCE_TOUCHSCREEN
  }

  private func connectButtons() {
    let backButton: Int32 = 8
    for button in [GDK_BUTTON_SECONDARY, GDK_BUTTON_MIDDLE, backButton] {
      let click: OpaquePointer = add(gtk_gesture_click_new())
      gtk_gesture_single_set_button(click, UInt32(button))
      observe("pressed", of: click) { input, arguments in
        input.keyboard.takeFocus()
        switch button {
        case GDK_BUTTON_SECONDARY: input.router.secondaryClick(at: arguments.point(1))
        case GDK_BUTTON_MIDDLE: input.router.middleClick(at: arguments.point(1))
        default: input.router.keyDown(KeyEvent("Left", modifiers: .alt))
        }
      }
    }
  }

  private func connectWheel() {
    let controller: OpaquePointer = add(gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES))
    Signal.handle("scroll", of: controller.raw) { [weak self] in
      guard let self else { return false }
      let isWheel: Bool = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL
      let step: Double = isWheel ? Self.pointsPerWheelClick : 2
      let (x, y, modifiers): (Double, Double, KeyEvent.Modifiers) = (
        $0.point(0).x * step, $0.point(0).y * step, KeyEvent.Modifiers(of: controller)
      )
      guard modifiers.contains(.control), let pointer else {
        endPinch()
        let delta: CGPoint = modifiers.contains(.shift) ? CGPoint(x: y, y: x) : CGPoint(x: x, y: y)
        return isWheel ? router.scroll(by: delta, at: pointer, isSmooth: true) : swipe(by: delta)
      }
      // For a mouse, this is a pinch that lasts until Ctrl is let go.
      movePinch(at: pointer) {
        if modifiers.contains(.shift) { $0.radians += (x + y) / 400 } else { $0.scale *= exp(-y / 500) }
      }
      return true
    }
    observe("scroll-end", of: controller) { input, _ in input.endSwipe() }
  }

  /// Not every device says when the fingers are lifted, so a pause ends it too.
  private func swipe(by delta: CGPoint) -> Bool {
    if let timer = swipeTimer.take() { g_source_remove(timer) }
    swipeTimer = MainLoop.after(seconds: 0.3) { [self] in
      swipeTimer = nil
      endSwipe()
    }
    return router.swipe(by: delta, at: pointer)
  }

  private func endSwipe() {
    if let timer = swipeTimer.take() { g_source_remove(timer) }
    router.endSwipe()
  }

  private func connectPinches() {
    let (zoom, rotate): (OpaquePointer, OpaquePointer) = (add(gtk_gesture_zoom_new()), add(gtk_gesture_rotate_new()))
    func center(of gesture: OpaquePointer) -> CGPoint {
      var (x, y): (Double, Double) = (0, 0)
      gtk_gesture_get_bounding_box_center(gesture, &x, &y)
      return CGPoint(x: x, y: y)
    }
    observe("scale-changed", of: zoom) { input, arguments in
      input.movePinch(at: center(of: zoom)) { $0.scale = arguments.double(0) }
    }
    observe("angle-changed", of: rotate) { input, arguments in
      // GTK counts from zero to a whole turn, and starts again.
      input.movePinch(at: center(of: rotate)) {
        $0.radians += (arguments.double(1) - $0.radians).remainder(dividingBy: 2 * .pi)
      }
    }
    observe("end", of: zoom) { input, _ in input.endPinch() }
  }

  private func movePinch(at point: CGPoint, _ change: (inout Pinch) -> Void) {
    var current: (amount: Pinch, center: CGPoint) = pinch ?? (Pinch(), point)
    change(&current.amount)
    (pinch, pressStart) = (current, nil)
    router.pinch(current.amount, at: current.center)
  }

  private func endPinch() { if let center = pinch.take()?.center { router.pinch(nil, at: center) } }
}

extension KeyEvent.Modifiers {
  init(of controller: OpaquePointer) {
    let state: UInt32 = gtk_event_controller_get_current_event_state(controller).rawValue
    let all: [(GdkModifierType, KeyEvent.Modifiers)] = [
      (GDK_SHIFT_MASK, .shift), (GDK_CONTROL_MASK, .control), (GDK_ALT_MASK, .alt),
    ]
    self.init(all.filter { state & $0.0.rawValue != 0 }.map(\.1))
  }
}
