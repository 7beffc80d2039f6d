/// Draws its child with effects.
class EffectNode: WrapperNode {
  @MainActor private struct Layer {
    var kind: Effect.Kind
    var values: Animated<Vector4>
    var color: AnimatedPaint?

    func effect(isPresented: Bool) -> Effect {
      var effect: Effect = Effect(kind)
      effect.values = isPresented ? values.value : values.target
      return effect
    }

    var filter: DisplayItem.Effect? {
      guard case .color(let rgba) = color?.value ?? .color(RGBA(hex: 0)) else { return nil }
      return effect(isPresented: true).filter(color: rgba)
    }
  }

  /// Innermost first.
  private var layers: [Layer] = []

  /// Set if all it does is to move its child, which is common enough for a short cut.
  private var shift: CGPoint? {
    guard layers.count == 1, case .offset = layers[0].kind, case let values = layers[0].values.value.values,
      (values.x + values.y).isFinite
    else { return nil }
    return CGPoint(x: isRightToLeft ? -values.x : values.x, y: values.y)
  }

  /// With no `animation`, the transaction decides.
  final func set(_ effect: Effect, at index: Int, animation: Animation?? = nil) {
    if index == layers.count {
      layers.append(Layer(kind: effect.kind, values: Animated(effect.values)))
    } else if layers[index].values.target != effect.values || layers[index].kind != effect.kind {
      layers[index].kind = effect.kind
      if let animation {
        layers[index].values.set(effect.values, in: self, animation: animation)
      } else {
        layers[index].values.set(effect.values, in: self)
      }
    } else {
      return
    }
    if effect.color != nil { resolveColors() }
    setNeedsDisplay()
    if isPlaced, effect.transform(for: frame.size) != nil { LayoutPass.geometryChanged() }
  }

  override func update() { resolveColors() }

  private func resolveColors() {
    track {
      for index in layers.indices {
        guard let rgba = layers[index].effect(isPresented: false).color?.rgba(in: environment) else { continue }
        layers[index].color = layers[index].color ?? AnimatedPaint(.color(rgba))
        layers[index].color?.set(.color(rgba), in: self)
      }
    }
  }

  final var isTranslucent: Bool { layers.contains { $0.kind == .opacity && $0.values.target.values.x < 1 } }

  override var isInert: Bool { layers.contains { $0.kind == .opacity && !($0.values.target.values.x > 0) } }

  private func transform(of layer: Layer, isPresented: Bool) -> ProjectionTransform? {
    if !isPresented, case .custom(let custom) = layer.kind, !custom.isSeenByLayout { return nil }
    let size: CGSize = isPresented ? presentedFrame.size : frame.size
    guard let own = layer.effect(isPresented: isPresented).transform(for: size) else { return nil }
    guard isRightToLeft else { return own }
    let mirror: ProjectionTransform = ProjectionTransform(.mirror(width: size.width))
    return mirror.concatenating(own).concatenating(mirror)
  }

  private func wholeTransform(isPresented: Bool) -> ProjectionTransform? {
    layers.reduce(nil) { inner, layer in
      transform(of: layer, isPresented: isPresented).map { inner?.concatenating($0) ?? $0 } ?? inner
    }
  }

  /// Frames that are seen in perspective are right at the middle of the view.
  override func childTransform(isPresented: Bool) -> CGAffineTransform? {
    wholeTransform(isPresented: isPresented)?.affine(near: UnitPoint.center.point(in: frame.size))
  }

  override func hitContent(at point: CGPoint) -> LayoutNode? {
    guard let transform = wholeTransform(isPresented: true) else { return child.hitTest(point) }
    return transform.inverse.flatMap { child.hitTest(point.applying($0)) }
  }

  override var contentBounds: Bounds {
    if let shift { return child.paintBounds.offset(by: shift).union(Bounds(presentedFrame.size)) }
    return layers.reduce(child.paintBounds) { inner, layer in
      (transform(of: layer, isPresented: true).map(DisplayItem.Effect.init) ?? layer.filter)?.bounds(ofContent: inner)
        ?? inner
    }.union(Bounds(presentedFrame.size))
  }

  override func draw(in builder: DisplayListBuilder) {
    if let shift { builder.withOffset(shift) { child.render(in: builder) } } else { draw(layers.count, in: builder) }
  }

  private func draw(_ count: Int, in builder: DisplayListBuilder) {
    guard count > 0, case let layer = layers[count - 1] else { return child.render(in: builder) }
    func inner() { draw(count - 1, in: builder) }
    if let transform = transform(of: layer, isPresented: true) {
      return transform.isAffine
        ? builder.withTransform(transform.affine(near: .zero), inner)
        : builder.withEffect(.projection(transform), inner)
    }
    guard let filter = layer.filter else { return inner() }
    switch layer.kind {
    case .opacity where !(layer.values.value.values.x > 0): break
    case .group, .blur: builder.withEffect(filter, inner)
    case .opaqueBlur:
      builder.withClip(Bounds(presentedFrame.size)) {
        builder.withEffect(.filter(.matrix(.opaque))) { builder.withEffect(filter, inner) }
      }
    default: builder.withEffectOnEach(filter, inner)
    }
  }
}

extension DisplayItem.Effect {
  init(_ transform: ProjectionTransform) {
    self = transform.isAffine ? .transform(transform.affine(near: .zero)) : .projection(transform)
  }
}

struct EffectModifier: WrappingModifier {
  let effect: Effect

  final class Wrapper: EffectNode, PlainWrapper {}

  func update(_ node: Wrapper) { node.set(effect, at: 0) }
}
