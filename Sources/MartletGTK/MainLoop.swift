import CGTK
import Foundation

/// GLib's main loop, made to serve the main actor and Foundation's timers as well. It sleeps until one has work.
/// It drains the main queue through the unofficial calls that libdispatch exports for CoreFoundation.
@MainActor enum MainLoop {
  /// While `isAwaitingFrame`, the loop is about to come round again, so asking after timers can wait until then.
  static func run(while isRunning: () -> Bool, isAwaitingFrame: () -> Bool) {
    g_unix_fd_add(
      _dispatch_get_main_queue_handle_4CF(), G_IO_IN,
      { handle, _, _ in
        var count: eventfd_t = 0
        eventfd_read(handle, &count)
        _dispatch_main_queue_callback_4CF(nil)
        return 1
      }, nil)

    // A source that only wakes the loop.
    let functions: UnsafeMutablePointer<GSourceFuncs> = .allocate(capacity: 1)
    functions.initialize(to: GSourceFuncs())
    functions.pointee.dispatch = { _, _, _ in 1 }
    let alarm: UnsafeMutablePointer<GSource> = g_source_new(functions, guint(MemoryLayout<GSource>.size))
    g_source_attach(alarm, nil)

    while isRunning() {
      defer { g_main_context_iteration(nil, 1) }
      let due: gint64 = g_source_get_ready_time(alarm)
      if isAwaitingFrame(), due < 0 || due > g_get_monotonic_time() { continue }
      // This also fires the timers that are due.
      let wait: TimeInterval? = RunLoop.main.limitDate(forMode: .default)?.timeIntervalSinceNow
      g_source_set_ready_time(
        alarm, wait.flatMap { $0 < 1e9 ? g_get_monotonic_time() + gint64(max(0, $0) * 1e6) : nil } ?? -1)
    }
  }
}
