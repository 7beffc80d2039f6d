/// Decides which of the gestures under a press gets it.
///
/// The first to be recognized wins, and the control and the other gestures are cancelled. Those of high priority are
/// asked first, and then the rest from the inside out. An outer one waits while the press could still be a tap on
/// something inside it. Simultaneous gestures take no part, and always run.
@MainActor final class GestureContest {
  private final class Entry {
    let node: GestureNode
    let context: _GestureContext
    var isOver: Bool = false

    @MainActor init(_ node: GestureNode, touch: Touch) {
      (self.node, context) = (node, _GestureContext(node: node, touch: touch))
    }
  }

  private let entries: [Entry]
  private let control: (any Responder)?
  private var touch: Touch
  private var winner: Entry?
  /// When it must be moved on, even if the pointer is still.
  private(set) var deadline: Date?

  /// How long a press that is still may be a tap.
  private static let tapDuration: TimeInterval = 0.35

  init?(under responders: [any Responder], control: (any Responder)?, touch: Touch) {
    let nodes: [GestureNode] = responders.compactMap { $0 as? GestureNode }.filter {
      $0.isEnabled && $0.recognize != nil
    }
    guard !nodes.isEmpty else { return nil }
    entries = (nodes.filter { $0.priority == .high }.reversed() + nodes.filter { $0.priority != .high }).map {
      Entry($0, touch: touch)
    }
    (self.control, self.touch) = (control, touch)
  }

  var isWon: Bool { winner != nil }

  /// Whether a gesture inside a scroll view could still take the press from it.
  func hasContender(in scrollView: ScrollNode) -> Bool {
    entries.contains { !$0.isOver && $0.node.priority != .simultaneous && !Self.encloses($0.node, scrollView) }
  }

  private static func encloses(_ node: GestureNode, _ inner: LayoutNode?) -> Bool {
    node.priority == .normal && inner?.ancestry.contains { $0 === node } == true
  }

  /// `scrollView` is the one that would scroll, were the press to go on as it has.
  func advance(
    to point: CGPoint, at now: Date, status: Touch.Status, scrollView: ScrollNode? = nil, pinch: Pinch? = nil
  ) {
    touch.move(to: point, at: now)
    (touch.status, touch.pinch, deadline) = (status, pinch ?? touch.pinch, nil)
    let tapEnd: Date = touch.startTime + Self.tapDuration
    let couldBeTap: Bool =
      touch.pinch == nil && touch.reach <= Touch.slop && (now + Clock.tolerance < tapEnd || status == .up)
    var isInnerUndecided: Bool = false
    for entry in entries where !entry.isOver {
      let competes: Bool = entry.node.priority != .simultaneous
      if competes, winner == nil, status != .cancelled {
        let isAroundControl: Bool = Self.encloses(entry.node, control)
        let waits: Bool = couldBeTap && (isInnerUndecided || isAroundControl)
        if waits, status == .down { wake(entry.node, at: tapEnd) }
        if waits || Self.encloses(entry.node, scrollView) || (isAroundControl && control?.keepsDrags == true) {
          continue
        }
      }
      let phase: _GesturePhase<Void> = run(entry, isCancelled: competes && winner != nil && winner !== entry)
      if competes, phase.isRecognized { winner = entry }
      if competes, !phase.isOver { isInnerUndecided = true }
    }
    if winner != nil || status != .down { cancelLosers() }
  }

  func cancelLosers() {
    for entry in entries where !entry.isOver && entry !== winner && entry.node.priority != .simultaneous {
      _ = run(entry, isCancelled: true)
    }
  }

  private func run(_ entry: Entry, isCancelled: Bool) -> _GesturePhase<Void> {
    (entry.context.touch, entry.context.deadline) = (touch, nil)
    if isCancelled || entry.node.life != .alive { entry.context.touch.status = .cancelled }
    let phase: _GesturePhase<Void> = entry.node.recognize?(entry.context) ?? .failed
    entry.isOver = phase.isOver
    if let date = entry.context.deadline { wake(entry.node, at: date) }
    return phase
  }

  private func wake(_ node: GestureNode, at date: Date) {
    deadline = min(deadline ?? date, date)
    node.graph.clock.wake(node, at: deadline)
    node.setNeedsDisplay()
  }
}
