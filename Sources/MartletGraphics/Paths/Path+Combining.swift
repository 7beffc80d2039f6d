import Foundation

extension Path {
  /// The area that either path covers.
  public func union(_ other: Path, eoFill: Bool = false) -> Path { combined(with: other, eoFill: eoFill) { $0 || $1 } }

  /// The area that both paths cover.
  public func intersection(_ other: Path, eoFill: Bool = false) -> Path {
    combined(with: other, eoFill: eoFill) { $0 && $1 }
  }

  /// The area that this path covers and the other does not.
  public func subtracting(_ other: Path, eoFill: Bool = false) -> Path {
    combined(with: other, eoFill: eoFill) { $0 && !$1 }
  }

  /// The area that exactly one of the paths covers.
  public func symmetricDifference(_ other: Path, eoFill: Bool = false) -> Path {
    combined(with: other, eoFill: eoFill, keeping: !=)
  }

  /// The same area, with outlines that do not cross, so that either fill rule gives it.
  public func normalized(eoFill: Bool = true) -> Path { union(Path(), eoFill: eoFill) }

  /// The parts of this path's lines that are inside another.
  public func lineIntersection(_ other: Path, eoFill: Bool = false) -> Path {
    lines(inside: true, other, eoFill: eoFill)
  }

  /// The parts of this path's lines that are outside another.
  public func lineSubtraction(_ other: Path, eoFill: Bool = false) -> Path {
    lines(inside: false, other, eoFill: eoFill)
  }

  /// Cuts the edges of both paths wherever they meet, and keeps those that have the result on one side only.
  private func combined(with other: Path, eoFill: Bool, keeping rule: (Bool, Bool) -> Bool) -> Path {
    let (own, others): ([Edge], [Edge]) = (closedEdges, other.closedEdges)
    let pieces: [[Edge]] = Self.cut(own + others)
    let areas: [Area] = [pieces[..<own.count], pieces[own.count...]].map { Area(Array($0.joined()), eoFill: eoFill) }
    var (seen, kept): (Set<SIMD4<Double>>, [Edge]) = ([], [])
    for (a, b) in pieces.joined()
    where seen.insert((a.x, a.y) < (b.x, b.y) ? SIMD4(lowHalf: a, highHalf: b) : SIMD4(lowHalf: b, highHalf: a))
      .inserted
    {
      let (first, second): ((left: Bool, right: Bool), (left: Bool, right: Bool)) = (
        areas[0].sides(of: a, b), areas[1].sides(of: a, b)
      )
      let isRightInside: Bool = rule(first.right, second.right)
      if isRightInside != rule(first.left, second.left) { kept.append(isRightInside ? (a, b) : (b, a)) }
    }
    return Path(joining: kept)
  }

  private func lines(inside: Bool, _ other: Path, eoFill: Bool) -> Path {
    let (own, others): ([Edge], [Edge]) = (polylines().flatMap { $0.edges(closing: $0.isClosed) }, other.closedEdges)
    let area: Area = Area(others, eoFill: eoFill)
    var lines: [Polyline] = []
    for (a, b) in Self.cut(own + others).prefix(own.count).joined() where area.sides(of: a, b).right == inside {
      if lines.last?.points.last == a {
        lines[lines.count - 1].points.append(b)
      } else {
        lines.append(Polyline(points: [a, b], isClosed: false))
      }
    }
    return Path(lines)
  }

  private var closedEdges: [Edge] { polylines().flatMap { $0.edges(closing: true) } }

