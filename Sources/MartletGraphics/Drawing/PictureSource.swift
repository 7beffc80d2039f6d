import Foundation

/// A picture whose pixels a painter asks for at the size that it needs.
@MainActor package protocol PictureSource: AnyObject, Sendable {
  /// Pixels at least that many across and down, if the picture has so many.
  func bitmap(covering size: CGSize) -> Bitmap?
}

/// A picture in a display list.
package struct PictureReference: Hashable {
  package let source: any PictureSource

  package init(_ source: any PictureSource) { self.source = source }

  package static func == (a: PictureReference, b: PictureReference) -> Bool { a.source === b.source }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(source)) }
}
