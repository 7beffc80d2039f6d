import Foundation

/// A matrix that transforms space.
public struct CATransform3D: Equatable, Sendable {
  /// The entries of the matrix, which a row (x, y, z, 1) is multiplied by.
  public var m11: CGFloat = 0, m12: CGFloat = 0, m13: CGFloat = 0, m14: CGFloat = 0, m21: CGFloat = 0, m22: CGFloat = 0,
    m23: CGFloat = 0, m24: CGFloat = 0, m31: CGFloat = 0, m32: CGFloat = 0, m33: CGFloat = 0, m34: CGFloat = 0,
    m41: CGFloat = 0, m42: CGFloat = 0, m43: CGFloat = 0, m44: CGFloat = 0

  /// Creates a matrix of zeros.
  public init() {}

  fileprivate init(rows r: [SIMD4<Double>]) {
    (m11, m12, m13, m14, m21, m22, m23, m24) = (r[0].x, r[0].y, r[0].z, r[0].w, r[1].x, r[1].y, r[1].z, r[1].w)
    (m31, m32, m33, m34, m41, m42, m43, m44) = (r[2].x, r[2].y, r[2].z, r[2].w, r[3].x, r[3].y, r[3].z, r[3].w)
  }

  fileprivate var rows: [SIMD4<Double>] {
    [SIMD4(m11, m12, m13, m14), SIMD4(m21, m22, m23, m24), SIMD4(m31, m32, m33, m34), SIMD4(m41, m42, m43, m44)]
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The transform that changes nothing.
public let CATransform3DIdentity: CATransform3D = CATransform3DMakeScale(1, 1, 1)

// swift-format-ignore: AlwaysUseLowerCamelCase
/// A transform that scales.
public func CATransform3DMakeScale(_ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
  CATransform3D(rows: [SIMD4(sx, 0, 0, 0), SIMD4(0, sy, 0, 0), SIMD4(0, 0, sz, 0), SIMD4(0, 0, 0, 1)])
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// A transform that moves.
public func CATransform3DMakeTranslation(_ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
  CATransform3D(rows: CATransform3DIdentity.rows.dropLast() + [SIMD4(tx, ty, tz, 1)])
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// A transform that turns about an axis, by an angle in radians.
public func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
  let length: Double = (x * x + y * y + z * z).squareRoot()
  guard length > 0 else { return CATransform3DIdentity }
  let (u, c, s): (SIMD4<Double>, Double, Double) = (SIMD4(x, y, z, 0) / length, cos(angle), sin(angle))
  let turns: [SIMD4<Double>] = [
    SIMD4(c, u.z * s, -u.y * s, 0), SIMD4(-u.z * s, c, u.x * s, 0), SIMD4(u.y * s, -u.x * s, c, 0),
  ]
  return CATransform3D(rows: turns.indices.map { turns[$0] + u * (u[$0] * (1 - c)) } + [SIMD4(0, 0, 0, 1)])
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// One transform, followed by another.
public func CATransform3DConcat(_ a: CATransform3D, _ b: CATransform3D) -> CATransform3D {
  let next: [SIMD4<Double>] = b.rows
  return CATransform3D(rows: a.rows.map { row in next.indices.reduce(.zero) { $0 + next[$1] * row[$1] } })
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// A move, followed by a transform.
public func CATransform3DTranslate(_ t: CATransform3D, _ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
  CATransform3DConcat(CATransform3DMakeTranslation(tx, ty, tz), t)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// A scaling, followed by a transform.
public func CATransform3DScale(_ t: CATransform3D, _ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
  CATransform3DConcat(CATransform3DMakeScale(sx, sy, sz), t)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// A turn, followed by a transform.
public func CATransform3DRotate(_ t: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat)
  -> CATransform3D
{
  CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), t)
}
