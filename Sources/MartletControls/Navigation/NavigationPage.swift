import MartletCore

/// What the views on a page ask of its bars.
struct PageChrome {
  var title: Text?
  var titleMode: NavigationBarItem.TitleDisplayMode = .automatic
  var hidesBackButton: Bool = false
  var toolbars: [AnyView] = []
  var search: Search?
}

enum PageChromeKey: PreferenceKey {
  static var defaultValue: PageChrome { PageChrome() }

  static func reduce(value: inout PageChrome, nextValue: () -> PageChrome) {
    let next: PageChrome = nextValue()
    value = PageChrome(
      title: value.title ?? next.title, titleMode: value.titleMode == .automatic ? next.titleMode : value.titleMode,
      hidesBackButton: value.hidesBackButton || next.hidesBackButton, toolbars: value.toolbars + next.toolbars,
      search: value.search ?? next.search)
  }
}

extension EnvironmentValues {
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
struct NavigationPage<Content: View>: View {
  let isRoot: Bool
  @ViewBuilder let content: Content
  @State private var chrome: PageChrome = PageChrome()
  @State private var edge: ScrollEdge = ScrollEdge()
  @Environment(\.search) private var outerSearch: Search?
  @Environment(\.theme) private var theme: Theme

  var body: some View {
    let search: Search? = chrome.search ?? outerSearch
    let hasBar: Bool = !isRoot || chrome.title != nil || !chrome.toolbars.isEmpty || search != nil
    Group(subviews: ForEach(chrome.toolbars.indices, id: \.self) { chrome.toolbars[$0] }) { items in
      Container { content }
        .takePreference(PageChromeKey.self, into: $chrome)
        .changeEnvironment { ($0.scrollEdge, $0.isUnderNavigationBar, $0.search) = (edge, hasBar, nil) }
        .safeAreaInset(edge: .top, spacing: 0) {
          if hasBar {
            NavigationBar(
              chrome: chrome, search: search, items: items, showsBack: !isRoot && !chrome.hidesBackButton, edge: edge)
          }
        }
        .safeAreaInset(edge: .bottom, spacing: 0) {
          if !items.placed(.bottom).isEmpty {
            HStack { ForEach(items.placed(.bottom)) { $0 } }.padding(.horizontal, theme.margin).padding(.vertical, 10)
          }
        }
    }
    .background(theme.page)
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

extension View {
  /// Sets the title of the page that this view is on.
  public func navigationTitle(_ title: Text) -> some View {
    transformPreference(PageChromeKey.self) { $0.title = $0.title ?? title }
  }

  /// Sets the title of the page that this view is on.
  public func navigationTitle(_ titleKey: LocalizedStringKey) -> some View { navigationTitle(Text(titleKey)) }

  /// Sets the title of the page that this view is on, shown as it is.
  @_disfavoredOverload public func navigationTitle<S: StringProtocol>(_ title: S) -> some View {
    navigationTitle(Text(title))
  }

  /// Sets how large the page's title is.
  public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode) -> some View {
    transformPreference(PageChromeKey.self) { if $0.titleMode == .automatic { $0.titleMode = displayMode } }
  }

  /// Hides the page's back button.
  public func navigationBarBackButtonHidden(_ hidesBackButton: Bool = true) -> some View {
    transformPreference(PageChromeKey.self) { $0.hidesBackButton = $0.hidesBackButton || hidesBackButton }
  }
}
