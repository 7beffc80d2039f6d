/// A change to how a view is drawn, but not to its layout. Its numbers animate without any body running.
struct Effect: Equatable, @unchecked Sendable {
  enum Kind: Equatable {
    case opacity, offset, scale, rotation, blur, opaqueBlur
    case brightness, contrast, saturation, hueRotation, invert, luminanceToAlpha
    /// Its values are the colour, once that is resolved.
    case multiply(Color)
    /// Its values are the radius and the offset.
    case shadow(Color)
    case blend(BlendMode)
    case group
    /// The axis, and the depth of the anchor. Its values are the angle, the perspective and the anchor.
    indirect case rotation3D(SIMD4<Double>)
    indirect case matrix(ProjectionTransform)
    case custom(CustomTransform)
  }

  /// A transform that depends on the view's size.
  final class CustomTransform: IdentityHashable {
    let value: (CGSize) -> ProjectionTransform
    let isSeenByLayout: Bool

    init(isSeenByLayout: Bool, _ value: @escaping (CGSize) -> ProjectionTransform) {
      (self.isSeenByLayout, self.value) = (isSeenByLayout, value)
    }
  }

  var kind: Kind
  /// The amounts, then the anchor.
  var values: Vector4

  init(_ kind: Kind, _ first: Double = 0, _ second: Double = 0, anchor: UnitPoint = .zero) {
    (self.kind, values) = (kind, Vector4(first, second, anchor.x, anchor.y))
  }

  static func rotation3D(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint, anchorZ: CGFloat,
    perspective: CGFloat
  ) -> Effect {
    Effect(.rotation3D(SIMD4(axis.x, axis.y, axis.z, anchorZ)), angle.radians, perspective, anchor: anchor)
  }

  /// Nil if the effect moves nothing.
  func transform(for size: CGSize) -> ProjectionTransform? {
    let v: SIMD4<Double> = values.values
    var anchor: CGPoint { UnitPoint(x: v.z, y: v.w).point(in: size) }
    switch kind {
    case .offset: return ProjectionTransform(CGAffineTransform(translationX: v.x, y: v.y))
    case .scale: return ProjectionTransform(CGAffineTransform(scaleX: v.x, y: v.y).around(anchor))
    case .rotation: return ProjectionTransform(CGAffineTransform(rotationAngle: v.x).around(anchor))
    case .matrix(let matrix): return matrix
    case .custom(let custom): return custom.value(size)
    case .rotation3D(let axis):
      // The viewer is as far away as the view's longer side, over the perspective.
      var camera: CATransform3D = CATransform3DIdentity
      camera.m34 = -v.y / max(size.width, size.height, 1)
      let steps: [CATransform3D] = [
        CATransform3DMakeTranslation(-anchor.x, -anchor.y, -axis.w),
        CATransform3DMakeRotation(v.x, axis.x, axis.y, axis.z),
        CATransform3DMakeTranslation(0, 0, axis.w), camera, CATransform3DMakeTranslation(anchor.x, anchor.y, 0),
      ]
      var flat: ProjectionTransform = ProjectionTransform(steps.reduce(CATransform3DIdentity, CATransform3DConcat))
      // Half a turn leaves the view flat but for rounding, and it should then be drawn sharp.
      if abs(flat.m13) + abs(flat.m23) + abs(flat.m33 - 1) < 1e-9 { (flat.m13, flat.m23, flat.m33) = (0, 0, 1) }
      return flat
    default: return nil
    }
  }

  /// What it does to the picture, unless that is to move it, or nothing.
  func filter(color: RGBA) -> DisplayItem.Effect? {
    let v: SIMD4<Double> = values.values
    guard v.sum().isFinite else { return kind == .opacity ? .opacity(v.x > 0 ? 1 : 0) : nil }
    let amount: Float = Float(v.x)
    func matrix(_ matrix: ColorMatrix) -> DisplayItem.Effect? {
      matrix == ColorMatrix() ? nil : .filter(.matrix(matrix))
    }
    return switch kind {
    case .opacity: v.x < 1 ? .opacity(v.x) : nil
    case .blur, .opaqueBlur: v.x > 0.01 ? .blur(radius: v.x) : nil
    case .brightness: matrix(.scaling(by: 1, adding: amount))
    case .contrast: matrix(.scaling(by: amount, adding: (1 - amount) / 2))
    case .saturation: matrix(.saturation(amount))
    case .hueRotation: amount == 0 ? nil : matrix(.hueRotation(amount))
    case .invert: matrix(.scaling(by: 1 - 2 * amount, adding: amount))
    case .luminanceToAlpha: matrix(.luminanceToAlpha)
    case .multiply: matrix(.multiplying(by: color))
    case .shadow: Shadow(color, radius: v.x, x: v.y, y: v.z).map { .shadow($0) }
    case .blend(let mode): mode == .normal ? nil : .blend(.mode(mode))
    case .group: .opacity(1)
    case .offset, .scale, .rotation, .rotation3D, .matrix, .custom: nil
    }
  }

  var color: Color? {
    switch kind {
    case .multiply(let color), .shadow(let color): color
    default: nil
    }
  }
}
