import CGTK
import MartletCore

/// Drags that cross the edge of a window.
@MainActor enum Drags {
  /// What this app is dragging. Its own windows take that as it is.
  private static var outgoing: Cargo?

  /// Takes files, addresses and text from other apps, and anything from this one.
  static func makeTarget(for router: @escaping () -> InputRouter?) -> OpaquePointer {
    let target: OpaquePointer = gtk_drop_target_new(0, GDK_ACTION_COPY)
    var types: [GType] = [martlet_own_drag_type(), gdk_file_list_get_type(), martlet_string_type()]
    gtk_drop_target_set_gtypes(target, &types, gsize(types.count))
    gtk_drop_target_set_preload(target, 1)
    for name in ["enter", "motion"] {
      // Until the data has come, it may be anything.
      Signal.handle(name, of: target.raw) {
        gtk_drop_target_get_value(target) == nil || router()?.drag(cargo(of: target), to: $0.point(0)) == true
      }
    }
    Signal.observe("leave", of: target.raw) { _ in router()?.drag([], to: nil) }
    Signal.handle("drop", of: target.raw) { router()?.drop(cargo(of: target), at: $0.point(1)) ?? false }
    return target
  }

  private static func cargo(of target: OpaquePointer) -> [Cargo] {
    guard let value = gtk_drop_target_get_value(target) else { return [] }
    if value.pointee.g_type == martlet_own_drag_type() { return outgoing.map { [$0] } ?? [] }
    if value.pointee.g_type == martlet_string_type() {
      return g_value_get_string(value).map { [Cargo(String(cString: $0))] } ?? []
    }
    guard let files = g_value_get_boxed(value)?.assumingMemoryBound(to: GSList.self) else { return [] }
    return sequence(first: files) { $0.pointee.next }.compactMap { URL(gioFile: $0.pointee.data) }.map { Cargo($0) }
  }

  static func begin(_ cargo: Cargo, from widget: Widget, endPress: () -> Void) async {
    g_object_ref(widget)
    defer { g_object_unref(widget) }
    var providers: [UnsafeMutablePointer<GdkContentProvider>?] = [martlet_own_drag_provider()]
    // A file goes by its address alone.
    for form in cargo.forms where !(cargo.value is URL) || form.type == .url {
      guard let type = form.type.preferredMIMEType,
        let data = try? await form.load() + (form.type == .url ? Array("\r\n".utf8) : [])
      else { continue }
      let bytes: OpaquePointer = data.withUnsafeBytes { g_bytes_new($0.baseAddress, gsize($0.count)) }
      providers.append(gdk_content_provider_new_for_bytes(type, bytes))
      g_bytes_unref(bytes)
    }
    let content: UnsafeMutablePointer<GdkContentProvider> = gdk_content_provider_new_union(
      &providers, gsize(providers.count))
    defer { g_object_unref(content) }
    endPress()
    let pointer: OpaquePointer? = gdk_seat_get_pointer(gdk_display_get_default_seat(gtk_widget_get_display(widget)))
    guard let native = gtk_widget_get_native(widget),
      let drag = gdk_drag_begin(gtk_native_get_surface(native), pointer, content, GDK_ACTION_COPY, 0, 0)
    else { return }
    outgoing = cargo
    gtk_drag_icon_get_for_drag(drag)
    for name in ["dnd-finished", "cancel"] {
      Signal.observe(name, of: drag.raw) { _ in
        outgoing = nil
        gdk_drag_drop_done(drag, name == "cancel" ? 0 : 1)
        g_object_unref(drag.raw)
      }
    }
  }
}
