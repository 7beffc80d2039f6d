final class GestureNode: WrapperNode, PlainWrapper, Responder {
  enum Priority {
    case high, normal, simultaneous
  }

  var priority: Priority = .normal
  /// Nil while the gesture is switched off.
  var recognize: ((_GestureContext) -> _GesturePhase<Void>)?

  override func destroy() {
    graph.clock.wake(self, at: nil)
    super.destroy()
  }
}

private struct GestureModifier<Recognized: Gesture>: WrappingModifier {
  let gesture: Recognized
  let priority: GestureNode.Priority
  let isEnabled: Bool

  func update(_ node: GestureNode) {
    (node.priority, node.recognize) = (priority, isEnabled ? { $0.run(gesture).map { _ in } } : nil)
  }
}

private struct LongPressModifier: ViewModifier {
  let gesture: LongPressGesture
  let action: () -> Void
  let onPressingChanged: ((Bool) -> Void)?
  @GestureState private var isPressing: Bool = false

  func body(content: Content) -> some View {
    content.gesture(gesture.updating($isPressing) { _, state, _ in state = true }.onEnded { _ in action() })
      .onChange(of: isPressing) { onPressingChanged?(isPressing) }
  }
}

/// Which gestures are switched on: the one that is being attached, and those inside the view.
public struct GestureMask: OptionSet, Sendable {
  public let rawValue: UInt32
  public init(rawValue: UInt32) { self.rawValue = rawValue }
  /// Those of that name.
  public static let none: Self = [], gesture: Self = Self(rawValue: 1), subviews: Self = Self(rawValue: 2),
    all: Self = [.gesture, .subviews]
}

extension View {
  private func masked(_ mask: GestureMask) -> some View {
    modifier(SuppressionModifier(aspects: mask.contains(.subviews) ? [] : .responding))
  }

  /// Attaches a gesture, and may switch it or those inside the view off.
  public func gesture(_ gesture: some Gesture, including mask: GestureMask) -> some View {
    masked(mask).gesture(gesture, isEnabled: mask.contains(.gesture))
  }

  /// Attaches a gesture that goes first, and may switch it or those inside the view off.
  public func highPriorityGesture(_ gesture: some Gesture, including mask: GestureMask) -> some View {
    masked(mask).highPriorityGesture(gesture, isEnabled: mask.contains(.gesture))
  }

  /// Attaches a gesture that runs alongside others, and may switch it or those inside the view off.
  public func simultaneousGesture(_ gesture: some Gesture, including mask: GestureMask) -> some View {
    masked(mask).simultaneousGesture(gesture, isEnabled: mask.contains(.gesture))
  }

  /// Runs an action when a press has been held for long enough, and says whether one is down.
  @_disfavoredOverload public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)?,
    perform action: @escaping () -> Void
  ) -> some View {
    onLongPressGesture(
      minimumDuration: minimumDuration, maximumDistance: maximumDistance, perform: action, onPressingChanged: pressing)
  }

  /// Attaches a gesture, which yields to those inside the view.
  public func gesture(_ gesture: some Gesture, isEnabled: Bool = true) -> some View {
    modifier(GestureModifier(gesture: gesture, priority: .normal, isEnabled: isEnabled))
  }

  /// Attaches a gesture, which goes before those inside the view.
  public func highPriorityGesture(_ gesture: some Gesture, isEnabled: Bool = true) -> some View {
    modifier(GestureModifier(gesture: gesture, priority: .high, isEnabled: isEnabled))
  }

  /// Attaches a gesture, which runs alongside any others.
  public func simultaneousGesture(_ gesture: some Gesture, isEnabled: Bool = true) -> some View {
    modifier(GestureModifier(gesture: gesture, priority: .simultaneous, isEnabled: isEnabled))
  }

  /// Runs an action when a press on the view has been held still for long enough.
  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
    onPressingChanged: ((Bool) -> Void)? = nil
  ) -> some View {
    modifier(
      LongPressModifier(
        gesture: LongPressGesture(minimumDuration: minimumDuration, maximumDistance: maximumDistance), action: action,
        onPressingChanged: onPressingChanged))
  }
}
