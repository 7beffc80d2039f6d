import SwiftUI

/// Sets views in lines, as words are.
struct FlowLayout: Layout {
  private func frames(_ subviews: Subviews, width: CGFloat) -> [CGRect] {
    subviews.reduce(into: []) { frames, subview in
      let (last, size): (CGRect?, CGSize) = (frames.last, subview.sizeThatFits(.unspecified))
      let beside: CGPoint = last.map { CGPoint(x: $0.maxX + 8, y: $0.minY) } ?? .zero
      let fits: Bool = last == nil || beside.x + size.width <= width
      frames.append(CGRect(origin: fits ? beside : CGPoint(x: 0, y: (last?.maxY ?? 0) + 8), size: size))
    }
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    frames(subviews, width: proposal.width ?? .infinity).reduce(CGRect.zero) { $0.union($1) }.size
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    for (subview, frame) in zip(subviews, frames(subviews, width: bounds.width)) {
      subview.place(at: CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY), proposal: .unspecified)
    }
  }
}
