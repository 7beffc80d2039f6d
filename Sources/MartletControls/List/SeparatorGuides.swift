import MartletCore

extension HorizontalAlignment {
  private enum SeparatorLeading: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context[.leading] }
  }

  private enum SeparatorTrailing: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context[.trailing] }
  }

  /// Where the line under a list's row starts.
  public static let listRowSeparatorLeading: HorizontalAlignment = HorizontalAlignment(SeparatorLeading.self)
  /// Where the line under a list's row ends.
  public static let listRowSeparatorTrailing: HorizontalAlignment = HorizontalAlignment(SeparatorTrailing.self)
}

/// A row, and perhaps a line under it that runs between the row's guides.
struct GuidedRow: Layout {
  let inset: CGFloat

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    subviews[0].sizeThatFits(proposal)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    subviews[0].place(at: bounds.origin, proposal: proposal)
    let guides: ViewDimensions = subviews[0].dimensions(in: proposal)
    let start: CGFloat = guides[explicit: .listRowSeparatorLeading] ?? inset
    let end: CGFloat = guides[explicit: .listRowSeparatorTrailing] ?? bounds.width - inset
    subviews.dropFirst().first?.place(
      at: CGPoint(x: bounds.minX + start, y: bounds.maxY), anchor: .bottomLeading,
      proposal: ProposedViewSize(width: max(0, end - start), height: nil))
  }
}
