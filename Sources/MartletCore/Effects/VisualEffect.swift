/// Effects that are chosen from a view's geometry, and leave its layout alone.
public protocol VisualEffect: Sendable {
  var _effects: _EffectList { get }
}

/// The effects so far, innermost first.
public struct _EffectList: VisualEffect {
  var effects: [Effect] = []

  public var _effects: _EffectList { self }
}

/// The effect that changes nothing, to which others are added.
public struct EmptyVisualEffect: VisualEffect {
  /// Creates the effect.
  public init() {}

  public var _effects: _EffectList { _EffectList() }
}

extension VisualEffect {
  private func effect(_ effect: Effect) -> _EffectList { _EffectList(effects: _effects.effects + [effect]) }

  /// Makes the view translucent.
  public func opacity(_ opacity: Double) -> some VisualEffect { effect(Effect(.opacity, opacity)) }

  /// Draws the view away from where it is laid out.
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some VisualEffect { effect(Effect(.offset, x, y)) }

  /// Draws the view away from where it is laid out.
  public func offset(_ offset: CGSize) -> some VisualEffect { self.offset(x: offset.width, y: offset.height) }

  /// Draws the view scaled around an anchor.
  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some VisualEffect {
    effect(Effect(.scale, x, y, anchor: anchor))
  }

  /// Draws the view scaled around an anchor.
  public func scaleEffect(_ s: CGFloat, anchor: UnitPoint = .center) -> some VisualEffect {
    scaleEffect(x: s, y: s, anchor: anchor)
  }

  /// Draws the view scaled around an anchor.
  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some VisualEffect {
    scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
  }

  /// Draws the view turned clockwise around an anchor.
  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some VisualEffect {
    effect(Effect(.rotation, angle.radians, anchor: anchor))
  }

  /// Draws the view turned about an axis in space, and seen in perspective.
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
    perspective: CGFloat = 1
  ) -> some VisualEffect {
    effect(.rotation3D(angle, axis: axis, anchor: anchor, anchorZ: anchorZ, perspective: perspective))
  }

  /// Draws the view transformed about its top leading corner.
  public func transformEffect(_ transform: CGAffineTransform) -> some VisualEffect {
    effect(Effect(.matrix(ProjectionTransform(transform))))
  }

  /// Draws the view transformed about its top leading corner, perhaps in perspective.
  public func transformEffect(_ transform: ProjectionTransform) -> some VisualEffect {
    effect(Effect(.matrix(transform)))
  }

  /// Blurs the view. If it is `opaque`, its edges do not fade.
  public func blur(radius: CGFloat, opaque: Bool = false) -> some VisualEffect {
    effect(Effect(opaque ? .opaqueBlur : .blur, radius))
  }

  /// Adds to each channel of the view's colours.
  public func brightness(_ amount: Double) -> some VisualEffect { effect(Effect(.brightness, amount)) }

  /// Multiplies the view's contrast.
  public func contrast(_ amount: Double) -> some VisualEffect { effect(Effect(.contrast, amount)) }

  /// Multiplies the view's saturation.
  public func saturation(_ amount: Double) -> some VisualEffect { effect(Effect(.saturation, amount)) }

  /// Takes away a share of the view's saturation.
  public func grayscale(_ amount: Double) -> some VisualEffect { saturation(1 - amount) }

  /// Turns the view's hues around the colour wheel.
  public func hueRotation(_ angle: Angle) -> some VisualEffect { effect(Effect(.hueRotation, angle.radians)) }

  /// Sets how the view is combined with what is behind it.
  public func blendMode(_ blendMode: BlendMode) -> some VisualEffect { effect(Effect(.blend(blendMode))) }
}

private struct VisualEffectModifier: WrappingModifier {
  let make: (GeometryProxy) -> [Effect]

  final class Wrapper: EffectNode, PlainWrapper {
    var make: (GeometryProxy) -> [Effect] = { _ in [] }
    private lazy var observer: GeometryObserver = GeometryObserver(self)

    override func update() {
      guard isPlaced else { return }
      let effects: [Effect] = observe(TypePlan.of(VisualEffectModifier.self)) { make(observer.proxy) }
      for (index, effect) in effects.enumerated() { set(effect, at: index) }
    }

    override func layoutChildren() {
      super.layoutChildren()
      setNeedsUpdate()
    }

    override func geometryMayHaveChanged() { observer.notifyIfChanged() }

    /// What depends on the geometry must not change it.
    override func childTransform(isPresented: Bool) -> CGAffineTransform? {
      isPresented ? super.childTransform(isPresented: true) : nil
    }
  }

  func update(_ node: Wrapper) {
    node.make = make
    node.update()
  }
}

extension View {
  /// Draws the view with effects that are chosen from its size and place.
  public func visualEffect(_ effect: @escaping (EmptyVisualEffect, GeometryProxy) -> some VisualEffect) -> some View {
    modifier(VisualEffectModifier { effect(EmptyVisualEffect(), $0)._effects.effects })
  }
}
