extension View {
  private func effect(_ effect: Effect) -> some View { modifier(EffectModifier(effect: effect)) }

  /// Makes the view translucent. At zero it takes no input either.
  public func opacity(_ opacity: Double) -> some View { effect(Effect(.opacity, opacity)) }

  /// Keeps the view's place in layout, but neither draws it nor lets it take input.
  public func hidden() -> some View { opacity(0) }

  /// Draws the view away from where it is laid out.
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View { effect(Effect(.offset, x, y)) }

  /// Draws the view away from where it is laid out.
  public func offset(_ offset: CGSize) -> some View { self.offset(x: offset.width, y: offset.height) }

  /// Draws the view scaled around an anchor.
  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
    effect(Effect(.scale, x, y, anchor: anchor))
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
    effect(Effect(.rotation, angle.radians, anchor: anchor))
  }

  /// Draws the view turned about an axis in space, and seen in perspective.
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
    perspective: CGFloat = 1
  ) -> some View {
    effect(.rotation3D(angle, axis: axis, anchor: anchor, anchorZ: anchorZ, perspective: perspective))
  }

  /// Draws the view transformed about its top leading corner.
  public func transformEffect(_ transform: CGAffineTransform) -> some View {
    effect(Effect(.matrix(ProjectionTransform(transform))))
  }

  /// Draws the view transformed about its top leading corner, perhaps in perspective.
  public func projectionEffect(_ transform: ProjectionTransform) -> some View { effect(Effect(.matrix(transform))) }

  /// Blurs the view. If it is `opaque`, its edges do not fade.
  public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
    effect(Effect(opaque ? .opaqueBlur : .blur, radius))
  }

  /// Adds to each channel of the view's colours.
  public func brightness(_ amount: Double) -> some View { effect(Effect(.brightness, amount)) }

  /// Multiplies the view's contrast.
  public func contrast(_ amount: Double) -> some View { effect(Effect(.contrast, amount)) }

  /// Multiplies the view's saturation.
  public func saturation(_ amount: Double) -> some View { effect(Effect(.saturation, amount)) }

  /// Takes away a share of the view's saturation.
  public func grayscale(_ amount: Double) -> some View { saturation(1 - amount) }

  /// Turns the view's hues around the colour wheel.
  public func hueRotation(_ angle: Angle) -> some View { effect(Effect(.hueRotation, angle.radians)) }

  /// Sets how the view is combined with what is behind it.
  public func blendMode(_ blendMode: BlendMode) -> some View { effect(Effect(.blend(blendMode))) }

  /// Gives each thing in the view a shadow. After `compositingGroup()`, the view has one as a whole.
  public func shadow(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> some View {
    effect(Effect(.shadow(color), radius, x, anchor: UnitPoint(x: y)))
  }

  /// Inverts the view's colours.
  public func colorInvert() -> some View { effect(Effect(.invert, 1)) }

  /// Multiplies the view's colours by one.
  public func colorMultiply(_ color: Color) -> some View { effect(Effect(.multiply(color))) }

  /// Makes the view black, and as opaque as it was light.
  public func luminanceToAlpha() -> some View { effect(Effect(.luminanceToAlpha)) }

  /// Draws the view as one picture, which opacity, shadows and blend modes then apply to.
  public func compositingGroup() -> some View { effect(Effect(.group)) }

  /// Draws the part of the view that is inside its frame as one picture, over black if it is `opaque`.
  public func drawingGroup(opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear) -> some View {
    background(opaque ? Color.black : .clear, in: .rect).compositingGroup().clipped()
  }
}

/// The colour space that a picture is blended in. There is only gamma-encoded sRGB.
public enum ColorRenderingMode: Hashable, Sendable {
  case nonLinear
  @available(*, unavailable, message: "Martlet blends only in gamma-encoded sRGB. Use .nonLinear.") case linear
  @available(*, unavailable, message: "Martlet blends only in gamma-encoded sRGB. Use .nonLinear.") case extendedLinear
}
