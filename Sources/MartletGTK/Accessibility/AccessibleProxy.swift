import CGTK
import MartletCore

/// The widget that stands for one element. GTK gives actions, text and values only to its own controls, so it is one.
@MainActor final class AccessibleProxy {
  struct Kind: Hashable {
    enum Base {
      case container, button, label, entry, secret, document, scale, progress
    }

    let base: Base
    let role: SemanticElement.Role

    init(_ element: SemanticElement) {
      role = element.role
      base =
        if let editor = element.editor {
          editor.kind == .secret ? .secret : editor.kind == .lines ? .document : .entry
        } else if element.amount != nil {
          element.amount?.set == nil ? .progress : .scale
        } else if role.isControl || element.defaultAction != nil { .button } else if role == .text || role == .heading {
          .label
        } else { .container }
    }

    var isContainer: Bool { base == .container }

    fileprivate var gtkRole: GtkAccessibleRole {
      switch role {
      case .window, .group: GTK_ACCESSIBLE_ROLE_GROUP
      case .text: GTK_ACCESSIBLE_ROLE_LABEL
      case .heading: GTK_ACCESSIBLE_ROLE_HEADING
      case .image: GTK_ACCESSIBLE_ROLE_IMG
      case .button: GTK_ACCESSIBLE_ROLE_BUTTON
      case .link: GTK_ACCESSIBLE_ROLE_LINK
      case .toggle: GTK_ACCESSIBLE_ROLE_CHECKBOX
      case .option: GTK_ACCESSIBLE_ROLE_RADIO
      case .textField: GTK_ACCESSIBLE_ROLE_TEXT_BOX
      case .progress: GTK_ACCESSIBLE_ROLE_PROGRESS_BAR
      case .slider: GTK_ACCESSIBLE_ROLE_SLIDER
      case .tab: GTK_ACCESSIBLE_ROLE_TAB
      case .tabBar: GTK_ACCESSIBLE_ROLE_TAB_LIST
      case .toolbar: GTK_ACCESSIBLE_ROLE_TOOLBAR
      case .list: GTK_ACCESSIBLE_ROLE_LIST
      case .row: GTK_ACCESSIBLE_ROLE_LIST_ITEM
      case .table: GTK_ACCESSIBLE_ROLE_TABLE
      case .sheet, .popover: GTK_ACCESSIBLE_ROLE_DIALOG
      case .alert: GTK_ACCESSIBLE_ROLE_ALERT_DIALOG
      case .menu: GTK_ACCESSIBLE_ROLE_MENU
      }
    }

    @MainActor fileprivate var gtkType: GType {
      switch base {
      case .container: AccessibleProxy.containerType
      case .button: gtk_button_get_type()
      case .label: gtk_label_get_type()
      case .entry: gtk_entry_get_type()
      case .secret: gtk_password_entry_get_type()
      case .document: gtk_text_view_get_type()
      case .scale: gtk_scale_get_type()
      case .progress: gtk_progress_bar_get_type()
      }
    }
  }

  private static let containerType: GType = Widget.containerType(named: "MartletElement")

  /// With no style, a control can be as small as its element.
  private static let style: Void = {
    let provider: UnsafeMutablePointer<GtkCssProvider> = gtk_css_provider_new()
    gtk_css_provider_load_from_data(provider, ".martlet-proxy, .martlet-proxy * { all: unset; font-size: 1px; }", -1)
    gtk_style_context_add_provider_for_display(
      gdk_display_get_default(), OpaquePointer(provider), guint(GTK_STYLE_PROVIDER_PRIORITY_USER) + 1)
  }()

  let widget: Widget
  private let kind: Kind
  private let router: InputRouter
  private var element: SemanticElement?
  private var text: AccessibleText?
  /// While it is, the widget's signals are only echoes.
  private var isUpdating: Bool = false

