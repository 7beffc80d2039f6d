package import Foundation
package import MartletGraphics

/// The pixels of one window, kept from frame to frame so that only what changed is painted.
@MainActor package final class Framebuffer {
  package let bitmap: Bitmap
  package let scale: CGFloat
  private var shown: [DisplayItem]?

  package init(_ bitmap: Bitmap, scale: CGFloat) { (self.bitmap, self.scale) = (bitmap, scale) }

  package convenience init(size: CGSize, scale: CGFloat) {
    self.init(
      Bitmap(width: Int((size.width * scale).rounded(.up)), height: Int((size.height * scale).rounded(.up))),
      scale: scale)
  }

  /// Brings the pixels up to date with a display list, and returns the rectangles of pixels that it painted.
  @discardableResult package func show(_ items: [DisplayItem]) -> [Bounds] {
    let damage: Damage =
      shown.map { Damage(from: $0, to: items, surface: bitmap.bounds, scale: scale) } ?? Damage(whole: bitmap.bounds)
    shown = items
    if !damage.rectangles.isEmpty { Painter.paint(items, into: bitmap, scale: scale, damage: damage) }
    return damage.rectangles
  }
}
