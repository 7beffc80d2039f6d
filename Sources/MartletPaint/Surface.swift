import CCairo
package import Foundation
package import MartletGraphics

/// Owns a Cairo image surface.
final class Surface {
  let pointer: OpaquePointer

  nonisolated(unsafe) private static var bitmapKey: cairo_user_data_key_t = cairo_user_data_key_t()

  /// A surface over a bitmap's own memory, which it holds for as long as Cairo does.
  init(_ bitmap: Bitmap) {
    let bytes: UnsafeMutablePointer<UInt8>? = UnsafeMutableRawPointer(bitmap.pixels.baseAddress)?.assumingMemoryBound(
      to: UInt8.self)
    pointer = cairo_image_surface_create_for_data(
      bytes, CAIRO_FORMAT_ARGB32, Int32(bitmap.width), Int32(bitmap.height), Int32(bitmap.width * 4))
    cairo_surface_set_user_data(pointer, &Self.bitmapKey, Unmanaged.passRetained(bitmap).toOpaque()) { bitmap in
      if let bitmap { Unmanaged<Bitmap>.fromOpaque(bitmap).release() }
    }
  }

  /// A clear surface of alpha only.
  init(maskWidth width: Int, height: Int) {
    pointer = cairo_image_surface_create(CAIRO_FORMAT_A8, Int32(width), Int32(height))
  }

  /// Decodes PNG data. Bad data gives a surface with no pixels.
  init(png: Data) {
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

  /// Has documents store a surface that was made from a bitmap as a JPEG file, if `encode` gives one.
  func compress(_ encode: (Bitmap) -> Data?) {
    var (known, length): (UnsafePointer<UInt8>?, UInt) = (nil, 0)
    cairo_surface_get_mime_data(pointer, CAIRO_MIME_TYPE_JPEG, &known, &length)
    guard known == nil, let bitmap = cairo_surface_get_user_data(pointer, &Self.bitmapKey),
      let data = encode(Unmanaged.fromOpaque(bitmap).takeUnretainedValue())
    else { return }
    let bytes: UnsafeMutablePointer<UInt8> = .allocate(capacity: data.count)
    data.copyBytes(to: bytes, count: data.count)
    cairo_surface_set_mime_data(pointer, CAIRO_MIME_TYPE_JPEG, bytes, UInt(data.count), { $0?.deallocate() }, bytes)
  }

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
    let (surface, output): (Surface, Output) = (Surface(self), Output())
    cairo_surface_write_to_png_stream(surface.pointer, Output.write, Unmanaged.passUnretained(output).toOpaque())
    return withExtendedLifetime(surface) { output.data }
  }
}
