/// Changes how a view is drawn, but not its layout. Its numbers animate without any body running.
private struct EffectModifier: WrappingModifier {
  enum Kind {
    case opacity, offset, scale, rotation
  }

  let kind: Kind
  /// The amounts, then the anchor.
  let values: Vector4

  final class Wrapper: WrapperNode {
    private let kind: Kind
    var values: Animated<Vector4>

    init(_ modifier: EffectModifier, wrapping child: LayoutNode, _ context: NodeContext) {
      (kind, values) = (modifier.kind, Animated(modifier.values))
      super.init(wrapping: child, context)
    }

    override var isInert: Bool { kind == .opacity && !(values.target.values.x > 0) }

    override func childTransform(isPresented: Bool) -> CGAffineTransform? {
      let v: SIMD4<Double> = (isPresented ? values.value : values.target).values
      let size: CGSize = isPresented ? presentedFrame.size : frame.size
      var anchor: CGPoint { UnitPoint(x: v.z, y: v.w).point(in: size) }
      let transform: CGAffineTransform? =
        switch kind {
        case .opacity: nil
        case .offset: CGAffineTransform(translationX: v.x, y: v.y)
        case .scale: CGAffineTransform(scaleX: v.x, y: v.y).around(anchor)
        case .rotation: CGAffineTransform(rotationAngle: v.x).around(anchor)
        }
      return transform.map { mirrored($0, width: size.width) }
    }

    override func draw(in builder: DisplayListBuilder) {
      guard let transform = childTransform(isPresented: true) else {
        return builder.withOpacity(values.value.values.x) { child.render(in: builder) }
      }
      builder.withTransform(transform) { child.render(in: builder) }
    }
  }

  func makeNode(wrapping child: LayoutNode, _ context: NodeContext) -> Wrapper {
    Wrapper(self, wrapping: child, context)
  }

  func update(_ node: Wrapper) {
    guard node.values.target != values else { return }
    node.values.set(values, in: node)
    node.setNeedsDisplay()
    if kind != .opacity { LayoutPass.geometryChanged() }
  }
}

private struct ClipModifier<Outline: Shape>: WrappingModifier {
  let shape: Outline
  let style: FillStyle

  final class Wrapper: WrapperNode {
    var outline: AnimatedShape<Outline>!
    var style: FillStyle = FillStyle()

    override var contentBounds: Bounds {
      outline.path(in: CGRect(origin: .zero, size: presentedFrame.size), of: self).hull.outset(by: 1)
    }

    override func draw(in builder: DisplayListBuilder) {
      builder.withEffect(.clip(outline.path(in: builder.snappedRect(presentedFrame.size), of: self), style)) {
        child.render(in: builder)
      }
    }
  }

  func makeNode(wrapping child: LayoutNode, _ context: NodeContext) -> Wrapper {
    let node: Wrapper = Wrapper(wrapping: child, context)
    (node.outline, node.style) = (AnimatedShape(shape), style)
    return node
  }

  func update(_ node: Wrapper) {
    if node.style != style { node.setNeedsDisplay() }
    node.style = style
    node.outline.set(shape, in: node)
  }
}

private struct ShadowModifier: WrappingModifier {
  let color: Color
  /// The radius, then the offset.
  let geometry: Vector4

  final class Wrapper: WrapperNode, PlainWrapper {
    var color: Color = .clear
    var geometry: Animated<Vector4> = Animated(.zero)
    private var paint: AnimatedPaint = AnimatedPaint(.color(RGBA(hex: 0, alpha: 0)))

    override func update() { paint.set(.color(track { color.rgba(in: environment) }), in: self) }

    private var effect: DisplayItem.Effect? {
      let v: SIMD4<Double> = geometry.value.values
      guard case .color(let rgba) = paint.value, rgba.alpha > 0, v.sum().isFinite else { return nil }
      return .shadow(rgba, radius: max(0, v.x), offset: CGPoint(x: v.y, y: v.z))
    }

    override var contentBounds: Bounds { effect?.bounds(ofContent: super.contentBounds) ?? super.contentBounds }

    override func draw(in builder: DisplayListBuilder) {
      if let effect { builder.withEffect(effect) { child.render(in: builder) } } else { child.render(in: builder) }
    }
  }

  func update(_ node: Wrapper) {
    if node.geometry.target != geometry { node.setNeedsDisplay() }
    node.geometry.set(geometry, in: node)
    node.color = color
    node.update()
  }
}

extension View {
  /// Makes the view translucent. At zero it takes no input either.
  public func opacity(_ opacity: Double) -> some View {
    modifier(EffectModifier(kind: .opacity, values: Vector4(opacity, 0)))
  }

  /// Keeps the view's place in layout, but neither draws it nor lets it take input.
  public func hidden() -> some View { opacity(0) }

  /// Draws the view away from where it is laid out.
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    modifier(EffectModifier(kind: .offset, values: Vector4(x, y)))
  }

  /// Draws the view away from where it is laid out.
  public func offset(_ offset: CGSize) -> some View { self.offset(x: offset.width, y: offset.height) }

  /// Draws the view scaled around an anchor.
  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
    modifier(EffectModifier(kind: .scale, values: Vector4(x, y, anchor.x, anchor.y)))
  }

  /// Draws the view scaled around an anchor.
  public func scaleEffect(_ s: CGFloat, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: s, y: s, anchor: anchor)
  }

  /// Draws the view scaled around an anchor.
  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
  }

  /// Draws the view turned clockwise around an anchor.
  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
    modifier(EffectModifier(kind: .rotation, values: Vector4(angle.radians, 0, anchor.x, anchor.y)))
  }

  /// Draws only the part of the view that is inside a shape.
  public func clipShape<S: Shape>(_ shape: S, style: FillStyle = FillStyle()) -> some View {
    modifier(ClipModifier(shape: shape, style: style))
  }

  /// Draws only the part of the view that is inside its frame.
  public func clipped(antialiased: Bool = false) -> some View {
    clipShape(Rectangle(), style: FillStyle(antialiased: antialiased))
  }

  /// Rounds the view's corners by clipping it.
  public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
    clipShape(RoundedRectangle(cornerRadius: radius), style: FillStyle(antialiased: antialiased))
  }

  /// Gives the view a shadow.
  public func shadow(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> some View {
    modifier(ShadowModifier(color: color, geometry: Vector4(radius, x, y)))
  }
}
