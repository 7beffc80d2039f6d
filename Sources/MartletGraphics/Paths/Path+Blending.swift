import Foundation

extension Path {
  /// One outline around several, with smooth necks where they are less than `gap` apart. It is the contour of a smooth
  /// minimum of the distances to them, traced across a grid.
  package init(blending paths: [Path], across gap: Double) {
    let box: Bounds = paths.reduce(Bounds.empty) { $0.union($1.hull) }.outset(by: gap / 2 + 3)
    guard !box.isEmpty, box.area.isFinite else {
      self.init()
      return
    }
    let (step, softness): (Double, Double) = (max(1.5, (box.area / 20_000).squareRoot()), max(gap * 2, 0.01))
    let (columns, rows): (Int, Int) = (Int(box.width / step) + 2, Int(box.height / step) + 2)
    func place(_ index: Int) -> Point {
      Point(box.minX + Double(index % columns) * step, box.minY + Double(index / columns) * step)
    }

    var field: [Double] = Array(repeating: softness * 4 + step, count: columns * rows)
    var outward: [Point] = Array(repeating: .zero, count: columns * rows)
    for path in paths {
      let (edges, reach): ([(Point, Point)], Bounds) = (
        path.polylines(tolerance: 0.1).flatMap { $0.edges(closing: true) },
        path.hull.outset(by: softness * 1.25 + step * 2)
      )
      for index in field.indices where reach.contains(CGPoint(place(index))) {
        let ((own, direction), others): ((Double, Point), Double) = (
          Self.signedDistance(from: place(index), to: edges), field[index]
        )
        // Only edges that face each other attract, or the whole outline would swell.
        let width: Double = max(softness * (1 - direction.dot(outward[index])) / 2, 0.01)
        let closeness: Double = max(0, 1 - abs(own - others) / width)
        field[index] = min(own, others) - closeness * closeness * width / 4
        if own < others { outward[index] = direction }
      }
    }

    var contour: [(Point, Point)] = []
    for index in 0..<columns * (rows - 1) where index % columns < columns - 1 {
      let corners: [Int] = [index, index + 1, index + columns + 1, index + columns, index]
      let crossings: [(point: Point, isLeaving: Bool)] = zip(corners, corners.dropFirst()).compactMap { from, to in
        guard (field[from] < 0) != (field[to] < 0), case (let a, let b) = (min(from, to), max(from, to)) else {
          return nil
        }
        return (place(a) + (place(b) - place(a)) * (field[a] / (field[a] - field[b])), field[from] < 0)
      }
      for (number, crossing) in crossings.enumerated() where crossing.isLeaving {
        contour.append((crossing.point, crossings[(number + 1) % crossings.count].point))
      }
    }
    self.init(joining: contour.filter { $0 != $1 })
  }

  /// Negative inside, with the direction in which it grows.
  private static func signedDistance(from p: Point, to edges: [(Point, Point)]) -> (Double, outward: Point) {
    var (away, isInside): (Point, Bool) = (Point(1e9, 0), false)
    for (a, b) in edges {
      if case let own = p.offset(fromSegment: a, b), own.dot(own) < away.dot(away) { away = own }
      if (a.y <= p.y) != (b.y <= p.y), a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x) > p.x { isInside.toggle() }
    }
    let distance: Double = max(away.length, 1e-9) * (isInside ? -1 : 1)
    return (distance, away / distance)
  }
}
