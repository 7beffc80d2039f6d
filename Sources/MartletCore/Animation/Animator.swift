/// How far a presented value is from its target. Each change adds a displacement that dies away, so an interrupted
/// animation carries on smoothly.
@MainActor final class Animator<Value: VectorArithmetic>: Ticking {
  private struct Part {
    let animation: Animation
    var displacement: Value
    /// What is left of the displacement.
    var rest: Value
    /// Set for a spring that took over from other animations: its speed, and the response that it blends from.
    var momentum: (velocity: Value, response: Double)?
    /// Set for a custom animation.
    var context: AnimationContext<Value>?
    var completions: [AnimationCompletion] = []
    var span: Span = .finite
    var start: TimeInterval?
    var elapsed: TimeInterval = 0

    var velocity: Value {
      if let momentum { return momentum.velocity }
      let known: AnimationContext<Value> = context ?? AnimationContext(environment: EnvironmentValues(scope: nil))
      return animation.velocity(value: .zero - displacement, time: elapsed, context: known) ?? .zero
    }

    /// Returns whether it is still running.
    mutating func advance(to time: TimeInterval) -> Bool {
      let step: TimeInterval = time - (start ?? time) - elapsed
      elapsed = time - (start ?? time)
      guard elapsed < animation.duration else { return false }
      if var known = context.take() {
        defer { context = known }
        guard let made = animation.animate(value: .zero - displacement, time: elapsed, context: &known) else {
          return false
        }
        rest = displacement + made
      } else if var (velocity, response) = momentum, let (spring, blend) = animation.merging {
        response.interpolate(towards: spring.response, amount: elapsed < blend ? step / (blend - elapsed + step) : 1)
        Spring(response: response, dampingRatio: spring.dampingRatio).update(
          value: &rest, velocity: &velocity, target: .zero, deltaTime: step)
        momentum = (velocity, response)
      } else {
        rest = displacement.scaled(by: 1 - animation.progress(at: elapsed))
      }
      return true
    }

    @MainActor mutating func complete(isOver: Bool) {
      guard !completions.isEmpty,
        isOver || elapsed + 1e-9 >= animation.logicalDuration || context?.isLogicallyComplete == true
      else { return }
      let due: Int = completions.partition { isOver || $0.criteria == .logicallyComplete }
      for completion in completions[due...] { completion.release() }
      completions.removeSubrange(due...)
    }
  }

  private var parts: [Part] = []
  /// Set while the graph's clock drives this animator.
  private var node: Node?
  private(set) var displacement: Value = .zero

  var isRunning: Bool { !parts.isEmpty }
  var span: Span { parts.lazy.map { $0.span }.max() ?? .finite }
  var isShown: Bool { node?.isShown ?? false }
  var velocity: Value { parts.reduce(.zero) { $0 + $1.velocity } }

  /// Adds a displacement. The animation takes over from those that are running if it is of a kind that does.
  func add(_ change: Value, with animation: Animation, in node: Node) {
    var part: Part = makePart(change, with: animation, in: node)
    if var last = parts.last, animation.isCustom, var context = last.context ?? part.context,
      animation.shouldMerge(
        previous: last.animation, value: .zero - last.displacement, time: last.elapsed, context: &context)
    {
      last = parts.removeLast()
      (part.displacement, part.rest) = (last.displacement + change, last.rest + change)
      (part.context, part.start, part.elapsed) = (context, last.start, last.elapsed)
      part.completions += last.completions
    } else if let last = parts.last, animation.merging != nil || span == .endless {
      (part.displacement, part.rest) = (displacement + change, displacement + change)
      part.momentum = animation.merging.map { (velocity, (last.animation.merging ?? $0).spring.response) }
      part.completions += parts.flatMap(\.completions)
      parts = []
    }
    append(part, change: change, in: node)
  }

  /// Adds a displacement that leaves the others as they are. A spring can start with a speed.
  func addAlongside(_ change: Value, velocity: Value? = nil, with animation: Animation, in node: Node) {
    var part: Part = makePart(change, with: animation, in: node)
    if let velocity { part.momentum = animation.merging.map { (velocity, $0.spring.response) } }
    append(part, change: change, in: node)
  }

  private func makePart(_ change: Value, with animation: Animation, in node: Node) -> Part {
    var part: Part = Part(animation: animation, displacement: change, rest: change)
    part.span =
      animation.duration == .infinity
      ? (animation.isCustom ? .cyclic : .endless) : Scheduler.transaction.isCyclic ? .cyclic : .finite
    if animation.isCustom { part.context = AnimationContext(environment: node.environment) }
    if AnimationCompletion.isInUse {
      part.completions = node.transaction.completions
      for completion in part.completions { completion.hold() }
    }
    return part
  }

  private func append(_ part: Part, change: Value, in node: Node) {
    parts.append(part)
    displacement += change
    guard self.node == nil else { return }
    self.node = node
    node.graph.animators.append(self)
    node.graph.requestFrame()
  }

  func stop() {
    for index in parts.indices { parts[index].complete(isOver: true) }
    (parts, displacement) = ([], .zero)
  }

  func start(at time: TimeInterval) {
    for index in parts.indices where parts[index].start == nil { parts[index].start = time }
  }

  func advance(to time: TimeInterval) -> Bool {
    guard let node else { return false }
    if node.life == .destroyed { stop() }
    start(at: time)
    displacement = .zero
    for index in parts.indices.reversed() {
      let isOver: Bool = !parts[index].advance(to: time)
      parts[index].complete(isOver: isOver)
      if isOver { parts.remove(at: index) } else { displacement += parts[index].rest }
    }
    let isRunning: Bool = isRunning
    if !isRunning { self.node = nil }
    if node.life != .destroyed { node.animationAdvanced() }
    return isRunning
  }
}
