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

/// A paint whose changes animate.
@MainActor struct AnimatedPaint {
  private final class Blend {
    let from: Paint
    var amount: Animated<Double>

    @MainActor init(from: Paint) { (self.from, amount) = (from, Animated(0)) }
  }

  private var target: Paint
  private var color: Animated<Vector4>?
  /// For a change that is not from one colour to another.
  private var blend: Blend?

  init(_ paint: Paint) { target = paint }

  /// In unit coordinates.
  var value: Paint {
    if let blend, blend.amount.isAnimating { return blend.from.mixed(with: target, by: blend.amount.value) ?? target }
    guard let color, color.isAnimating else { return target }
    var blended: RGBA = RGBA(hex: 0)
    blended.perceptual = SIMD4<Float>(color.value.values)
    return .color(blended)
  }

  mutating func set(_ new: Paint, in node: LayoutNode) {
    guard new != target else { return }
    let (shown, animation): (Paint, Animation?) = (value, node.isSettled ? node.transaction.animation : nil)
    blend.take()?.amount.set(1, in: node, animation: nil)
    if let animation, case .color(let from) = shown, case .color(let to) = new {
      color = color ?? Animated(Vector4(SIMD4<Double>(from.perceptual)))
      color?.set(Vector4(SIMD4<Double>(to.perceptual)), in: node, animation: animation)
    } else {
      color?.set(.zero, in: node, animation: nil)
      color = nil
      if let animation, shown.mixed(with: new, by: 0) != nil {
        blend = Blend(from: shown)
        blend?.amount.set(1, in: node, animation: animation)
      }
    }
    target = new
    node.setNeedsDisplay()
  }
}
