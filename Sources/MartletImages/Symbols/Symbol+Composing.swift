import Foundation
import MartletGraphics

extension Symbol {
  static func + (a: Symbol, b: Symbol) -> Symbol { Symbol(a.parts + b.parts, layers: a.layers + b.layers) }
  static func += (a: inout Symbol, b: Symbol) { a = a + b }

  func changed(_ change: (inout Part) -> Void) -> Symbol {
    func apply(_ given: Part) -> Part {
      var part: Part = given
      change(&part)
      return part
    }
    return Symbol(parts.map(apply), layers: layers.map(apply))
  }

  var center: CGPoint { CGPoint(x: bounds.rect.midX, y: bounds.rect.midY) }

  /// Lines stay nearly as wide as they were.
  func transformed(_ transform: CGAffineTransform) -> Symbol {
    let scale: Double = min(1, abs(transform.determinant).squareRoot())
    return changed { part in
      part.path = part.path.applying(transform)
      part.width =
        part.isSolid
        ? part.width * scale
        : part.fill == nil ? part.width * (0.68 + scale * 0.32) : part.width * scale + (1 - scale) * 0.4
    }
  }

  func scaled(by scale: Double, to point: CGPoint) -> Symbol {
    transformed(
      CGAffineTransform(translationX: point.x, y: point.y).scaledBy(x: scale, y: scale).translatedBy(
        x: -center.x, y: -center.y))
  }

  /// Moved and scaled to fit a circle.
  func fitted(at point: CGPoint, radius: Double) -> Symbol {
    let middle: Point = Point(center)
    let reach: Double = parts.reduce(0.1) { reach, part in
      // A thin line looks larger than a solid shape that reaches as far.
      let own: Double = part.path.polylines(tolerance: 0.1).flatMap(\.points).reduce(0) {
        max($0, ($1 - middle).length)
      }
      return max(reach, part.fill == nil ? own * 1.2 : own * 0.94)
    }
    return scaled(by: min(1, radius / reach), to: point)
  }

  private func area(adding extra: Double) -> Path { parts.reduce(Path()) { $0.union($1.area(adding: extra)) } }

  /// The smallest convex shape that holds it with a gap all round.
  private func silhouette(gap: Double) -> Path {
    let points: [Point] = parts.flatMap { $0.path.polylines(tolerance: 0.02).flatMap(\.points) }.sorted {
      ($0.x, $0.y) < ($1.x, $1.y)
    }
    func half(_ points: some Sequence<Point>) -> [Point] {
      points.reduce(into: []) { chain, next in
        while chain.count > 1,
          (chain[chain.count - 1] - chain[chain.count - 2]).cross(next - chain[chain.count - 1]) < 1e-6
        { chain.removeLast() }
        chain.append(next)
      }
    }
    let hull: Path = Path([
      Polyline(points: half(points).dropLast() + half(points.reversed()).dropLast(), isClosed: true)
    ])
    let line: StrokeStyle = StrokeStyle(
      lineWidth: gap * 2 + (parts.map(\.width).max() ?? 0), lineCap: .round, lineJoin: .round)
    return hull.strokedPath(line).polylines().map { Path([$0]) }.max { $0.hull.area < $1.hull.area } ?? hull
  }

  private func cutting(_ hole: Path) -> Symbol {
    changed { part in
      guard part.path.hull.outset(by: part.width).intersects(hole.hull) else { return }
      (part.path, part.fill, part.width) = (part.area().subtracting(hole), FillStyle(), 0)
    }
  }

  /// A solid shape with a mark cut out of it. What of the mark lies outside the shape is drawn.
  func stamped(with mark: Symbol) -> Symbol {
    let (own, hole): (Path, Path) = (area(adding: 0), mark.area(adding: mark.parts.allSatisfy(\.isSolid) ? 0 : 0.3))
    return Symbol([Part(path: own.symmetricDifference(hole), fill: FillStyle(), isSolid: true)])
  }

  /// Behind another symbol, which clears a gap around itself.
  func behind(_ front: Symbol) -> Symbol {
    cutting(front.silhouette(gap: 0.9)).changed { $0.layer = 1 } + front.changed { $0.layer = 0 }
  }

  /// Around a mark.
  func enclosing(_ mark: Symbol, isFilled: Bool, color: String?) -> Symbol {
    let layered: Symbol =
      changed { ($0.layer, $0.color) = (1, color ?? $0.color) }
      + Symbol(mark.parts).changed { ($0.layer, $0.color) = (0, color == nil ? $0.color : isFilled ? "white" : color) }
    guard isFilled else { return layered }
    return Symbol(stamped(with: mark).parts, layers: layered.layers)
  }

  var slashed: Symbol {
    let line: Part = Part(
      path: Path([Polyline(points: [Point(center) - 6.5, Point(center) + 6.5], isClosed: false)]), width: 1)
    return cutting(line.area(adding: 1.8)).changed { $0.layer = 1 } + Symbol([line])
  }

  /// A cloud as one layer, and what goes with it as another.
  func withWeather(color: String) -> Symbol {
    let outlines: [Path] = parts.flatMap { $0.path.polylines() }.map { Path([$0]) }.sorted {
      $0.hull.area > $1.hull.area
    }
    let layers: [Part] = outlines.enumerated().map {
      Part(path: $1, fill: FillStyle(), isSolid: true, layer: min($0, 1), color: $0 == 0 ? "white" : color)
    }
    return Symbol(parts, layers: layers)
  }
}
