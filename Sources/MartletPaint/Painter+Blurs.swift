import CCairo
import Foundation
import MartletGraphics
import MartletSupport

extension Painter {
  private struct ShadowKey: Hashable {
    let items: [DisplayItem]
    let radius: CGFloat
    let scale: CGFloat
    let pixels: Bounds
  }

  private static var shadows: BoundedCache<ShadowKey, Surface> = BoundedCache(limit: 16 << 20, cost: \.byteCount)

  /// A wide blur is done on a smaller picture, which looks the same and costs far less.
  private static func shrinkFactor(sigma: Double) -> Int { Int((sigma / 2).clamped(1, 256)) }

  func drawShadow(of items: [DisplayItem], color: RGBA, radius: CGFloat, offset: CGPoint) {
    let toPixels: CGAffineTransform = CGAffineTransform(scaleX: scale, y: scale)
    let placed: CGAffineTransform = transform.translatedBy(x: offset.x, y: offset.y).scaledBy(
      x: 1 / scale, y: 1 / scale)
    let reach: Double = DisplayItem.Effect.reach(ofBlur: radius)
    var pixels: Bounds = items.bounds.outset(by: reach).applying(toPixels).integral
    if max(pixels.width, pixels.height) > 2 * max(surface.width, surface.height) {
      pixels = pixels.intersection(surface.applying(placed.inverted()).outset(by: reach * Double(scale)).integral)
    }
    guard !pixels.isEmpty, max(pixels.width, pixels.height) < Double(Bitmap.maximumSide), placed.isDrawable else {
      return
    }
    let mask: Surface = Self.shadows.value(for: ShadowKey(items: items, radius: radius, scale: scale, pixels: pixels)) {
      silhouette(of: items, pixels: pixels, sigma: radius * scale)
    }
    context.setSource(.color(color))
    if isUpright { return stamp(mask, x: placed.tx.rounded() + pixels.minX, y: placed.ty.rounded() + pixels.minY) }
    context.setMatrix(placed)
    cairo_mask_surface(context.pointer, mask.pointer, pixels.minX, pixels.minY)
  }

  private func silhouette(of items: [DisplayItem], pixels: Bounds, sigma: Double) -> Surface {
    let factor: Double = Double(Self.shrinkFactor(sigma: sigma))
    let small: Bitmap = Bitmap(
      width: Int((pixels.width / factor).rounded(.up)), height: Int((pixels.height / factor).rounded(.up)))
    let smallScale: CGFloat = scale / factor
    Surface(small).draw { context in
      let fit: CGAffineTransform = CGAffineTransform(
        a: smallScale, b: 0, c: 0, d: smallScale, tx: -pixels.minX / factor, ty: -pixels.minY / factor)
      Painter(context: context, scale: scale, surface: small.bounds, transform: fit, clip: small.bounds).draw(items)
    }
    small.blur(sigma: sigma / factor)
    let mask: Surface = Surface(maskWidth: small.width * Int(factor), height: small.height * Int(factor))
    mask.stretch(Surface(small), filter: CAIRO_FILTER_BILINEAR)
    return mask
  }

  /// Replaces what a path covers with a blur of what is drawn there so far.
  func drawBackdrop(_ path: Path, _ coverage: Coverage, blur: CGFloat, pixels: Bounds) {
    let area: Bounds = pixels.intersection(surface)
    let behind: Bitmap = Bitmap(width: Int(area.width), height: Int(area.height))
    Surface(behind).draw { copy in
      for layer in layers + [cairo_get_group_target(context.pointer)] {
        cairo_set_source_surface(copy.pointer, layer, -area.minX, -area.minY)
        cairo_paint(copy.pointer)
      }
    }
    let factor: Int = Self.shrinkFactor(sigma: blur * scale)
    let small: Bitmap = behind.shrunk(by: factor)
    small.blur(sigma: Double(blur * scale) / Double(factor))
    // Enlarged apart, as Cairo's resampling would vary with the area being repainted.
    let blurred: Surface = Surface(Bitmap(width: small.width * factor, height: small.height * factor))
    blurred.stretch(Surface(small), filter: CAIRO_FILTER_BILINEAR)
    context.saved {
      context.setMatrix(
        CGAffineTransform(translationX: area.minX, y: area.minY))
      context.setSource(blurred, filter: CAIRO_FILTER_BILINEAR)
      cover(path, coverage)
    }
    withExtendedLifetime(blurred) {}
  }
}