  init(_ kind: Kind, router: InputRouter) {
    Self.style
    (self.kind, self.router, widget) = (kind, router, martlet_accessible_new(kind.gtkType, kind.gtkRole))
    g_object_ref_sink(widget)
    gtk_widget_add_css_class(widget, "martlet-proxy")
    switch kind.base {
    case .button: on("clicked") { router.activate($0) }
    case .scale: on("value-changed") { [widget] in $0.amount?.set?(gtk_range_get_value(widget.cast())) }
    case .entry, .secret, .document:
      text = AccessibleText(widget, base: kind.base) { [weak self] range, typed in
        self?.ifActive { $0.editor?.replace(range, typed) }
      }
      guard kind.base != .document else { break }
      on("activate") { element in
        router.moveFocus(to: element)
        router.keyDown(KeyEvent("Return"))
      }
    case .label: gtk_label_set_ellipsize(OpaquePointer(widget), PANGO_ELLIPSIZE_END)
    case .container, .progress: break
    }
  }

  private func on(_ signal: String, _ action: @escaping (SemanticElement) -> Void) {
    Signal.observe(signal, of: widget) { [weak self] _ in self?.ifActive(action) }
  }

  private func ifActive(_ action: (SemanticElement) -> Void) {
    guard let element, !isUpdating else { return }
    if element.isEnabled { action(element) }
    // What the app did not take is put back.
    router.requestFrame()
  }

  func remove() {
    isUpdating = true
    if kind.isContainer { for child in widget.children { gtk_widget_unparent(child) } }
    gtk_widget_unparent(widget)
    g_object_unref(widget)
  }

  func show(_ new: SemanticElement, in container: Widget, after previous: Widget?, origin: CGPoint) {
    isUpdating = true
    defer { (element, isUpdating) = (new, false) }
    if gtk_widget_get_parent(widget) != container { gtk_widget_unparent(widget) }
    if element.map(summary) != summary(of: new) { describe(new) }
    if gtk_widget_get_parent(widget) == nil || gtk_widget_get_prev_sibling(widget) != previous {
      gtk_widget_insert_after(widget, container, previous)
    }
    showValue(of: new)
    widget.allocate(Bounds(new.frame).offset(by: origin.negated))
  }

  private func summary(of element: SemanticElement) -> [AnyHashable?] {
    [
      element.text, element.value, element.hint, element.id, element.isEnabled, element.isSelected, element.isExpanded,
      element.isFocused,
    ]
  }

  private func describe(_ element: SemanticElement) {
    let isOn: Bool = element.value == "1"
    let isValueShown: Bool =
      [.toggle, .option, .tab].contains(kind.role)
      ? isOn || element.value == "0" : element.editor != nil || element.isExpanded != nil
    martlet_describe(
      widget, element.text ?? "",
      [isValueShown ? nil : element.value, element.hint].compactMap { $0 }.joined(separator: ". "))
    gtk_widget_set_sensitive(widget, element.isEnabled ? 1 : 0)
    if element.editor == nil { gtk_widget_set_focusable(widget, kind.role.isControl || element.isFocused ? 1 : 0) }
    if kind.base == .label { gtk_label_set_text(OpaquePointer(widget), element.text ?? "") }
    if kind.role == .toggle || kind.role == .option {
      martlet_set_state(widget, GTK_ACCESSIBLE_STATE_CHECKED, isOn ? 1 : 0)
    }
    if let isExpanded = element.isExpanded {
      martlet_set_state(widget, GTK_ACCESSIBLE_STATE_EXPANDED, isExpanded ? 1 : 0)
    }
    if kind.role == .tab || kind.role == .row || element.isSelected || self.element?.isSelected == true {
      martlet_set_state(
        widget, GTK_ACCESSIBLE_STATE_SELECTED, element.isSelected || (kind.role == .tab && isOn) ? 1 : 0)
    }

  }

  private func showValue(of element: SemanticElement) {
    if let amount = element.amount, amount.value.isFinite {
      guard kind.base == .scale else { return gtk_progress_bar_set_fraction(OpaquePointer(widget), amount.value) }
      gtk_range_set_range(widget.cast(), amount.bounds.lowerBound, amount.bounds.upperBound)
      gtk_range_set_value(widget.cast(), amount.value)
    }
    if let editor = element.editor { text?.show(element.value ?? "", selection: (editor.anchor, editor.caret)) }
  }
}
