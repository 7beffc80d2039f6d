import Foundation

extension Path {
  /// The outline of what stroking the path would cover. Its curves are made of short lines.
  public func strokedPath(_ style: StrokeStyle) -> Path {
    guard style.lineWidth > 0, style.lineWidth.isFinite else { return Path() }
    return Path(polylines().flatMap(style.dashes(of:)).flatMap(style.outlines(of:)))
  }

  /// Whether a stroke of some width along the path would cover a point.
  package func isWithin(_ distance: Double, of point: CGPoint) -> Bool {
    polylines(tolerance: 0.25).contains {
      $0.edges(closing: $0.isClosed).contains { Point(point).distance(toSegment: $0, $1) <= distance }
    }
  }
}

extension StrokeStyle {
  package var isDashed: Bool { dash.allSatisfy { $0 >= 0 && $0.isFinite } && dash.reduce(0, +) > 0.01 }

  fileprivate func dashes(of line: Polyline) -> [Polyline] {
    let edges: [(Point, Point)] = line.edges(closing: line.isClosed)
    let period: Double = dash.reduce(0, +) * (dash.count % 2 == 0 ? 1 : 2)
    guard isDashed, edges.reduce(0, { $0 + ($1.1 - $1.0).length }) / period < 1e6 else { return [line] }
    let phase: Double = dashPhase.isFinite ? dashPhase : 0
    var (index, left): (Int, Double) = (0, dash[0] - (phase - (phase / period).rounded(.down) * period))
    while left < 0 { (index, left) = (index + 1, left + dash[(index + 1) % dash.count]) }
    var dashes: [Polyline] = index % 2 == 0 ? [Polyline(points: [line.points[0]], isClosed: false)] : []
    for (start, end) in edges {
      var done: Double = 0
      let length: Double = (end - start).length
      while left < length - done {
        done += left
        let point: Point = start + (end - start) * (done / length)
        if index % 2 == 0 {
          dashes[dashes.count - 1].points.append(point)
        } else {
          dashes.append(Polyline(points: [point], isClosed: false))
        }
        (index, left) = (index + 1, dash[(index + 1) % dash.count])
      }
      left -= length - done
      if index % 2 == 0 { dashes[dashes.count - 1].points.append(end) }
    }
    return dashes
  }

  /// Goes out along one side, and comes back along the other.
  fileprivate func outlines(of line: Polyline) -> [Polyline] {
    let edges: [(Point, Point)] = line.edges(closing: line.isClosed).filter { ($1 - $0).length > 1e-9 }
    let back: [(Point, Point)] = edges.reversed().map { ($1, $0) }
    if line.isClosed, !edges.isEmpty {
      return [edges, back].map { Polyline(points: side($0 + $0.prefix(1)), isClosed: true) }
    }
    guard let first = edges.first, let last = edges.last else {
      let dot: [Point] = [1, -1].flatMap { cap(at: line.points[0], heading: Point($0, 0)) }
      return lineCap == .butt ? [] : [Polyline(points: dot, isClosed: true)]
    }
    let out: [Point] = side(edges) + cap(at: last.1, heading: last.1 - last.0)
    return [Polyline(points: out + side(back) + cap(at: first.0, heading: first.0 - first.1), isClosed: true)]
  }

  private func reach(_ heading: Point) -> Point { heading * (Double(lineWidth) / 2 / heading.length) }

  private func cap(at point: Point, heading: Point) -> [Point] {
    let ahead: Point = reach(heading)
    if lineCap == .round { return arc(around: point, from: -ahead.turned, by: .pi) }
    let end: Point = lineCap == .square ? point + ahead : point
    return [end - ahead.turned, end + ahead.turned]
  }

  private func arc(around center: Point, from radius: Point, by sweep: Double) -> [Point] {
    let count: Int = Int((sweep * max(4, min(2.5 * radius.length.squareRoot(), 60))).rounded(.up))
    return (0...count).map { step in
      let angle: Double = sweep * Double(step) / Double(max(count, 1))
      return center + radius * cos(angle) + radius.turned * sin(angle)
    }
  }

  /// The corners on the left of some edges.
  private func side(_ edges: [(Point, Point)]) -> [Point] {
    zip(edges, edges.dropFirst()).flatMap { before, after -> [Point] in
      let (corner, a, b): (Point, Point, Point) = (
        before.1, -reach(before.1 - before.0).turned, -reach(after.1 - after.0).turned
      )
      let turn: Double = atan2(a.cross(b), a.dot(b))
      let mitre: Point = corner + (a + b) / (1 + cos(turn))
      if turn < 0 {
        // The inner edges cross, unless they are too short to.
        let overlap: Double = a.length * tan(-turn / 2)
        return overlap * 2 <= min((corner - before.0).length, (after.1 - corner).length)
          ? [mitre] : [corner + a, corner, corner + b]
      }
      if turn < 0.2 || (lineJoin == .miter && cos(turn / 2) * Double(miterLimit) >= 1) { return [mitre] }
      return lineJoin == .round ? arc(around: corner, from: a, by: turn) : [corner + a, corner + b]
    }
  }
}
