import Foundation

package typealias Point = SIMD2<Double>

extension SIMD2<Double> {
  package init(_ point: CGPoint) { self.init(point.x, point.y) }

  package var length: Double { dot(self).squareRoot() }
  /// A quarter turn clockwise on screen.
  var turned: Self { Self(-y, x) }

  package func dot(_ other: Self) -> Double { x * other.x + y * other.y }
  package func cross(_ other: Self) -> Double { x * other.y - y * other.x }

  package func distance(toSegment a: Self, _ b: Self) -> Double { offset(fromSegment: a, b).length }

  func offset(fromSegment a: Self, _ b: Self) -> Self {
    let along: Double = (self - a).dot(b - a) / Swift.max((b - a).dot(b - a), .leastNormalMagnitude)
    return self - a - (b - a) * Swift.max(0, Swift.min(along, 1))
  }
}

extension CGPoint {
  package init(_ point: SIMD2<Double>) { self.init(x: point.x, y: point.y) }
}

struct Cubic {
  let start: Point, first: Point, second: Point, end: Point

  init(_ start: Point, _ first: Point, _ second: Point, _ end: Point) {
    (self.start, self.first, self.second, self.end) = (start, first, second, end)
  }

  func point(at t: Double) -> Point {
    let u: Double = 1 - t
    let (head, tail): (Point, Point) = (
      start * (u * u * u) + first * (3 * u * u * t), second * (3 * u * t * t) + end * (t * t * t)
    )
    return head + tail
  }

  /// Points after the start, such that the lines between them stray no further than `tolerance`.
  func points(tolerance: Double) -> [Point] {
    let bend: Double = max((start - first * 2 + second).length, (first - second * 2 + end).length)
    guard bend.isFinite else { return [] }
    let count: Int = Int(max(1, min((0.75 * bend / tolerance).squareRoot().rounded(.up), 200)))
    return (1..<count).map { point(at: Double($0) / Double(count)) } + [end]
  }
}

/// A subpath, with straight lines in place of its curves.
package struct Polyline {
  package var points: [Point]
  package var isClosed: Bool

  package init(points: [Point], isClosed: Bool) { (self.points, self.isClosed) = (points, isClosed) }

  /// The lines between its points. If `closing`, they include the one back to the start.
  package func edges(closing: Bool) -> [(Point, Point)] {
    Array(zip(points, points.dropFirst() + points.prefix(closing ? 1 : 0))).filter { $0 != $1 }
  }
}

extension Path {
  /// With no tolerance given, the error is a fiftieth of a point at most, and less for a small path.
  package func polylines(tolerance given: Double? = nil) -> [Polyline] {
    let tolerance: Double = given ?? max(1e-9, min(0.02, max(hull.width, hull.height) / 4000))
    var lines: [Polyline] = []
    var current: Point = .zero
    func add(_ points: [Point]) {
      if lines.last?.isClosed ?? true { lines.append(Polyline(points: [current], isClosed: false)) }
      lines[lines.count - 1].points += points.filter { ($0.x + $0.y).isFinite }
      current = lines[lines.count - 1].points.last ?? current
    }
    for element in elements {
      switch element {
      case .move(let end):
        if (end.x + end.y).isFinite { current = Point(end) }
        lines.append(Polyline(points: [current], isClosed: false))
      case .line(let end): add([Point(end)])
      case .quadCurve(let end, let control):
        add(
          Cubic(current, (current + Point(control) * 2) / 3, (Point(end) + Point(control) * 2) / 3, Point(end)).points(
            tolerance: tolerance))
      case .curve(let end, let first, let second):
        add(Cubic(current, Point(first), Point(second), Point(end)).points(tolerance: tolerance))
      case .closeSubpath:
        if let last = lines.indices.last { (lines[last].isClosed, current) = (true, lines[last].points[0]) }
      }
    }
    return lines.filter { $0.points.count > 1 }
  }

  package init(_ polylines: [Polyline]) {
    self.init { path in
      for line in polylines {
        path.addLines(line.points.map(CGPoint.init))
        if line.isClosed { path.closeSubpath() }
      }
    }
  }

  /// Joins edges end to start into outlines.
  package init(joining edges: [(Point, Point)]) {
    var leaving: [Point: [Point]] = Dictionary(grouping: edges, by: \.0).mapValues { $0.map(\.1) }
    var outlines: [Polyline] = []
    for (start, _) in edges {
      var points: [Point] = [start]
      while let next = leaving[points[points.count - 1]]?.popLast(), next != start { points.append(next) }
      if points.count > 2 { outlines.append(Polyline(points: points, isClosed: true)) }
    }
    self.init(outlines)
  }
}
