import MartletImages
import MartletSupport

/// Plays one effect on one symbol.
@MainActor final class SymbolPlayer {
  /// What the effects do to a part of a symbol. The transform is about the centre, in heights of the symbol.
  struct Pose {
    var transform: CGAffineTransform = .identity
    var opacity: Double = 1

    mutating func scale(by factor: Double) { transform = transform.scaledBy(x: factor, y: factor) }
  }

  private var request: SymbolEffectRequest
  private var reducesMotion: Bool = false
  /// How far an effect that holds a pose has got.
  private var level: Animated<Double>
  private var timer: FrameTimer?
  /// The rounds played so far, and the round to stop at.
  private var position: Double = 0
  private var limit: Double = 0

  /// The share of a round by which a layer follows the one before.
  private static let stagger: Double = 0.07

  init(_ request: SymbolEffectRequest) {
    (self.request, level) = (request, Animated(request.isActive ? 1 : 0))
    self.request.isActive = false
  }

  private var effect: SymbolEffectConfiguration { request.effect }

  /// Of one round, in seconds. Nil for an effect that holds a pose.
  private var duration: Double? {
    switch effect.kind {
    case .bounce: 0.6
    case .wiggle: 0.8
    case .rotate: 1.2
    case .pulse: 1.6
    case .variableColor: effect.reverses ? 1.8 : 1.2
    case .breathe: 2.6
    case .scale, .appear, .disappear, .replace: nil
    }
  }

  /// The duration and the pause after it.
  private var period: Double { (duration ?? 1) + (request.options.repetition?.delay ?? 0) * request.options.rate }

  func update(_ new: SymbolEffectRequest, reducesMotion: Bool, in node: LayoutNode) {
    let old: SymbolEffectRequest = exchange(&request, with: new)
    self.reducesMotion = reducesMotion
    guard duration != nil else {
      return level.set(new.isActive ? 1 : 0, in: node, animation: node.isSettled ? new.options.animation : nil)
    }
    let count: Double = new.options.repetition?.count ?? (new.trigger == nil ? .infinity : 1)
    let isRunning: Bool = timer?.isRunning == true
    if (new.isActive && !old.isActive) || (new.trigger != nil && new.trigger != old.trigger) {
      limit = (isRunning ? position.rounded(.up) : 0) + count
      if !isRunning { start(in: node) }
    } else if (old.isActive && !new.isActive) || (limit == .infinity && count < .infinity) {
      limit = position.rounded(.up)
    }
    timer?.span = limit == .infinity ? .endless : .finite
  }

  private func start(in node: LayoutNode) {
    var last: TimeInterval = 0
    position = 0
    timer = FrameTimer(for: node, span: .finite) { [weak self, unowned node] elapsed in
      node.setNeedsDisplay()
      guard let self else { return false }
      (position, last) = (position + (elapsed - last) * request.options.rate / period, elapsed)
      return position < limit
    }
  }

  /// `step` is the part's place among those that a variable value lights, and how many of those there are.
  func pose(_ pose: inout Pose, layer: Int, step: (index: Int, count: Int)?, isRightToLeft: Bool) {
    let lag: Double = effect.isByLayer && effect.kind != .rotate ? Self.stagger * Double(layer) : 0
    guard let duration else { return hold(&pose, at: (level.value - lag) / (1 - lag)) }
    guard timer?.isRunning == true else { return }
    let phase: Double = position.truncatingRemainder(dividingBy: 1) * period / duration
    let t: Double = ((phase - lag) / (1 - lag)).clamped(0, 1)
    let swell: Double = (1 - cos(2 * .pi * t)) / 2
    switch effect.kind {
    case .variableColor:
      if let step, phase < 1 {
        pose.opacity *= (effect.fades ? 0.3 : 0).interpolated(towards: 1, amount: light(step, at: phase))
      }
    case _ where effect.kind == .pulse || reducesMotion: pose.opacity *= 1 - 0.65 * swell
    case .breathe:
      pose.scale(by: 1 + 0.14 * swell)
      pose.opacity *= effect.fades ? 1 - 0.4 * swell : 1
    case .bounce: pose.scale(by: 1 + effect.direction * 0.45 * sin(2 * .pi * t) * (1 - t) * (1 - t))
    case .rotate:
      let turn: Double = request.options.repetition?.isContinuous == true ? t : UnitCurve.easeInOut.value(at: t)
      pose.transform = pose.transform.rotated(by: 2 * .pi * turn * effect.direction)
    default:
      let swing: Double = sin(5 * .pi * t) * sin(.pi * t.squareRoot())
      pose.transform =
        switch effect.heading {
        case .turning(let way): pose.transform.rotated(by: 0.26 * swing * way)
        case .reading(let way): pose.transform.translatedBy(x: 0.14 * swing * (isRightToLeft ? -way : way), y: 0)
        case .toward(let degrees):
          pose.transform.translatedBy(
            x: 0.14 * swing * cos(degrees * .pi / 180), y: 0.14 * swing * sin(degrees * .pi / 180))
        }
    }
  }

  private func hold(_ pose: inout Pose, at level: Double) {
    guard effect.kind != .scale else { return pose.scale(by: 1 + 0.25 * effect.direction * max(0, level)) }
    let gone: Double = (effect.kind == .appear ? 1 - level : level).clamped(0, 1)
    pose.opacity *= 1 - gone
    if !reducesMotion { pose.scale(by: 1 + (effect.absentScale - 1) * gone) }
  }

  /// How lit a step is. The light runs from before the first to after the last.
  private func light(_ step: (index: Int, count: Int), at phase: Double) -> Double {
    let front: Double =
      (effect.reverses ? 1 - abs(2 * phase - 1) : phase) * Double(step.count + 1) - Double(step.index + 1)
    return (effect.isCumulative ? 1 + 1.5 * front : 1.25 - 1.5 * abs(front)).clamped(0, 1)
  }
}

extension [SymbolPlayer] {
  /// What draws the parts of a symbol, as all the effects leave them.
  @MainActor func posing(
    _ contents: [DisplayItem.Content], of parts: [Symbol.Part], in size: CGSize, isRightToLeft: Bool
  ) -> [DisplayItem] {
    let steps: [Double] = Set(parts.compactMap(\.threshold)).sorted()
    let toUnits: CGAffineTransform = CGAffineTransform(scaleX: 1 / size.height, y: 1 / size.height).translatedBy(
      x: -size.width / 2, y: -size.height / 2)
    return zip(contents, parts).flatMap { content, part in
      var pose: SymbolPlayer.Pose = SymbolPlayer.Pose()
      let step: (index: Int, count: Int)? = part.threshold.flatMap(steps.firstIndex).map { ($0, steps.count) }
      for player in self { player.pose(&pose, layer: part.layer, step: step, isRightToLeft: isRightToLeft) }
      var items: [DisplayItem] = pose.opacity > 0 ? [DisplayItem(content)] : []
      if pose.opacity < 1 { items = items.applyingToEach(.opacity(pose.opacity)) }
      return pose.transform == .identity
        ? items : items.grouped(.transform(toUnits.concatenating(pose.transform).concatenating(toUnits.inverted())))
    }
  }
}
