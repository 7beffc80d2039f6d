import CCairo
package import Foundation
package import MartletGraphics

/// Owns a Cairo image surface.
final class Surface {
  let pointer: OpaquePointer
  private let storage: Bitmap?

  /// A surface over a bitmap's own memory.
  init(_ bitmap: Bitmap) {
    storage = bitmap
    let bytes: UnsafeMutablePointer<UInt8>? = UnsafeMutableRawPointer(bitmap.pixels.baseAddress)?.assumingMemoryBound(
      to: UInt8.self)
    pointer = cairo_image_surface_create_for_data(
      bytes, CAIRO_FORMAT_ARGB32, Int32(bitmap.width), Int32(bitmap.height), Int32(bitmap.width * 4))
  }

  /// A clear surface of alpha only.
  init(maskWidth width: Int, height: Int) {
    storage = nil
    pointer = cairo_image_surface_create(CAIRO_FORMAT_A8, Int32(width), Int32(height))
  }

  /// Decodes PNG data. Bad data gives a surface with no pixels.
  init(png: Data) {
    storage = nil
    var rest: Data = png
    pointer = withUnsafeMutablePointer(to: &rest) { rest in
      cairo_image_surface_create_from_png_stream(
        { rest, destination, length in
          guard let rest = rest?.assumingMemoryBound(to: Data.self), let destination, rest.pointee.count >= length
          else { return CAIRO_STATUS_READ_ERROR }
          rest.pointee.copyBytes(to: destination, count: Int(length))
          rest.pointee = rest.pointee.dropFirst(Int(length))
          return CAIRO_STATUS_SUCCESS
        }, rest)
    }
  }

  deinit { cairo_surface_destroy(pointer) }

  var width: Int { Int(cairo_image_surface_get_width(pointer)) }
  var height: Int { Int(cairo_image_surface_get_height(pointer)) }
  var stride: Int { Int(cairo_image_surface_get_stride(pointer)) }
  var byteCount: Int { stride * height + 512 }

  func draw(_ body: (Context) -> Void) {
    let context: Context = Context(pointer: cairo_create(pointer))
    body(context)
    cairo_destroy(context.pointer)
    cairo_surface_flush(pointer)
  }

  /// Draws `source` stretched over all of this surface.
  func stretch(_ source: Surface, filter: cairo_filter_t = CAIRO_FILTER_GOOD) {
    guard source.width > 0, source.height > 0 else { return }
    draw { context in
      cairo_scale(context.pointer, Double(width) / Double(source.width), Double(height) / Double(source.height))
      context.setSource(source, filter: filter)
      cairo_paint(context.pointer)
    }
  }
}

extension Bitmap {
  /// The bitmap as the bytes of a PNG file.
  package func png() -> Data {
    var data: Data = Data()
    let surface: Surface = Surface(self)
    withUnsafeMutablePointer(to: &data) { data in
      _ = cairo_surface_write_to_png_stream(
        surface.pointer,
        { data, bytes, length in
          if let bytes { data?.assumingMemoryBound(to: Data.self).pointee.append(bytes, count: Int(length)) }
          return CAIRO_STATUS_SUCCESS
        }, data)
    }
    withExtendedLifetime(surface) {}
    return data
  }
}
