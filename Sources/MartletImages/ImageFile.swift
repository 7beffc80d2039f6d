import CPixbuf
package import Foundation
package import MartletGraphics
import MartletSupport

/// A picture file, which gdk-pixbuf decodes no larger than it is shown.
@MainActor package final class ImageFile: PictureSource {
  /// In pixels, once upright.
  package private(set) var size: CGSize
  private let path: String
  /// The size before any turn that the file's orientation asks for.
  private let stored: (width: Int, height: Int)

  private struct Level: Hashable {
    let file: ObjectIdentifier
    let shrink: Int
  }

  /// The most pixels that a picture may have: twice those of the largest camera sensors.
  private static let maximumPixels: Int = 400_000_000
  private static var files: [URL: ImageFile?] = [:]
  private static var levels: BoundedCache<Level, Bitmap?> = BoundedCache(limit: 48 << 20) { $0?.byteCount ?? 1 }

  /// A file that is not a picture is reported and gives nil.
  package static func at(_ url: URL) -> ImageFile? {
    if let known = files[url] { return known }
    let file: ImageFile? = ImageFile(path: url.path)
    files[url] = .some(file)
    return file
  }

  private init?(path: String) {
    var (width, height): (Int32, Int32) = (0, 0)
    guard let format = gdk_pixbuf_get_file_info(path, &width, &height), width > 0, height > 0 else {
      Diagnostics.report("\(path): the file is not a picture in a format that can be read")
      return nil
    }
    guard max(width, height) <= Bitmap.maximumSide, Int(width) * Int(height) <= Self.maximumPixels else {
      Diagnostics.report("\(path): at \(width)x\(height) pixels, the picture is too large to show")
      return nil
    }
    (self.path, stored, size) = (path, (Int(width), Int(height)), CGSize(width: Int(width), height: Int(height)))
    let name: UnsafeMutablePointer<CChar> = gdk_pixbuf_format_get_name(format)
    defer { g_free(name) }
    // Only decoding tells the orientation, and a PNG has none.
    guard String(cString: name) != "png", width != height else { return }
    guard let thumbnail = decode(width: width > height ? 8 : 4, height: width > height ? 4 : 8) else { return nil }
    if (thumbnail.width > thumbnail.height) != (width > height) {
      size = CGSize(width: size.height, height: size.width)
    }
  }

  package func bitmap(covering wanted: CGSize) -> Bitmap? {
    var shrink: Int = 1
    while size.width / CGFloat(shrink * 2) >= max(wanted.width, 1),
      size.height / CGFloat(shrink * 2) >= max(wanted.height, 1)
    { shrink *= 2 }
    return Self.levels.value(for: Level(file: ObjectIdentifier(self), shrink: shrink)) {
      decode(width: (stored.width + shrink - 1) / shrink, height: (stored.height + shrink - 1) / shrink)
    }
  }

  private func decode(width: Int, height: Int) -> Bitmap? {
    var error: UnsafeMutablePointer<GError>?
    defer { g_clear_error(&error) }
    guard let decoded = gdk_pixbuf_new_from_file_at_scale(path, Int32(width), Int32(height), 0, &error) else {
      Diagnostics.report(
        "\(path): \(error.map { String(cString: $0.pointee.message) } ?? "the picture cannot be decoded")")
      return nil
    }
    defer { g_object_unref(UnsafeMutableRawPointer(decoded)) }
    guard let upright = gdk_pixbuf_apply_embedded_orientation(decoded) else { return nil }
    defer { g_object_unref(UnsafeMutableRawPointer(upright)) }
    return Self.premultiplied(upright)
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
        func channel(_ index: Int) -> UInt32 {
          alpha == 255 ? UInt32(pixel[index]) : (UInt32(pixel[index]) &* alpha &+ 127) / 255
        }
        pixels[y * width + x] = alpha << 24 | channel(0) << 16 | channel(1) << 8 | channel(2)
      }
    }
    return bitmap
  }
}
