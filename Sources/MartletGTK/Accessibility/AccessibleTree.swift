import CGTK
import MartletCore

/// Mirrors the semantics tree as widgets that are never drawn, which GTK then offers over AT-SPI.
/// There are none until assistive technology is running.
@MainActor final class AccessibleTree {
  private struct Key: Hashable {
    let identity: ObjectIdentifier?
    let kind: AccessibleProxy.Kind
    /// How many with the same identity and kind came before it.
    var ordinal: Int = 0
  }

  static let rootType: GType = Widget.containerType(named: "MartletElements")

  private let graph: ViewGraph
  private let parent: Widget
  private var root: Widget?
  private var proxies: [Key: AccessibleProxy] = [:]
  private var timer: guint?

  init(graph: ViewGraph, parent: Widget) { (self.graph, self.parent) = (graph, parent) }

  /// A run of frames makes one update.
  func setNeedsUpdate() {
    guard graph.traits.isAssisted || root != nil, timer == nil else { return }
    timer = MainLoop.after(seconds: 0.04) { [self] in
      timer = nil
      if graph.traits.isAssisted { update() } else { close() }
    }
  }

  func close() {
    if let timer = timer.take() { g_source_remove(timer) }
    for proxy in proxies.values { proxy.remove() }
    proxies = [:]
    if let root = root.take() { gtk_widget_unparent(root) }
  }

  private func update() {
    let root: Widget = root ?? makeRoot()
    let window: SemanticElement = graph.semantics
    var (old, focused): ([Key: AccessibleProxy], AccessibleProxy?) = (proxies, nil)
    proxies = [:]
    func add(_ elements: [SemanticElement], to container: Widget, origin: CGPoint) {
      var previous: Widget?
      for element in elements.flatMap(\.withAttachments) {
        var key: Key = Key(identity: element.identity, kind: AccessibleProxy.Kind(element))
        while proxies[key] != nil { key.ordinal += 1 }
        let proxy: AccessibleProxy = old.removeValue(forKey: key) ?? AccessibleProxy(key.kind, router: graph.input)
        proxies[key] = proxy
        proxy.show(element, in: container, after: previous, origin: origin)
        previous = proxy.widget
        if element.isFocused { focused = proxy }
        if element.isContainer { add(element.children, to: proxy.widget, origin: element.frame.origin) }
      }
    }
    root.allocate(Bounds(window.frame))
    add(window.children, to: root, origin: .zero)
    moveFocus(to: focused?.widget ?? parent)
    for proxy in old.values { proxy.remove() }
  }

  private func makeRoot() -> Widget {
    let made: Widget = martlet_accessible_new(Self.rootType, GTK_ACCESSIBLE_ROLE_GROUP)
    gtk_widget_set_can_target(made, 0)
    gtk_widget_set_parent(made, parent)
    root = made
    return made
  }

  /// AT-SPI hears of the focus from GTK's own, which is left alone while some other widget has it.
  private func moveFocus(to target: Widget) {
    let current: Widget? = gtk_widget_get_root(parent).flatMap(gtk_root_get_focus)
    let isOurs: Bool = current.map { $0 == parent || gtk_widget_is_ancestor($0, root) != 0 } ?? !graph.traits.isEmbedded
    guard isOurs, current != target,
      target == parent || current.map(gtk_widget_get_parent) != target || martlet_is_editable(target) == 0
    else { return }
    // An entry would select its text.
    if martlet_is_editable(target) != 0 {
      gtk_text_grab_focus_without_selecting(UnsafeMutablePointer(gtk_editable_get_delegate(OpaquePointer(target))))
    } else {
      gtk_widget_grab_focus(target)
    }
  }
}

extension SemanticElement {
  fileprivate var isContainer: Bool { AccessibleProxy.Kind(self).isContainer }

  /// A control has no children, so the controls inside it come after it, and so does a button for each of its actions.
  fileprivate var withAttachments: [SemanticElement] {
    let buttons: [SemanticElement] = actions.map { name, run in
      var button: SemanticElement = self
      (button.role, button.text, button.value, button.hint, button.defaultAction) = (.button, name, nil, text, run)
      (button.children, button.actions, button.editor, button.amount, button.isFocused, button.isSelected) = (
        [], [], nil, nil, false, false
      )
      return button
    }
    return [self] + buttons + (isContainer ? [] : children.filter { $0.role != .text }.flatMap(\.withAttachments))
  }
}
