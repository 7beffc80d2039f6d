@_exported import CGTK
@_exported import MartletControls

/// Makes a GTK widget that shows a view, and that asks for the size which the view wants.
///
/// The widget is floating, as any new widget is, and the view goes when the widget is destroyed. From the first call on,
/// GLib's main loop also runs the main actor's tasks and Foundation's timers.
@MainActor @preconcurrency public func makeHostingWidget(@ViewBuilder rootView: () -> some View)
  -> UnsafeMutablePointer<GtkWidget>
{
  MainLoop.attach()
  var traits: WindowTraits = WindowTraits(size: .zero)
  (traits.isEmbedded, traits.platform) = (true, .macos)
  let graph: ViewGraph = ViewGraph(EmbeddedRoot(rootView()), traits: traits)
  let surface: GTKSurface = GTKSurface(graph)
  func sizes() -> [CGSize] {
    [graph.size(for: .unspecified), graph.size(for: ProposedViewSize(width: graph.traits.size.width, height: nil))]
  }
  var measured: [CGSize] = sizes()
  surface.picture.measure = { graph.size(for: $0) }
  surface.afterFrame = { [widget = surface.widget] in
    guard case let new = sizes(), new != measured else { return }
    measured = new
    // GTK may be in the middle of its layout.
    MainLoop.after(seconds: 0) { if surface.isOpen { gtk_widget_queue_resize(widget) } }
  }
  surface.picture.onDispose = {
    surface.close()
    graph.close()
    surface.afterFrame = {}
  }
  return surface.widget
}

/// Runs an action whenever a GObject emits a signal, for as long as the object lives.
@MainActor @preconcurrency public func connectSignal(
  _ name: String, of object: UnsafeMutableRawPointer, action: @escaping @MainActor () -> Void
) {
  Signal.observe(name, of: object) { _ in action() }
}
