import MartletCore
import MartletPaint
import MartletSupport

/// The names that Core Graphics has for Foundation's types.
public typealias CFURL = URL
/// Bytes that can be added to.
public typealias CFMutableData = NSMutableData
/// Values by name.
public typealias CFDictionary = [AnyHashable: Any]

/// The key of a PDF's title, or of its author.
public let kCGPDFContextTitle: String = "kCGPDFContextTitle"
public let kCGPDFContextAuthor: String = "kCGPDFContextAuthor"

/// Where a PDF goes.
public final class CGDataConsumer {
  fileprivate let write: (Data) -> Void

  /// Creates a consumer that adds to some data.
  public init?(data: CFMutableData) { write = { data.append($0) } }

  /// Creates a consumer that writes a file, unless its folder cannot be written to.
  public init?(url: CFURL) {
    guard url.isFileURL, FileManager.default.isWritableFile(atPath: url.deletingLastPathComponent().path) else {
      return nil
    }
    write = { data in
      do { try data.write(to: url, options: .atomic) } catch {
        Diagnostics.report("\(url.path): \(error.localizedDescription)")
      }
    }
  }
}

/// A PDF that an `ImageRenderer` draws into. As in Core Graphics, y runs up from the bottom of the page.
@MainActor public final class CGContext {
  private let consumer: CGDataConsumer
  private let defaultBox: CGRect
  private var document: Document?
  private var page: (box: CGRect, items: [DisplayItem])?
  private var saved: [CGAffineTransform] = []

  /// From the coordinates of what is drawn from now on, to those of the page.
  public private(set) var ctm: CGAffineTransform = .identity

  /// Creates a PDF, whose pages are US Letter unless a box is given.
  public init?(consumer: CGDataConsumer, mediaBox: UnsafePointer<CGRect>?, _ auxiliaryInfo: CFDictionary?) {
    (self.consumer, defaultBox) = (consumer, mediaBox?.pointee ?? CGRect(x: 0, y: 0, width: 612, height: 792))
    guard Document.fits(defaultBox.size) else { return nil }
    document = Document(
      .pdf, size: defaultBox.size, title: auxiliaryInfo?[kCGPDFContextTitle] as? String,
      author: auxiliaryInfo?[kCGPDFContextAuthor] as? String)
  }

  /// Creates a PDF that is written to a file.
  public convenience init?(_ url: CFURL, mediaBox: UnsafePointer<CGRect>?, _ auxiliaryInfo: CFDictionary?) {
    guard let consumer = CGDataConsumer(url: url) else { return nil }
    self.init(consumer: consumer, mediaBox: mediaBox, auxiliaryInfo)
  }

  isolated deinit { closePDF() }

  /// Starts a page.
  public func beginPDFPage(_ pageInfo: CFDictionary?) { beginPage(mediaBox: nil) }

  /// Starts a page, which may have a size of its own.
  public func beginPage(mediaBox: UnsafePointer<CGRect>?) {
    endPage()
    (page, ctm, saved) = (
      (mediaBox.flatMap { Document.fits($0.pointee.size) ? $0.pointee : nil } ?? defaultBox, []), .identity, []
    )
  }

  /// Finishes the page.
  public func endPDFPage() { endPage() }

  /// Finishes the page.
  public func endPage() { if let (box, items) = page.take() { document?.addPage(items, size: box.size) } }

  /// Finishes the PDF, and writes it.
  public func closePDF() {
    endPage()
    if let document = document.take() { consumer.write(document.finish()) }
  }

  /// Remembers the transform.
  public func saveGState() { saved.append(ctm) }
  /// Goes back to the transform that was last remembered.
  public func restoreGState() { ctm = saved.popLast() ?? ctm }
  /// Transforms what is drawn from now on.
  public func concatenate(_ transform: CGAffineTransform) { ctm = transform.concatenating(ctm) }
  /// Moves what is drawn from now on.
  public func translateBy(x: CGFloat, y: CGFloat) { ctm = ctm.translatedBy(x: x, y: y) }
  /// Scales what is drawn from now on.
  public func scaleBy(x: CGFloat, y: CGFloat) { ctm = ctm.scaledBy(x: x, y: y) }
  /// Turns what is drawn from now on.
  public func rotate(by angle: CGFloat) { ctm = ctm.rotated(by: angle) }

  func draw(_ snapshot: Snapshot) {
    guard let box = page?.box else { return Diagnostics.report("a view was drawn into a PDF outside any page") }
    let fromView: CGAffineTransform = CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: snapshot.size.height)
    let toPage: CGAffineTransform = CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: -box.minX, ty: box.maxY)
    page?.items += snapshot.items.grouped(.transform(fromView.concatenating(ctm).concatenating(toPage)))
  }
}
