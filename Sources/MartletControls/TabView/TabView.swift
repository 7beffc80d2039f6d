import MartletCore

/// Shows one of several tabs, with a bar to choose between them. Each tab keeps its state.
public struct TabView<SelectionValue: Hashable, Content: View>: View {
  private let selection: Binding<SelectionValue>?
  private let content: Content
  @State private var chosen: Subview.ID?

  /// Creates a tab view from views that have a `tabItem` and a `tag`.
  @_disfavoredOverload public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
    (self.selection, self.content) = (selection, content())
  }

  /// Creates a tab view from views that have a `tabItem`.
  @_disfavoredOverload public init(@ViewBuilder content: () -> Content) where SelectionValue == Int {
    self.init(selection: nil, content: content)
  }

  /// Creates a tab view whose tabs are selected by their values.
  public init<C: TabContent<SelectionValue>>(
    selection: Binding<SelectionValue>, @TabContentBuilder<SelectionValue> content: () -> C
  )
  where Content == TabContentBuilder<SelectionValue>.Content<C> {
    (self.selection, self.content) = (selection, Content(tabs: content()))
  }

  /// Creates a tab view that keeps its own selection.
  public init<C: TabContent<Never>>(@TabContentBuilder<Never> content: () -> C)
  where SelectionValue == Never, Content == TabContentBuilder<Never>.Content<C> {
    (selection, self.content) = (nil, Content(tabs: content()))
  }

  public var body: some View {
    Group(subviews: content) { tabs in
      let selected: Subview.ID? = (tabs.first { isSelected($0) } ?? tabs.first)?.id
      ZStack {
        ForEach(tabs) { tab in
          Container { tab }.backstage(tab.id != selected).transaction(value: selected) { $0.animation = nil }
        }
      }
      .safeAreaInset(edge: .bottom, spacing: 0) { TabBar(tabs: tabs, selected: selected, select: select) }
    }
  }

  private func isSelected(_ tab: Subview) -> Bool {
    guard let selection, let tag = tab.containerValues.tag(for: SelectionValue.self) else { return tab.id == chosen }
    return tag == selection.wrappedValue
  }

  private func select(_ tab: Subview) {
    guard let selection, let tag = tab.containerValues.tag(for: SelectionValue.self) else {
      chosen = tab.id
      return
    }
    (selection.wrappedValue, chosen) = (tag, nil)
  }
}

private struct TabBar: View {
  let tabs: SubviewsCollection
  let selected: Subview.ID?
  let select: (Subview) -> Void
  @Environment(\.theme) private var theme: Theme

  var body: some View {
    let (searches, others): ([Subview], [Subview]) = (
      tabs.filter { $0.containerValues.tabRole == .search }, tabs.filter { $0.containerValues.tabRole != .search }
    )
    HStack(spacing: 12) {
      if !others.isEmpty {
        HStack(spacing: 0) { ForEach(others) { item($0, width: theme.tabSize.width, showsTitle: true) } }.padding(4)
          .glassBackground()
      }
      ForEach(searches) { item($0, width: theme.tabSize.height, showsTitle: false).padding(4).glassBackground() }
    }
    .padding(EdgeInsets(top: 8, leading: theme.margin, bottom: 17, trailing: theme.margin))
    .font(.system(size: 10, weight: .medium)).lineLimit(1)
    .environment(\.prefersFilledSymbols, true)
    .animation(Theme.feedback, value: selected)
    .semantics(.tabBar)
  }

  private func item(_ tab: Subview, width: CGFloat, showsTitle: Bool) -> some View {
    let isSelected: Bool = tab.id == selected
    return Pressable(action: { select(tab) }) { state in
      VStack(spacing: 2) { tab.containerValues.tabLabel }
        .labelStyle(TabLabelStyle(showsTitle: showsTitle))
        .foregroundStyle(isSelected ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.primary))
        .frame(minWidth: 0, maxWidth: width).frame(height: theme.tabSize.height)
        .background(
          Theme.Palette.fill.opacity(isSelected || state.isPressed ? 1 : state.isHovered ? 0.45 : 0), in: .capsule)
    }
    .semantics(.tab, value: isSelected ? "1" : "0")
  }
}

private struct TabLabelStyle: LabelStyle {
  let showsTitle: Bool

  func makeBody(configuration: Configuration) -> some View {
    VStack(spacing: 2) {
      configuration.icon.font(.system(size: 21, weight: .medium)).frame(height: 25)
      if showsTitle { configuration.title }
    }
    .background { if !showsTitle { configuration.title.fixedSize().spokenOnly() } }
  }
}
