import CGTK
import MartletCore
import MartletSupport

/// Shows a view graph in a widget. It asks the frame clock for a frame only when something has changed.
@MainActor final class GTKSurface {
  private(set) var isOpen: Bool = true
  var afterFrame: () -> Void = {}
  let graph: ViewGraph
  let picture: PictureWidget
  private let input: GTKInput
  private let accessibility: AccessibleTree
  private var isFrameWanted: Bool = false
  /// A hidden window gets no frames, but its `onChange` actions and tasks must still run.
  private var fallbackTimer: guint?
  /// Set for the next change of live text.
  private var alarmTimer: guint?

  /// Microseconds that animations do not count, so that one which starts by building a page is seen from its start.
  private var stalls: gint64 = 0

  var widget: Widget { picture.widget }

  init(_ graph: ViewGraph) {
    (self.graph, picture) = (graph, PictureWidget(isEmbedded: graph.traits.isEmbedded))
    accessibility = AccessibleTree(graph: graph, parent: picture.widget)
    input = GTKInput(widget: picture.widget, graph: graph)
    (graph.host, graph.traits.isInteractive) = (self, true)
    Desktop.shared.follow(graph)
    picture.onResize = { [weak self] in self?.drawFrame() }
    Signal.observe("notify::scale-factor", of: widget) { [weak self] _ in self?.requestFrame() }
    Signal.observe("realize", of: widget) { [weak self] _ in
      Signal.observe("update", of: gtk_widget_get_frame_clock(self?.widget)?.raw) { [weak self] _ in
        if self?.isFrameWanted == true { self?.drawFrame() }
      }
    }
  }

  func close() {
    (isOpen, MainLoop.isAwaitingFrame) = (false, false)
    for timer in [fallbackTimer.take(), alarmTimer.take()].compactMap({ $0 }) { g_source_remove(timer) }
    accessibility.close()
    input.close()
  }

  private func drawFrame() {
    guard isOpen, picture.allocatedSize.width > 0, let clock = gtk_widget_get_frame_clock(widget) else { return }
    (graph.traits.size, graph.traits.scale) = (picture.allocatedSize, picture.scale)
    isFrameWanted = false
    if let timer = fallbackTimer.take() { g_source_remove(timer) }
    let (began, wasAtRest): (gint64, Bool) = (g_get_monotonic_time(), !graph.hasFiniteAnimations)
    let items: [DisplayItem]? = graph.frame(at: Double(gdk_frame_clock_get_frame_time(clock) - stalls) / 1e6)
    // The frame may have closed the window.
    guard isOpen else { return }
    if let items { picture.show(items, hasGuests: !graph.foreignWidgets.isEmpty) }
    if wasAtRest, graph.hasFiniteAnimations { stalls += max(0, g_get_monotonic_time() - began - 16_000) }
    for (widget, frame, visible) in graph.foreignWidgets {
      (widget as? GuestWidget)?.place(in: self.widget, at: frame, showing: visible)
    }
    input.refresh()
    accessibility.setNeedsUpdate()
    afterFrame()
    MainLoop.isAwaitingFrame = false
    if let timer = alarmTimer.take() { g_source_remove(timer) }
    guard let wait = graph.clock.nextAlarm?.timeIntervalSinceNow else { return }
    alarmTimer = MainLoop.after(seconds: wait) { [self] in
      alarmTimer = nil
      requestFrame()
    }
  }
}

extension GTKSurface: MartletCore.Host {
  func requestFrame() {
    guard isOpen else { return }
    if !isFrameWanted, let clock = gtk_widget_get_frame_clock(widget) {
      gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_UPDATE)
    }
    (isFrameWanted, MainLoop.isAwaitingFrame) = (true, true)
    guard fallbackTimer == nil else { return }
    fallbackTimer = MainLoop.after(seconds: 0.1) { [self] in
      graph.update()
      (fallbackTimer, MainLoop.isAwaitingFrame) = (nil, false)
      if isOpen { afterFrame() }
    }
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

  private func clipboard(_ pasteboard: Pasteboard) -> OpaquePointer? {
    pasteboard == .primary ? gtk_widget_get_primary_clipboard(widget) : gtk_widget_get_clipboard(widget)
  }

  func copy(_ text: String, to pasteboard: Pasteboard) { gdk_clipboard_set_text(clipboard(pasteboard), text) }

  func paste(from pasteboard: Pasteboard, _ receive: @escaping @MainActor (String) -> Void) {
    gdk_clipboard_read_text_async(
      clipboard(pasteboard), nil,
      { clipboard, result, data in
        guard let receiver = data.map({ Unmanaged<Callback<String>>.fromOpaque($0).takeRetainedValue() }),
          let bytes = gdk_clipboard_read_text_finish(OpaquePointer(clipboard), result, nil)
        else { return }
        let text: String = String(cString: bytes)
        g_free(bytes)
        MainActor.assumeIsolated { receiver.run(text) }
      }, Unmanaged.passRetained(Callback(receive)).toOpaque())
  }

  var clipboardText: String? {
    guard
      gdk_content_formats_contain_gtype(
        gdk_clipboard_get_formats(clipboard(.clipboard)), g_type_from_name("gchararray")) != 0
    else { return nil }
    var (text, isLate): (String?, Bool) = (nil, false)
    paste(from: .clipboard) { text = $0 }
    MainLoop.after(seconds: 1) { isLate = true }
    while text == nil, !isLate { g_main_context_iteration(nil, 1) }
    return text
  }

  var screenSize: CGSize? {
    guard let surface = gtk_widget_get_native(widget).flatMap(gtk_native_get_surface),
      let monitor = gdk_display_get_monitor_at_surface(gtk_widget_get_display(widget), surface)
    else { return nil }
    var area: GdkRectangle = GdkRectangle()
    gdk_monitor_get_geometry(monitor, &area)
    return CGSize(width: Int(area.width), height: Int(area.height))
  }

  func chooseFiles(_ request: FileRequest, _ receive: @escaping @MainActor ([URL]) -> Void) {
    FileChooser.show(request, over: widget, receive)
  }
  func continueDrag(of cargo: Cargo) {
    graph.run { [self] in await Drags.begin(cargo, from: widget) { graph.input.cancelPress() } }
  }
}
