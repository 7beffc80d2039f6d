import Foundation

/// Colours at the points of a grid that may be bent, and blended between them.
package struct MeshPaint: Hashable, Sendable {
  package let columns: Int
  package var points: [CGPoint]
  /// For each point, its control points toward the left, top, right and bottom. Empty if they follow from the points.
  package var handles: [CGPoint]
  package var colors: [RGBA]
  package var background: RGBA
  package let smoothsColors: Bool
  package let isPerceptual: Bool

  package init(
    columns: Int, points: [CGPoint], handles: [CGPoint], colors: [RGBA], background: RGBA, smoothsColors: Bool,
    isPerceptual: Bool
  ) {
    (self.columns, self.points, self.handles, self.colors) = (columns, points, handles, colors)
    (self.background, self.smoothsColors, self.isPerceptual) = (background, smoothsColors, isPerceptual)
  }

  private typealias Vertex = (position: SIMD2<Double>, color: SIMD4<Float>)

  private var rows: Int { points.count / columns }

  /// The mesh within some bounds, as pixels. Each patch is cut into small triangles.
  package func sample(in bounds: Bounds, width: Int, height: Int) -> Bitmap {
    let bitmap: Bitmap = Bitmap(width: width, height: height)
    bitmap.pixels.update(repeating: Bitmap.pixel(background.channels))
    let steps: Int = max(2, min(24, 96 / max(columns, rows)))
    let (corner, scale): (SIMD2<Double>, SIMD2<Double>) = (
      SIMD2(bounds.minX, bounds.minY), SIMD2(Double(width) / bounds.width, Double(height) / bounds.height)
    )
    let values: [SIMD4<Float>] = colors.map { isPerceptual ? $0.perceptual : $0.channels }
    for row in 0..<rows - 1 {
      for column in 0..<columns - 1 {
        let grid: [Vertex] = (0...steps).flatMap { down in
          (0...steps).map { across in
            let (u, v): (Double, Double) = (Double(across) / Double(steps), Double(down) / Double(steps))
            return ((position(column, row, u, v) - corner) * scale, color(column, row, Float(u), Float(v), values))
          }
        }
        for index in 0..<steps * (steps + 1) where index % (steps + 1) != steps {
          Self.fill(grid[index], grid[index + 1], grid[index + steps + 2], in: bitmap)
          Self.fill(grid[index], grid[index + steps + 2], grid[index + steps + 1], in: bitmap)
        }
      }
    }
    return bitmap
  }

  private func point(_ column: Int, _ row: Int) -> SIMD2<Double> { SIMD2(points[row * columns + column]) }

  /// Sides count clockwise from the left.
  private func handle(_ column: Int, _ row: Int, side: Int) -> SIMD2<Double> {
    guard handles.isEmpty else { return SIMD2(handles[(row * columns + column) * 4 + side]) }
    let (dx, dy): (Int, Int) = [(-1, 0), (0, -1), (1, 0), (0, 1)][side]
    let hasOpposite: Bool = (0..<columns).contains(column - dx) && (0..<rows).contains(row - dy)
    let behind: SIMD2<Double> = hasOpposite ? point(column - dx, row - dy) : point(column, row)
    return point(column, row) + (point(column + dx, row + dy) - behind) / (hasOpposite ? 6 : 3)
  }

  /// A Coons patch between four curves.
  private func position(_ column: Int, _ row: Int, _ u: Double, _ v: Double) -> SIMD2<Double> {
    func edge(_ x: Int, _ y: Int, down: Bool, _ t: Double) -> SIMD2<Double> {
      let (endX, endY): (Int, Int) = down ? (x, y + 1) : (x + 1, y)
      return Cubic(
        point(x, y), handle(x, y, side: down ? 3 : 2), handle(endX, endY, side: down ? 1 : 0), point(endX, endY)
      ).point(at: t)
    }
    func mix(_ a: SIMD2<Double>, _ b: SIMD2<Double>, _ t: Double) -> SIMD2<Double> { a + (b - a) * t }
    let flat: SIMD2<Double> = mix(
      mix(point(column, row), point(column + 1, row), u), mix(point(column, row + 1), point(column + 1, row + 1), u), v)
    return mix(edge(column, row, down: false, u), edge(column, row + 1, down: false, u), v)
      + mix(edge(column, row, down: true, v), edge(column + 1, row, down: true, v), u) - flat
  }

  private func color(_ column: Int, _ row: Int, _ u: Float, _ v: Float, _ values: [SIMD4<Float>]) -> SIMD4<Float> {
    /// Of four points in a row, for a place between the middle two.
    func weights(_ t: Float) -> SIMD4<Float> {
      guard smoothsColors else { return SIMD4(0, 1 - t, t, 0) }
      return (((SIMD4(-1, 3, -3, 1) * t + SIMD4(2, -5, 4, -1)) * t + SIMD4(-1, 0, 1, 0)) * t + SIMD4(0, 2, 0, 0)) / 2
    }
    let (across, down): (SIMD4<Float>, SIMD4<Float>) = (weights(u), weights(v))
    var sum: SIMD4<Float> = .zero
    for y in 0..<4 {
      let line: Int = max(0, min(row + y - 1, rows - 1))
      for x in 0..<4 {
        let index: Int = line * columns + max(0, min(column + x - 1, columns - 1))
        sum += values[index] * (across[x] * down[y])
      }
    }
    if isPerceptual { return RGBA(perceptual: sum).channels }
    return sum.clamped(lowerBound: .zero, upperBound: SIMD4(repeating: max(0, min(sum.w, 255))))
  }

  private static func fill(_ a: Vertex, _ b: Vertex, _ c: Vertex, in bitmap: Bitmap) {
    let (ab, ac): (SIMD2<Double>, SIMD2<Double>) = (b.position - a.position, c.position - a.position)
    let box: Bounds = [a, b, c].reduce(Bounds.empty) { $0.including(CGPoint($1.position)) }.integral.intersection(
      bitmap.bounds)
    guard case let area = ab.cross(ac), abs(area) > 1e-9, area.isFinite, !box.isEmpty else { return }
    for y in Int(box.minY)..<Int(box.maxY) {
      for x in Int(box.minX)..<Int(box.maxX) {
        let p: SIMD2<Double> = SIMD2(Double(x) + 0.5, Double(y) + 0.5) - a.position
        let (s, t): (Double, Double) = (p.cross(ac) / area, ab.cross(p) / area)
        guard s >= -1e-6, t >= -1e-6, s + t <= 1 + 1e-6 else { continue }
        let blend: SIMD4<Float> = a.color + (b.color - a.color) * Float(s) + (c.color - a.color) * Float(t)
        bitmap.pixels[y * bitmap.width + x] = Bitmap.pixel(pointwiseMax(blend, .zero))
      }
    }
  }
}
