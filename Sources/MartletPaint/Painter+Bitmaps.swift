import CCairo
import Foundation
import MartletGraphics
import MartletSupport

extension Painter {
  private struct ScaledKey: Hashable {
    let bitmap: ObjectIdentifier
    let width: Int
    let height: Int
  }

  /// A copy at the size shown. It does not keep its much larger original alive.
  private final class Scaled {
    weak var original: Bitmap?
    let surface: Surface

    init(width: Int, height: Int) { surface = Surface(Bitmap(width: width, height: height)) }
  }

  private static var scaled: BoundedCache<ScaledKey, Scaled> = BoundedCache(limit: 96 << 20, cost: \.surface.byteCount)

  func draw(_ bitmap: Bitmap, size: CGSize, paint: Paint?) {
    let source: Surface = Self.surface(of: bitmap, width: size.width * scale, height: size.height * scale)
    let fit: CGAffineTransform = transform.scaledBy(
      x: size.width / CGFloat(source.width), y: size.height / CGFloat(source.height))
    guard fit.isDrawable else { return }
    if let paint {
      setSource(paint)
      context.setMatrix(fit)
      cairo_mask_surface(context.pointer, source.pointer, 0, 0)
    } else {
      context.setMatrix(fit)
      context.setSource(source, filter: CAIRO_FILTER_BILINEAR)
      cover(Path(CGRect(origin: .zero, size: size)), .fill(FillStyle()))
      cairo_set_source_rgb(context.pointer, 0, 0, 0)
    }
    withExtendedLifetime(source) {}
  }

  private static func surface(of bitmap: Bitmap, width: Double, height: Double) -> Surface {
    guard width * height < 10_000_000, max(width, height) < Double(Bitmap.maximumSide) else { return Surface(bitmap) }
    let key: ScaledKey = ScaledKey(
      bitmap: ObjectIdentifier(bitmap), width: max(1, Int(width.rounded())), height: max(1, Int(height.rounded())))
    guard key.width != bitmap.width || key.height != bitmap.height else { return Surface(bitmap) }
    let copy: Scaled = scaled.value(for: key) { Scaled(width: key.width, height: key.height) }
    if copy.original !== bitmap {
      // Averaging down to less than twice the size first lets the quick filter do the rest well.
      let near: Bitmap = bitmap.shrunk(by: min(bitmap.width / key.width, bitmap.height / key.height))
      let isNear: Bool = near.width < key.width * 2 && near.height < key.height * 2
      copy.surface.stretch(Surface(near), filter: isNear ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_GOOD)
      copy.original = bitmap
    }
    return copy.surface
  }
}
