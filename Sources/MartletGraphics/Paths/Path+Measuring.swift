import Foundation

extension Path {
  /// A line or curve of a path, as a cubic.
  private struct Segment {
    var start: CGPoint, first: CGPoint, second: CGPoint, end: CGPoint
    var startsSubpath: Bool

    static let steps: Int = 24

    func split(at t: CGFloat) -> (head: Segment, tail: Segment) {
      func mix(_ a: CGPoint, _ b: CGPoint) -> CGPoint { CGPoint(x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t) }
      let (a, b, c): (CGPoint, CGPoint, CGPoint) = (mix(start, first), mix(first, second), mix(second, end))
      let (d, e): (CGPoint, CGPoint) = (mix(a, b), mix(b, c))
      return (
        Segment(start: start, first: a, second: d, end: mix(d, e), startsSubpath: startsSubpath),
        Segment(start: mix(d, e), first: e, second: c, end: end, startsSubpath: true)
      )
    }

    var points: [CGPoint] { (0...Self.steps).map { split(at: CGFloat($0) / CGFloat(Self.steps)).head.end } }

    var stepLengths: [CGFloat] {
      let points: [CGPoint] = points
      return zip(points, points.dropFirst()).map { hypot($1.x - $0.x, $1.y - $0.y) }
    }

    func parameter(atLength length: CGFloat) -> CGFloat {
      var left: CGFloat = length
      for (index, step) in stepLengths.enumerated() {
        if left < step { return (CGFloat(index) + left / step) / CGFloat(Self.steps) }
        left -= step
      }
      return 1
    }
  }

  private var segments: [Segment] {
    var segments: [Segment] = []
    var (start, current, isNew): (CGPoint, CGPoint, Bool) = (.zero, .zero, true)
    func toward(_ a: CGPoint, _ b: CGPoint, _ t: CGFloat) -> CGPoint {
      CGPoint(x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t)
    }
    func add(_ first: CGPoint, _ second: CGPoint, _ end: CGPoint) {
      segments.append(Segment(start: current, first: first, second: second, end: end, startsSubpath: isNew))
      (current, isNew) = (end, false)
    }
    for element in elements {
      switch element {
      case .move(let end): (start, current, isNew) = (end, end, true)
      case .line(let end): add(toward(current, end, 1 / 3), toward(current, end, 2 / 3), end)
      case .quadCurve(let end, let control): add(toward(current, control, 2 / 3), toward(end, control, 2 / 3), end)
      case .curve(let end, let first, let second): add(first, second, end)
      case .closeSubpath: add(toward(current, start, 1 / 3), toward(current, start, 2 / 3), start)
      }
    }
    return segments
  }

  /// Bounds that contain the path and its control points.
  package var hull: Bounds {
    switch storage {
    case .rectangle(let rect), .rounded(let rect, _, _), .ellipse(let rect): return Bounds(rect)
    case .elements(let elements):
      return elements.reduce(Bounds.empty) { bounds, element in
        switch element {
        case .move(let end), .line(let end): bounds.including(end)
        case .quadCurve(let end, let control): bounds.including(end).including(control)
        case .curve(let end, let first, let second): bounds.including(end).including(first).including(second)
        case .closeSubpath: bounds
        }
      }
    }
  }

  /// The smallest rectangle that contains the path, or `CGRect.null` if it is empty.
  public var boundingRect: CGRect {
    guard case .elements = storage else { return hull.rect }
    let points: [Point] = polylines().flatMap(\.points)
    return points.isEmpty ? .null : points.reduce(Bounds.empty) { $0.including(CGPoint($1)) }.rect
  }

  /// Whether filling the path would cover a point.
  public func contains(_ p: CGPoint, eoFill: Bool = false) -> Bool {
    guard hull.contains(p) else { return false }
    if case .rectangle = storage { return true }
    let p: Point = Point(p)
    var winding: Int = 0
    for line in polylines() {
      for (a, b) in line.edges(closing: true) where (a.y <= p.y) != (b.y <= p.y) {
        if a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x) > p.x { winding += a.y < b.y ? 1 : -1 }
      }
    }
    return eoFill ? winding % 2 != 0 : winding != 0
  }

  /// The part of the path between two fractions of its length.
  public func trimmedPath(from: CGFloat, to: CGFloat) -> Path {
    if from <= 0 && to >= 1 { return self }
    let segments: [Segment] = segments
    let lengths: [CGFloat] = segments.map { $0.stepLengths.reduce(0, +) }
    let total: CGFloat = lengths.reduce(0, +)
    var (skip, stop): (CGFloat, CGFloat) = (from * total, to * total)
    var path: Path = Path()
    for (segment, length) in zip(segments, lengths) {
      defer { (skip, stop) = (skip - length, stop - length) }
      guard skip < length, stop > max(skip, 0), length > 0 else { continue }
      let end: CGFloat = segment.parameter(atLength: stop)
      var part: Segment = segment.split(at: end).head
      if skip > 0 { part = part.split(at: segment.parameter(atLength: skip) / end).tail }
      if part.startsSubpath || path.isEmpty { path.move(to: part.start) }
      path.addCurve(to: part.end, control1: part.first, control2: part.second)
    }
    return path
  }
}
