import Foundation

/// Items as one picture that is scaled into a window with round corners. A painter of pixels draws them once and
/// stretches the result, which is what makes a zoom quick.
package struct Still: Hashable {
  package let items: [DisplayItem]
  /// The part of the items that the picture is of.
  package let area: Bounds
  /// Where that part goes.
  package let frame: Bounds
  package let window: Bounds
  package let cornerRadius: CGFloat
  package let opacity: Double
  /// Whether the items leave nothing of their area clear, but for its corners.
  package let isOpaque: Bool

  package init(
    _ items: [DisplayItem], area: CGRect, frame: CGRect, window: CGRect, cornerRadius: CGFloat, opacity: Double,
    isOpaque: Bool = false
  ) {
    (self.items, self.area, self.frame, self.window) = (items, Bounds(area), Bounds(frame), Bounds(window))
    (self.cornerRadius, self.opacity, self.isOpaque) = (cornerRadius, opacity, isOpaque)
  }

  /// The part of the window through which nothing shows.
  package var cover: Bounds {
    let corners: CGFloat = cornerRadius * Path.cornerReach + 1
    guard isOpaque, opacity >= 1, window.height > 2 * corners else { return .empty }
    return Bounds(window.rect.insetBy(dx: 0, dy: corners))
  }

  /// The same as shapes, for a document.
  package var expanded: [DisplayItem] {
    let fit: CGAffineTransform = CGAffineTransform(translationX: frame.minX, y: frame.minY)
      .scaledBy(x: frame.width / area.width, y: frame.height / area.height).translatedBy(x: -area.minX, y: -area.minY)
    return items.grouped(.transform(fit)).grouped(
      .clip(Path(roundedRect: window.rect, cornerRadius: cornerRadius), FillStyle())
    ).grouped(.opacity(opacity))
  }
}
