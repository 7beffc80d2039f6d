import CGTK
import MartletCore

/// Shows a view graph in a GTK window. It asks the frame clock for a frame only when something has changed.
@MainActor final class GTKWindow: MartletCore.Host {
  private(set) var isOpen: Bool = true
  /// Whether a change has come since the last frame. An animation that asks for its next frame does not count.
  private(set) var isAwaitingFrame: Bool = false

  private let graph: ViewGraph
  private let window: UnsafeMutablePointer<GtkWidget> = gtk_window_new()
  private let picture: PictureWidget = PictureWidget()
  private let input: GTKInput
  private let appearance: DesktopAppearance = DesktopAppearance()
  private var isFrameWanted: Bool = false
  /// A hidden window gets no frames, but its `onChange` actions and tasks must still run.
  private var fallbackTimer: guint?

  init(_ graph: ViewGraph, title: String) {
    self.graph = graph
    input = GTKInput(widget: picture.widget, router: graph.input)
    graph.host = self
    graph.traits.colorScheme = appearance.colorScheme
    appearance.onChange = { graph.traits.colorScheme = $0 }
    graph.update()

    let size: CGSize = Self.fittingMonitor(graph.preference(DefaultWindowSizeKey.self) ?? graph.traits.size)
    gtk_window_set_default_size(window.cast(), Int32(size.width), Int32(size.height))
    gtk_window_set_title(window.cast(), graph.preference(WindowTitleKey.self)?.string(in: EnvironmentValues()) ?? title)
    gtk_window_set_child(window.cast(), picture.widget)
    gtk_widget_set_size_request(picture.widget, 100, 100)
    picture.onResize = { [unowned self] in drawFrame() }
    Signal.observe("notify::scale-factor", of: picture.widget) { [unowned self] _ in requestFrame() }
    Signal.observe("close-request", of: window) { [unowned self] _ in isOpen = false }
    gtk_window_present(window.cast())
    gtk_widget_grab_focus(picture.widget)
    Signal.observe("update", of: gtk_widget_get_frame_clock(window)?.raw) { [unowned self] _ in
      if isFrameWanted { drawFrame() }
    }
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

  private func drawFrame() {
    guard isOpen, picture.allocatedSize.width > 0 else { return }
    (graph.traits.size, graph.traits.scale) = (picture.allocatedSize, picture.scale)
    isFrameWanted = false
    if let timer = fallbackTimer.take() { g_source_remove(timer) }
    let time: TimeInterval = Double(gdk_frame_clock_get_frame_time(gtk_widget_get_frame_clock(window))) / 1e6
    if let items = graph.frame(at: time) { picture.show(items) }
    input.refresh()
    isAwaitingFrame = false
  }

  func requestFrame() {
    guard isOpen else { return }
    if !isFrameWanted, let clock = gtk_widget_get_frame_clock(window) {
      gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_UPDATE)
    }
    (isFrameWanted, isAwaitingFrame) = (true, true)
    guard fallbackTimer == nil else { return }
    fallbackTimer = g_timeout_add(
      100,
      { data in
        guard let window = data.map({ Unmanaged<GTKWindow>.fromOpaque($0).takeUnretainedValue() }) else { return 0 }
        MainActor.assumeIsolated {
          window.graph.update()
          (window.fallbackTimer, window.isAwaitingFrame) = (nil, false)
        }
        return 0
      }, Unmanaged.passUnretained(self).toOpaque())
  }

  func copy(_ text: String) { gdk_clipboard_set_text(gtk_widget_get_clipboard(window), text) }

  func paste(_ receive: @escaping @MainActor (String) -> Void) {
    final class Receiver: Sendable {
      let receive: @MainActor (String) -> Void
      init(_ receive: @escaping @MainActor (String) -> Void) { self.receive = receive }
    }
    gdk_clipboard_read_text_async(
      gtk_widget_get_clipboard(window), nil,
      { clipboard, result, data in
        guard let receiver = data.map({ Unmanaged<Receiver>.fromOpaque($0).takeRetainedValue() }),
          let bytes = gdk_clipboard_read_text_finish(OpaquePointer(clipboard), result, nil)
        else { return }
        let text: String = String(cString: bytes)
        g_free(bytes)
        MainActor.assumeIsolated { receiver.receive(text) }
      }, Unmanaged.passRetained(Receiver(receive)).toOpaque())
  }
}
