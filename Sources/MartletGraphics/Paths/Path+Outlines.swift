import Foundation

extension Path {
  /// How far along its tangent the control point of a unit quarter circle lies.
  private static let circleControl: CGFloat = 0.5522847498

  static func outline(of rect: CGRect) -> [Element] {
    [
      .move(to: rect.origin), .line(to: CGPoint(x: rect.maxX, y: rect.minY)),
      .line(to: CGPoint(x: rect.maxX, y: rect.maxY)), .line(to: CGPoint(x: rect.minX, y: rect.maxY)), .closeSubpath,
    ]
  }

  static func outline(ofEllipseIn rect: CGRect) -> [Element] {
    var path: Path = Path()
    let fit: CGAffineTransform = CGAffineTransform(translationX: rect.midX, y: rect.midY).scaledBy(
      x: rect.width / 2, y: rect.height / 2)
    path.addRelativeArc(center: .zero, radius: 1, startAngle: .zero, delta: .degrees(360), transform: fit)
    return path.elements + [.closeSubpath]
  }

  /// Starts at mid-right and runs clockwise, as Apple's does.
  static func outline(of rect: CGRect, radii: CornerRadii, style: RoundedCornerStyle) -> [Element] {
    let limit: CGFloat = min(rect.width, rect.height) / 2
    let r: [CGFloat] = [radii.bottomRight, radii.bottomLeft, radii.topLeft, radii.topRight].map {
      max(0, min($0, limit))
    }
    let corners: [CGPoint] = [
      CGPoint(x: rect.maxX, y: rect.maxY), CGPoint(x: rect.minX, y: rect.maxY), rect.origin,
      CGPoint(x: rect.maxX, y: rect.minY),
    ]
    let headings: [CGPoint] = [CGPoint(x: 0, y: 1), CGPoint(x: -1, y: 0), CGPoint(x: 0, y: -1), CGPoint(x: 1, y: 0)]
    var elements: [Element] = [.move(to: CGPoint(x: rect.maxX, y: rect.midY))]
    for index in 0..<4 {
      let (arriving, leaving): (CGPoint, CGPoint) = (headings[index], headings[(index + 1) % 4])
      /// The point that is `back` radii before the corner and `on` radii after it.
      func point(_ back: CGFloat, _ on: CGFloat) -> CGPoint {
        CGPoint(
          x: corners[index].x + (leaving.x * on - arriving.x * back) * r[index],
          y: corners[index].y + (leaving.y * on - arriving.y * back) * r[index])
      }
      if r[index] == 0 {
        elements.append(.line(to: corners[index]))
      } else if style == .circular {
        elements += [
          .line(to: point(1, 0)),
          .curve(to: point(0, 1), control1: point(1 - circleControl, 0), control2: point(0, 1 - circleControl)),
        ]
      } else {
        let (before, after): (CGFloat, CGFloat) = index % 2 == 0 ? (rect.height, rect.width) : (rect.width, rect.height)
        let into: Easing = Easing(room: before / (r[index] + r[(index + 3) % 4]))
        let out: Easing = Easing(room: after / (r[index] + r[(index + 1) % 4]))
        elements += [
          .line(to: point(into.start, 0)),
          .curve(to: point(0.631494, 0.0749114), control1: point(into.far, 0), control2: point(into.near, 0)),
          .curve(
            to: point(0.0749114, 0.631494), control1: point(0.372824, 0.16906), control2: point(0.16906, 0.372824)),
          .curve(to: point(0, out.start), control1: point(0, out.near), control2: point(0, out.far)),
        ]
      }
    }
    return elements + [.closeSubpath]
  }

  /// Where a continuous corner leaves an edge, in radii. It slides toward a circular one as the edge gets short.
  private struct Easing {
    let start: CGFloat, far: CGFloat, near: CGFloat

    init(room: CGFloat) {
      let share: CGFloat = max(0, min(1, (room - 1) / 0.528665))
      start = 1 + 0.528665 * share
      far = 0.96 + (1.08849 - 0.96) * share
      near = 0.82 + (0.868407 - 0.82) * share
    }
  }
}
