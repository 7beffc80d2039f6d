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
      part.width = part.isSolid ? part.width * scale : part.fill == nil ? part.width * (0.5 + scale / 2) : part.width * scale + (1 - scale) * 0.4
    }
  }

  func scaled(by scale: Double, to point: CGPoint) -> Symbol {
    transformed(CGAffineTransform(translationX: point.x, y: point.y).scaledBy(x: scale, y: scale).translatedBy(x: -center.x, y: -center.y))
  }

  /// Moved and scaled to fit a circle.
  func fitted(at point: CGPoint, radius: Double) -> Symbol {
    let middle: Point = Point(center)
    let reach: Double = parts.reduce(0.1) { reach, part in
      // A thin line looks larger than a solid shape that reaches as far.
      let own: Double = part.path.polylines(tolerance: 0.1).flatMap(\.points).reduce(0) { max($0, ($1 - middle).length) }
      return max(reach, part.fill == nil ? own * 1.2 : own * 0.94)
    }
    return scaled(by: min(1, radius / reach), to: point)
  }

  private func area(adding extra: Double) -> Path { parts.reduce(Path()) { $0.union($1.area(adding: extra)) } }

  /// With its holes closed.
  private func silhouette(adding extra: Double) -> Path {
    Path(area(adding: extra).polylines().filter { $0.edges(closing: true).reduce(0) { $0 + $1.0.cross($1.1) } > 0 })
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
  func behind(_ front: Symbol, gap: Double = 0.9) -> Symbol {
    cutting(front.silhouette(adding: gap * 2)).changed { $0.layer = 1 } + front.changed { $0.layer = 0 }
  }

  /// Around a mark.
  func enclosing(_ mark: Symbol, isFilled: Bool, color: String?) -> Symbol {
    let layered: Symbol = changed { ($0.layer, $0.color) = (1, color ?? $0.color) }
      + Symbol(mark.parts).changed { ($0.layer, $0.color) = (0, color == nil ? $0.color : isFilled ? "white" : color) }
    guard isFilled else { return layered }
    return Symbol(stamped(with: mark).parts, layers: layered.layers)
  }

  var slashed: Symbol {
    let line: Path = Path { $0.addLines([center.offset(by: CGPoint(x: -6.5, y: -6.5)), center.offset(by: CGPoint(x: 6.5, y: 6.5))]) }
    return behind(Symbol([Part(path: line, width: 1)]))
  }

  /// A cloud as one layer, and what goes with it as another.
  func withWeather(color: String) -> Symbol {
    let outlines: [Path] = parts.flatMap { $0.path.polylines() }.map { Path([$0]) }.sorted { $0.hull.area > $1.hull.area }
    let layers: [Part] = outlines.enumerated().map { Part(path: $1, fill: FillStyle(), isSolid: true, layer: min($0, 1), color: $0 == 0 ? "white" : color) }
    return Symbol(parts, layers: layers)
  }
}
