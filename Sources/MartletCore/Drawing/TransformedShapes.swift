/// A shape that is moved, scaled or turned within its frame.
private struct TransformedShape<Base: Shape>: Shape {
  var base: Base
  var offset: CGSize = .zero
  var scale: CGSize = CGSize(width: 1, height: 1)
  var angle: Angle = .zero
  var anchor: UnitPoint = .center

  func path(in rect: CGRect) -> Path {
    let change: CGAffineTransform = CGAffineTransform(rotationAngle: angle.radians).scaledBy(
      x: scale.width, y: scale.height)
    return base.path(in: rect).applying(change.around(anchor.point(in: rect.size).offset(by: rect.origin))).offsetBy(
      dx: offset.width, dy: offset.height)
  }

  var animatableData:
    AnimatablePair<
      AnimatablePair<Base.AnimatableData, Double>, AnimatablePair<CGSize.AnimatableData, CGSize.AnimatableData>
    >
  {
    get {
      AnimatablePair(
        AnimatablePair(base.animatableData, angle.radians), AnimatablePair(offset.animatableData, scale.animatableData))
    }
    set {
      (base.animatableData, angle.radians) = (newValue.first.first, newValue.first.second)
      (offset.animatableData, scale.animatableData) = (newValue.second.first, newValue.second.second)
    }
  }
}

extension Shape {
  /// The shape, moved within its frame.
  public func offset(_ offset: CGSize) -> some Shape { TransformedShape(base: self, offset: offset) }

  /// The shape, moved within its frame.
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some Shape { offset(CGSize(width: x, height: y)) }

  /// The shape, scaled around an anchor.
  public func scale(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some Shape {
    TransformedShape(base: self, scale: CGSize(width: x, height: y), anchor: anchor)
  }

  /// The shape, scaled around an anchor.
  public func scale(_ scale: CGFloat, anchor: UnitPoint = .center) -> some Shape {
    self.scale(x: scale, y: scale, anchor: anchor)
  }

  /// The shape, turned around an anchor.
  public func rotation(_ angle: Angle, anchor: UnitPoint = .center) -> some Shape {
    TransformedShape(base: self, angle: angle, anchor: anchor)
  }
}
