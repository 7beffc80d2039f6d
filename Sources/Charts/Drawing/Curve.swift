/// How a line or an area joins its points.
public enum InterpolationMethod: String, Sendable, CustomStringConvertible {
  case linear, stepStart, stepCenter, stepEnd, catmullRom, cardinal, monotone

  public var description: String { rawValue }

  /// A smooth curve through the points.
  public static func catmullRom(alpha: CGFloat) -> Self { .catmullRom }

  fileprivate var reversed: Self { self == .stepStart ? .stepEnd : self == .stepEnd ? .stepStart : self }
}

/// A line through some points, or the area between it and a second one.
struct Curve: Shape {
  var points: [CGPoint]
  /// The line's points come first, and then as many of the second line's.
  let isArea: Bool
  let method: InterpolationMethod

  var animatableData: Coordinates {
    get { Coordinates(values: points.flatMap { [$0.x, $0.y] }) }
    set {
      guard newValue.values.count == points.count * 2 else { return }
      points = points.indices.map { CGPoint(x: newValue.values[2 * $0], y: newValue.values[2 * $0 + 1]) }
    }
  }

  func path(in rect: CGRect) -> Path {
    var path: Path = Path()
    guard let first = points.first else { return path }
    path.move(to: first)
    Self.join(Array(points.prefix(isArea ? points.count / 2 : points.count)), by: method, in: &path)
    if isArea, case let back = Array(points.suffix(points.count / 2).reversed()) {
      path.addLine(to: back[0])
      Self.join(back, by: method.reversed, in: &path)
      path.closeSubpath()
    }
    return path
  }

  private static func join(_ points: [CGPoint], by method: InterpolationMethod, in path: inout Path) {
    /// The curve's direction at a point, for a piece that is so wide.
    func tangent(at index: Int, width: CGFloat) -> CGVector {
      let (before, here, after): (CGPoint, CGPoint, CGPoint) = (
        points[max(0, index - 1)], points[index], points[min(points.count - 1, index + 1)]
      )
      guard method == .monotone else { return CGVector(dx: (after.x - before.x) / 2, dy: (after.y - before.y) / 2) }
      // Their harmonic mean never overshoots.
      func slope(_ a: CGPoint, _ b: CGPoint) -> CGFloat? { a.x == b.x ? nil : (b.y - a.y) / (b.x - a.x) }
      let slopes: [CGFloat] = [slope(before, here), slope(here, after)].compactMap { $0 }
      guard let (a, b) = slopes.first.map({ ($0, slopes[slopes.count - 1]) }), a * b > 0 else {
        return CGVector(dx: width, dy: 0)
      }
      return CGVector(dx: width, dy: width * 2 * a * b / (a + b))
    }
    for index in points.indices.dropFirst() {
      let (from, to): (CGPoint, CGPoint) = (points[index - 1], points[index])
      switch method {
      case .linear: path.addLine(to: to)
      case .stepStart, .stepCenter, .stepEnd:
        let x: CGFloat = method == .stepStart ? from.x : method == .stepEnd ? to.x : (from.x + to.x) / 2
        for corner in [CGPoint(x: x, y: from.y), CGPoint(x: x, y: to.y), to] { path.addLine(to: corner) }
      case .catmullRom, .cardinal, .monotone:
        let (out, into): (CGVector, CGVector) = (
          tangent(at: index - 1, width: to.x - from.x), tangent(at: index, width: to.x - from.x)
        )
        path.addCurve(
          to: to, control1: CGPoint(x: from.x + out.dx / 3, y: from.y + out.dy / 3),
          control2: CGPoint(x: to.x - into.dx / 3, y: to.y - into.dy / 3))
      }
    }
  }
}

/// Any number of numbers. Those that one of two lacks count as zero.
struct Coordinates: VectorArithmetic {
  var values: [CGFloat]

  static var zero: Self { Self(values: []) }
  var magnitudeSquared: Double { values.reduce(0) { $0 + $1 * $1 } }

  private func combined(with other: Self, _ combine: (CGFloat, CGFloat) -> CGFloat) -> Self {
    Self(
      values: (0..<max(values.count, other.values.count)).map {
        combine($0 < values.count ? values[$0] : 0, $0 < other.values.count ? other.values[$0] : 0)
      })
  }

  static func + (a: Self, b: Self) -> Self { a.combined(with: b, +) }
  static func - (a: Self, b: Self) -> Self { a.combined(with: b, -) }
  mutating func scale(by factor: Double) { values = values.map { $0 * factor } }
}
