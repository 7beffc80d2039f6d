import CPixbuf
package import Foundation
package import MartletGraphics

struct DecodingFailure: Error, CustomStringConvertible {
  let description: String
}

/// Reads PNG, JPEG, WebP, HEIC and whatever else gdk-pixbuf has a loader for. It tells them apart by their content.
final class RasterDecoder {
  private let loader: UnsafeMutablePointer<GdkPixbufLoader> = gdk_pixbuf_loader_new()
  /// Given the stored size and the format, says what size to decode at. Zero stops.
  private let choose: (_ width: Int, _ height: Int, _ format: String) -> (width: Int, height: Int)
  private var isClosed: Bool = false

  private init(choosing choose: @escaping (Int, Int, String) -> (Int, Int)) {
    self.choose = choose
    let prepare: @convention(c) (OpaquePointer, Int32, Int32, UnsafeMutableRawPointer) -> Void = {
      _, width, height, data in
      let decoder: RasterDecoder = Unmanaged.fromOpaque(data).takeUnretainedValue()
      let name: UnsafeMutablePointer<CChar>? = gdk_pixbuf_loader_get_format(decoder.loader).flatMap(
        gdk_pixbuf_format_get_name)
      defer { g_free(name) }
      let wanted: (width: Int, height: Int) = decoder.choose(
        Int(width), Int(height), name.map { String(cString: $0) } ?? "")
      gdk_pixbuf_loader_set_size(decoder.loader, Int32(wanted.width), Int32(wanted.height))
    }
    g_signal_connect_data(
      loader, "size-prepared", unsafeBitCast(prepare, to: GCallback.self), Unmanaged.passUnretained(self).toOpaque(),
      nil, GConnectFlags(0))
  }

  private func close() {
    if !isClosed { gdk_pixbuf_loader_close(loader, nil) }
    g_object_unref(loader)
  }

  private func feed(_ data: Data, until isEnough: () -> Bool = { false }) throws {
    var error: UnsafeMutablePointer<GError>?
    defer { g_clear_error(&error) }
    data.withUnsafeBytes { bytes in
      for start in stride(from: 0, to: bytes.count, by: 1 << 14) where error == nil && !isEnough() {
        gdk_pixbuf_loader_write(
          loader, bytes.bindMemory(to: UInt8.self).baseAddress?.advanced(by: start),
          gsize(min(1 << 14, bytes.count - start)), &error)
      }
    }
    if error == nil, isEnough() { return }
    // A loader closes itself when a write fails.
    isClosed = true
    if error == nil { gdk_pixbuf_loader_close(loader, &error) }
    if let error, !isEnough() { throw DecodingFailure(description: String(cString: error.pointee.message)) }
  }

  /// The loaders of PNG, JPEG and WebP would not say so, and would draw the missing part black.
  private static func isCutOff(_ data: Data) -> Bool {
    if data.dropFirst().starts(with: "PNG".utf8) {
      return data.range(of: Data("IEND".utf8), options: .backwards) == nil
    }
    if data.starts(with: [0xFF, 0xD8]) {
      // A thumbnail, which has an end marker of its own, is in one of the segments that come first.
      var rest: Data = data.dropFirst(2)
      while case let head = Array(rest.prefix(4)), head.count == 4, head[0] == 0xFF, (0xE0...0xEF).contains(head[1]) {
        rest = rest.dropFirst(2 + Int(head[2]) << 8 + Int(head[3]))
      }
      return rest.range(of: Data([0xFF, 0xD9]), options: .backwards) == nil
    }
    return data.starts(with: "RIFF".utf8)
      && data.dropFirst(4).prefix(4).reversed().reduce(0) { $0 << 8 | Int($1) } + 8 > data.count
  }

  /// The size in pixels once upright, read from the start of the file.
  static func size(of data: Data) throws -> (width: Int, height: Int) {
    guard !isCutOff(data) else { throw DecodingFailure(description: "the file is cut off") }
    var found: (width: Int, height: Int, canBeTurned: Bool)?
    let decoder: RasterDecoder = RasterDecoder { width, height, format in
      let canBeTurned: Bool = ["jpeg", "tiff"].contains(format) && width * height <= ImageFile.maximumPixels
      found = (width, height, canBeTurned)
      // The orientation comes with the pixels. An eighth is the least that a JPEG is decoded at.
      return !canBeTurned ? (0, 0) : format == "jpeg" ? ((width + 7) / 8, (height + 7) / 8) : (width, height)
    }
    defer { decoder.close() }
    try decoder.feed(data) {
      found.map { !$0.canBeTurned || gdk_pixbuf_loader_get_pixbuf(decoder.loader) != nil } ?? false
    }
    guard let (width, height, _) = found, width > 0, height > 0 else {
      throw DecodingFailure(description: "it is not a picture in a format that can be read")
    }
    let orientation: Int? = gdk_pixbuf_loader_get_pixbuf(decoder.loader).flatMap {
      gdk_pixbuf_get_option($0, "orientation")
    }.flatMap { Int(String(cString: $0)) }
    return (5...8).contains(orientation ?? 1) ? (height, width) : (width, height)
  }

  /// The picture, upright, and `shrink` times smaller.
  static func decode(_ data: Data, shrink: Int) throws -> Bitmap {
    let decoder: RasterDecoder = RasterDecoder { width, height, _ in
      ((width + shrink - 1) / shrink, (height + shrink - 1) / shrink)
    }
    defer { decoder.close() }
    try decoder.feed(data)
    guard let upright = gdk_pixbuf_loader_get_pixbuf(decoder.loader).flatMap(gdk_pixbuf_apply_embedded_orientation)
    else {
      throw DecodingFailure(description: "the picture cannot be decoded")
    }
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
        func channel(_ index: Int) -> UInt32 {
          alpha == 255 ? UInt32(pixel[index]) : (UInt32(pixel[index]) &* alpha &+ 127) / 255
        }
        pixels[y * width + x] = alpha << 24 | channel(0) << 16 | channel(1) << 8 | channel(2)
      }
    }
    return bitmap
  }
}

extension Bitmap {
  /// The bitmap over white, as the bytes of a JPEG file. `quality` is from 0 to 1.
  package func jpeg(quality: Double) -> Data? {
    guard let pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, 0, 8, Int32(width), Int32(height)) else { return nil }
    defer { g_object_unref(UnsafeMutableRawPointer(pixbuf)) }
    let (bytes, stride): (UnsafeMutablePointer<UInt8>, Int) = (
      gdk_pixbuf_get_pixels(pixbuf), Int(gdk_pixbuf_get_rowstride(pixbuf))
    )
    for (index, pixel) in pixels.enumerated() {
      for channel in 0..<3 {
        bytes[index / width * stride + index % width * 3 + channel] = UInt8(
          clamping: (pixel >> (16 - 8 * channel) & 255) + 255 - pixel >> 24)
      }
    }
    var (buffer, count): (UnsafeMutablePointer<CChar>?, gsize) = (nil, 0)
    defer { g_free(buffer) }
    martlet_pixbuf_save_jpeg(pixbuf, String(Int(max(0, min(quality.isNaN ? 1 : quality, 1)) * 100)), &buffer, &count)
    return buffer.map { Data(bytes: $0, count: Int(count)) }
  }
}
