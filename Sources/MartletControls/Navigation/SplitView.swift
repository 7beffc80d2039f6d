import MartletCore

/// Arranges the same columns side by side or as pages, so that they keep their state when the window is resized.
struct SplitView: View {
  let columns: [AnyView]
  var visibility: Binding<NavigationSplitViewVisibility>?
  var front: Binding<NavigationSplitViewColumn>?
  @State private var ownVisibility: NavigationSplitViewVisibility = .automatic
  @State private var ownFront: NavigationSplitViewColumn = .sidebar
  @State private var navigators: [Navigator] = [Navigator(isForNextColumn: true), Navigator(isForNextColumn: true)]
  @State private var askedWidths: [Registry<ColumnWidth>] = [Registry(), Registry()]
  @State private var choices: Int = 0
  /// How wide the content of a column has turned out to be, when that was more than it was offered.
  @State private var neededWidths: [Int: CGFloat] = [:]
  @State private var draggedWidths: [Int: CGFloat] = [:]
  @Environment(\.horizontalSizeClass) private var sizeClass: UserInterfaceSizeClass?
  @Environment(\.splitFavoursDetail) private var favoursDetail: Bool
  @Environment(\.theme) private var theme: Theme
  @Environment(\.platform) private var platform: Platform

  private var last: Int { columns.count - 1 }
  private var isCompact: Bool { sizeClass == .compact }

  private var frontIndex: Int {
    get { [.sidebar: 0, .content: 1][(front ?? $ownFront).wrappedValue] ?? last }
    nonmutating set {
      if newValue != frontIndex {
        (front ?? $ownFront).wrappedValue = newValue == 0 ? .sidebar : newValue == last ? .detail : .content
      }
    }
  }

  private func width(of index: Int) -> CGFloat {
    let asked: ColumnWidth = askedWidths[index].values.first ?? ColumnWidth(ideal: theme.columnWidths[index])
    return max(neededWidths[index] ?? 0, asked.resolve(dragged: draggedWidths[index]))
  }

  private func advance(from index: Int) { frontIndex = max(frontIndex, index + 1) }

  var body: some View {
    navigators[0].onPush = {
      advance(from: 0)
      navigators[1].popAll()
    }
    navigators[1].onPush = { advance(from: 1) }
    return GeometryReader { proxy in
      let fitting: Int = favoursDetail ? 1 : last == 2 && proxy.size.width < width(of: 0) + width(of: 1) + 300 ? 2 : 3
      let first: Int = max(0, columns.count - ((visibility ?? $ownVisibility).wrappedValue.count ?? fitting))
      let toggle: DismissAction = DismissAction(id: first) {
        (visibility ?? $ownVisibility).wrappedValue = first > 0 ? .all : last == 2 ? .doubleColumn : .detailOnly
      }
      // No column takes so much that the detail has no room.
      let widths: [CGFloat] = (0..<last).map {
        min(width(of: $0), max(0, proxy.size.width - 160) / CGFloat(max(1, last - first)))
      }
      let edges: [CGFloat] = (0...last).map { widths[..<$0].reduce(0, +) - widths[..<first].reduce(0, +) }
      ZStack(alignment: .leading) {
        ForEach(columns.indices, id: \.self) { index in
          let lead: BarLead? =
            isCompact
            ? (index == 0 ? nil : BarLead(isBack: true, action: retreat(to: index - 1)))
            : index == first ? BarLead(isBack: false, action: toggle) : nil
          column(index).environment(\.barLead, lead).modifier(SidebarPanel(isShown: index == 0 && !isCompact))
            .overlay(alignment: .trailing) { if !isCompact, index < last { handle(index) } }
            .frame(width: isCompact ? proxy.size.width : index < last ? widths[index] : proxy.size.width - edges[last])
            .offset(x: !isCompact ? 0 : proxy.size.width * (index > frontIndex ? 1 : index < frontIndex ? -0.3 : 0))
            .padding(.leading, isCompact ? 0 : edges[index]).backstage(isCompact ? index != frontIndex : index < first)
            .zIndex(Double(isCompact ? index : -index))
        }
      }
      .frame(width: proxy.size.width, alignment: .leading).modifier(ClipToSides())
      .ownAnimation(Theme.presentation, value: isCompact ? frontIndex : first).focusedSceneValue(\.toggleSidebar) {
        [toggle] in toggle()
      }
    }
    .background(theme.page).pageChrome(PageChrome(hasInnerStack: true, hasSplitView: !isCompact))
    .onRemoval { [navigators] in for navigator in navigators { navigator.onPush = {} } }
  }

  private func retreat(to index: Int) -> DismissAction {
    DismissAction(id: index) {
      frontIndex = min(frontIndex, index)
      for navigator in navigators[index...] { navigator.popAll() }
    }
  }

  private func handle(_ index: Int) -> some View {
    Theme.Palette.rowSeparator.frame(width: 1).ignoresSafeArea().modifier(
      ResizeHandle(width: width(of: index)) { draggedWidths[index] = $0 }
    ).offset(x: 4)
  }

  @ViewBuilder private func column(_ index: Int) -> some View {
    let chosen: Navigator.Page? = index == 0 ? nil : navigators[index - 1].currentPage
    let known: [Registry<DestinationBuilder>] = navigators[..<index].map { $0.destinations(at: 0) }
    let content: some View = Group {
      if let chosen { PageContent(content: chosen.content, destinations: known) } else { columns[index] }
    }
    .transformEnvironment(\.dismiss) { if index > 0, isCompact { $0 = retreat(to: index - 1) } }
    if index == last {
      NavigationStack { content }.id(chosen?.id).changeEnvironment { [choices] in
        $0.returnsToRoot += choices
        ($0.outerDestinations, $0.search, $0.column) = (known, nil, nil)
      }
    } else {
      let own: SplitColumn = SplitColumn(
        isSidebar: index == 0, isCompact: isCompact, isPassed: frontIndex > index,
        didChoose: DismissAction(id: index) { choices += 1 },
        advance: DismissAction(id: index) { advance(from: index) },
        retreat: retreat(to: index))
      NavigationPage(isRoot: true) {
        VStack { content }.onGeometryChange(for: CGFloat.self, of: \.size.width) {
          if !isCompact, platform == .macos, $0 > width(of: index) + 0.5 { neededWidths[index] = $0 }
        }
      }
      .changeEnvironment { [navigators, askedWidths] in
        ($0.navigator, $0.destinations, $0.column, $0.columnWidths) = (
          navigators[index], navigators[index].destinations(at: 0), own, askedWidths[index]
        )
        $0.splitChrome = nil
        if index > 0 { $0.search = nil }
      }
    }
  }
}

/// The pane that a sidebar is on.
struct SidebarPanel: ViewModifier {
  let isShown: Bool

  func body(content: Content) -> some View {
    content.transformEnvironment(\.isOnGlass) { $0 = $0 || isShown }.background(
      isShown ? Theme.Palette.sidebar : .clear)
  }
}
