import Foundation

/// A picture whose pixels a painter asks for at the size that it needs.
@MainActor package protocol PictureSource: AnyObject, Sendable {
  /// Pixels at least that many across and down, if the picture has so many.
  func bitmap(covering size: CGSize) -> Bitmap?
  /// Draws the picture as shapes in a Cairo context, if it is made of them. Returns whether it is.
  func drawShapes(in cairo: OpaquePointer, size: CGSize) -> Bool
}

/// A picture in a display list.
package struct PictureReference: Hashable, @unchecked Sendable {
  /// Nil if it is made of `items` instead.
  package let source: (any PictureSource)?
  package private(set) var drawing: (items: [DisplayItem], size: CGSize) = ([], .zero)
  /// The part that is shown, in fractions of the whole.
  package var part: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1)
  /// Whether pixels are blended when the picture is scaled.
  package var isSmooth: Bool = true

  package init(_ source: any PictureSource) { self.source = source }
  package init(items: [DisplayItem], size: CGSize) { (source, drawing) = (nil, (items, size)) }

  package static func == (a: PictureReference, b: PictureReference) -> Bool { a.source === b.source && a.part == b.part && a.isSmooth == b.isSmooth && a.drawing == b.drawing }
  package func hash(into hasher: inout Hasher) { hasher.combine(source.map { ObjectIdentifier($0) }) }
}
