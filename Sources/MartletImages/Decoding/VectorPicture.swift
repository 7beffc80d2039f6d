import CCairo
import CPixbuf
import Foundation
import MartletGraphics

/// An SVG file, one element of it, or the first page of a PDF file. librsvg and poppler are loaded only when one is
/// used, as they would add 10 ms to every launch. Neither is given a location, so a file cannot pull in others.
final class VectorPicture: @unchecked Sendable {
  private typealias Failure = UnsafeMutablePointer<UnsafeMutablePointer<GError>?>?

  let size: CGSize
  /// Draws at `size`.
  private let render: (OpaquePointer) -> Void
  private let objects: [UnsafeMutableRawPointer]
  private let lock: NSLock = NSLock()

  deinit { for object in objects { g_object_unref(object) } }

  private static func function<Function>(_ name: String) throws -> Function {
    let (library, package): (String, String) =
      name.hasPrefix("rsvg") ? ("librsvg-2.so.2", "librsvg2-2") : ("libpoppler-glib.so.8", "libpoppler-glib8")
    guard let symbol = dlopen(library, RTLD_LAZY).flatMap({ dlsym($0, name) }) else {
      throw DecodingFailure(description: "it needs the package \(package)")
    }
    return unsafeBitCast(symbol, to: Function.self)
  }

  private static func open(_ make: (Failure) -> UnsafeMutableRawPointer?) throws -> UnsafeMutableRawPointer {
    var error: UnsafeMutablePointer<GError>?
    defer { g_clear_error(&error) }
    guard let object = make(&error) else {
      throw DecodingFailure(description: error.map { String(cString: $0.pointee.message) } ?? "it cannot be read")
    }
    return object
  }

  init(pdf data: Data) throws {
    let load: @convention(c) (OpaquePointer?, UnsafePointer<CChar>?, Failure) -> UnsafeMutableRawPointer? =
      try Self.function("poppler_document_new_from_bytes")
    let getPage: @convention(c) (UnsafeMutableRawPointer, Int32) -> UnsafeMutableRawPointer? = try Self.function(
      "poppler_document_get_page")
    let getSize:
      @convention(c) (UnsafeMutableRawPointer, UnsafeMutablePointer<Double>, UnsafeMutablePointer<Double>) -> Void =
        try Self.function("poppler_page_get_size")
    let draw: @convention(c) (UnsafeMutableRawPointer, OpaquePointer) -> Void = try Self.function(
      "poppler_page_render_for_printing")
    let bytes: OpaquePointer? = data.withUnsafeBytes { g_bytes_new($0.baseAddress, gsize($0.count)) }
    defer { g_bytes_unref(bytes) }
    let document: UnsafeMutableRawPointer = try Self.open { load(bytes, nil, $0) }
    guard let page = getPage(document, 0) else {
      g_object_unref(document)
      throw DecodingFailure(description: "it has no pages")
    }
    var (width, height): (Double, Double) = (0, 0)
    getSize(page, &width, &height)
    (size, render, objects) = (CGSize(width: width, height: height), { draw(page, $0) }, [page, document])
  }

  /// If `elements` are named, it is the first of them that the file has.
  init(svg data: Data, elements: [String] = []) throws {
    typealias Rectangle = UnsafeMutablePointer<Double>?
    let load: @convention(c) (UnsafeRawPointer?, Int, Failure) -> UnsafeMutableRawPointer? = try Self.function(
      "rsvg_handle_new_from_data")
    let setResolution: @convention(c) (UnsafeMutableRawPointer, Double) -> Void = try Self.function(
      "rsvg_handle_set_dpi")
    let getSize: @convention(c) (UnsafeMutableRawPointer, Rectangle, Rectangle) -> Int32 = try Self.function(
      "rsvg_handle_get_intrinsic_size_in_pixels")
    let getDimensions:
      @convention(c) (
        UnsafeMutableRawPointer, Rectangle, Rectangle, Rectangle, Rectangle, UnsafeMutablePointer<Int32>, Rectangle
      ) -> Void = try Self.function("rsvg_handle_get_intrinsic_dimensions")
    let measure:
      @convention(c) (
        UnsafeMutableRawPointer, UnsafePointer<CChar>?, UnsafePointer<Double>, Rectangle, Rectangle, Failure
      ) -> Int32 = try Self.function("rsvg_handle_get_geometry_for_layer")
    let draw:
      @convention(c) (UnsafeMutableRawPointer, OpaquePointer, UnsafePointer<CChar>?, UnsafePointer<Double>, Failure) ->
        Int32 = try Self.function("rsvg_handle_render_layer")

    let handle: UnsafeMutableRawPointer = try Self.open { error in
      data.withUnsafeBytes { load($0.baseAddress, $0.count, error) }
    }
    setResolution(handle, 72)
    var (width, height, hasBox, box): (Double, Double, Int32, [Double]) = (0, 0, 0, [0, 0, 0, 0])
    getDimensions(handle, nil, nil, nil, nil, &hasBox, &box)
    if getSize(handle, &width, &height) == 0 { (width, height) = hasBox == 0 ? (100, 100) : (box[2], box[3]) }
    var ink: [Double] = [0, 0, width, height]
    let element: String? = elements.lazy.map { "#" + $0 }.first {
      measure(handle, $0, [0, 0, width, height], &ink, nil, nil) != 0
    }
    if element == nil { ink = [0, 0, width, height] }
    let viewport: [Double] = [-ink[0], -ink[1], width, height]
    (size, objects) = (CGSize(width: ink[2], height: ink[3]), [handle])
    render = { cairo in
      _ = element.map { draw(handle, cairo, $0, viewport, nil) } ?? draw(handle, cairo, nil, viewport, nil)
    }
  }

  func draw(in cairo: OpaquePointer, size wanted: CGSize) {
    cairo_save(cairo)
    cairo_scale(cairo, wanted.width / size.width, wanted.height / size.height)
    lock.withLock { render(cairo) }
    cairo_restore(cairo)
  }

  func bitmap(size wanted: CGSize) -> Bitmap {
    let limit: Double = min(
      1, (16e6 / (wanted.width * wanted.height)).squareRoot(), 16_000 / max(wanted.width, wanted.height))
    let bitmap: Bitmap = Bitmap(
      width: Int((wanted.width * limit).rounded()), height: Int((wanted.height * limit).rounded()))
    let bytes: UnsafeMutablePointer<UInt8>? = UnsafeMutableRawPointer(bitmap.pixels.baseAddress)?.assumingMemoryBound(
      to: UInt8.self)
    let surface: OpaquePointer = cairo_image_surface_create_for_data(
      bytes, CAIRO_FORMAT_ARGB32, Int32(bitmap.width), Int32(bitmap.height), Int32(bitmap.width * 4))
    let cairo: OpaquePointer = cairo_create(surface)
    draw(in: cairo, size: CGSize(width: bitmap.width, height: bitmap.height))
    cairo_destroy(cairo)
    cairo_surface_finish(surface)
    cairo_surface_destroy(surface)
    return bitmap
  }
}
