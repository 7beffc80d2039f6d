import Foundation

/// A picture whose pixels a painter asks for at the size that it needs.
@MainActor package protocol PictureSource: AnyObject, Sendable {
  nonisolated var id: UUID { get }
  /// Pixels at least that many across and down, if the picture has so many.
  func bitmap(covering size: CGSize) -> Bitmap?
  /// Some of its pixels as a JPEG file, if the picture is one itself.
  func jpeg(of bitmap: Bitmap) -> Data?
  /// Draws the picture as shapes in a Cairo context, if it is made of them. Returns whether it is.
  func drawShapes(in cairo: OpaquePointer, size: CGSize) -> Bool
}

/// A picture in a display list.
package struct PictureReference: Hashable, @unchecked Sendable {
  /// Nil if it is made of `items` instead.
  package private(set) var source: (any PictureSource)?
  private let sourceID: UUID?
  package private(set) var drawing: (items: [DisplayItem], size: CGSize) = ([], .zero)
  /// The part that is shown, in fractions of the whole.
  package var part: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1)
  /// Whether pixels are blended when the picture is scaled.
  package var isSmooth: Bool = true

  package init(_ source: any PictureSource) { (self.source, sourceID) = (source, source.id) }
  package init(items: [DisplayItem], size: CGSize) { (sourceID, drawing) = (nil, (items, size)) }

  /// An equal reference that does not keep the picture alive.
  package var cacheKey: PictureReference {
    var key: PictureReference = self
    (key.source, key.drawing.items) = (nil, drawing.items.cacheKey)
    return key
  }

  package static func == (a: PictureReference, b: PictureReference) -> Bool {
    a.sourceID == b.sourceID && a.part == b.part && a.isSmooth == b.isSmooth && a.drawing == b.drawing
  }
  package func hash(into hasher: inout Hasher) { hasher.combine(sourceID) }
}
