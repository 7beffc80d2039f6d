import MartletSupport

/// A curve that maps the share of time passed to the share of a change made.
public struct UnitCurve: Hashable, Sendable {
  private let first: UnitPoint
  private let second: UnitPoint

  /// A cubic Bézier curve from (0, 0) to (1, 1).
  public static func bezier(startControlPoint: UnitPoint, endControlPoint: UnitPoint) -> UnitCurve {
    UnitCurve(first: startControlPoint, second: endControlPoint)
  }

  /// Constant speed.
  public static let linear: UnitCurve = UnitCurve(
    first: UnitPoint(x: 1 / 3, y: 1 / 3), second: UnitPoint(x: 2 / 3, y: 2 / 3))
  /// A slow start.
  public static let easeIn: UnitCurve = UnitCurve(first: UnitPoint(x: 0.42, y: 0), second: UnitPoint(x: 1, y: 1))
  /// A slow end.
  public static let easeOut: UnitCurve = UnitCurve(first: UnitPoint(x: 0, y: 0), second: UnitPoint(x: 0.58, y: 1))
  /// A slow start and end.
  public static let easeInOut: UnitCurve = UnitCurve(first: UnitPoint(x: 0.42, y: 0), second: UnitPoint(x: 0.58, y: 1))

  /// The curve's value at a progress from 0 to 1.
  public func value(at progress: Double) -> Double {
    guard progress > 0, progress < 1, self != .linear else { return progress.clamped(0, 1) }
    var (low, high): (Double, Double) = (0, 1)
    for _ in 0..<32 {
      let middle: Double = (low + high) / 2
      if Self.cubic(first.x, second.x, at: middle) < progress { low = middle } else { high = middle }
    }
    return Self.cubic(first.y, second.y, at: low)
  }

  /// The curve's slope at a progress from 0 to 1.
  public func velocity(at progress: Double) -> Double {
    let middle: Double = progress.clamped(0.001, 0.999)
    return (value(at: middle + 0.001) - value(at: middle - 0.001)) / 0.002
  }

  private static func cubic(_ a: Double, _ b: Double, at t: Double) -> Double {
    3 * (1 - t) * t * ((1 - t) * a + t * b) + t * t * t
  }
}
