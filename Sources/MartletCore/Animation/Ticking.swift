/// How long something animates.
enum Span: Comparable {
  case finite
  /// Without end, in rounds of which each starts when the last is over.
  case cyclic
  /// Without end, and known for any time.
  case endless
}

/// Something that the frame clock drives.
@MainActor protocol Ticking: AnyObject {
  var span: Span { get }
  var isShown: Bool { get }
  /// Sets the start of what was added since the last frame.
  func start(at time: TimeInterval)
  /// Returns whether it is still running.
  func advance(to time: TimeInterval) -> Bool
}

/// Calls a closure on each frame with the time since it began, until that returns false or its node is gone.
@MainActor final class FrameTimer: Ticking {
  var span: Span
  private var running: (node: Node, tick: (TimeInterval) -> Bool)?
  private var start: TimeInterval?

  init(for node: Node, span: Span, tick: @escaping (TimeInterval) -> Bool) {
    (self.span, running) = (span, (node, tick))
    node.graph.animators.append(self)
    node.graph.requestFrame()
  }

  var isRunning: Bool { running != nil }
  var isShown: Bool { running?.node.isShown ?? false }

  func cancel() { running = nil }

  func start(at time: TimeInterval) { start = start ?? time }

  func advance(to time: TimeInterval) -> Bool {
    start(at: time)
    guard let (node, tick) = running else { return false }
    // What has no end waits while nobody can see it.
    if node.life == .destroyed || ((span == .finite || isShown) && !tick(time - (start ?? time))) { cancel() }
    return isRunning
  }
}
