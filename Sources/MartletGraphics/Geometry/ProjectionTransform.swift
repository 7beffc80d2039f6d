import Foundation

/// A matrix that maps the plane as an affine transform does, or in perspective.
public struct ProjectionTransform: Hashable, Sendable {
  /// The entries of the matrix, which a row (x, y, 1) is multiplied by.
  public var m11: CGFloat = 1, m12: CGFloat = 0, m13: CGFloat = 0, m21: CGFloat = 0, m22: CGFloat = 1, m23: CGFloat = 0,
    m31: CGFloat = 0, m32: CGFloat = 0, m33: CGFloat = 1

  /// Creates the transform that changes nothing.
  public init() {}

  /// Creates the same transform as an affine one.
  public init(_ m: CGAffineTransform) { (m11, m12, m21, m22, m31, m32) = (m.a, m.b, m.c, m.d, m.tx, m.ty) }

  /// Creates what a transform of space does to the plane z = 0.
  public init(_ m: CATransform3D) {
    self.init(rows: (SIMD3(m.m11, m.m12, m.m14), SIMD3(m.m21, m.m22, m.m24), SIMD3(m.m41, m.m42, m.m44)))
  }

  private init(rows: (SIMD3<Double>, SIMD3<Double>, SIMD3<Double>)) {
    (m11, m12, m13) = (rows.0.x, rows.0.y, rows.0.z)
    (m21, m22, m23) = (rows.1.x, rows.1.y, rows.1.z)
    (m31, m32, m33) = (rows.2.x, rows.2.y, rows.2.z)
  }

  package var rows: (SIMD3<Double>, SIMD3<Double>, SIMD3<Double>) {
    (SIMD3(m11, m12, m13), SIMD3(m21, m22, m23), SIMD3(m31, m32, m33))
  }

  /// Whether the transform changes nothing.
  public var isIdentity: Bool { self == ProjectionTransform() }

  /// Whether the transform keeps parallel lines parallel.
  public var isAffine: Bool { m13 == 0 && m23 == 0 && m33 == 1 }

  /// This transform, followed by another.
  public func concatenating(_ rhs: ProjectionTransform) -> ProjectionTransform {
    ProjectionTransform(rows: (rhs.map(rows.0), rhs.map(rows.1), rhs.map(rows.2)))
  }

  /// Becomes the transform that undoes this one. Returns whether there is one.
  @discardableResult public mutating func invert() -> Bool {
    func cross(_ a: SIMD3<Double>, _ b: SIMD3<Double>) -> SIMD3<Double> {
      SIMD3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
    }
    let (a, b, c): (SIMD3<Double>, SIMD3<Double>, SIMD3<Double>) = (
      cross(rows.1, rows.2), cross(rows.2, rows.0), cross(rows.0, rows.1)
    )
    let determinant: Double = (rows.0 * a).sum()
    guard abs(determinant) > 1e-8, determinant.isFinite else { return false }
    self = ProjectionTransform(
      rows: (SIMD3(a.x, b.x, c.x) / determinant, SIMD3(a.y, b.y, c.y) / determinant, SIMD3(a.z, b.z, c.z) / determinant)
    )
    return true
  }

  /// The transform that undoes this one, or this one if there is none.
  public func inverted() -> ProjectionTransform { inverse ?? self }

  package var inverse: ProjectionTransform? {
    var copy: ProjectionTransform = self
    return copy.invert() ? copy : nil
  }

  package func map(_ row: SIMD3<Double>) -> SIMD3<Double> { rows.0 * row.x + rows.1 * row.y + rows.2 * row.z }

  /// The affine transform that agrees with this one around a point.
  package func affine(near point: CGPoint) -> CGAffineTransform {
    if isAffine { return CGAffineTransform(a: m11, b: m12, c: m21, d: m22, tx: m31, ty: m32) }
    let (image, w): (CGPoint, CGFloat) = (point.applying(self), map(SIMD3(point.x, point.y, 1)).z)
    return CGAffineTransform(
      a: (m11 - image.x * m13) / w, b: (m12 - image.y * m13) / w, c: (m21 - image.x * m23) / w,
      d: (m22 - image.y * m23) / w, tx: image.x, ty: image.y
    ).translatedBy(x: -point.x, y: -point.y)
  }
}

extension CGPoint {
  /// The point that a transform maps this one to.
  public func applying(_ m: ProjectionTransform) -> CGPoint {
    let mapped: SIMD3<Double> = m.map(SIMD3(x, y, 1))
    return CGPoint(x: mapped.x / mapped.z, y: mapped.y / mapped.z)
  }
}

extension Bounds {
  /// What passes behind the viewer has no bounds.
  package func applying(_ transform: ProjectionTransform) -> Bounds {
    guard minX <= maxX, minY <= maxY else { return .empty }
    let corners: [CGPoint] = [(minX, minY), (maxX, minY), (minX, maxY), (maxX, maxY)].map { CGPoint(x: $0, y: $1) }
    guard corners.allSatisfy({ transform.map(SIMD3($0.x, $0.y, 1)).z > 1e-6 }) else { return .everything }
    return corners.reduce(.empty) { $0.including($1.applying(transform)) }
  }
}
