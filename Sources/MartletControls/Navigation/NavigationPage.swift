import MartletCore

/// What the views on a page ask of its bars.
struct PageChrome {
  var title: Text?
  var titleMode: NavigationBarItem.TitleDisplayMode?
  var hidesBackButton: Bool = false
  var hidesBar: Bool = false
  var toolbars: [Toolbar] = []
  var search: Search?
  var subtitle: Text?
  var barBackground: AnyShapeStyle?
  var showsBarBackground: Bool?
  var barScheme: ColorScheme?
  /// Whether the page holds a stack, whose first page then shows the back button and the search.
  var hasInnerStack: Bool = false
  var hasSplitView: Bool = false
  var removed: [ToolbarDefaultItemKind] = []
  var leadsTitle: Bool = false
  var editableTitle: Binding<String>?
  var background: AnyView?

  /// The first view to ask for something has its way.
  func merging(_ next: PageChrome) -> PageChrome {
    PageChrome(
      title: title ?? next.title, titleMode: titleMode ?? next.titleMode,
      hidesBackButton: hidesBackButton || next.hidesBackButton,
      hidesBar: hidesBar || next.hidesBar, toolbars: toolbars + next.toolbars, search: search ?? next.search,
      subtitle: subtitle ?? next.subtitle, barBackground: barBackground ?? next.barBackground,
      showsBarBackground: showsBarBackground ?? next.showsBarBackground, barScheme: barScheme ?? next.barScheme,
      hasInnerStack: hasInnerStack || next.hasInnerStack, hasSplitView: hasSplitView || next.hasSplitView,
      removed: removed + next.removed, leadsTitle: leadsTitle || next.leadsTitle,
      editableTitle: title == nil ? next.editableTitle : editableTitle, background: background ?? next.background)
  }
}

/// The button at the start of a bar: it goes back, or else shows and hides the sidebar.
struct BarLead {
  let isBack: Bool
  let action: DismissAction
}

extension EnvironmentValues {
  /// What the first page of a stack or a column starts its bar with.
  @Entry var barLead: BarLead? = nil
  @Entry var pageChrome: Registry<PageChrome>? = nil
  /// The title and the items that were put on a split view as a whole, which its last column shows.
  @Entry var splitChrome: PageChrome? = nil
  @Entry var isUnderNavigationBar: Bool = false
}

/// Content that fills the space it is offered, and is what `containerRelativeFrame` measures within it.
struct Container<Content: View>: View {
  @ViewBuilder let content: Content

  var body: some View {
    GeometryReader { proxy in
      VStack { content }.environment(\.containerSize, proxy.size).frame(
        width: proxy.size.width, height: proxy.size.height)
    }
  }
}

/// One page of a navigation stack, with its bars.
struct NavigationPage: View {
  private let isRoot: Bool
  /// Erased once, so that a change to the bars cannot update the views that asked for it, and so come round again.
  private let content: AnyView
  @State private var requests: Registry<PageChrome> = Registry()
  @State private var edge: ScrollEdge = ScrollEdge()
  @State private var searchState: SearchState = SearchState()
  @Environment(\.barLead) private var outerLead: BarLead?
  @Environment(\.dismiss) private var dismiss: DismissAction
  @Environment(\.search) private var outerSearch: Search?
  @Environment(\.splitChrome) private var splitChrome: PageChrome?
  @Environment(\.theme) private var theme: Theme

  init(isRoot: Bool, @ViewBuilder content: () -> some View) {
    (self.isRoot, self.content) = (isRoot, AnyView(content()))
  }

  var body: some View {
    var chrome: PageChrome = (requests.values + [splitChrome ?? PageChrome(), PageChrome(search: outerSearch)]).reduce(
      PageChrome()
    ) {
      $0.merging($1)
    }
    if chrome.hasInnerStack { chrome.search = nil }
    if chrome.removed.contains(.title) { chrome.title = nil }
    let lead: BarLead? = (isRoot ? outerLead : BarLead(isBack: true, action: dismiss)).flatMap {
      ($0.isBack ? chrome.hidesBackButton : chrome.removed.contains(.sidebarToggle)) ? nil : $0
    }
    let passedOn: PageChrome? =
      chrome.hasSplitView && (chrome.title != nil || !chrome.toolbars.isEmpty)
      ? PageChrome(title: chrome.title.take(), toolbars: exchange(&chrome.toolbars, with: [])) : nil
    return page(chrome, lead: chrome.hasInnerStack ? nil : lead).changeEnvironment {
      ($0.barLead, $0.splitChrome) = (lead, passedOn)
    }.modifier(EditModeScope())
  }

