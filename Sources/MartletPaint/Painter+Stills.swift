import CCairo
import Foundation
import MartletGraphics

extension Painter {
  /// A zoom has two at a time.
  private static var stills: [(items: [DisplayItem], pixels: Bounds, surface: Surface)] = []

  func draw(_ still: Still) {
    guard format == nil, snapshots == nil, isUpright else { return draw(still.expanded) }
    let source: Surface = picture(of: still)
    guard still.opacity > 0 else { return }
    let whole: Bounds = still.window.intersection(still.frame).applying(transform).integral
    let corners: Double = min(
      (still.cornerRadius * scale * Path.cornerReach).rounded(.up), (whole.height / 2).rounded(.down))
    var (top, middle, bottom): (Bounds, Bounds, Bounds) = (whole, whole, whole)
    (top.maxY, middle.minY, middle.maxY, bottom.minY) = (
      whole.minY + corners, whole.minY + corners, whole.maxY - corners, whole.maxY - corners
    )
    // Only the bands with corners need a mask, which is several times slower.
    for (band, isRounded) in [(top, true), (middle, false), (bottom, true)] where band.intersects(clip) {
      context.saved {
        context.clip(toPixels: band)
        if isRounded {
          context.clip(to: Path(roundedRect: whole.rect, cornerRadius: still.cornerRadius * scale), FillStyle())
        }
        if setSource(source, over: still.frame.rect, isSmooth: true) {
          cairo_paint_with_alpha(context.pointer, still.opacity)
        }
      }
    }
  }

  private func picture(of still: Still) -> Surface {
    let toPixels: CGAffineTransform = CGAffineTransform(scaleX: scale, y: scale)
    let pixels: Bounds = still.area.applying(toPixels)
    let index: Int? = Self.stills.firstIndex { $0.pixels == pixels && $0.items == still.items }
    let surface: Surface =
      index.map { Self.stills.remove(at: $0).surface }
      ?? Surface(Self.bitmap(of: still.items, transform: toPixels, pixels: pixels, scale: scale))
    Self.stills = Self.stills.suffix(1) + [(still.items, pixels, surface)]
    return surface
  }
}
