/// Which side of its mark an annotation is on, or of its chart a legend or a label.
public enum AnnotationPosition: Sendable {
  case automatic, top, bottom, leading, trailing, overlay, topLeading, topTrailing, bottomLeading, bottomTrailing

  /// -1, 0 or 1 each way.
  var side: (x: CGFloat, y: CGFloat) {
    (
      [.leading, .topLeading, .bottomLeading].contains(self)
        ? -1 : [.trailing, .topTrailing, .bottomTrailing].contains(self) ? 1 : 0,
      [.automatic, .top, .topLeading, .topTrailing].contains(self)
        ? -1 : [.bottom, .bottomLeading, .bottomTrailing].contains(self) ? 1 : 0
    )
  }
}

/// What an annotation is made for.
public struct AnnotationContext {}

/// What becomes of an annotation that would leave the plot.
public struct AnnotationOverflowResolution: Sendable {
  /// What it is kept within. Here each is the plot.
  public enum Boundary: Sendable {
    case automatic, chart, plot
  }

  /// What becomes of it along one axis.
  public enum Strategy: Sendable {
    case automatic, fit, disabled

    /// It is moved back in.
    public static func fit(to boundary: Boundary) -> Self { .fit }
  }

  fileprivate let x: Strategy, y: Strategy

  /// It stays where it is.
  public static let automatic: Self = Self()

  /// Creates a resolution.
  public init(x: Strategy = .automatic, y: Strategy = .automatic) { (self.x, self.y) = (x, y) }
}

struct Annotation {
  let position: AnnotationPosition
  let alignment: Alignment
  let spacing: CGFloat
  let overflow: AnnotationOverflowResolution
  let view: AnyView

  /// A view as large as the plot.
  @MainActor func placed(around mark: CGRect) -> some View {
    let shares: CGPoint = CGPoint(
      x: alignment.horizontal == .leading ? 0 : alignment.horizontal == .trailing ? 1 : 0.5,
      y: alignment.vertical == .top ? 0 : alignment.vertical == .bottom ? 1 : 0.5)
    return Beside(mark: mark, position: position, shares: shares, spacing: spacing, overflow: overflow) { view }
  }
}

private struct Beside: Layout {
  let mark: CGRect
  let position: AnnotationPosition
  let shares: CGPoint
  let spacing: CGFloat
  let overflow: AnnotationOverflowResolution

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    let offer: ProposedViewSize = position == .overlay && mark.width > 0 ? ProposedViewSize(mark.size) : .unspecified
    let size: CGSize = subviews[0].sizeThatFits(offer)
    func start(
      _ side: CGFloat, _ low: CGFloat, _ high: CGFloat, _ length: CGFloat, _ share: CGFloat, within room: CGFloat?
    ) -> CGFloat {
      let wanted: CGFloat =
        side < 0 ? low - spacing - length : side > 0 ? high + spacing : low + (high - low - length) * share
      return room.map { max(0, min(wanted, $0 - length)) } ?? wanted
    }
    let x: CGFloat = start(
      position.side.x, mark.minX, mark.maxX, size.width, shares.x, within: overflow.x == .fit ? bounds.width : nil)
    let y: CGFloat = start(
      position.side.y, mark.minY, mark.maxY, size.height, shares.y, within: overflow.y == .fit ? bounds.height : nil)
    subviews[0].place(at: CGPoint(x: bounds.minX + x, y: bounds.minY + y), proposal: offer)
  }
}
