import CGTK

/// On X11, Cairo sends each frame through shared memory, and frees that as soon as nothing else is in it. Faulting in a
/// new segment then takes longer than painting the frame. This holds a few bytes of the segment, so that it stays.
final class SharedMemoryPin {
  private let image: OpaquePointer?

  /// Nil on any other display.
  init?(for widget: Widget, width: Int32, height: Int32) {
    typealias Query = @convention(c) (OpaquePointer?) -> OpaquePointer?
    typealias ScreenQuery = @convention(c) (OpaquePointer?, Int32) -> OpaquePointer?
    typealias Create = @convention(c) (OpaquePointer?, OpaquePointer?, OpaquePointer?, Int32, Int32) -> OpaquePointer?
    // GTK may be built without X11, so nothing of it is linked.
    func find<Function>(_ name: String, _ type: Function.Type) -> Function? {
      dlsym(nil, name).map { unsafeBitCast($0, to: type) }
    }
    guard let gdk = gtk_widget_get_display(widget),
      String(cString: g_type_name_from_instance(gdk.raw.assumingMemoryBound(to: GTypeInstance.self)))
        == "GdkX11Display",
      let display = find("gdk_x11_display_get_xdisplay", Query.self)?(gdk),
      let root = find("XDefaultRootWindow", Query.self)?(display),
      let visual = find("XDefaultVisual", ScreenQuery.self)?(display, 0),
      let screen = find("cairo_xlib_surface_create", Create.self)?(display, root, visual, 1, 1)
    else { return nil }
    // The first has Cairo make a segment with room for whole frames, and the second lands in it.
    let frame: OpaquePointer? = cairo_surface_create_similar_image(screen, CAIRO_FORMAT_RGB24, width, height)
    image = cairo_surface_create_similar_image(screen, CAIRO_FORMAT_RGB24, 64, 64)
    cairo_surface_destroy(frame)
    cairo_surface_destroy(screen)
  }

  deinit { cairo_surface_destroy(image) }
}
