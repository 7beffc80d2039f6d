import CCairo
import Foundation
import MartletGraphics

extension Painter {
  func draw(_ items: [DisplayItem], clippedTo path: Path, _ style: FillStyle, pixels: Bounds) {
    let edges: Bounds = path.hull.applying(transform)
    var inner: Painter = self
    inner.clip = clip.intersection(edges.integral)
    guard format == nil else {
      return context.saved {
        context.clip(to: path.applying(transform), style)
        inner.draw(items)
      }
    }
    guard isUpright, edges.isIntegral, let corners = corners(of: path, edges: edges) else {
      return layer(items, pixels: pixels) { cover(path, .fill(style)) }
    }
    // A layer would touch every pixel twice more, so the items are drawn in place and the corners are put back.
    let behind: [(area: Bounds, pixels: Bitmap)] = corners.filter(clip.intersects).map(clip.intersection).map {
      ($0, copy($0, withLayers: false))
    }
    context.saved {
      context.clip(toPixels: inner.clip)
      inner.draw(items)
    }
    for (area, pixels) in behind {
      var outside: Path = Path(path.hull.rect)
      outside.addPath(path)
      inner.clip = area
      context.saved {
        context.clip(toPixels: area)
        cairo_set_operator(context.pointer, CAIRO_OPERATOR_SOURCE)
        context.setMatrix(CGAffineTransform(translationX: area.minX, y: area.minY))
        context.setSource(Surface(pixels), filter: CAIRO_FILTER_NEAREST)
        inner.cover(outside, .fill(FillStyle(eoFill: true, antialiased: style.isAntialiased)))
      }
    }
  }

  /// The pixels in which a path differs from its rectangle, if they are few.
  private func corners(of path: Path, edges: Bounds) -> [Bounds]? {
    if case .rectangle = path.storage { return [] }
    guard case .rounded(_, let radii, _) = path.storage else { return nil }
    let side: CGFloat =
      (max(radii.topLeft, radii.topRight, radii.bottomLeft, radii.bottomRight) * scale * Path.cornerReach).rounded(.up)
    guard 2 * side < edges.width else { return nil }
    return [edges.minX, edges.maxX - side].flatMap { x in
      2 * side < edges.height
        ? [edges.minY, edges.maxY - side].map { Bounds(CGRect(x: x, y: $0, width: side, height: side)) }
        : [Bounds(CGRect(x: x, y: edges.minY, width: side, height: edges.height))]
    }
  }
}