  @ViewBuilder private func page(_ chrome: PageChrome, lead: BarLead?) -> some View {
    let hasBar: Bool =
      !chrome.hidesBar
      && (lead != nil || (!isRoot && !chrome.hasInnerStack) || chrome.title != nil || !chrome.toolbars.isEmpty
        || chrome.search != nil)
    Group(subviews: ForEach(chrome.toolbars.indices, id: \.self) { chrome.toolbars[$0].items(inMenus: nil) }) { items in
      Container { content }
        .overlay {
          if let search = chrome.search, search.suggestions != nil {
            SearchSuggestions(search: search, state: searchState)
          }
        }
        .changeEnvironment {
          ($0.pageChrome, $0.scrollEdge, $0.isUnderNavigationBar, $0.search) = (requests, edge, hasBar, nil)
        }
        .safeAreaInset(edge: .top, spacing: 0) {
          if hasBar {
            NavigationBar(chrome: chrome, items: items, lead: lead, edge: edge, searchState: searchState)
              .plainText()
          }
        }
        .safeAreaInset(edge: .bottom, spacing: 0) {
          if !items.placed(.bottom).isEmpty {
            HStack { ForEach(items.placed(.bottom)) { $0 } }.padding(.horizontal, theme.margin).padding(.vertical, 10)
          }
        }
    }
    .background { chrome.background?.ignoresSafeArea() }.background(theme.page)
    .overlay(alignment: .leading) { if let lead, lead.isBack { BackEdge(action: lead.action, movesPage: !isRoot) } }
  }
}

/// A drag from the leading edge of a page goes back.
private struct BackEdge: View {
  let action: DismissAction
  let movesPage: Bool
  @GestureState private var travel: CGFloat = 0
  @Environment(\.navigator) private var navigator: Navigator?
  @Environment(\.layoutDirection) private var direction: LayoutDirection

  var body: some View {
    let forward: CGFloat = direction == .rightToLeft ? -1 : 1
    Color.clear.frame(width: 10).contentShape(Rectangle())
      .gesture(
        DragGesture(along: .horizontal, in: .global).updating($travel) { drag, travel, _ in
          travel = max(0, drag.translation.width * forward)
        }
        .onEnded { drag in
          withAnimation(Theme.presentation) { navigator?.swipe = 0 }
          if drag.predictedEndTranslation.width * forward > 120 { action() }
        }
      )
      .onChange(of: travel) {
        if movesPage { withAnimation(travel == 0 ? Theme.presentation : nil) { navigator?.swipe = travel } }
      }
  }
}

/// Holds the options of a navigation bar.
public struct NavigationBarItem: Sendable {
  /// How large a page's title is.
  public enum TitleDisplayMode: Hashable, Sendable {
    /// Large, where the platform has large titles.
    case automatic
    /// Small, in the middle of the bar.
    case inline
    /// Large, until the page scrolls.
    case large
  }
}

/// How large a page's title is.
public struct ToolbarTitleDisplayMode: Sendable {
  fileprivate let mode: NavigationBarItem.TitleDisplayMode
  /// Large, where the platform has large titles, until the page scrolls.
  public static let automatic: Self = Self(mode: .automatic), large: Self = Self(mode: .large),
    inlineLarge: Self = large
  /// Small, in the middle of the bar.
  public static let inline: Self = Self(mode: .inline)
}

extension View {
  func pageChrome(_ chrome: PageChrome) -> some View { register(chrome, in: \.pageChrome) }

  /// Sets the title of the page that this view is on.
  public func navigationTitle(_ title: Text) -> some View { pageChrome(PageChrome(title: title)) }

  /// Sets the title of the page that this view is on.
  public func navigationTitle(_ titleKey: LocalizedStringKey) -> some View { navigationTitle(Text(titleKey)) }

  /// Sets the title of the page that this view is on, shown as it is.
  @_disfavoredOverload public func navigationTitle<S: StringProtocol>(_ title: S) -> some View {
    navigationTitle(Text(title))
  }

  /// Sets a line under the page's title.
  public func navigationSubtitle(_ subtitle: Text) -> some View { pageChrome(PageChrome(subtitle: subtitle)) }

  /// Sets a line under the page's title.
  public func navigationSubtitle(_ titleKey: LocalizedStringKey) -> some View {
    navigationSubtitle(Text(titleKey))
  }

  /// Sets a line under the page's title. The title is shown as it is.
  @_disfavoredOverload public func navigationSubtitle(_ title: some StringProtocol) -> some View {
    navigationSubtitle(Text(title))
  }

  /// Sets a line under the page's title.
  @_disfavoredOverload public func navigationSubtitle(_ titleResource: LocalizedStringResource) -> some View {
    navigationSubtitle(Text(titleResource))
  }

  /// Sets how large the page's title is.
  public func toolbarTitleDisplayMode(_ mode: ToolbarTitleDisplayMode) -> some View {
    navigationBarTitleDisplayMode(mode.mode)
  }

  /// Sets how large the page's title is.
  public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode) -> some View {
    pageChrome(PageChrome(titleMode: displayMode))
  }

  /// Hides the page's back button.
  public func navigationBarBackButtonHidden(_ hidesBackButton: Bool = true) -> some View {
    pageChrome(PageChrome(hidesBackButton: hidesBackButton))
  }

  /// Hides the page's top bar.
  public func navigationBarHidden(_ hidden: Bool) -> some View { pageChrome(PageChrome(hidesBar: hidden)) }
}
