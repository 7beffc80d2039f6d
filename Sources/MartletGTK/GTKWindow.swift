import CGTK
import MartletCore
import MartletSupport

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
  /// Set for the next change of live text.
  private var alarmTimer: guint?

  init(_ graph: ViewGraph, title: String) {
    self.graph = graph
    input = GTKInput(widget: picture.widget, router: graph.input)
    graph.host = self
    (graph.traits.colorScheme, graph.traits.isInteractive) = (appearance.colorScheme, true)
    appearance.onChange = { graph.traits.colorScheme = $0 }
    graph.update()

    let size: CGSize = Self.fittingMonitor(graph.preference(DefaultWindowSizeKey.self) ?? graph.traits.size)
    gtk_window_set_default_size(window.cast(), Int32(size.width), Int32(size.height))
    gtk_window_set_title(window.cast(), graph.preference(WindowTitleKey.self)?.string(in: graph.environment) ?? title)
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
    if let timer = alarmTimer.take() { g_source_remove(timer) }
    guard let wait = graph.clock.nextAlarm?.timeIntervalSinceNow else { return }
    alarmTimer = after(seconds: wait) { [unowned self] in
      alarmTimer = nil
      requestFrame()
    }
  }

  private func after(seconds: TimeInterval, _ action: @escaping @MainActor () -> Void) -> guint {
    g_timeout_add_full(
      G_PRIORITY_DEFAULT, guint(min(max(0, seconds * 1000).rounded(.up), 1e9)),
      { data in
        guard let pending = data.map({ Unmanaged<Callback<Void>>.fromOpaque($0).takeUnretainedValue() }) else {
          return 0
        }
        MainActor.assumeIsolated { pending.run(()) }
        return 0
      }, Unmanaged.passRetained(Callback<Void> { action() }).toOpaque(),
      { data in data.map { Unmanaged<Callback<Void>>.fromOpaque($0).release() } ?? () })
  }

  func open(_ url: URL) -> Bool {
    if let scheme = url.scheme, !url.isFileURL {
      guard let app = g_app_info_get_default_for_uri_scheme(scheme) else {
        Diagnostics.report("the desktop has no app that opens \(scheme) addresses")
        return false
      }
      g_object_unref(app.raw)
    }
    g_app_info_launch_default_for_uri_async(url.absoluteString, nil, nil, nil, nil)
    return url.scheme != nil
  }

  func requestFrame() {
    guard isOpen else { return }
    if !isFrameWanted, let clock = gtk_widget_get_frame_clock(window) {
      gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_UPDATE)
    }
    (isFrameWanted, isAwaitingFrame) = (true, true)
    guard fallbackTimer == nil else { return }
    fallbackTimer = after(seconds: 0.1) { [unowned self] in
      graph.update()
      (fallbackTimer, isAwaitingFrame) = (nil, false)
    }
  }

  func copy(_ text: String) { gdk_clipboard_set_text(gtk_widget_get_clipboard(window), text) }

  func paste(_ receive: @escaping @MainActor (String) -> Void) {

    gdk_clipboard_read_text_async(
      gtk_widget_get_clipboard(window), nil,
      { clipboard, result, data in
        guard let receiver = data.map({ Unmanaged<Callback<String>>.fromOpaque($0).takeRetainedValue() }),
          let bytes = gdk_clipboard_read_text_finish(OpaquePointer(clipboard), result, nil)
        else { return }
        let text: String = String(cString: bytes)
        g_free(bytes)
        MainActor.assumeIsolated { receiver.run(text) }
      }, Unmanaged.passRetained(Callback(receive)).toOpaque())
  }
}

/// A closure that can pass through C as a pointer.
private final class Callback<Value>: Sendable {
  let run: @MainActor (Value) -> Void

  init(_ run: @escaping @MainActor (Value) -> Void) { self.run = run }
}
