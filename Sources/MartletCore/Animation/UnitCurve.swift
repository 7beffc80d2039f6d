import MartletSupport

/// A curve that maps the share of time passed to the share of a change made.
public struct UnitCurve: Hashable, Sendable {
  private enum Form: Hashable {
    case linear
    case bezier(UnitPoint, UnitPoint)
    case circularIn, circularOut
    /// Two halves, of which the first is slow at its start, or else at its end.
    case circularInOut(isInverse: Bool)
  }

  private let form: Form

  /// A cubic Bézier curve from (0, 0) to (1, 1).
  public static func bezier(startControlPoint: UnitPoint, endControlPoint: UnitPoint) -> UnitCurve {
    UnitCurve(form: .bezier(startControlPoint, endControlPoint))
  }

  /// Constant speed.
  public static let linear: UnitCurve = UnitCurve(form: .linear)
  /// A slow start.
  public static let easeIn: UnitCurve = UnitCurve(form: .bezier(UnitPoint(x: 0.42, y: 0), UnitPoint(x: 1, y: 1)))
  /// A slow end.
  public static let easeOut: UnitCurve = UnitCurve(form: .bezier(UnitPoint(x: 0, y: 0), UnitPoint(x: 0.58, y: 1)))
  /// A slow start and end.
  public static let easeInOut: UnitCurve = UnitCurve(form: .bezier(UnitPoint(x: 0.42, y: 0), UnitPoint(x: 0.58, y: 1)))
  /// A quarter of a circle, with a slow start.
  public static let circularEaseIn: UnitCurve = UnitCurve(form: .circularIn)
  /// A quarter of a circle, with a slow end.
  public static let circularEaseOut: UnitCurve = UnitCurve(form: .circularOut)
  /// Two quarters of a circle, with a slow start and end.
  public static let circularEaseInOut: UnitCurve = UnitCurve(form: .circularInOut(isInverse: false))

  /// The curve with its axes swapped.
  public var inverse: UnitCurve {
    switch form {
    case .linear: self
    case .bezier(let first, let second):
      UnitCurve(form: .bezier(UnitPoint(x: first.y, y: first.x), UnitPoint(x: second.y, y: second.x)))
    case .circularIn: .circularEaseOut
    case .circularOut: .circularEaseIn
    case .circularInOut(let isInverse): UnitCurve(form: .circularInOut(isInverse: !isInverse))
    }
  }

  /// The curve's value at a progress from 0 to 1.
  public func value(at progress: Double) -> Double {
    guard progress > 0, progress < 1 else { return progress.clamped(0, 1) }
    switch form {
    case .linear: return progress
    case .circularIn: return 1 - sqrt(1 - progress * progress)
    case .circularOut: return sqrt((2 - progress) * progress)
    case .circularInOut(let isInverse):
      let start: UnitCurve = isInverse ? .circularEaseOut : .circularEaseIn
      return progress < 0.5 ? start.value(at: 2 * progress) / 2 : 1 - start.value(at: 2 - 2 * progress) / 2
    case .bezier(let first, let second):
      var (low, high): (Double, Double) = (0, 1)
      for _ in 0..<32 {
        let middle: Double = (low + high) / 2
        if Self.cubic(first.x, second.x, at: middle) < progress { low = middle } else { high = middle }
      }
      return Self.cubic(first.y, second.y, at: low)
    }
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
