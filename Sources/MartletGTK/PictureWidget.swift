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

  private var framebuffer: Framebuffer?
  private var size: CGSize = .zero
  private var surface: OpaquePointer?
  private var pictureNode: OpaquePointer?
  private var damage: [Bounds] = []

  private nonisolated static let key: String = "martlet-picture"

  init() {
    widget = martlet_widget_new(Self.type)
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

  private func replaceFramebuffer() {
    size = allocatedSize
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
    guard let pictureNode else { return }
    gtk_snapshot_append_node(snapshot, pictureNode)
    for bounds in damage {
      let marker: OpaquePointer = Self.cairoNode(bounds)
      gtk_snapshot_append_node(snapshot, marker)
      gsk_render_node_unref(marker)
    }
    damage = []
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
      widgetClass?.pointee.snapshot = { widget, snapshot in
        nonisolated(unsafe) let snapshot: OpaquePointer? = snapshot
        PictureWidget.with(widget) { $0.snapshot(into: snapshot) }
      }
    }, guint(MemoryLayout<GtkWidget>.size), nil, GTypeFlags(0))
}
