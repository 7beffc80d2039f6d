/// Something that the frame clock drives.
@MainActor protocol Ticking: AnyObject {
  var isEndless: Bool { get }
  var isShown: Bool { get }
  /// Sets the start of what was added since the last frame.
  func start(at time: TimeInterval)
  /// Returns whether it is still running.
  func advance(to time: TimeInterval) -> Bool
}

/// A value that jumps to each new target, and has a presented value that follows it.
@MainActor struct Animated<Value: VectorArithmetic> {
  private(set) var target: Value
  private var animator: Animator<Value>?

  init(_ target: Value) { self.target = target }

  var isAnimating: Bool { animator?.isRunning ?? false }

  /// The value to draw now.
  var value: Value { if let animator, animator.isRunning { target + animator.displacement } else { target } }

  /// Moves to a new target, with the animation that applies to `node`, unless the node has only just been made.
  mutating func set(_ new: Value, in node: Node) {
    guard new != target else { return }
    set(new, in: node, animation: (node as? LayoutNode)?.isSettled ?? true ? node.transaction.animation : nil)
  }

  mutating func set(_ new: Value, in node: Node, animation: Animation?) {
    let change: Value = target - new
    target = new
    guard let animation, change.magnitudeSquared.isFinite else { return animator?.stop() ?? () }
    animator = animator ?? Animator()
    animator?.add(change, with: animation, in: node)
  }
}

/// How far a presented value is from its target. Each change adds a displacement that dies away, so an interrupted
/// animation carries on smoothly.
@MainActor final class Animator<Value: VectorArithmetic>: Ticking {
  private struct Part {
    let displacement: Value
    /// The speed that a spring took over from those it replaced.
    var velocity: Value?
    let animation: Animation
    var start: TimeInterval?
    var elapsed: TimeInterval = 0

    func value(at time: TimeInterval) -> Value {
      let own: Value = displacement.scaled(by: 1 - animation.progress(at: time))
      guard let velocity, let spring = animation.mergingSpring else { return own }
      return own + velocity.scaled(by: spring.responseToVelocity(at: time))
    }
  }

  private var parts: [Part] = []
  /// Set while the graph's clock drives this animator.
  private var node: Node?
  private(set) var displacement: Value = .zero

  var isRunning: Bool { !parts.isEmpty }
  var isEndless: Bool { parts.contains { $0.animation.duration == .infinity } }
  var isShown: Bool {
    node.map { $0.life != .destroyed && $0.memberCount > 0 && $0.member(at: 0).presence == .shown } ?? false
  }

  func add(_ change: Value, with animation: Animation, in node: Node) {
    displacement += change
    if isRunning, animation.mergingSpring != nil || isEndless {
      let step: TimeInterval = 1e-4
      let velocity: Value = parts.reduce(.zero) { $0 + $1.value(at: $1.elapsed + step) - $1.value(at: $1.elapsed) }
      parts = [Part(displacement: displacement, velocity: velocity.scaled(by: 1 / step), animation: animation)]
    } else {
      parts.append(Part(displacement: change, animation: animation))
    }
    guard self.node == nil else { return }
    self.node = node
    node.graph.animators.append(self)
    node.graph.requestFrame()
  }

  func stop() { (parts, displacement) = ([], .zero) }

  func start(at time: TimeInterval) {
    for index in parts.indices where parts[index].start == nil { parts[index].start = time }
  }

  func advance(to time: TimeInterval) -> Bool {
    guard let node else { return false }
    if node.life == .destroyed { stop() }
    start(at: time)
    for index in parts.indices { parts[index].elapsed = time - (parts[index].start ?? time) }
    parts.removeAll { !($0.elapsed < $0.animation.duration) }
    displacement = parts.reduce(.zero) { $0 + $1.value(at: $1.elapsed) }
    let isRunning: Bool = isRunning
    if !isRunning { self.node = nil }
    if node.life != .destroyed { node.animationAdvanced() }
    return isRunning
  }
}
