/// Animates its content from each phase to the next.
public struct PhaseAnimator<Phase: Equatable, Content: View>: View, PrimitiveView {
  public typealias Body = Never
  private let phases: [Phase]
  /// Nil if it never stops.
  private let trigger: Trigger?
  private let content: (Phase) -> Content
  private let animation: (Phase) -> Animation?

  /// Creates an animator that goes round its phases for as long as it is shown.
  public init(
    _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) {
    (self.phases, trigger, self.content, self.animation) = (Array(phases), nil, content, animation)
  }

  /// Creates an animator that goes once round its phases, and back to the first, when a value changes.
  public init(
    _ phases: some Sequence<Phase>, trigger: some Equatable, @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) {
    (self.phases, self.trigger, self.content, self.animation) = (Array(phases), Trigger(trigger), content, animation)
  }

  final class ViewNode: PassthroughNode {
    private var view: PhaseAnimator
    private var index: Int = 0
    private var timer: FrameTimer?

    init(_ view: PhaseAnimator, _ context: NodeContext) {
      self.view = view
      super.init(context)
      setView(view)
    }

    func setView(_ new: PhaseAnimator) {
      let isTriggered: Bool = new.trigger != view.trigger
      if new.phases != view.phases, index >= new.phases.count { index = 0 }
      view = new
      update()
      if isTriggered {
        go(to: 1)
      } else if new.trigger == nil, new.phases.count > 1, timer?.isRunning != true {
        timer = FrameTimer(for: self, span: .cyclic) { [unowned self] _ in
          go(to: index + 1)
          return false
        }
      }
    }

    override func update() {
      setContent(observe(TypePlan.of(PhaseAnimator.self)) { view.phases.dropFirst(index).first.map(view.content) })
    }

    private func go(to next: Int) {
      timer?.cancel()
      guard view.phases.count > 1 else { return }
      let (next, isCyclic): (Int, Bool) = (next % view.phases.count, view.trigger == nil)
      var transaction: Transaction = Transaction(animation: view.animation(view.phases[next]))
      transaction.isCyclic = isCyclic
      Scheduler.followUp(in: graph, with: transaction) { [self] in
        index = next
        setNeedsUpdate()
      }
      guard isCyclic || next != 0 else { return }
      var context: AnimationContext<Double> = AnimationContext(environment: environment)
      timer = FrameTimer(for: self, span: isCyclic ? .cyclic : .finite) { [unowned self] elapsed in
        let isOver: Bool =
          transaction.animation?.animate(value: 1, time: elapsed + 1e-9, context: &context) == nil
          || context.isLogicallyComplete
        if isOver, elapsed > 0 { go(to: next + 1) }
        return true
      }
    }
  }

  func makeNode(_ context: NodeContext) -> ViewNode { ViewNode(self, context) }
  func update(node: ViewNode) { node.setView(self) }
}

/// A value of any type, whose changes set something off.
struct Trigger: Equatable, @unchecked Sendable {
  private let value: any Equatable

  init(_ value: some Equatable) { self.value = value }

  static func == (a: Trigger, b: Trigger) -> Bool {
    // A value that is not equal to itself, such as NaN, has not changed either.
    func equals<Value: Equatable>(_ first: Value) -> Bool {
      (b.value as? Value).map { $0 == first || ($0 != $0 && first != first) } ?? false
    }
    return equals(a.value)
  }
}

extension View {
  /// Goes round some phases for as long as the view is shown, and animates the modifiers that each one gives it.
  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) -> some View {
    let view: PlaceholderContentView<Self> = PlaceholderContentView(view: AnyView(self))
    return PhaseAnimator(phases, content: { content(view, $0) }, animation: animation)
  }

  /// Goes once round some phases when a value changes, and animates the modifiers that each one gives the view.
  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>, trigger: some Equatable,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) -> some View {
    let view: PlaceholderContentView<Self> = PlaceholderContentView(view: AnyView(self))
    return PhaseAnimator(phases, trigger: trigger, content: { content(view, $0) }, animation: animation)
  }
}
