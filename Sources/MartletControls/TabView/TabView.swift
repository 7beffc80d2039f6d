import MartletCore

/// Shows one of several tabs, with a bar to choose between them. Each tab keeps its state.
public struct TabView<SelectionValue: Hashable, Content: View>: View {
  private let selection: Binding<SelectionValue>?
  private let content: Content
  /// The place counts if the tab's view has been replaced, as it is when its body changes branch.
  @State private var chosen: (id: Subview.ID, place: Int)?
  @State private var hiders: Registry<Bool> = Registry()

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
    tabs.onChange(of: selection?.wrappedValue) { chosen = nil }
  }

  private var tabs: some View {
    Group(subviews: content) { tabs in
      let selected: Subview.ID? = selectedTab(in: tabs)?.id
      ZStack {
        ForEach(tabs) { tab in
          Container { tab }.backstage(tab.id != selected).transaction(value: selected) { $0.animation = nil }
            // Only the tab that is shown has a say in the bars.
            .changeEnvironment {
              ($0.pageChrome, $0.tabBarHiders) = tab.id == selected ? ($0.pageChrome, hiders) : (nil, nil)
            }
        }
      }
      .safeAreaInset(edge: .bottom, spacing: 0) {
        if hiders.values.isEmpty { TabBar(tabs: tabs, selected: selected) { select($0, in: tabs) }.plainText() }
      }
    }
  }

  private func selectedTab(in tabs: SubviewsCollection) -> Subview? {
    if let chosen, let tab = tabs.first(where: { $0.id == chosen.id }) ?? tabs.dropFirst(chosen.place).first {
      return tab
    }
    return tabs.first { tab in selection.map { tab.containerValues.hasTag($0.wrappedValue) } ?? false } ?? tabs.first
  }

  private func select(_ tab: Subview, in tabs: SubviewsCollection) {
    guard let selection, let tag = tab.containerValues.tag(for: SelectionValue.self) else {
      chosen = tabs.firstIndex { $0.id == tab.id }.map { (tab.id, $0) }
      return
    }
    (selection.wrappedValue, chosen) = (tag, nil)
  }
}

extension EnvironmentValues {
  /// Has an entry for each view that wants the tab bar out of the way.
  @Entry var tabBarHiders: Registry<Bool>? = nil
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
          .glassEffect()
      }
      ForEach(searches) { item($0, width: theme.tabSize.height, showsTitle: false).padding(4).glassEffect() }
    }
    .padding(EdgeInsets(top: 8, leading: theme.margin, bottom: 17, trailing: theme.margin))
    .font(.system(size: 10, weight: .medium)).lineLimit(1)
    .symbolVariant(.fill)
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
