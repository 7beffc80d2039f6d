import MartletCore
import MartletPaint
import MartletPlatform

extension ImageRenderer {
  /// The view as the bytes of a PNG file, or nil if it has no size or is too large.
  public var pngData: Data? { uiImage?.pngData() }

  /// The view as the bytes of an SVG file, or nil if it has no size or is too large.
  public var svgData: Data? { document(.svg) }

  /// The view as the bytes of a PDF file of one page, or nil if it has no size or is too large.
  public var pdfData: Data? { document(.pdf) }

  private func document(_ format: Document.Format) -> Data? {
    snapshot(scale: Document.resolution).map { Document.data(of: $0.items, size: $0.size, as: format) }
  }
}
