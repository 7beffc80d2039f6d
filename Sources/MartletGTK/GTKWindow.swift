import CGTK
import MartletControls

/// One of an app's windows: its size, title, icon and phase. A surface shows what is in it.
@MainActor final class GTKWindow {
  private let model: AppWindow
  private let appName: String
  private let window: Widget = WidgetTheme.plainWindow()
  private let surface: GTKSurface
  private var title: String?
  private var limits: (minimum: CGSize, isFixed: Bool)?

  init(_ model: AppWindow, appName: String, onClose: @escaping () -> Void) {
    (self.model, self.appName, surface) = (model, appName, GTKSurface(model.graph))
    let size: CGSize = Self.fittingMonitor(model.preferredSize ?? model.graph.traits.size)
    gtk_window_set_default_size(window.cast(), Int32(size.width), Int32(size.height))
    // The picture covers all of it, so GTK need not paint a ground first.
    gtk_widget_remove_css_class(window, "background")
    gtk_window_set_child(window.cast(), surface.widget)
    followContent()
    surface.afterFrame = { [weak self] in self?.followContent() }
    Signal.handle("close-request", of: window) { _ in
      onClose()
      return true
    }
    Signal.observe("notify::is-active", of: window) { [weak self] _ in self?.updatePhase() }
    Signal.observe("realize", of: window) { [weak self] _ in self?.didRealize() }
  }

  func present() {
    gtk_window_present(window.cast())
    if gtk_window_get_focus(window.cast()) == nil { gtk_widget_grab_focus(surface.widget) }
  }

  /// This may be asked for from one of the window's own handlers, so it is destroyed later.
  func close() {
    surface.close()
    gtk_widget_set_visible(window, 0)
    MainLoop.after(seconds: 0) { [self] in gtk_window_destroy(window.cast()) }
  }

  private var toplevel: OpaquePointer? { gtk_native_get_surface(OpaquePointer(window)) }

  private func didRealize() {
    Signal.observe("notify::state", of: toplevel?.raw) { [weak self] _ in self?.updatePhase(onlyIfMinimizing: true) }
    // Decoding it is kept out of the launch.
    MainLoop.after(seconds: 0.2) { [weak self] in self?.setIcon() }
  }

  private func updatePhase(onlyIfMinimizing: Bool = false) {
    guard surface.isOpen, let toplevel else { return }
    let isMinimized: Bool = gdk_toplevel_get_state(toplevel).rawValue & GDK_TOPLEVEL_STATE_MINIMIZED.rawValue != 0
    guard !onlyIfMinimizing || isMinimized != (model.phase == .background) else { return }
    model.setPhase(isMinimized ? .background : gtk_window_is_active(window.cast()) != 0 ? .active : .inactive)
  }

  private func setIcon() {
    guard surface.isOpen, let toplevel, let icon = Image.appIcon(side: 128) else { return }
    let texture: OpaquePointer = icon.texture()
    let list: UnsafeMutablePointer<GList>? = g_list_append(nil, texture.raw)
    gdk_toplevel_set_icon_list(toplevel, list)
    g_list_free(list)
    g_object_unref(texture.raw)
  }

  private func followContent() {
    if case let new = model.title ?? appName, new != title {
      title = new
      gtk_window_set_title(window.cast(), new)
    }
    guard limits.map({ $0 != model.limits }) ?? true else { return }
    limits = model.limits
    let (minimum, floor): (CGSize, CGFloat) = (
      Self.fittingMonitor(model.limits.minimum), model.limits.isFixed ? 1 : 100
    )
    gtk_widget_set_size_request(surface.widget, Int32(max(minimum.width, floor)), Int32(max(minimum.height, floor)))
    gtk_window_set_resizable(window.cast(), model.limits.isFixed ? 0 : 1)
    if model.limits.isFixed { gtk_window_set_default_size(window.cast(), Int32(minimum.width), Int32(minimum.height)) }
  }

  private static func fittingMonitor(_ size: CGSize) -> CGSize {
    var area: GdkRectangle = GdkRectangle(x: 0, y: 0, width: 8192, height: 8192)
    if let monitor = g_list_model_get_item(gdk_display_get_monitors(gdk_display_get_default()), 0) {
      gdk_monitor_get_geometry(OpaquePointer(monitor), &area)
      g_object_unref(monitor)
    }
    return CGSize(
      width: min(max(1, size.width), CGFloat(area.width)), height: min(max(1, size.height), CGFloat(area.height) * 0.9))
  }
}
