import CCairo
import Foundation
import MartletGraphics
import MartletSupport

extension Painter {
  private struct ScaledKey: Hashable {
    let picture: PictureReference
    let width: Int
    let height: Int
  }

  private static var scaled: BoundedCache<ScaledKey, Surface?> = BoundedCache(limit: 96 << 20) { $0?.byteCount ?? 1 }

  func draw(_ picture: PictureReference, size: CGSize, paint: Paint?) {
    guard let source = Self.surface(of: picture, pixels: CGSize(width: size.width * scale, height: size.height * scale))
    else { return }
    let fit: CGAffineTransform = transform.scaledBy(
      x: size.width / CGFloat(source.width), y: size.height / CGFloat(source.height))
    guard fit.isDrawable else { return }
    if let paint {
      setSource(paint)
      context.setMatrix(fit)
      cairo_mask_surface(context.pointer, source.pointer, 0, 0)
    } else {
      context.saved {
        context.setMatrix(fit)
        context.setSource(source, filter: CAIRO_FILTER_BILINEAR)
        cover(Path(CGRect(origin: .zero, size: size)), .fill(FillStyle()))
      }
    }
    withExtendedLifetime(source) {}
  }

  /// A copy at exactly the size shown, which can then be drawn with no filtering, unless that would be huge.
  private static func surface(of picture: PictureReference, pixels: CGSize) -> Surface? {
    guard pixels.width * pixels.height < 12_000_000, max(pixels.width, pixels.height) < CGFloat(Bitmap.maximumSide)
    else {
      return picture.source.bitmap(covering: pixels).map(Surface.init)
    }
    let key: ScaledKey = ScaledKey(
      picture: picture, width: max(1, Int(pixels.width.rounded())), height: max(1, Int(pixels.height.rounded())))
    return scaled.value(for: key) {
      guard let near = picture.source.bitmap(covering: pixels) else { return nil }
      if near.width == key.width, near.height == key.height { return Surface(near) }
      // The quick filter does well down to half the size.
      let isNear: Bool = near.width <= key.width * 2 && near.height <= key.height * 2
      let copy: Surface = Surface(Bitmap(width: key.width, height: key.height))
      copy.stretch(Surface(near), filter: isNear ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_GOOD)
      return copy
    }
  }
}
