import CGTK
import MartletCore
import MartletSupport

typealias Widget = UnsafeMutablePointer<GtkWidget>

extension Widget {
  /// Registers a kind of widget that draws its children, and leaves them where they are put.
  static func containerType(named name: String) -> GType {
    g_type_register_static_simple(
      gtk_widget_get_type(), name, guint(MemoryLayout<GtkWidgetClass>.size), nil, guint(MemoryLayout<GtkWidget>.size),
      nil, GTypeFlags(0))
  }

  var children: [Widget] {
    gtk_widget_get_first_child(self).map { Array(sequence(first: $0, next: gtk_widget_get_next_sibling)) } ?? []
  }

  func measure(_ orientation: GtkOrientation, for other: Int32 = -1) -> (minimum: Int32, natural: Int32) {
    var (minimum, natural): (Int32, Int32) = (0, 0)
    gtk_widget_measure(self, orientation, other, &minimum, &natural, nil, nil)
    return (minimum, natural)
  }

  /// GTK allows no less than the widget's least size.
  func allocate(_ bounds: Bounds) {
    var area: GdkRectangle = GdkRectangle(bounds)
    area.width = Swift.max(area.width, measure(GTK_ORIENTATION_HORIZONTAL).minimum)
    area.height = Swift.max(area.height, measure(GTK_ORIENTATION_VERTICAL, for: area.width).minimum)
    gtk_widget_size_allocate(self, &area, -1)
  }
}

extension GdkRectangle {
  init(_ bounds: Bounds) {
    func whole(_ value: CGFloat) -> Int32 { value.isNaN ? 0 : Int32(value.clamped(-1e8, 1e8).rounded()) }
    self.init(
      x: whole(bounds.minX), y: whole(bounds.minY), width: max(0, whole(bounds.maxX) - whole(bounds.minX)),
      height: max(0, whole(bounds.maxY) - whole(bounds.minY)))
  }
}

extension Bitmap {
  /// The caller owns it, and the pixels must not change afterwards.
  func texture() -> OpaquePointer {
    let bytes: OpaquePointer = g_bytes_new_with_free_func(
      pixels.baseAddress, gsize(byteCount), { $0.map { Unmanaged<Bitmap>.fromOpaque($0).release() } ?? () },
      Unmanaged.passRetained(self).toOpaque())
    defer { g_bytes_unref(bytes) }
    let format: GdkMemoryFormat =
      1.littleEndian == 1 ? GDK_MEMORY_B8G8R8A8_PREMULTIPLIED : GDK_MEMORY_A8R8G8B8_PREMULTIPLIED
    return gdk_memory_texture_new(Int32(width), Int32(height), format, bytes, gsize(width * 4))
  }
}
