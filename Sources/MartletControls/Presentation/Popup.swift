import MartletCore
import MartletSupport

/// Puts a view next to the one that it came from, below or above it if there is room and else over it, and keeps it within the window.
struct PopupLayout: Layout, Equatable {
  var source: CGRect
  var isLeading: Bool = false
  /// The side of it that faces the source, if there is room.
  var arrowEdge: Edge?

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    let (room, gap): (CGRect, CGFloat) = (CGRect(origin: .zero, size: bounds.size).insetBy(dx: 8, dy: 8), 6)
    for popup in subviews {
      // A list or a colour has next to no size of its own, and takes what it is offered.
      let ideal: CGFloat = popup.sizeThatFits(.unspecified).width
      let width: CGFloat = min(
        ideal > 44 ? ideal : popup.sizeThatFits(ProposedViewSize(width: 320, height: nil)).width, room.width)
      let natural: CGFloat = popup.sizeThatFits(ProposedViewSize(width: width, height: nil)).height
      let height: CGFloat = min(
        natural > 20 ? natural : popup.sizeThatFits(ProposedViewSize(width: width, height: 400)).height, room.height)
      let (below, above): (CGFloat, CGFloat) = (source.maxY + gap, source.minY - gap - height)
      let beside: CGFloat? = [Edge.leading: source.maxX + gap, .trailing: source.minX - gap - width][arrowEdge ?? .top]
        .flatMap { $0 >= room.minX && $0 + width <= room.maxX ? $0 : nil }
      let sides: [CGFloat] = beside != nil ? [] : arrowEdge == .bottom ? [above, below] : [below, above]
      let (x, y): (CGFloat, CGFloat) = (
        beside ?? (isLeading ? source.minX : source.midX - width / 2),
        sides.first { $0 >= room.minY && $0 + height <= room.maxY } ?? source.midY - height / 2
      )
      popup.place(
        at: CGPoint(
          x: bounds.minX + x.clamped(room.minX, room.maxX - width),
          y: bounds.minY + y.clamped(room.minY, room.maxY - height)),
        proposal: ProposedViewSize(width: width, height: height))
    }
  }
}

/// The pane of glass that menus, alerts and popovers are on. Its content starts afresh from the styles of its source.
struct Panel<Content: View>: View {
  let radius: CGFloat
  @ViewBuilder let content: Content

  var body: some View {
    VStack(spacing: 0) { content }
      .changeEnvironment {
        ($0.buttonStyles, $0.labelStyles, $0.toggleStyles, $0.pickerKind) = (
          StyleStack(), StyleStack(), StyleStack(), .automatic
        )
        ($0.textFieldStyles, $0.menuStyles, $0.isOnGlass) = (StyleStack(), StyleStack(), true)
        ($0.hidesLabels, $0.lineLimit, $0.controlSize, $0.imageScale, $0.textCase) = (
          false, nil, .regular, .medium, nil
        )
      }
      .font(.body).fontWeight(nil).multilineTextAlignment(.leading)
      .clipShape(.rect(cornerRadius: radius)).contentShape(.rect(cornerRadius: radius))
      .background(Theme.Palette.raisedCard.opacity(0.8), in: .rect(cornerRadius: radius))
      .glassEffect(in: .rect(cornerRadius: radius))
      .background {
        RoundedRectangle(cornerRadius: radius).fill(.black.opacity(0.16)).blur(radius: 16).offset(y: 6)
          .allowsHitTesting(false)
      }
  }
}

/// Scrolls only if its content is too tall.
struct ScrollIfNeeded<Content: View>: View {
  @ViewBuilder let content: Content

  var body: some View { Snug { ScrollView { content } } }

  private struct Snug: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
      let ideal: CGSize = subviews[0].sizeThatFits(ProposedViewSize(width: proposal.width, height: nil))
      return CGSize(width: ideal.width, height: min(ideal.height, proposal.height ?? .infinity))
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
      subviews[0].place(at: bounds.origin, proposal: ProposedViewSize(bounds.size))
    }
  }
}

/// The part of a view that a popover comes from.
public enum PopoverAttachmentAnchor {
  case rect(Anchor<CGRect>.Source)
  case point(UnitPoint)

  @MainActor fileprivate func rect(in proxy: GeometryProxy) -> CGRect {
    let frame: CGRect = proxy.frame(in: .global)
    guard case .point(let point) = self else { return frame }
    return CGRect(x: frame.minX + frame.width * point.x, y: frame.minY + frame.height * point.y, width: 0, height: 0)
  }
}

extension View {
  /// Presents something next to this view while a binding has a value.
  func popup<Item>(
    item: Binding<Item?>, role: SemanticElement.Role, isLeading: Bool = false,
    anchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    background {
      if item.wrappedValue != nil {
        GeometryReader { proxy in
          Color.clear.modifier(
            PresentationModifier(
              item: item,
              look: .popup(
                PopupLayout(source: anchor.rect(in: proxy), isLeading: isLeading, arrowEdge: arrowEdge), role),
              id: { _ in 0 }, onDismiss: nil,
              presented: content))
        }
        .allowsHitTesting(false)
      }
    }
  }

  /// Shows a view next to this one while a binding is true. Escape, or a click outside it, closes it.
  public func popover(
    isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    popup(item: isPresented.presence, role: .popover, anchor: attachmentAnchor, arrowEdge: arrowEdge) { _ in
      Panel(radius: 20, content: content)
    }
  }

  /// Shows a view next to this one while a binding has a value. Escape, or a click outside it, closes it.
  public func popover<Item: Identifiable>(
    item: Binding<Item?>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping (Item) -> some View
  )
    -> some View
  {
    popup(item: item, role: .popover, anchor: attachmentAnchor, arrowEdge: arrowEdge) { item in
      Panel(radius: 20) { content(item).id(item.id) }
    }
  }
}
