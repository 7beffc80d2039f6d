/// A slice of a ring, clockwise from the top. Its angles are shares of a whole turn.
struct Sector: Shape {
  var start: Double
  var end: Double
  var inner: CGFloat
  var outer: CGFloat
  let inset: CGFloat
  let cornerRadius: CGFloat

  var animatableData: Coordinates {
    get { Coordinates(values: [start, end, inner, outer]) }
    set {
      if newValue.values.count == 4 {
        (start, end, inner, outer) = (newValue.values[0], newValue.values[1], newValue.values[2], newValue.values[3])
      }
    }
  }

  func middle(in rect: CGRect) -> CGPoint {
    let (angle, reach): (Double, CGFloat) = ((start + end) * .pi, inner > 0 ? (inner + outer) / 2 : outer * 0.62)
    return CGPoint(x: rect.midX + sin(angle) * reach, y: rect.midY - cos(angle) * reach)
  }

  /// A slice that is smaller by the radius all round, and a stroke around that, make the rounded one.
  func path(in rect: CGRect) -> Path {
    let (center, half): (CGPoint, Double) = (CGPoint(x: rect.midX, y: rect.midY), (end - start) * .pi)
    let isWhole: Bool = half > .pi - 1e-6
    let radius: CGFloat =
      isWhole ? 0 : max(0, min(cornerRadius, (outer - inner) / 2 - 0.01, outer * sin(min(half, .pi / 2)) / 2 - inset))
    let (gap, far, middle): (CGFloat, CGFloat, Double) = (
      isWhole ? 0 : inset + radius, outer - radius, (start + end) * .pi - .pi / 2
    )
    let near: CGFloat = max(inner > 0 ? inner + radius : 0, half > 0 ? gap / sin(min(half, .pi / 2)) : far)
    guard near < far else { return Path() }
    var path: Path = Path()
    for (reach, sign) in [(far, 1.0), (near, -1.0)] {
      let spread: Double = sign * max(0, half - (reach > 0 ? asin(min(1, gap / reach)) : 0))
      path.addRelativeArc(
        center: center, radius: reach, startAngle: .radians(middle - spread), delta: .radians(2 * spread))
    }
    path.closeSubpath()
    return radius > 0 ? path.union(path.strokedPath(StrokeStyle(lineWidth: 2 * radius, lineJoin: .round))) : path
  }
}
