/// Makes its content again on each frame, from a value that follows keyframes.
public struct KeyframeAnimator<Value, KeyframePath: Keyframes, Content: View>: View, PrimitiveView
where KeyframePath.Value == Value {
  public typealias Body = Never
  private enum Playback: Equatable {
    case repeating(Bool)
    case once(Trigger)
  }

  private let initialValue: Value
  private let playback: Playback
  private let content: (Value) -> Content
  private let keyframes: (Value) -> KeyframePath

  /// Creates an animator that plays when a value changes, from wherever it has got to, and stays at the end.
  public init(
    initialValue: Value, trigger: some Equatable, @ViewBuilder content: @escaping (Value) -> Content,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
  ) {
    (self.initialValue, playback, self.content, self.keyframes) = (
      initialValue, .once(Trigger(trigger)), content, keyframes
    )
  }

  /// Creates an animator that plays over and over, or else stays at the start.
  public init(
    initialValue: Value, repeating: Bool = true, @ViewBuilder content: @escaping (Value) -> Content,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
  ) {
    (self.initialValue, playback, self.content, self.keyframes) = (
      initialValue, .repeating(repeating), content, keyframes
    )
  }

  final class ViewNode: PassthroughNode {
    private var view: KeyframeAnimator
    private var timeline: KeyframeTimeline<Value>?
    private var time: TimeInterval = 0
    private var timer: FrameTimer?

    init(_ view: KeyframeAnimator, _ context: NodeContext) {
      self.view = view
      super.init(context)
      if case .repeating = view.playback { play() }
      update()
    }

    func setView(_ new: KeyframeAnimator) {
      let old: Playback = exchange(&view, with: new).playback
      if old != new.playback {
        play()
      } else if case .repeating = old {
        timeline = KeyframeTimeline(initialValue: new.initialValue) { new.keyframes(new.initialValue) }
      }
      update()
    }

    private var value: Value { timeline?.value(time: time) ?? view.initialValue }

    override func update() { setContent(observe(TypePlan.of(KeyframeAnimator.self)) { view.content(value) }) }

    private func play() {
      let repeats: Bool? = if case .repeating(let repeats) = view.playback { repeats } else { nil }
      let start: Value = repeats == nil ? value : view.initialValue
      let earlier: Value? =
        repeats == nil && timer?.isRunning == true ? timeline?.value(time: time - KeyframeTimeline<Value>.instant) : nil
      (timeline, time) = (KeyframeTimeline(view.keyframes(start), from: start, after: earlier), 0)
      timer?.cancel()
      guard repeats != false else { return }
      timer = FrameTimer(for: self, span: repeats == nil ? .finite : .endless) { [unowned self] elapsed in
        let duration: TimeInterval = timeline?.duration ?? 0
        time = repeats == nil || duration == 0 ? elapsed : elapsed.truncatingRemainder(dividingBy: duration)
        setNeedsUpdate()
        return time < duration
      }
    }
  }

  func makeNode(_ context: NodeContext) -> ViewNode { ViewNode(self, context) }
  func update(node: ViewNode) { node.setView(self) }
}

extension View {
  /// Plays keyframes when a value changes, and gives the view modifiers from their value on each frame.
  public func keyframeAnimator<Value>(
    initialValue: Value, trigger: some Equatable,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
  ) -> some View {
    let view: PlaceholderContentView<Self> = PlaceholderContentView(view: AnyView(self))
    return KeyframeAnimator(
      initialValue: initialValue, trigger: trigger, content: { content(view, $0) }, keyframes: keyframes)
  }

  /// Plays keyframes over and over, and gives the view modifiers from their value on each frame.
  public func keyframeAnimator<Value>(
    initialValue: Value, repeating: Bool = true,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
  ) -> some View {
    let view: PlaceholderContentView<Self> = PlaceholderContentView(view: AnyView(self))
    return KeyframeAnimator(
      initialValue: initialValue, repeating: repeating, content: { content(view, $0) }, keyframes: keyframes)
  }
}
