import MartletCore
import MartletSupport

/// Puts a view next to the one that it came from, below or above it if there is room and else over it, and keeps it within the window.
struct PopupLayout: Layout {
  let source: CGRect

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
      let sides: [CGFloat] = [source.maxY + gap, source.minY - gap - height]
      let (x, y): (CGFloat, CGFloat) = (
        source.midX - width / 2, sides.first { $0 >= room.minY && $0 + height <= room.maxY } ?? source.midY - height / 2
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
        ($0.hidesLabels, $0.lineLimit, $0.controlSize, $0.imageScale, $0.textCase) = (
          false, nil, .regular, .medium, nil
        )
      }
      .font(.body).fontWeight(nil).multilineTextAlignment(.leading)
      .clipShape(.rect(cornerRadius: radius)).contentShape(.rect(cornerRadius: radius))
      .background(Theme.Palette.raisedCard.opacity(0.7), in: .rect(cornerRadius: radius))
      .glassEffect(in: .rect(cornerRadius: radius))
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

extension View {
  /// Presents something next to this view while a binding has a value.
  func popup<Item>(
    item: Binding<Item?>, role: SemanticElement.Role, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    background {
      if item.wrappedValue != nil {
        GeometryReader { proxy in
          Color.clear.modifier(
            PresentationModifier(
              item: item, look: .popup(proxy.frame(in: .global), role), id: { _ in 0 }, onDismiss: nil,
              presented: content))
        }
        .allowsHitTesting(false)
      }
    }
  }

  /// Shows a view next to this one while a binding is true. Escape, or a click outside it, closes it.
  public func popover(isPresented: Binding<Bool>, @ViewBuilder content: @escaping () -> some View) -> some View {
    popup(item: isPresented.presence, role: .popover) { _ in Panel(radius: 20, content: content) }
  }

  /// Shows a view next to this one while a binding has a value. Escape, or a click outside it, closes it.
  public func popover<Item: Identifiable>(item: Binding<Item?>, @ViewBuilder content: @escaping (Item) -> some View)
    -> some View
  {
    popup(item: item, role: .popover) { item in Panel(radius: 20) { content(item).id(item.id) } }
  }
}
