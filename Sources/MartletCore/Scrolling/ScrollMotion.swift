import MartletSupport

/// Moves a scroll view as a finger, a wheel or an animation does. Distances are toward the bottom and the trailing edge.
///
/// A glide is a distance still to go, and never a place, so lazy content is free to move the offset meanwhile.
@MainActor final class ScrollMotion {
  @MainActor private final class Track {
    let glide: Animator<Double> = Animator()
    /// The glide's displacement, as far as the offset has followed it.
    var followed: Double = 0
    let rebound: Animator<Double> = Animator()
    /// How far a drag has gone past the end.
    var overdrag: CGFloat = 0

    func stopGliding() {
      glide.stop()
      followed = 0
    }
  }

  /// Loses a fifth of a percent of its speed each millisecond.
  private struct Deceleration: CustomAnimation {
    static let rate: Double = -1000 * log(0.998)

    func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
      value.scaled(by: 1 - exp(-Self.rate * time))
    }

    func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V? {
      value.scaled(by: Self.rate * exp(-Self.rate * time))
    }
  }

  private unowned let node: ScrollNode
  private let tracks: [Axis: Track] = [.horizontal: Track(), .vertical: Track()]
  /// The offset when the drag began, if there is one.
  private var dragStart: CGPoint?
  /// Where an animation is to end, as far as that is known yet.
  private var goal: (() -> CGPoint?)?
  private(set) var phase: ScrollPhase = .idle { didSet { if phase != oldValue { node.notifyWatches() } } }

  private static let rebound: Animation = .spring(response: 0.5, dampingFraction: 1)
  private static let resistance: CGFloat = 0.55

  init(_ node: ScrollNode) { self.node = node }

  private func forEachTrack(_ body: (Axis, Track) -> Void) {
    for axis in Axis.allCases where node.axes.contains(axis: axis) { tracks[axis].map { body(axis, $0) } }
  }

  private func vector(_ component: (Axis, Track) -> CGFloat) -> CGPoint {
    var made: CGPoint = .zero
    forEachTrack { made[$0] = component($0, $1) }
    return made
  }

  /// In points a second.
  var velocity: CGPoint { vector { CGFloat($1.glide.velocity) } }

  /// Whether a press should stop it, rather than land on whatever is going by.
  var isFlying: Bool { phase == .decelerating && hypot(velocity.x, velocity.y) > 80 }

  private var destination: CGPoint { vector { node.offset[$0] - $1.followed } }

  // MARK: Dragging

  func drag(by distance: CGPoint) {
    if dragStart == nil { grab() }
    node.isMovedByUser = true
    if distance != .zero { phase = .interacting }
    forEachTrack { axis, track in
      let isStillOver: Bool = (track.overdrag + distance[axis]) * track.overdrag > 0
      let rest: CGFloat =
        isStillOver ? track.overdrag + distance[axis] : node.move(by: track.overdrag + distance[axis], along: axis)
      track.overdrag = node.bounces(along: axis) ? rest : 0
    }
    node.options.pull?.distance = max(0, -(tracks[.vertical]?.overdrag ?? 0))
    showStretch()
  }

  private func grab() {
    stop()
    (dragStart, phase) = (node.offset, .tracking)
    forEachTrack { axis, track in
      let (shown, length): (CGFloat, CGFloat) = (track.rebound.displacement, max(node.frame.size[axis], 1))
      track.overdrag = shown / (Self.resistance * max(0.05, 1 - abs(shown) / length))
      track.rebound.stop()
    }
  }

  private func showStretch() {
    node.stretch = vector { axis, track in
      track.rebound.displacement + Self.resistance * track.overdrag
        / (Self.resistance * abs(track.overdrag) / max(node.frame.size[axis], 1) + 1)
    }
  }

  func release(velocity given: CGPoint) {
    guard let start = dragStart.take() else { return }
    if let pull = node.options.pull, pull.distance > 0 { pull.release() }
    let velocity: CGPoint = vector { $1.overdrag != 0 || abs(given[$0]) < 50 ? 0 : given[$0].clamped(-12_000, 12_000) }
    let free: CGPoint = node.clamped(vector { axis, _ in node.offset[axis] + velocity[axis] / Deceleration.rate })
    let chosen: CGPoint = node.restingOffset(near: free, from: start, velocity: velocity, isStep: false)
    forEachTrack { axis, track in
      if exchange(&track.overdrag, with: 0) != 0 { track.rebound.add(node.stretch[axis], with: Self.rebound, in: node) }
      let distance: CGFloat = chosen[axis] - node.offset[axis]
      if distance == 0, velocity[axis] == 0 || node.options.behavior != nil { return }
      guard chosen[axis] != free[axis] || node.options.behavior != nil else {
        return glide(track, by: velocity[axis] / Deceleration.rate, with: Animation(Deceleration()))
      }
      // The spring is matched to the speed, and never so fast that it would overshoot.
      let frequency: Double = velocity[axis] * distance > 0 ? (velocity[axis] / distance).clamped(6, 16) : 14
      let speed: Double = velocity[axis].clamped(-abs(distance) * frequency, abs(distance) * frequency)
      track.glide.addAlongside(
        -distance, velocity: speed, with: .spring(response: 2 * .pi / frequency, dampingFraction: 1), in: node)
      track.followed -= distance
    }
    phase = isMoving ? .decelerating : .idle
  }

  // MARK: Gliding

  private var isMoving: Bool { tracks.values.contains { $0.glide.isRunning || $0.rebound.isRunning } }

  private func glide(_ track: Track, by distance: CGFloat, with animation: Animation) {
    guard distance != 0 else { return }
    track.glide.add(-distance, with: animation, in: node)
    track.followed -= distance
  }

  func stop() {
    for track in tracks.values { track.stopGliding() }
    goal = nil
    if dragStart == nil, !isMoving { phase = .idle }
  }

  /// Goes on by a click of the wheel or a key. Returns false if it is already at that end.
  func step(by distance: CGFloat, along axis: Axis, isSmooth: Bool) -> Bool {
    guard let track = tracks[axis], node.axes.contains(axis: axis) else { return false }
    if phase != .interacting || !isSmooth { stop() }
    let start: CGPoint = destination
    let free: CGPoint = node.clamped(start.offset(by: CGPoint(main: distance, cross: 0, along: axis)))
    // The wheel goes on to an outer view only once this one has stopped.
    guard abs(free[axis] - start[axis]) > 0.001 else { return abs(track.followed) > 1 }
    let velocity: CGPoint = CGPoint(main: distance > 0 ? 400 : -400, cross: 0, along: axis)
    let travel: CGFloat =
      node.restingOffset(near: free, from: start, velocity: velocity, isStep: true)[axis] - start[axis]
    node.isMovedByUser = true
    if isSmooth, !node.environment.accessibilityReduceMotion {
      glide(track, by: travel, with: .smooth(duration: node.options.behavior == nil ? 0.18 : 0.35))
      if isMoving { phase = .interacting }
    } else {
      node.move(by: travel, along: axis)
    }
    return true
  }

  /// Animates to an offset, which is asked for again on each frame.
  func seek(with animation: Animation, _ goal: @escaping () -> CGPoint?) {
    guard dragStart == nil, let wanted = goal().map(node.clamped) else { return }
    guard animation.duration < .infinity else { return node.scroll(to: wanted) }
    if phase == .decelerating { stop() }
    let start: CGPoint = destination
    forEachTrack { glide($1, by: wanted[$0] - start[$0], with: animation) }
    node.isMovedByUser = false
    if isMoving { (self.goal, phase) = (goal, .animating) }
  }

  func advance() {
    guard dragStart == nil, phase != .idle else { return }
    let (wanted, expected): (CGPoint?, CGPoint) = (goal?().map(node.clamped), destination)
    forEachTrack { axis, track in
      if let wanted, case let error = wanted[axis] - expected[axis], abs(error) > 0.25 {
        track.glide.addAlongside(-error, with: .smooth(duration: 0.25), in: node)
        track.followed -= error
      }
      let step: Double = track.glide.displacement - exchange(&track.followed, with: track.glide.displacement)
      let overflow: CGFloat = step == 0 ? 0 : node.move(by: step, along: axis)
      guard phase == .decelerating, track.glide.isRunning, case let speed = track.glide.velocity else { return }
      if overflow != 0, node.bounces(along: axis), abs(speed) > 50 {
        track.rebound.addAlongside(0, velocity: speed.clamped(-5000, 5000), with: Self.rebound, in: node)
      }
      if overflow != 0 || (abs(speed) < 10 && node.options.behavior == nil) { track.stopGliding() }
    }
    showStretch()
    guard !isMoving else { return }
    // Lazy targets were only estimated, so it may have stopped between two.
    if phase != .animating, node.options.behavior != nil { node.snap() }
    (goal, phase) = (nil, .idle)
  }
}
