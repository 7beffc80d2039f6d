import MartletCore

/// The buttons and the title at the top of a page. A large title scrolls away under the buttons, and a small one
/// takes its place. The bar keeps its height, so that scrolling lays nothing out.
struct NavigationBar: View {
  let chrome: PageChrome
  let items: SubviewsCollection
  let lead: BarLead?
  let edge: ScrollEdge
  let searchState: SearchState
  @Environment(\.theme) private var theme: Theme
  @Environment(\.horizontalSizeClass) private var sizeClass: UserInterfaceSizeClass?
  @State private var barWidth: CGFloat = .infinity
  @State private var leadingWidth: CGFloat = 0
  @State private var largeTitleHeight: CGFloat = 0

  private var hasLargeTitle: Bool {
    theme.hasLargeTitles && (chrome.title != nil || !items.placed(.largeTitle).isEmpty) && chrome.titleMode != .inline
  }

  var body: some View {
    let collapsible: CGFloat = hasLargeTitle ? largeTitleHeight : 0
    edge.collapsibleHeight = collapsible
    let collapse: CGFloat = min(edge.offset, collapsible)
    return VStack(spacing: 0) {
      buttonsAndTitle(showsTitle: !hasLargeTitle || collapse > collapsible * 0.8).zIndex(1)
      if hasLargeTitle { largeTitle.opacity(1 - 1.25 * collapse / max(collapsible, 1)).offset(y: -collapse) }
      if let search = chrome.search {
        SearchField(search: search, state: searchState).padding(.horizontal, theme.margin).padding(.bottom, 10).offset(
          y: -collapse)
      }
    }
    .background {
      if chrome.showsBarBackground ?? (chrome.barBackground != nil) {
        Rectangle().fill(chrome.barBackground ?? AnyShapeStyle(.bar)).padding(.bottom, collapse).ignoresSafeArea(
          edges: .top)
      }
    }
    .onGeometryChange(for: CGFloat.self, of: { $0.frame(in: .global).maxY }) { edge.bottom = $0 }
    .transformEnvironment(\.colorScheme) { $0 = chrome.barScheme ?? $0 }
    .semantics(.toolbar)
    .interaction {
      $0.onShortcut = {
        lead?.isBack == true && ($0 == KeyEvent("Left", modifiers: .alt) || $0 == KeyEvent("Escape")) && goBack()
      }
    }
  }

  private func goBack() -> Bool {
    lead?.action()
    return true
  }

  private func buttonsAndTitle(showsTitle: Bool) -> some View {
    BarLayout(leadsTitle: chrome.leadsTitle && sizeClass == .regular) {
      HStack(spacing: 10) {
        if let lead {
          (lead.isBack ? SystemWord.back : .sidebar).button(
            systemImage: lead.isBack ? "chevron.backward" : "sidebar.leading"
          ) { lead.action() }.barButton()
        }
        ForEach(items.placed(.leading)) { $0 }
      }
      .onGeometryChange(for: CGFloat.self, of: { [count = items.count] in count > 2 ? $0.size.width : 0 }) {
        leadingWidth = $0
      }
      HStack {
        if items.placed(.principal).isEmpty {
          VStack(spacing: 0) {
            if let title = chrome.editableTitle, !hasLargeTitle {
              TextField(text: title) { chrome.title }.textFieldStyle(.plain).font(.headline).multilineTextAlignment(
                .center
              ).fixedSize()
            } else {
              chrome.title?.font(.headline).semantics(.heading)
            }
            placed(.subtitle, or: chrome.subtitle).font(.caption).foregroundStyle(.secondary)
          }
          .lineLimit(1).minimumScaleFactor(0.8).barTextSize().opacity(showsTitle ? 1 : 0).animation(
            .easeOut(duration: 0.15), value: showsTitle)
        }
        ForEach(items.placed(.principal) + items.placed(.titleMenu)) { $0 }
      }
      TrailingItems(
        items: items, toolbars: chrome.toolbars,
        room: barWidth - leadingWidth - (hasLargeTitle || chrome.title == nil ? 0 : 90))
    }
    .onGeometryChange(for: CGFloat.self, of: { [count = items.count] in count > 2 ? $0.size.width : .infinity }) {
      barWidth = $0
    }
    .padding(.horizontal, theme.margin).frame(height: theme.barHeight)
    .barTextSize()
  }

  private var largeTitle: some View {
    VStack(alignment: .leading, spacing: 0) {
      placed(.largeTitle, or: chrome.title?.font(.largeTitle.bold()).semantics(.heading))
      placed(.largeSubtitle, or: chrome.subtitle).font(.subheadline).foregroundStyle(.secondary)
    }
    .lineLimit(1)
    .frame(maxWidth: .infinity, alignment: .leading).padding(
      EdgeInsets(top: 3, leading: theme.margin, bottom: 8.5, trailing: theme.margin)
    )
    .dynamicTypeSize(...DynamicTypeSize.accessibility1)
    .background {
      GeometryReader { proxy in Color.clear.onChange(of: proxy.size.height, initial: true) { largeTitleHeight = $1 } }
    }
    .allowsHitTesting(
      !(items.placed(.largeTitle) + items.placed(.largeSubtitle)).isEmpty && edge.offset < largeTitleHeight / 2)
  }

  @ViewBuilder private func placed(_ slot: ToolbarItemPlacement.Slot, or standard: (some View)?) -> some View {
    if items.placed(slot).isEmpty { standard } else { HStack { ForEach(items.placed(slot)) { $0 } } }
  }
}

extension View {
  /// Bars have a fixed height, so their text grows only so far.
  func barTextSize() -> some View { dynamicTypeSize(...DynamicTypeSize.xLarge) }
}

/// Keeps the title in the middle of the bar for as long as the buttons on either side leave room.
private struct BarLayout: Layout {
  let leadsTitle: Bool

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    let side: ProposedViewSize = ProposedViewSize(width: nil, height: bounds.height)
    let (start, end): (CGFloat, CGFloat) = (
      bounds.minX + subviews[0].sizeThatFits(side).width + 8, bounds.maxX - subviews[2].sizeThatFits(side).width - 8
    )
    let room: ProposedViewSize = ProposedViewSize(width: max(0, end - start), height: bounds.height)
    let width: CGFloat = subviews[1].sizeThatFits(room).width
    subviews[0].place(at: CGPoint(x: bounds.minX, y: bounds.midY), anchor: .leading, proposal: side)
    subviews[1].place(
      at: CGPoint(x: leadsTitle ? start : max(start, min(bounds.midX - width / 2, end - width)), y: bounds.midY),
      anchor: .leading,
      proposal: room)
    subviews[2].place(at: CGPoint(x: bounds.maxX, y: bounds.midY), anchor: .trailing, proposal: side)
  }
}
