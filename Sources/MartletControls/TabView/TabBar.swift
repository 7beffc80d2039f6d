import MartletCore

struct TabBar: View {
  let tabs: [Subview]
  let selected: Subview.ID?
  @Binding var isMinimized: Bool
  let select: (Subview) -> Void
  @Environment(\.theme) private var theme: Theme
  @Environment(\.platform) private var platform: Platform

  var body: some View {
    let (searches, others): ([Subview], [Subview]) = (
      tabs.filter { $0.containerValues.tabRole == .search }, tabs.filter { $0.containerValues.tabRole != .search }
    )
    HStack(spacing: 12) {
      if !others.isEmpty {
        ZStack {
          if isMinimized {
            item(others.first { $0.id == selected } ?? others[0], width: theme.tabSize.height, showsTitle: false)
          } else if others.count > 5 {
            ScrollView(.horizontal, showsIndicators: false) { row(of: others) }.frame(
              maxWidth: theme.tabSize.width * CGFloat(others.count)
            ).clipShape(.capsule)
          } else {
            row(of: others)
          }
        }
        .padding(4)
        .glassEffect()
      }
      if isMinimized { Spacer() }
      ForEach(searches) { item($0, width: theme.tabSize.height, showsTitle: false).padding(4).glassEffect() }
    }
    .padding(EdgeInsets(top: 8, leading: theme.margin, bottom: platform == .macos ? 4 : 17, trailing: theme.margin))
    .font(.system(size: 10, weight: .medium)).lineLimit(1)
    .symbolVariant(.fill)
    .ownAnimation(Theme.feedback, value: selected).ownAnimation(Theme.presentation, value: isMinimized)
    .semantics(.tabBar)
  }

  private func row(of tabs: [Subview]) -> some View {
    HStack(spacing: 0) {
      ForEach(tabs) {
        item($0, width: theme.tabSize.width, showsTitle: true).frame(width: tabs.count > 5 ? theme.tabSize.width : nil)
      }
    }
  }

  private func item(_ tab: Subview, width: CGFloat, showsTitle: Bool) -> some View {
    let isSelected: Bool = tab.id == selected
    return Pressable(action: { if !exchange(&isMinimized, with: false) || !isSelected { select(tab) } }) { state in
      VStack(spacing: 2) { tab.containerValues.tabLabel }
        .labelStyle(TabLabelStyle(showsTitle: showsTitle)).environment(\.symbolMagnification, 2.1)
        .frame(minHeight: showsTitle ? 39 : 0, alignment: .bottom)
        .foregroundStyle(
          isSelected ? AnyShapeStyle(TintShapeStyle(otherwise: .accentColor.forFill)) : AnyShapeStyle(Color.primary)
        )
        .frame(minWidth: 0, maxWidth: width).frame(height: theme.tabSize.height)
        .overlay(alignment: .top) {
          tab.containerValues.badge?.font(.system(size: 12, weight: .medium)).foregroundStyle(.white).fixedSize()
            .padding(.horizontal, 5).frame(minWidth: 18, minHeight: 18)
            .background(.red, in: .capsule).alignmentGuide(HorizontalAlignment.center) { _ in -5 }.accessibilityHidden(
              true)
        }
        .background(
          Theme.Palette.fill.opacity(isSelected || state.isPressed ? 1 : state.isHovered ? 0.45 : 0), in: .capsule
        )
        // The tint must stand out whatever is under the glass.
        .background(Color.background.opacity(isSelected ? 0.6 : 0), in: .capsule)
    }
    .semantics(.tab, value: isSelected ? "1" : "0").describing { element, environment in
      element.hint = tab.containerValues.badge?.string(in: environment)
    }
  }
}

private struct TabLabelStyle: LabelStyle {
  let showsTitle: Bool

  func makeBody(configuration: Configuration) -> some View {
    VStack(spacing: 2) {
      configuration.icon.font(.system(size: 21, weight: .medium)).environment(\.symbolMagnification, 1).frame(
        height: 25)
      if showsTitle { configuration.title }
    }
    .background { if !showsTitle { configuration.title.fixedSize().spokenOnly() } }
  }
}

/// The tabs as the rows of a sidebar.
struct TabSidebar: View {
  let tabs: SubviewsCollection
  let selected: Subview.ID?
  let select: (Subview) -> Void
  @Environment(\.theme) private var theme: Theme

  var body: some View {
    let starts: [Int] = tabs.indices.filter {
      $0 == 0 || tabs[$0].containerValues.tabSection != tabs[$0 - 1].containerValues.tabSection
    }
    List(selection: Binding<Subview.ID?>(get: { selected }, set: { id in tabs.first { $0.id == id }.map(select) })) {
      ForEach(starts, id: \.self) { start in
        Section {
          ForEach(tabs[start..<(starts.first { $0 > start } ?? tabs.count)]) { tab in
            HStack { tab.containerValues.tabLabel }.badge(tab.containerValues.badge)
          }
        } header: {
          tabs[start].containerValues.tabSection
        }
      }
    }
    .listStyle(.sidebar).environment(\.column, nil).padding(.top, 6).modifier(SidebarPanel(isShown: true)).frame(
      width: theme.columnWidths[0]
    ).overlay(alignment: .trailing) { Theme.Palette.rowSeparator.frame(width: 1).ignoresSafeArea() }
  }
}
