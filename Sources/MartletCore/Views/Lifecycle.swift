/// A node that watches all the members of its content as one.
class WatchingNode: PassthroughNode {
  func memberPresenceChanged(from old: Presence, to new: Presence) {}
  func preferencesChanged(_ keys: PreferenceMask) {}

  final func setWatchedContent(_ view: some View) { setContent(view.modifier(WatchModifier(watcher: self))) }
}

private struct WatchModifier: WrappingModifier {
  unowned let watcher: WatchingNode

  final class Wrapper: WrapperNode {
    var watcher: WatchingNode?

    override func presenceChanged(from old: Presence) { watcher?.memberPresenceChanged(from: old, to: presence) }
    override func preferencesChanged(_ keys: PreferenceMask) { watcher?.preferencesChanged(keys) }

    override func destroy() {
      super.destroy()
      watcher = nil
    }
  }

  func makeNode(wrapping child: LayoutNode, _ context: NodeContext) -> Wrapper {
    let wrapper: Wrapper = Wrapper(wrapping: child, context)
    wrapper.watcher = watcher
    return wrapper
  }

  func update(_ node: Wrapper) {}
}

/// Has appeared while any member is shown. Coming and going within one update counts for nothing.
private class AppearanceNode: WatchingNode {
  private var shownCount: Int = 0
  private(set) var hasAppeared: Bool = false
  var onAppear: (() -> Void)?
  var onDisappear: (() -> Void)?

  func appear() { onAppear?() }
  func disappear() { onDisappear?() }

  override func memberPresenceChanged(from old: Presence, to new: Presence) {
    guard (old == .shown) != (new == .shown) else { return }
    shownCount += new == .shown ? 1 : -1
    let isShown: Bool = shownCount > 0
    Scheduler.schedule(isShown ? .appear : .disappear) { [self] in
      guard isShown == (shownCount > 0), isShown != hasAppeared else { return }
      hasAppeared = isShown
      if isShown { appear() } else { disappear() }
    }
  }
}

private struct AppearanceModifier: ScopingModifier {
  var onAppear: (() -> Void)?
  var onDisappear: (() -> Void)?

  func makeNode(_ context: NodeContext) -> AppearanceNode { AppearanceNode(context) }

  func update(_ node: AppearanceNode, content: some View) {
    (node.onAppear, node.onDisappear) = (onAppear, onDisappear)
    node.setWatchedContent(content)
  }
}

private struct TaskModifier<ID: Equatable>: ScopingModifier {
  let id: ID
  let priority: TaskPriority
  let action: @isolated(any) @Sendable () async -> Void

  final class Owner: AppearanceNode {
    var modifier: TaskModifier?
    var startedID: ID?
    private var task: Task<Void, Never>?

    override func appear() {
      guard let modifier else { return }
      task?.cancel()
      let (graph, started): (ViewGraph, Task<Void, Never>) = (
        graph, Task.immediate(priority: modifier.priority, operation: modifier.action)
      )
      (task, startedID) = (started, modifier.id)
      graph.runningTasks.insert(started)
      Task.immediate { [weak graph] in
        await started.value
        graph?.runningTasks.remove(started)
      }
    }

    override func disappear() {
      task?.cancel()
      task = nil
    }
  }

  func makeNode(_ context: NodeContext) -> Owner { Owner(context) }

  func update(_ node: Owner, content: some View) {
    node.modifier = self
    node.setWatchedContent(content)
    guard node.hasAppeared, node.startedID != id else { return }
    Scheduler.schedule(.appear) {
      if node.hasAppeared, node.life == .alive, node.startedID != node.modifier?.id { node.appear() }
    }
  }
}

private struct ChangeModifier<Value: Equatable>: ScopingModifier {
  let value: Value
  let action: (Value, Value) -> Void

  final class Owner: PassthroughNode {
    var modifier: ChangeModifier
    /// The value when the action last ran, so that several changes in one update are seen as one.
    var seen: Value

    init(_ modifier: ChangeModifier, _ context: NodeContext) {
      (self.modifier, seen) = (modifier, modifier.value)
      super.init(context)
    }

    func runIfChanged() {
      let old: Value = seen
      seen = modifier.value
      if old != seen, life == .alive { modifier.action(old, seen) }
    }
  }

  func makeNode(_ context: NodeContext) -> Owner { Owner(self, context) }

  func update(_ node: Owner, content: some View) {
    let isFirst: Bool = node.content == nil
    // A value that is not equal to itself, such as NaN, has not changed either.
    let hasChanged: Bool = !isFirst && node.modifier.value != value && (value == value || node.seen == node.seen)
    node.modifier = self
    node.setContent(content)
    if hasChanged { Scheduler.schedule(.change, node.runIfChanged) }
  }
}

extension View {
  /// Runs an action when the view appears, before its first frame is drawn.
  public func onAppear(perform action: (() -> Void)? = nil) -> some View {
    modifier(AppearanceModifier(onAppear: action))
  }

  /// Runs an action once the view has gone, after any removal transition.
  public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
    modifier(AppearanceModifier(onDisappear: action))
  }

  /// Starts a task when the view appears, and cancels it when the view disappears.
  public func task(
    priority: TaskPriority = .userInitiated,
    @_inheritActorContext _ action: @escaping @isolated(any) @Sendable () async -> Void
  ) -> some View {
    modifier(TaskModifier(id: true, priority: priority, action: action))
  }

  /// Starts a task when the view appears, and cancels it and starts another whenever `value` changes.
  public func task<T: Equatable>(
    id value: T, priority: TaskPriority = .userInitiated,
    @_inheritActorContext _ action: @escaping @isolated(any) @Sendable () async -> Void
  ) -> some View {
    modifier(TaskModifier(id: value, priority: priority, action: action))
  }

  /// Runs an action with the old and new values when a value changes and, if `initial`, when the view appears.
  public func onChange<V: Equatable>(
    of value: V, initial: Bool = false, _ action: @escaping (_ oldValue: V, _ newValue: V) -> Void
  ) -> some View {
    modifier(ChangeModifier(value: value, action: action)).onAppear(perform: initial ? { action(value, value) } : nil)
  }

  /// Runs an action when a value changes and, if `initial`, when the view appears.
  public func onChange<V: Equatable>(of value: V, initial: Bool = false, _ action: @escaping () -> Void) -> some View {
    onChange(of: value, initial: initial) { _, _ in action() }
  }

  /// Runs an action with the new value when a value changes.
  @_disfavoredOverload public func onChange<V: Equatable>(
    of value: V, perform action: @escaping (_ newValue: V) -> Void
  ) -> some View {
    modifier(ChangeModifier(value: value) { action($1) })
  }
}
