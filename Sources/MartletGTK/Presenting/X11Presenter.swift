import CGTK
import MartletCore
import MartletPaint

/// Paints into memory that is shared with the X server, and has the server copy from there to the window. GTK would
/// clear and copy each frame three more times, so its own drawing of the window is switched off meanwhile.
@MainActor final class X11Presenter: Presenter {
  private let widget: Widget
  private let surface: OpaquePointer?
  private let window: X11Window
  private var picture: (framebuffer: Framebuffer, image: OpaquePointer)?
  private var damage: [Bounds] = []
  private var handlers: (own: gulong, gtk: gulong) = (0, 0)

  /// Whether the widget is all that there is to draw in an X window.
  static func suits(_ widget: Widget) -> Bool {
    gtk_widget_get_display(widget).typeName == "GdkX11Display" && drawingHandler(of: widget) != 0
      && gtk_widget_get_parent(widget).map { window in
        gtk_widget_has_css_class(window, "csd") == 0 && gtk_widget_has_css_class(window, "solid-csd") == 0
      } == true
  }

  /// The one through which GTK draws the widget's window, or zero.
  private static func drawingHandler(of widget: Widget) -> gulong {
    g_signal_handler_find(
      gtk_native_get_surface(gtk_widget_get_native(widget)).raw,
      GSignalMatchType(G_SIGNAL_MATCH_ID.rawValue | G_SIGNAL_MATCH_DATA.rawValue),
      g_signal_lookup("render", gdk_surface_get_type()), 0, nil, nil, gtk_widget_get_parent(widget))
  }

  init(_ widget: Widget) {
    (self.widget, surface) = (widget, gtk_native_get_surface(gtk_widget_get_native(widget)))
    window = X11Window(surface)
    handlers.gtk = Self.drawingHandler(of: widget)
    g_signal_handler_block(surface?.raw, handlers.gtk)
    handlers.own = Signal.handle("render", of: surface?.raw) { [unowned self] arguments in
      let exposed: UnsafeMutablePointer<UInt8>? = arguments.pointer(0)
      send(isExposed: cairo_region_is_empty(OpaquePointer(exposed)) == 0)
      return true
    }
  }

  func close() {
    g_signal_handler_disconnect(surface?.raw, handlers.own)
    g_signal_handler_unblock(surface?.raw, handlers.gtk)
    gdk_surface_queue_render(surface)
  }

  func takeNodes() -> [RenderNode] { [] }

  func show(_ items: [DisplayItem], size: CGSize, scale: CGFloat) {
    let pixels: Bounds = Bounds(CGSize(width: size.width * scale, height: size.height * scale))
    if picture?.framebuffer.bitmap.bounds != pixels || picture?.framebuffer.scale != scale {
      // Made while the old one lives, or Cairo would give up its shared memory and fault in more.
      let image: OpaquePointer = window.withSurface(covering: pixels) {
        let format: cairo_format_t =
          cairo_surface_get_content($0) == CAIRO_CONTENT_COLOR ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32
        return cairo_surface_create_similar_image($0, format, Int32(pixels.width), Int32(pixels.height))
      }
      (picture, damage) = ((Framebuffer(Bitmap(taking: image), scale: scale), image), [])
    }
    // This waits until the server has read the last frame.
    cairo_surface_flush(picture?.image)
    damage += picture?.framebuffer.show(items) ?? []
    cairo_surface_mark_dirty(picture?.image)
    if !damage.isEmpty { gdk_surface_queue_render(surface) }
  }

  private func send(isExposed: Bool) {
    guard let (framebuffer, image) = picture, isExposed || !damage.isEmpty else { return }
    window.withSurface(covering: framebuffer.bitmap.bounds) { target in
      let context: OpaquePointer = cairo_create(target)
      cairo_set_operator(context, CAIRO_OPERATOR_SOURCE)
      cairo_set_source_surface(context, image, 0, 0)
      for area in isExposed ? [framebuffer.bitmap.bounds] : damage {
        cairo_rectangle(context, area.minX, area.minY, area.width, area.height)
      }
      cairo_fill(context)
      cairo_destroy(context)
    }
    damage = []
    gdk_display_flush(gtk_widget_get_display(widget))
  }
}

/// The X window behind a surface. GTK may be built without X11, so nothing of that is linked.
private struct X11Window {
  private typealias Query = @convention(c) (OpaquePointer?) -> OpaquePointer?
  private typealias Describe = @convention(c) (OpaquePointer?, OpaquePointer?, UnsafeMutableRawPointer?) -> Int32
  private typealias Create =
    @convention(c) (OpaquePointer?, OpaquePointer?, OpaquePointer?, Int32, Int32) -> OpaquePointer

  private let display: OpaquePointer?
  private let id: OpaquePointer?
  private let visual: OpaquePointer?
  private let create: Create = find("cairo_xlib_surface_create")

  init(_ surface: OpaquePointer?) {
    display = (Self.find("gdk_x11_display_get_xdisplay") as Query)(gdk_surface_get_display(surface))
    id = (Self.find("gdk_x11_surface_get_xid") as Query)(surface)
    // In `XWindowAttributes`, the visual follows six integers.
    var attributes: [OpaquePointer?] = Array(repeating: nil, count: 32)
    _ = (Self.find("XGetWindowAttributes") as Describe)(display, id, &attributes)
    visual = attributes[6 * 4 / MemoryLayout<OpaquePointer>.size]
  }

  private static func find<Function>(_ name: String) -> Function { unsafeBitCast(dlsym(nil, name), to: Function.self) }

  /// The surface is not kept, as it must not outlive the window.
  func withSurface<Result>(covering pixels: Bounds, _ body: (OpaquePointer) -> Result) -> Result {
    let surface: OpaquePointer = create(display, id, visual, Int32(pixels.width), Int32(pixels.height))
    defer { cairo_surface_destroy(surface) }
    return body(surface)
  }
}
