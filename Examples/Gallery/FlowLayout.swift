import SwiftUI

/// Puts views in rows, and starts a new row when one is full.
struct FlowLayout: Layout {
  var spacing: CGFloat = 8

  private func frames(in width: CGFloat, of subviews: Subviews) -> [CGRect] {
    let sizes: [CGSize] = subviews.map { $0.sizeThatFits(ProposedViewSize(width: width, height: nil)) }
    let height: CGFloat = sizes.map(\.height).max() ?? 0
    var corner: CGPoint = .zero
    return sizes.map { size in
      if corner.x > 0, corner.x + size.width > width { corner = CGPoint(x: 0, y: corner.y + height + spacing) }
      defer { corner.x += size.width + spacing }
      return CGRect(origin: corner, size: CGSize(width: size.width, height: height))
    }
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    frames(in: proposal.width ?? .infinity, of: subviews).reduce(CGRect.zero) { $0.union($1) }.size
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    for (view, frame) in zip(subviews, frames(in: bounds.width + 0.01, of: subviews)) {
      view.place(
        at: CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.midY), anchor: .leading,
        proposal: ProposedViewSize(frame.size))
    }
  }
}
