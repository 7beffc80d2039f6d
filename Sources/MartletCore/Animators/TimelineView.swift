/// Makes its content again at each date of a schedule, while it is shown. Several views in it form a column.
public struct TimelineView<Schedule: TimelineSchedule, Content> {
  /// What the content is made from.
  public struct Context {
    /// The finest changes that are worth showing.
    public enum Cadence: Comparable, Hashable, Sendable {
      case live, seconds, minutes
    }

    /// The date of the schedule that caused this update.
    public let date: Date
    /// Always `live` on a desktop.
    public let cadence: Cadence = .live
  }

  fileprivate let schedule: Schedule
  fileprivate let content: (TimelineViewDefaultContext) -> Content
}

/// What the content of a `TimelineView` is made from.
public typealias TimelineViewDefaultContext = TimelineView<EveryMinuteTimelineSchedule, Never>.Context

extension TimelineView: View, PrimitiveView where Content: View {
  public typealias Body = Never

  /// Creates a view that follows a schedule.
  public init(_ schedule: Schedule, @ViewBuilder content: @escaping (TimelineViewDefaultContext) -> Content) {
    (self.schedule, self.content) = (schedule, content)
  }

  public static func _memberCount(content: Int?) -> Int? { 1 }

  func makeNode(_ context: NodeContext) -> TimelineNode<Schedule, Content> { TimelineNode(self, context) }
  func update(node: TimelineNode<Schedule, Content>) { node.setView(self) }
}

final class TimelineNode<Schedule: TimelineSchedule, Content: View>: WatchingNode {
  private var view: TimelineView<Schedule, Content>
  private var date: Date = .distantPast
  private var upcoming: (date: Date?, rest: Schedule.Entries.Iterator)?
  private var timer: FrameTimer?

  /// How many dates it goes through to catch up, before it asks the schedule to start from the present.
  private static var catchUpLimit: Int { 1000 }

  init(_ view: TimelineView<Schedule, Content>, _ context: NodeContext) {
    self.view = view
    super.init(context)
    update()
  }

  func setView(_ new: TimelineView<Schedule, Content>) {
    if !isSameValue(view.schedule, new.schedule) { upcoming = nil }
    view = new
    update()
  }

  override func update() {
    let now: Date = graph.clock.now()
    if (view.schedule as? AnimationTimelineSchedule)?.followsFrames == true {
      (date, upcoming) = (now, nil)
      timer =
        timer
        ?? FrameTimer(for: self, span: .endless) { [unowned self] _ in
          if graph.clock.now() != date { setNeedsUpdate() }
          return true
        }
    } else {
      timer.take()?.cancel()
      if upcoming == nil || !catchUp(to: now, limit: Self.catchUpLimit) {
        var entries: Schedule.Entries.Iterator = view.schedule.entries(from: now, mode: .normal).makeIterator()
        (date, upcoming) = (now, (entries.next(), entries))
        // A schedule that never reaches the present is given up.
        if !catchUp(to: now, limit: Self.catchUpLimit * 1000) { upcoming?.date = nil }
      }
    }
    graph.clock.wake(self, at: upcoming?.date)
    let content: Content = observe(TypePlan.of(TimelineView<Schedule, Content>.self)) {
      view.content(TimelineViewDefaultContext(date: date))
    }
    setWatchedContent(VStack { content })
  }

  private func catchUp(to now: Date, limit: Int) -> Bool {
    for _ in 0..<limit {
      guard let next = upcoming?.date, next <= now + Clock.tolerance else { return true }
      let following: Date? = upcoming?.rest.next()
      date = next
      upcoming?.date = following
    }
    return false
  }

  override func memberPresenceChanged(from old: Presence, to new: Presence) {
    if new == .shown, old == .hidden || upcoming?.date.map({ $0 <= graph.clock.now() + Clock.tolerance }) == true {
      setNeedsUpdate()
    }
  }

  override func lifeChanged() { if life == .destroyed { graph.clock.wake(self, at: nil) } }
}
