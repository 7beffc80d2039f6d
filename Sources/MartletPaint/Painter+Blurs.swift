import CCairo
import Foundation
import MartletGraphics
import MartletSupport

extension Painter {
  private struct BlurKey: Hashable {
    let isMask: Bool
    let items: [DisplayItem]
    let radius: CGFloat
    let scale: CGFloat
    let pixels: Bounds
  }

  private static var blurs: BoundedCache<BlurKey, Surface> = BoundedCache(limit: 16 << 20, cost: \.byteCount)

  /// A wide blur is done on a smaller picture, which looks the same and costs far less.
  private static func shrinkFactor(sigma: Double) -> Int { Int((sigma / 2).clamped(1, 256)) }

  func drawShadow(of items: [DisplayItem], color: RGBA, radius: CGFloat, offset: CGPoint) {
    guard let (mask, placed) = blurred(items, radius: radius, offset: offset, isMask: true) else { return }
    context.setSource(.color(color))
    context.setMatrix(placed)
    cairo_mask_surface(context.pointer, mask.pointer, 0, 0)
  }

  func drawBlurred(_ items: [DisplayItem], radius: CGFloat) {
    guard let (picture, placed) = blurred(items, radius: radius, offset: .zero, isMask: false) else { return }
    context.setMatrix(placed)
    cairo_set_source_surface(context.pointer, picture.pointer, 0, 0)
    cairo_paint(context.pointer)
  }

  /// The items blurred, or only their alpha, and the transform that puts that in place.
  private func blurred(_ items: [DisplayItem], radius: CGFloat, offset: CGPoint, isMask: Bool) -> (
    Surface, CGAffineTransform
  )? {
    let toPixels: CGAffineTransform = CGAffineTransform(scaleX: scale, y: scale)
    let placed: CGAffineTransform = transform.translatedBy(x: offset.x, y: offset.y).scaledBy(
      x: 1 / scale, y: 1 / scale)
    let reach: Double = DisplayItem.Effect.reach(ofBlur: radius)
    var pixels: Bounds = items.bounds.outset(by: reach).applying(toPixels).integral
    if max(pixels.width, pixels.height) > 2 * max(surface.width, surface.height) {
      pixels = pixels.intersection(surface.applying(placed.inverted()).outset(by: reach * Double(scale)).integral)
    }
    guard !pixels.isEmpty, max(pixels.width, pixels.height) < Double(Bitmap.maximumSide), placed.isDrawable else {
      return nil
    }
    let key: BlurKey = BlurKey(isMask: isMask, items: items, radius: radius, scale: scale, pixels: pixels)
    // Blurs can nest, so the cache is not held while one is drawn.
    let result: Surface =
      Self.blurs.existingValue(for: key) ?? blur(items, pixels: pixels, sigma: radius * scale, isMask: isMask)
    _ = Self.blurs.value(for: key) { result }
    let corner: CGAffineTransform =
      isUpright ? CGAffineTransform(translationX: placed.tx.rounded(), y: placed.ty.rounded()) : placed
    return (result, corner.translatedBy(x: pixels.minX, y: pixels.minY))
  }

  private func blur(_ items: [DisplayItem], pixels: Bounds, sigma: Double, isMask: Bool) -> Surface {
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
    let (width, height): (Int, Int) = (small.width * Int(factor), small.height * Int(factor))
    let large: Surface =
      isMask ? Surface(maskWidth: width, height: height) : Surface(Bitmap(width: width, height: height))
    large.stretch(Surface(small), filter: CAIRO_FILTER_BILINEAR)
    return large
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