  /// Each edge, in pieces that end wherever another meets it. Points go on a fine grid, so that those that should be
  /// equal are.
  private static func cut(_ given: [Edge]) -> [[Edge]] {
    let extent: Double = given.reduce(1e-6) { max($0, abs($1.0.x), abs($1.0.y), abs($1.1.x), abs($1.1.y)) }
    let grid: Double = Double(sign: .plus, exponent: extent.exponent - 30, significand: 1)
    func snap(_ point: Point) -> Point { (point / grid).rounded(.toNearestOrEven) * grid + 0 }
    let edges: [Edge] = given.map { (snap($0), snap($1)) }
    let boxes: [(low: Point, high: Point)] = edges.map { (pointwiseMin($0, $1) - grid * 4, pointwiseMax($0, $1)) }
    var cuts: [[Point]] = Array(repeating: [], count: edges.count)
    let order: [Int] = edges.indices.sorted { boxes[$0].low.x < boxes[$1].low.x }
    for (place, i) in order.enumerated() {
      for j in order[(place + 1)...] {
        guard boxes[j].low.x <= boxes[i].high.x else { break }
        guard boxes[j].low.y <= boxes[i].high.y, boxes[i].low.y <= boxes[j].high.y else { continue }
        let ((a, b), (c, d)): (Edge, Edge) = (edges[i], edges[j])
        var touches: Bool = false
        func touch(_ index: Int, at point: Point) {
          guard point.distance(toSegment: edges[index].0, edges[index].1) <= grid * 2 else { return }
          touches = true
          if point != edges[index].0, point != edges[index].1 { cuts[index].append(point) }
        }
        (_, _, _, _) = (touch(i, at: c), touch(i, at: d), touch(j, at: a), touch(j, at: b))
        let (s, t): (Double, Double) = (
          (c - a).cross(d - c) / (b - a).cross(d - c), (c - a).cross(b - a) / (b - a).cross(d - c)
        )
        guard !touches, s > 0, s < 1, t > 0, t < 1 else { continue }
        let crossing: Point = snap(a + (b - a) * s)
        cuts[i].append(crossing)
        cuts[j].append(crossing)
      }
    }
    return zip(edges, cuts).map { edge, cuts in
      Polyline(points: [edge.0] + cuts.sorted { ($0 - $1).dot(edge.1 - edge.0) < 0 } + [edge.1], isClosed: false).edges(
        closing: false)
    }
  }
}

private typealias Edge = (Point, Point)

/// The inside of some closed outlines. Its edges are sorted into bands, so that a ray meets few of them.
private struct Area {
  private let eoFill: Bool
  private let low: Point, bandSize: Point
  /// Bands across x, and bands across y.
  private var bands: [[[Edge]]]

  init(_ edges: [Edge], eoFill: Bool) {
    let count: Int = max(1, min(edges.count / 8, 1024))
    self.eoFill = eoFill
    low = edges.reduce(edges.first?.0 ?? .zero) { pointwiseMin($0, $1.0) }
    bandSize = (edges.reduce(low + 1e-9) { pointwiseMax($0, $1.0) } - low) / Double(count)
    bands = Array(repeating: Array(repeating: [], count: count), count: 2)
    for (a, b) in edges {
      for axis in 0..<2 {
        for band in band(min(a[axis], b[axis]), axis)...band(max(a[axis], b[axis]), axis) {
          bands[axis][band].append((a, b))
        }
      }
    }
  }

  private func band(_ value: Double, _ axis: Int) -> Int {
    Int(max(0, min((value - low[axis]) / bandSize[axis], Double(bands[axis].count - 1))))
  }

  /// Whether each side of an edge is inside, from a ray that leaves the edge's middle squarely.
  func sides(of a: Point, _ b: Point) -> (left: Bool, right: Bool) {
    let (middle, axis): (Point, Int) = ((a + b) / 2, abs(b.x - a.x) > abs(b.y - a.y) ? 0 : 1)
    var (ahead, here): (Int, Int) = (0, 0)
    for (c, d) in bands[axis][band(middle[axis], axis)] where (c[axis] <= middle[axis]) != (d[axis] <= middle[axis]) {
      let winding: Int = c[axis] < d[axis] ? 1 : -1
      if (c == a && d == b) || (c == b && d == a) {
        here += winding
      } else if (c + (d - c) * ((middle[axis] - c[axis]) / (d[axis] - c[axis])))[1 - axis] > middle[1 - axis] {
        ahead += winding
      }
    }
    func isInside(_ winding: Int) -> Bool { eoFill ? winding % 2 != 0 : winding != 0 }
    return (b - a).turned[1 - axis] > 0
      ? (isInside(ahead + here), isInside(ahead)) : (isInside(ahead), isInside(ahead + here))
  }
}
