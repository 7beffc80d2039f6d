import CCairo
import Foundation
import MartletGraphics
import MartletSupport

extension Painter {
  private struct MaskKey: Hashable {
    let path: Path
    let coverage: Coverage
    let transform: CGAffineTransform
  }

  private static var masks: BoundedCache<MaskKey, Surface> = BoundedCache(limit: 16 << 20, cost: \.byteCount)
  /// Above this many pixels, filling a path's spans beats compositing its mask.
  private static let largestMask: Double = 200_000
  /// Cairo holds coordinates in 24 bits.
  private static let farthestPixel: Double = 1_000_000

  /// Draws the current source wherever a path covers. Small paths are rasterised once and stamped after that.
  func cover(_ path: Path, _ coverage: Coverage) {
    let bounds: Bounds = coverage.bounds(of: path)
    if case .rectangle = path.storage, case .fill = coverage {
      context.setMatrix(transform)
      let near: Bounds = surface.outset(by: Self.farthestPixel).applying(transform.inverted())
      return context.cover(Path(bounds.intersection(near).rect), coverage)
    }
    guard isUpright, bounds.area * Double(scale * scale) <= Self.largestMask, max(bounds.width, bounds.height) < 4096
    else {
      context.setMatrix(transform)
      return context.cover(path, coverage)
    }
    let (x, y): (Double, Double) = ((transform.tx * 4).rounded() / 4, (transform.ty * 4).rounded() / 4)
    let (wholeX, wholeY): (Double, Double) = (x.rounded(.down), y.rounded(.down))
    let phase: CGAffineTransform = CGAffineTransform(a: scale, b: 0, c: 0, d: scale, tx: x - wholeX, ty: y - wholeY)
    let pixels: Bounds = bounds.applying(phase).integral
    let mask: Surface = Self.masks.value(for: MaskKey(path: path, coverage: coverage, transform: phase)) {
      let mask: Surface = Surface(maskWidth: Int(pixels.width), height: Int(pixels.height))
      mask.draw { context in
        context.setMatrix(phase.concatenating(CGAffineTransform(translationX: -pixels.minX, y: -pixels.minY)))
        context.cover(path, coverage)
      }
      return mask
    }
    stamp(mask, x: wholeX + pixels.minX, y: wholeY + pixels.minY)
  }

  /// Draws the current source through a mask whose corner is at a pixel.
  func stamp(_ mask: Surface, x: Double, y: Double) {
    cairo_identity_matrix(context.pointer)
    cairo_mask_surface(context.pointer, mask.pointer, x, y)
  }
}
