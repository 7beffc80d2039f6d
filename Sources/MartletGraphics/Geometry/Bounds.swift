import Foundation

/// A rectangle held by its edges, which makes the unions and overlap tests of culling and damage cheap.
@frozen package struct Bounds: Hashable, Sendable {
  package var minX: Double
  package var minY: Double
  package var maxX: Double
  package var maxY: Double

  @inlinable package init(minX: Double, minY: Double, maxX: Double, maxY: Double) {
    self.minX = minX
    self.minY = minY
    self.maxX = maxX
    self.maxY = maxY
  }

  @inlinable package init(_ size: CGSize) { self.init(minX: 0, minY: 0, maxX: size.width, maxY: size.height) }

  @inlinable package init(_ rect: CGRect) { self = Bounds(rect.size).offset(by: rect.origin) }

  /// Contains nothing, and leaves any union as it was.
  @inlinable package static var empty: Bounds {
    Bounds(minX: .infinity, minY: .infinity, maxX: -.infinity, maxY: -.infinity)
  }

  /// Larger than anything drawn, yet safe to do arithmetic on.
  @inlinable package static var everything: Bounds { Bounds(minX: -1e15, minY: -1e15, maxX: 1e15, maxY: 1e15) }

  @inlinable package var isEmpty: Bool { !(minX < maxX && minY < maxY) }
  @inlinable package var width: Double { maxX - minX }
  @inlinable package var height: Double { maxY - minY }
  @inlinable package var area: Double { isEmpty ? 0 : width * height }
  @inlinable package var rect: CGRect { CGRect(x: minX, y: minY, width: width, height: height) }

  /// The smallest bounds on whole numbers that contain these.
  @inlinable package var integral: Bounds {
    Bounds(minX: minX.rounded(.down), minY: minY.rounded(.down), maxX: maxX.rounded(.up), maxY: maxY.rounded(.up))
  }

  @inlinable package var isIntegral: Bool { self == integral }

  /// The largest bounds on whole numbers that these contain.
  @inlinable package var inward: Bounds {
    Bounds(minX: minX.rounded(.up), minY: minY.rounded(.up), maxX: maxX.rounded(.down), maxY: maxY.rounded(.down))
  }

  @inlinable package func union(_ other: Bounds) -> Bounds {
    Bounds(
      minX: min(minX, other.minX), minY: min(minY, other.minY), maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY)
    )
  }

  @inlinable package func intersection(_ other: Bounds) -> Bounds {
    Bounds(
      minX: max(minX, other.minX), minY: max(minY, other.minY), maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY)
    )
  }

  @inlinable package func intersects(_ other: Bounds) -> Bool {
    minX < other.maxX && other.minX < maxX && minY < other.maxY && other.minY < maxY
  }

  @inlinable package func contains(_ point: CGPoint) -> Bool {
    Double(point.x) >= minX && Double(point.x) < maxX && Double(point.y) >= minY && Double(point.y) < maxY
  }

  @inlinable package func contains(_ other: Bounds) -> Bool {
    minX <= other.minX && minY <= other.minY && maxX >= other.maxX && maxY >= other.maxY
  }

  /// What is above, beside and below a hole.
  package func parts(outside other: Bounds) -> [Bounds] {
    guard case let hole = intersection(other), !hole.isEmpty else { return [self] }
    return [
      Bounds(minX: minX, minY: minY, maxX: maxX, maxY: hole.minY),
      Bounds(minX: minX, minY: hole.minY, maxX: hole.minX, maxY: hole.maxY),
      Bounds(minX: hole.maxX, minY: hole.minY, maxX: maxX, maxY: hole.maxY),
      Bounds(minX: minX, minY: hole.maxY, maxX: maxX, maxY: maxY),
    ].filter { !$0.isEmpty }
  }

  @inlinable package func offset(by point: CGPoint) -> Bounds {
    let (x, y): (Double, Double) = (point.x, point.y)
    return Bounds(minX: minX + x, minY: minY + y, maxX: maxX + x, maxY: maxY + y)
  }

  @inlinable package func outset(by amount: Double) -> Bounds {
    Bounds(minX: minX - amount, minY: minY - amount, maxX: maxX + amount, maxY: maxY + amount)
  }

  package func including(_ point: CGPoint) -> Bounds {
    union(Bounds(minX: point.x, minY: point.y, maxX: point.x, maxY: point.y))
  }

  @inlinable package func applying(_ transform: CGAffineTransform) -> Bounds {
    guard minX <= maxX, minY <= maxY else { return .empty }
    guard transform.b == 0, transform.c == 0, transform.a > 0, transform.d > 0 else { return turned(by: transform) }
    let (a, d, tx, ty): (Double, Double, Double, Double) = (transform.a, transform.d, transform.tx, transform.ty)
    return Bounds(minX: minX * a + tx, minY: minY * d + ty, maxX: maxX * a + tx, maxY: maxY * d + ty)
  }

  @usableFromInline func turned(by transform: CGAffineTransform) -> Bounds {
    Bounds.empty.including(CGPoint(x: minX, y: minY).applying(transform))
      .including(CGPoint(x: maxX, y: minY).applying(transform))
      .including(CGPoint(x: minX, y: maxY).applying(transform))
      .including(CGPoint(x: maxX, y: maxY).applying(transform))
  }
}

extension CGPoint {
  @inlinable package func offset(by other: CGPoint) -> CGPoint { CGPoint(x: x + other.x, y: y + other.y) }
  @inlinable package func relative(to origin: CGPoint) -> CGPoint { CGPoint(x: x - origin.x, y: y - origin.y) }
  @inlinable package var negated: CGPoint { CGPoint(x: -x, y: -y) }
}
