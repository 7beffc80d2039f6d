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

  package init(
    _ items: [DisplayItem], area: CGRect, frame: CGRect, window: CGRect, cornerRadius: CGFloat, opacity: Double
  ) {
    (self.items, self.area, self.frame, self.window) = (items, Bounds(area), Bounds(frame), Bounds(window))
    (self.cornerRadius, self.opacity) = (cornerRadius, opacity)
  }

  package var shape: Path { Path(roundedRect: window.rect, cornerRadius: cornerRadius) }

  /// The same as shapes, for a document.
  package var expanded: [DisplayItem] {
    let fit: CGAffineTransform = CGAffineTransform(translationX: frame.minX, y: frame.minY)
      .scaledBy(x: frame.width / area.width, y: frame.height / area.height).translatedBy(x: -area.minX, y: -area.minY)
    return items.grouped(.transform(fit)).grouped(.clip(shape, FillStyle())).grouped(.opacity(opacity))
  }
}
