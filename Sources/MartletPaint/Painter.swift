import CCairo
package import Foundation
package import MartletGraphics
import MartletSupport

/// Draws display lists into pixels, through Cairo.
@MainActor package struct Painter {
  let context: Context
  /// Pixels per point.
  let scale: CGFloat
  /// All the pixels of the target.
  let surface: Bounds
  /// From the coordinates being drawn to pixels.
  var transform: CGAffineTransform
  /// The pixels that may be drawn.
  var clip: Bounds
  /// The surfaces behind the one being drawn into, back to front.
  var layers: [OpaquePointer] = []

  /// Clears the damaged parts of `bitmap` and draws `items` there.
  package static func paint(_ items: [DisplayItem], into bitmap: Bitmap, scale: CGFloat, damage: Damage) {
    Surface(bitmap).draw { context in
      for rectangle in damage.rectangles {
        context.saved {
          context.clip(toPixels: rectangle)
          context.saved {
            cairo_set_operator(context.pointer, CAIRO_OPERATOR_CLEAR)
            cairo_paint(context.pointer)
          }
          Painter(
            context: context, scale: scale, surface: bitmap.bounds,
            transform: CGAffineTransform(scaleX: scale, y: scale), clip: rectangle
          )
          .draw(items)
        }
      }
    }
  }

  /// Whether drawing is only moved, not scaled or turned, so that pixels cached for one place serve in another.
  var isUpright: Bool { transform.a == scale && transform.d == scale && transform.b == 0 && transform.c == 0 }

  func draw(_ items: [DisplayItem]) {
    var local: Painter = self
    for item in items {
      let pixels: Bounds = item.bounds.applying(transform).integral
      guard pixels.intersects(clip), (pixels.width + pixels.height).isFinite else { continue }
      local.transform = transform.translatedBy(x: item.origin.x, y: item.origin.y)
      switch item.content {
      case .path(let path, let coverage, let paint):
        if case .backdrop(let blur, _) = paint { local.drawBackdrop(path, coverage, blur: blur, pixels: pixels) }
        local.setSource(paint)
        local.cover(path, coverage)
      case .glyphs(let run, let paint): local.draw(run, paint, pixels: pixels)
      case .picture(let picture, let size, let paint): local.draw(picture, size: size, paint: paint)
      case .group(let effect, let children): local.draw(children, with: effect, pixels: pixels)
      }
    }
  }

  func setSource(_ paint: Paint) {
    context.setMatrix(transform)
    context.setSource(paint)
  }

  private func draw(_ items: [DisplayItem], with effect: DisplayItem.Effect, pixels: Bounds) {
    var inner: Painter = self
    switch effect {
    case .transform(let added):
      inner.transform = added.concatenating(transform)
      if inner.transform.isDrawable { inner.draw(items) }
    case .shadow(let color, let radius, let offset):
      drawShadow(of: items, color: color, radius: radius, offset: offset)
      draw(items)
    case .blur(let radius): drawBlurred(items, radius: radius)
    case .opacity(let opacity):
      layer(items, pixels: pixels) { cairo_paint_with_alpha(context.pointer, opacity) }
    case .mask(let paint):
      layer(items, pixels: pixels) {
        let content: OpaquePointer = cairo_pattern_reference(cairo_get_source(context.pointer))
        setSource(paint)
        let mask: OpaquePointer = cairo_pattern_reference(cairo_get_source(context.pointer))
        cairo_identity_matrix(context.pointer)
        cairo_set_source(context.pointer, content)
        context.setMatrix(transform)
        cairo_mask(context.pointer, mask)
        cairo_pattern_destroy(mask)
        cairo_pattern_destroy(content)
      }
    case .clip(let path, let style):
      let edges: Bounds = path.hull.applying(transform)
      guard case .rectangle = path.storage, isUpright, edges == edges.integral else {
        return layer(items, pixels: pixels) { cover(path, .fill(style)) }
      }
      inner.clip = clip.intersection(edges)
      context.saved {
        context.clip(toPixels: inner.clip)
        inner.draw(items)
      }
    }
  }

  /// Draws `items` off screen, makes the result the source, and calls `composite`.
  private func layer(_ items: [DisplayItem], pixels: Bounds, composite: () -> Void) {
    var inner: Painter = self
    inner.clip = clip.intersection(pixels)
    inner.layers.append(cairo_get_group_target(context.pointer))
    context.saved {
      context.clip(toPixels: inner.clip)
      cairo_push_group(context.pointer)
      inner.draw(items)
      cairo_pop_group_to_source(context.pointer)
      composite()
    }
  }
}
