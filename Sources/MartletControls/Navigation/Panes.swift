import MartletCore

/// Views side by side, with dividers that can be dragged.
public struct HSplitView<Content: View>: View {
  private let content: Content

  /// Creates a split view.
  public init(@ViewBuilder content: () -> Content) { self.content = content() }
  public var body: some View { Panes(axis: .horizontal, content: content) }
}

/// Views one above the other, with dividers that can be dragged.
public struct VSplitView<Content: View>: View {
  private let content: Content

  /// Creates a split view.
  public init(@ViewBuilder content: () -> Content) { self.content = content() }
  public var body: some View { Panes(axis: .vertical, content: content) }
}

private struct Panes<Content: View>: View {
  let axis: Axis
  let content: Content
  @State private var lengths: [Subview.ID: CGFloat] = [:]
  @State private var dragged: [Subview.ID: CGFloat] = [:]

  var body: some View {
    let stack: AnyLayout =
      axis == .horizontal ? AnyLayout(HStackLayout(spacing: 0)) : AnyLayout(VStackLayout(spacing: 0))
    Group(subviews: content) { panes in
      stack {
        ForEach(panes) { pane in
          PaneLayout(axis: axis, length: dragged[pane.id]) { pane }.clipped().layoutPriority(
            dragged[pane.id] == nil ? 0 : 1
          )
          .onGeometryChange(for: CGFloat.self, of: { [axis] in axis == .horizontal ? $0.size.width : $0.size.height }) {
            lengths[pane.id] = $0
          }
          if pane.id != panes.last?.id {
            Divider().modifier(ResizeHandle(width: lengths[pane.id] ?? 0, axis: axis) { dragged[pane.id] = max(0, $0) })
              .padding(axis == .horizontal ? .horizontal : .vertical, -3.5).zIndex(1)
          }
        }
      }
    }
  }
}

/// Offers a pane no more than the length that it was dragged to. The pane's own limits have the last word.
private struct PaneLayout: Layout {
  let axis: Axis
  let length: CGFloat?

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    var offer: ProposedViewSize = proposal
    let side: WritableKeyPath<ProposedViewSize, CGFloat?> = axis == .horizontal ? \.width : \.height
    if let length { offer[keyPath: side] = min(length, offer[keyPath: side] ?? length) }
    return subviews[0].sizeThatFits(offer)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    subviews[0].place(at: bounds.origin, proposal: ProposedViewSize(bounds.size))
  }
}
