import CPixbuf
package import Foundation
package import MartletGraphics
import MartletSupport

/// Decodes picture files, through gdk-pixbuf.
@MainActor package enum ImageFile {
  /// The most pixels that a picture may have: twice those of the largest camera sensors.
  private static let maximumPixels: Int = 400_000_000
  private static var cache: BoundedCache<URL, Bitmap?> = BoundedCache(limit: 128 << 20) { $0?.byteCount ?? 1 }

  /// The picture, turned upright. A file that cannot be read is reported and gives nil.
  package static func bitmap(at url: URL) -> Bitmap? { cache.value(for: url) { decode(url.path) } }

  /// The picture's size in pixels, once upright.
  package static func size(at url: URL) -> CGSize? {
    if let known = sizes[url] { return known }
    let size: CGSize? = bitmap(at: url).map { CGSize(width: $0.width, height: $0.height) }
    sizes[url] = .some(size)
    return size
  }

  private static var sizes: [URL: CGSize?] = [:]

  private static func decode(_ path: String) -> Bitmap? {
    var (width, height): (Int32, Int32) = (0, 0)
    gdk_pixbuf_get_file_info(path, &width, &height)
    guard max(width, height) <= Bitmap.maximumSide, Int(width) * Int(height) <= maximumPixels else {
      Diagnostics.report("\(path): at \(width)x\(height) pixels, the picture is too large to show")
      return nil
    }
    var error: UnsafeMutablePointer<GError>?
    defer { g_clear_error(&error) }
    guard let stored = gdk_pixbuf_new_from_file(path, &error) else {
      Diagnostics.report(
        "\(path): \(error.map { String(cString: $0.pointee.message) } ?? "the picture cannot be decoded")")
      return nil
    }
    defer { g_object_unref(UnsafeMutableRawPointer(stored)) }
    guard let upright = gdk_pixbuf_apply_embedded_orientation(stored) else { return nil }
    defer { g_object_unref(UnsafeMutableRawPointer(upright)) }
    return premultiplied(upright)
  }

  private static func premultiplied(_ pixbuf: OpaquePointer) -> Bitmap {
    let bitmap: Bitmap = Bitmap(width: Int(gdk_pixbuf_get_width(pixbuf)), height: Int(gdk_pixbuf_get_height(pixbuf)))
    let (channels, stride): (Int, Int) = (Int(gdk_pixbuf_get_n_channels(pixbuf)), Int(gdk_pixbuf_get_rowstride(pixbuf)))
    let bytes: UnsafePointer<UInt8> = gdk_pixbuf_read_pixels(pixbuf)
    let (pixels, width): (UnsafeMutableBufferPointer<UInt32>, Int) = (bitmap.pixels, bitmap.width)
    for y in 0..<bitmap.height {
      for x in 0..<width {
        let pixel: UnsafePointer<UInt8> = bytes + y * stride + x * channels
        let alpha: UInt32 = channels == 4 ? UInt32(pixel[3]) : 255
        func channel(_ index: Int) -> UInt32 { (UInt32(pixel[index]) &* alpha &+ 127) / 255 }
        pixels[y * width + x] = alpha << 24 | channel(0) << 16 | channel(1) << 8 | channel(2)
      }
    }
    return bitmap
  }
}
