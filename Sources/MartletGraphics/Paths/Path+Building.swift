import Foundation

extension Path {
  private mutating func append(_ added: some Sequence<Element>) {
    var all: [Element] = elements
    storage = .rectangle(.zero)  // Lets go of the array, so that it grows in place.
    all.append(contentsOf: added)
    storage = .elements(all)
  }

  private mutating func append(_ element: Element) { append(CollectionOfOne(element)) }

  /// The point where the next element would start.
  public var currentPoint: CGPoint? {
    var isClosed: Bool = false
    for element in elements.reversed() {
      switch element {
      case .move(let end): return end
      case .line(let end), .quadCurve(let end, _), .curve(let end, _, _): if !isClosed { return end }
      case .closeSubpath: isClosed = true
      }
    }
    return nil
  }

  /// Starts a new subpath.
  public mutating func move(to end: CGPoint) { append(.move(to: end)) }

  /// Adds a straight line from the current point.
  public mutating func addLine(to end: CGPoint) { append(.line(to: end)) }

  /// Adds a quadratic Bézier curve from the current point.
  public mutating func addQuadCurve(to end: CGPoint, control: CGPoint) { append(.quadCurve(to: end, control: control)) }

  /// Adds a cubic Bézier curve from the current point.
  public mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    append(.curve(to: end, control1: control1, control2: control2))
  }

  /// Joins the current point to the start of its subpath.
  public mutating func closeSubpath() { append(.closeSubpath) }

  /// Adds a new subpath through the points.
  public mutating func addLines(_ lines: [CGPoint]) {
    append(lines.enumerated().map { $0.offset == 0 ? .move(to: $0.element) : .line(to: $0.element) })
  }

  /// Adds another path.
  public mutating func addPath(_ path: Path, transform: CGAffineTransform = .identity) {
    append(path.applying(transform).elements)
  }

  /// Adds a rectangle.
  public mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    addPath(Path(rect), transform: transform)
  }

  /// Adds several rectangles.
  public mutating func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
    for rect in rects { addRect(rect, transform: transform) }
  }

  /// Adds a rectangle with rounded corners.
  public mutating func addRoundedRect(
    in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous,
    transform: CGAffineTransform = .identity
  ) {
    addPath(Path(roundedRect: rect, cornerSize: cornerSize, style: style), transform: transform)
  }

  /// Adds a line from the current point toward one point, and an arc that turns it toward another.
  public mutating func addArc(
    tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
  ) {
    guard let start = currentPoint?.applying(transform.inverted()) else {
      return move(to: tangent1End.applying(transform))
    }
    let corner: Point = Point(tangent1End)
    let (arriving, leaving): (Point, Point) = (corner - Point(start), Point(tangent2End) - corner)
    let turn: Double = atan2(arriving.cross(leaving), arriving.dot(leaving))
    guard abs(sin(turn)) > 1e-9, radius > 0 else { return addLine(to: tangent1End.applying(transform)) }
    let heading: Point = arriving * (Double(radius) / arriving.length)
    let inward: Point = turn > 0 ? heading.turned : -heading.turned
    addRelativeArc(
      center: CGPoint(corner - heading * tan(abs(turn) / 2) + inward), radius: radius,
      startAngle: .radians(atan2(-inward.y, -inward.x)), delta: .radians(turn), transform: transform)
  }

  /// Adds the ellipse that fills a rectangle.
  public mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
    addPath(Path(ellipseIn: rect), transform: transform)
  }

  /// Adds an arc between two angles. As y points down, a `clockwise` arc runs anticlockwise on screen.
  public mutating func addArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
    transform: CGAffineTransform = .identity
  ) {
    let turn: Double = 2 * .pi
    let direction: Double = clockwise ? -1 : 1
    var sweep: Double = (endAngle.radians - startAngle.radians) * direction
    if sweep < 0 { sweep = turn + sweep.truncatingRemainder(dividingBy: turn) }
    addRelativeArc(
      center: center, radius: radius, startAngle: startAngle, delta: .radians(sweep * direction), transform: transform)
  }

  /// Adds an arc that turns by `delta`.
  public mutating func addRelativeArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle, transform: CGAffineTransform = .identity
  ) {
    guard delta.radians.isFinite else { return }
    let sweep: Double = max(-2 * .pi, min(delta.radians, 2 * .pi))
    let count: Int = max(1, Int((abs(sweep) / (.pi / 2) - 1e-9).rounded(.up)))
    let step: Double = sweep / Double(count)
    let reach: Double = 4 / 3 * tan(step / 4)
    func point(_ angle: Double, along tangent: Double = 0) -> CGPoint {
      let (x, y): (CGFloat, CGFloat) = (cos(angle) - tangent * sin(angle), sin(angle) + tangent * cos(angle))
      return CGPoint(x: center.x + radius * x, y: center.y + radius * y).applying(transform)
    }
    append(isEmpty ? .move(to: point(startAngle.radians)) : .line(to: point(startAngle.radians)))
    for index in 0..<count {
      let start: Double = startAngle.radians + step * Double(index)
      addCurve(
        to: point(start + step), control1: point(start, along: reach), control2: point(start + step, along: -reach))
    }
  }
}
