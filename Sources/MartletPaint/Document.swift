import CCairo
package import Foundation
package import MartletGraphics

/// A PDF or SVG file that is being written. Shapes and text stay what they are, and only effects become pixels.
@MainActor package final class Document {
  @frozen package enum Format: Sendable {
    case pdf, svg
  }

  private let format: Format
  private let surface: OpaquePointer
  private let output: Output = Output()
  package private(set) var pageCount: Int = 0

  /// Pixels per point, for what cannot stay shapes.
  package static let resolution: CGFloat = 3

  /// Whether a page of a PDF can have a size.
  package static func fits(_ size: CGSize) -> Bool { [size.width, size.height].allSatisfy { $0 >= 3 && $0 <= 14_400 } }

  /// A file of one page.
  package static func data(of items: [DisplayItem], size: CGSize, as format: Format) -> Data {
    let document: Document = Document(format, size: size)
    document.addPage(items, size: size)
    return document.finish()
  }

  /// An SVG file has one page, of the size given here.
  package init(_ format: Format, size: CGSize, title: String? = nil, author: String? = nil) {
    self.format = format
    let create: (cairo_write_func_t, UnsafeMutableRawPointer, Double, Double) -> OpaquePointer =
      format == .pdf
      ? { cairo_pdf_surface_create_for_stream($0, $1, $2, $3) }
      : { cairo_svg_surface_create_for_stream($0, $1, $2, $3) }
    surface = create(Output.write, Unmanaged.passUnretained(output).toOpaque(), size.width, size.height)
    guard format == .pdf else {
      cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX)
      return
    }
    // With no date in it, the same pages give the same bytes.
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "")
    if let title { cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title) }
    if let author { cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_AUTHOR, author) }
  }

  isolated deinit { cairo_surface_destroy(surface) }

  package func addPage(_ items: [DisplayItem], size: CGSize) {
    let scale: CGFloat = min(
      Self.resolution, (40e6 / max(1, size.width * size.height)).squareRoot(), 32_000 / max(size.width, size.height))
    let toPixels: CGAffineTransform = CGAffineTransform(scaleX: scale, y: scale)
    let pixels: Bounds = Bounds(size).applying(toPixels).integral
    let snapshots: Snapshots = Snapshots(format: format)
    if format.needsSnapshots(for: items) {
      Surface(Bitmap(width: Int(pixels.width), height: Int(pixels.height))).draw {
        Painter(context: $0, scale: scale, surface: pixels, transform: toPixels, clip: pixels, snapshots: snapshots)
          .draw(items)
      }
    }
    if format == .pdf { cairo_pdf_surface_set_size(surface, size.width, size.height) }
    cairo_surface_set_device_scale(surface, 1 / scale, 1 / scale)
    let context: Context = Context(pointer: cairo_create(surface))
    Painter(
      context: context, scale: scale, surface: pixels, transform: toPixels, clip: pixels, format: format,
      snapshots: snapshots
    ).draw(items)
    cairo_show_page(context.pointer)
    cairo_destroy(context.pointer)
    pageCount += 1
  }

  /// Returns the file. No more pages can be added.
  package func finish() -> Data {
    cairo_surface_finish(surface)
    return output.data
  }
}

/// Collects the bytes that Cairo writes.
final class Output {
  var data: Data = Data()

  /// Its closure is an `Output`.
  static let write: cairo_write_func_t = { output, bytes, length in
    if let output, let bytes {
      Unmanaged<Output>.fromOpaque(output).takeUnretainedValue().data.append(bytes, count: Int(length))
    }
    return CAIRO_STATUS_SUCCESS
  }
}

/// A document cannot look at what is drawn so far, as materials and some blend modes must. The page is painted as pixels
/// first, and what those gave is kept here, by where they are.
@MainActor final class Snapshots {
  let format: Document.Format
  private var queues: [Bounds: [(surface: Surface, area: Bounds)]] = [:]

  init(format: Document.Format) { self.format = format }

  func add(_ surface: Surface, area: Bounds, at place: Bounds) {
    queues[place, default: []].insert((surface, area), at: 0)
  }
  func take(at place: Bounds) -> (surface: Surface, area: Bounds)? { queues[place]?.popLast() }
}

extension Document.Format {
  func canBlend(_ blend: Blend) -> Bool {
    guard self == .pdf, case .mode(let mode) = blend else { return false }
    return ![.sourceAtop, .destinationOver, .destinationOut, .plusDarker, .plusLighter].contains(mode)
  }

  /// Whether it has the blend modes with which some items would reach what is behind them.
  func canBlend(_ items: [DisplayItem]) -> Bool {
    items.allSatisfy { item in
      switch item.content {
      case .group(.blend(let blend), _): canBlend(blend)
      case .group(.transform, let inner), .group(.tag, let inner), .group(.shadow, let inner): canBlend(inner)
      default: true
      }
    }
  }

  fileprivate func needsSnapshots(for items: [DisplayItem]) -> Bool {
    items.contains { item in
      switch item.content {
      case .path(_, _, .backdrop): true
      case .group(.blend(let blend), _) where !canBlend(blend): true
      case .group(_, let inner): needsSnapshots(for: inner)
      default: false
      }
    }
  }
}
