import CGTK
import MartletCore

/// The one widget in a window. A presenter shows its frames.
@MainActor final class PictureWidget {
  let widget: UnsafeMutablePointer<GtkWidget>
  var onResize: () -> Void = {}
  var onDispose: () -> Void = {}
  /// Set if the widget asks for a size of its own.
  var measure: ((ProposedViewSize) -> CGSize)?
  private let isEmbedded: Bool
  private var presenter: (any Presenter)?
  private var hadGuests: Bool = false

  private nonisolated static let key: String = "martlet-picture"

  init(isEmbedded: Bool) {
    (self.isEmbedded, widget) = (isEmbedded, martlet_accessible_new(Self.type, GTK_ACCESSIBLE_ROLE_GROUP))
    g_object_set_data(widget.cast(), Self.key, Unmanaged.passRetained(self).toOpaque())
    gtk_widget_set_focusable(widget, 1)
    if !isEmbedded { Signal.observe("unrealize", of: widget) { [weak self] _ in self?.presenter.take()?.close() } }
  }

  var scale: CGFloat { CGFloat(gtk_widget_get_scale_factor(widget)) }
  var allocatedSize: CGSize {
    CGSize(width: Int(gtk_widget_get_width(widget)), height: Int(gtk_widget_get_height(widget)))
  }

  func show(_ items: [DisplayItem], hasGuests: Bool) {
    if hasGuests, !hadGuests {
      hadGuests = true
      presenter.take()?.close()
    }
    presenter = presenter ?? widget.presenterType(isEmbedded: isEmbedded, hasGuests: hadGuests).init(widget)
    presenter?.show(items, size: allocatedSize, scale: scale)
  }

  private func snapshot(into snapshot: OpaquePointer?) {
    for node in presenter?.takeNodes() ?? [] { gtk_snapshot_append_node(snapshot, node.pointer) }
    for child in widget.children where martlet_type_of(child) != AccessibleTree.rootType {
      gtk_widget_snapshot_child(widget, child, snapshot)
    }
  }

  private func lengths(along orientation: GtkOrientation, across other: Int32) -> (minimum: Int32, natural: Int32) {
    guard let measure else { return (0, 0) }
    func whole(_ length: CGFloat) -> Int32 { Int32(max(0, min(length.isNaN ? 0 : length, 16_384)).rounded(.up)) }
    guard orientation == GTK_ORIENTATION_VERTICAL else {
      let natural: Int32 = whole(measure(.unspecified).width)
      return (min(natural, whole(measure(ProposedViewSize(width: 0, height: nil)).width)), natural)
    }
    let width: CGFloat? = other < 0 ? nil : CGFloat(other)
    let natural: Int32 = whole(measure(ProposedViewSize(width: width, height: nil)).height)
    // What scrolls can be made smaller, but text is not cut short.
    return (measure(ProposedViewSize(width: width, height: 0)).height == 0 ? 0 : natural, natural)
  }

  private func dispose() {
    onDispose()
    for child in widget.children { gtk_widget_unparent(child) }
    (onDispose, measure, presenter) = ({}, nil, nil)
    if let data = g_object_steal_data(widget.cast(), Self.key) { Unmanaged<PictureWidget>.fromOpaque(data).release() }
  }

  private nonisolated static func with(
    _ widget: UnsafeMutablePointer<GtkWidget>?, _ body: @MainActor (PictureWidget) -> Void
  ) {
    guard let data = g_object_get_data(widget?.cast(), key) else { return }
    let picture: PictureWidget = Unmanaged<PictureWidget>.fromOpaque(data).takeUnretainedValue()
    MainActor.assumeIsolated { body(picture) }
  }

  private static let type: GType = g_type_register_static_simple(
    gtk_widget_get_type(), "MartletPicture", guint(MemoryLayout<GtkWidgetClass>.size),
    { widgetClass, _ in
      let widgetClass: UnsafeMutablePointer<GtkWidgetClass>? = widgetClass?.assumingMemoryBound(to: GtkWidgetClass.self)
      widgetClass?.pointee.size_allocate = { widget, _, _, _ in PictureWidget.with(widget) { $0.onResize() } }
      widgetClass?.pointee.get_request_mode = { _ in GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH }
      widgetClass?.pointee.measure = { widget, orientation, other, minimum, natural, _, _ in
        nonisolated(unsafe) var lengths: (minimum: Int32, natural: Int32) = (0, 0)
        PictureWidget.with(widget) { lengths = $0.lengths(along: orientation, across: other) }
        minimum?.pointee = lengths.minimum
        natural?.pointee = lengths.natural
      }
      // GTK's own Tab enters and leaves it as a whole.
      widgetClass?.pointee.focus = { widget, _ in
        gtk_widget_is_focus(widget) == 0 && gtk_widget_get_focus_child(widget) == nil
          ? gtk_widget_grab_focus(widget) : 0
      }
      widgetClass?.pointee.parent_class.dispose = { object in
        PictureWidget.with(object?.cast()) { $0.dispose() }
        g_type_class_peek(gtk_widget_get_type()).assumingMemoryBound(to: GObjectClass.self).pointee.dispose(object)
      }
      widgetClass?.pointee.snapshot = { widget, snapshot in
        nonisolated(unsafe) let snapshot: OpaquePointer? = snapshot
        PictureWidget.with(widget) { $0.snapshot(into: snapshot) }
      }
    }, guint(MemoryLayout<GtkWidget>.size), nil, GTypeFlags(0))
}
