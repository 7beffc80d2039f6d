import CGTK
import MartletCore

/// Passes a widget's pointer, wheel and keys to the views.
@MainActor final class GTKInput {
  private let widget: UnsafeMutablePointer<GtkWidget>
  private let router: InputRouter
  /// Turns dead keys and compose sequences into text.
  private let inputMethod: UnsafeMutablePointer<GtkIMContext> = gtk_im_multicontext_new()
  private var pointer: CGPoint?
  private var pressStart: CGPoint?
  private var isEditingText: Bool = false
  private var isEditingSecret: Bool = false
  private var cursor: Cursor?

  private static let pointsPerWheelClick: Double = 64

  init(widget: UnsafeMutablePointer<GtkWidget>, router: InputRouter) {
    (self.widget, self.router) = (widget, router)
    connectPointer()
    connectWheel()
    connectKeys()
  }

  /// Keeps the cursor and the input method in step with what is hovered over and focused.
  func refresh() {
    if cursor != router.cursor { gtk_widget_set_cursor_from_name(widget, router.cursor?.rawValue) }
    if isEditingText != router.isEditingText {
      (router.isEditingText ? gtk_im_context_focus_in : gtk_im_context_focus_out)(inputMethod)
    }
    if isEditingSecret != router.isEditingSecret {
      setPurpose(router.isEditingSecret ? GTK_INPUT_PURPOSE_PASSWORD : GTK_INPUT_PURPOSE_FREE_FORM)
    }
    (cursor, isEditingText, isEditingSecret) = (router.cursor, router.isEditingText, router.isEditingSecret)
  }

  /// An input method does not learn from a password.
  private func setPurpose(_ purpose: GtkInputPurpose) {
    var value: GValue = GValue()
    g_value_init(&value, gtk_input_purpose_get_type())
    g_value_set_enum(&value, Int32(purpose.rawValue))
    g_object_set_property(
      UnsafeMutableRawPointer(inputMethod).assumingMemoryBound(to: GObject.self), "input-purpose", &value)
  }

  private func add(_ controller: OpaquePointer) -> UnsafeMutableRawPointer {
    gtk_widget_add_controller(widget, controller)
    return controller.raw
  }

  private func connectPointer() {
    let (click, drag, motion): (UnsafeMutableRawPointer, UnsafeMutableRawPointer, UnsafeMutableRawPointer) = (
      add(gtk_gesture_click_new()), add(gtk_gesture_drag_new()), add(gtk_event_controller_motion_new())
    )
    Signal.observe("pressed", of: click) { [unowned self] in
      let point: CGPoint = CGPoint($0.point(1))
      pressStart = point
      router.pointerDown(at: point, clickCount: $0.int(0))
    }
    let secondary: OpaquePointer = gtk_gesture_click_new()
    gtk_gesture_single_set_button(secondary, UInt32(GDK_BUTTON_SECONDARY))
    Signal.observe("pressed", of: add(secondary)) { [unowned self] in router.secondaryClick(at: CGPoint($0.point(1))) }
    // The drag gesture follows a press wherever it goes, and fingers as well as the mouse.
    Signal.observe("drag-update", of: drag) { [unowned self] in
      if let pressStart { router.pointerMoved(to: pressStart.offset(by: CGPoint($0.point(0)))) }
    }
    Signal.observe("drag-end", of: drag) { [unowned self] in
      if let start = pressStart.take() { router.pointerUp(at: start.offset(by: CGPoint($0.point(0)))) }
    }
    for name in ["enter", "motion", "leave"] {
      Signal.observe(name, of: motion) { [unowned self] in
        pointer = name == "leave" ? nil : CGPoint($0.point(0))
        if pressStart == nil { router.pointerMoved(to: pointer) }
        refresh()
      }
    }
  }

  private func connectWheel() {
    let controller: OpaquePointer = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)
    Signal.handle("scroll", of: add(controller)) { [unowned self] in
      let step: Double =
        gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL ? Self.pointsPerWheelClick : 2
      let (x, y): (Double, Double) = $0.point(0)
      let isSideways: Bool =
        gtk_event_controller_get_current_event_state(controller).rawValue & GDK_SHIFT_MASK.rawValue != 0
      router.scroll(by: isSideways ? CGPoint(x: y * step, y: x * step) : CGPoint(x: x * step, y: y * step), at: pointer)
      return true
    }
  }

  private func connectKeys() {
    let controller: OpaquePointer = gtk_event_controller_key_new()
    gtk_im_context_set_client_widget(inputMethod, widget)
    Signal.observe("commit", of: inputMethod) { [unowned self] in router.insertText($0.string(0)) }
    func isForInputMethod() -> Bool {
      router.isEditingText
        && gtk_im_context_filter_keypress(inputMethod, gtk_event_controller_get_current_event(controller)) != 0
    }
    Signal.observe("key-released", of: controller.raw) { _ in _ = isForInputMethod() }
    Signal.handle("key-pressed", of: add(controller)) { [unowned self] in
      refresh()
      return isForInputMethod() || router.keyDown(Self.event(key: $0.unsigned(0), state: $0.flags(2)))
    }
  }

  private static func event(key: UInt32, state: UInt32) -> KeyEvent {
    var modifiers: KeyEvent.Modifiers = []
    for (mask, modifier) in [
      (GDK_SHIFT_MASK, KeyEvent.Modifiers.shift), (GDK_CONTROL_MASK, .control), (GDK_ALT_MASK, .alt),
    ] where state & mask.rawValue != 0 {
      modifiers.insert(modifier)
    }
    if let scalar = Unicode.Scalar(gdk_keyval_to_unicode(key)), ("!"..."~").contains(scalar) {
      return KeyEvent(String(scalar).lowercased(), modifiers: modifiers)
    }
    let name: String = gdk_keyval_name(gdk_keyval_to_lower(key)).map { String(cString: $0) } ?? ""
    return KeyEvent(
      ["ISO_Left_Tab": "Tab", "KP_Enter": "Return"][name] ?? name.replacing("KP_", with: ""), modifiers: modifiers)
  }
}

extension CGPoint {
  fileprivate init(_ pair: (x: Double, y: Double)) { self.init(x: pair.x, y: pair.y) }
}
