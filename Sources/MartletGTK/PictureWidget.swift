import CGTK
import MartletCore
import MartletPaint

/// The one widget in a window. It shows a framebuffer, and tells GTK which parts of it are new.
///
/// GTK redraws where this frame's render nodes differ from the last one's. The framebuffer sits in one long-lived node,
/// which reads the pixels in place because Cairo copies a recorded surface only when it is told of a change. An empty
/// node over each damaged rectangle supplies the difference.
@MainActor final class PictureWidget {
  let widget: UnsafeMutablePointer<GtkWidget>
  var onResize: () -> Void = {}
  var onDispose: () -> Void = {}
  /// Set if the widget asks for a size of its own.
  var measure: ((ProposedViewSize) -> CGSize)?
  /// In another app's window the renderer may be any, so the pixels go as a texture.
  private let isOpaque: Bool

  private var framebuffer: Framebuffer?
  private var size: CGSize = .zero
  private var surface: OpaquePointer?
  private var pictureNode: OpaquePointer?
  private var damage: [Bounds] = []
  private var pin: SharedMemoryPin?

  private nonisolated static let key: String = "martlet-picture"

  init(isOpaque: Bool) {
    (self.isOpaque, widget) = (isOpaque, martlet_accessible_new(Self.type, GTK_ACCESSIBLE_ROLE_GROUP))
    g_object_set_data(widget.cast(), Self.key, Unmanaged.passRetained(self).toOpaque())
    gtk_widget_set_focusable(widget, 1)
  }

  var scale: CGFloat { CGFloat(gtk_widget_get_scale_factor(widget)) }
  var allocatedSize: CGSize {
    CGSize(width: Int(gtk_widget_get_width(widget)), height: Int(gtk_widget_get_height(widget)))
  }

  func show(_ items: [DisplayItem]) {
    if size != allocatedSize || framebuffer?.scale != scale { replaceFramebuffer() }
    guard let painted = framebuffer?.show(items), !painted.isEmpty else { return }
    damage += painted.map { $0.applying(CGAffineTransform(scaleX: 1 / scale, y: 1 / scale)).integral }
    gtk_widget_queue_draw(widget)
  }

  /// Spends some memory on making large frames quicker.
  func prepareForMotion() {
    guard isOpaque, pin == nil, let pixels = framebuffer?.bitmap else { return }
    pin = SharedMemoryPin(for: widget, width: Int32(pixels.width), height: Int32(pixels.height))
  }

  private func replaceFramebuffer() {
    (size, pin) = (allocatedSize, nil)
    let new: Framebuffer = Framebuffer(size: size, scale: scale)
    // Cairo keeps the pixels alive for as long as GTK holds a node that reads them.
    let pixels: UnsafeMutablePointer<UInt8>? = new.bitmap.pixels.baseAddress?.cast()
    let (width, height): (Int32, Int32) = (Int32(new.bitmap.width), Int32(new.bitmap.height))
    let newSurface: OpaquePointer = cairo_image_surface_create_for_data(
      pixels, CAIRO_FORMAT_RGB24, width, height, width * 4)
    cairo_surface_set_user_data(newSurface, Self.ownerKey, Unmanaged.passRetained(new.bitmap).toOpaque()) {
      $0.map { Unmanaged<Bitmap>.fromOpaque($0).release() }
    }
    let node: OpaquePointer = Self.cairoNode(Bounds(size))
    let context: OpaquePointer = gsk_cairo_node_get_draw_context(node)
    cairo_scale(context, 1 / scale, 1 / scale)
    cairo_set_source_surface(context, newSurface, 0, 0)
    cairo_paint(context)
    cairo_destroy(context)
    if let pictureNode { gsk_render_node_unref(pictureNode) }
    cairo_surface_destroy(surface)
    (framebuffer, surface, pictureNode, damage) = (new, newSurface, node, [])
  }

  private static let ownerKey: UnsafeMutablePointer<cairo_user_data_key_t> = .allocate(capacity: 1)

  private static func cairoNode(_ bounds: Bounds) -> OpaquePointer {
    var rect: graphene_rect_t = graphene_rect_t()
    graphene_rect_init(&rect, Float(bounds.minX), Float(bounds.minY), Float(bounds.width), Float(bounds.height))
    return gsk_cairo_node_new(&rect)
  }

  private func snapshot(into snapshot: OpaquePointer?) {
    guard let pictureNode, let framebuffer else { return }
    defer {
      for child in widget.children where martlet_type_of(child) != AccessibleTree.rootType {
        gtk_widget_snapshot_child(widget, child, snapshot)
      }
    }
    guard isOpaque else {
      var (rect, texture): (graphene_rect_t, OpaquePointer) = (graphene_rect_t(), framebuffer.bitmap.texture())
      gtk_snapshot_append_texture(
        snapshot, texture, graphene_rect_init(&rect, 0, 0, Float(size.width), Float(size.height)))
      g_object_unref(texture.raw)
      damage = []
      return
    }
    gtk_snapshot_append_node(snapshot, pictureNode)
    for bounds in damage {
      let marker: OpaquePointer = Self.cairoNode(bounds)
      gtk_snapshot_append_node(snapshot, marker)
      gsk_render_node_unref(marker)
    }
    damage = []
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
    if let node = pictureNode.take() { gsk_render_node_unref(node) }
    cairo_surface_destroy(surface.take())
    (onDispose, measure, pin) = ({}, nil, nil)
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
