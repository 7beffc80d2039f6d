import MartletCore
import MartletPaint
import MartletPlatform

/// Draws views as the pages of a PDF. Text can be selected, links are live, and shapes stay sharp.
@MainActor public final class PDFRenderer {
  /// The size of a sheet of paper, in points.
  public static let a4: CGSize = CGSize(width: 595.28, height: 841.89), letter: CGSize = CGSize(width: 612, height: 792)

  private let document: Document
  private let pageSize: CGSize
  private let margins: EdgeInsets
  private var finished: Data?

  /// The number of pages so far.
  public var pageCount: Int { document.pageCount }

  /// Starts a PDF. A page must be from 3 to 14,400 points on each side, and have room within its margins.
  public init(pageSize: CGSize = a4, margins: EdgeInsets = EdgeInsets(), title: String? = nil, author: String? = nil) {
    precondition(Document.fits(pageSize), "A PDF cannot have pages of \(pageSize.width) by \(pageSize.height) points")
    precondition(
      pageSize.width - margins.leading - margins.trailing >= 1 && pageSize.height - margins.top - margins.bottom >= 1,
      "The margins of a PDF leave no room on its pages")
    (self.pageSize, self.margins) = (pageSize, margins)
    document = Document(.pdf, size: pageSize, title: title, author: author)
  }

  private var room: CGSize {
    CGSize(
      width: pageSize.width - margins.leading - margins.trailing, height: pageSize.height - margins.top - margins.bottom
    )
  }

  /// Adds a page. The view is offered the room within the margins, and is centred there.
  public func addPage(@ViewBuilder content: () -> some View) {
    add(
      snapshot(of: content().frame(width: room.width, height: room.height), height: room.height)?.items ?? [], from: 0)
  }

  /// Adds as many pages as a view needs, at its ideal height. They break between lines of text, and around pictures and
  /// shapes that fit on one.
  public func addPages(@ViewBuilder content: () -> some View) {
    guard let snapshot = snapshot(of: VStack(content: content).frame(width: room.width), height: nil) else { return }
    let flow: PageFlow = PageFlow(snapshot.items, height: snapshot.size.height, pageHeight: room.height)
    for (span, items) in flow.pages {
      add(
        items.grouped(
          .clip(
            Path(
              CGRect(
                x: -margins.leading, y: span.lowerBound, width: pageSize.width,
                height: span.upperBound - span.lowerBound)), FillStyle())), from: span.lowerBound)
    }
  }

  /// The bytes of the file. No pages can be added after this.
  public func finish() -> Data {
    let data: Data = finished ?? document.finish()
    finished = data
    return data
  }

  private func snapshot(of view: some View, height: CGFloat?) -> Snapshot? {
    Snapshot(
      view, proposal: ProposedViewSize(width: room.width, height: height),
      traits: .forExport(scale: Document.resolution))
  }

  private func add(_ items: [DisplayItem], from top: CGFloat) {
    precondition(finished == nil, "A page was added to a PDF that is finished")
    document.addPage(
      items.grouped(.transform(CGAffineTransform(translationX: margins.leading, y: margins.top - top))), size: pageSize)
  }
}
