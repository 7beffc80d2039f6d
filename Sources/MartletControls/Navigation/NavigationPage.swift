import MartletCore

/// What the views on a page ask of its bars.
struct PageChrome {
  var title: Text?
  var titleMode: NavigationBarItem.TitleDisplayMode?
  var hidesBackButton: Bool = false
  var hidesBar: Bool = false
  var toolbars: [AnyView] = []
  var search: Search?

  /// The first view to ask for something has its way.
  func merging(_ next: PageChrome) -> PageChrome {
    PageChrome(
      title: title ?? next.title, titleMode: titleMode ?? next.titleMode,
      hidesBackButton: hidesBackButton || next.hidesBackButton,
      hidesBar: hidesBar || next.hidesBar, toolbars: toolbars + next.toolbars, search: search ?? next.search)
  }
}

extension EnvironmentValues {
  @Entry var pageChrome: Registry<PageChrome>? = nil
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
  @Environment(\.search) private var outerSearch: Search?
  @Environment(\.theme) private var theme: Theme

  init(isRoot: Bool, @ViewBuilder content: () -> some View) {
    (self.isRoot, self.content) = (isRoot, AnyView(content()))
  }

  var body: some View {
    let chrome: PageChrome = (requests.values + [PageChrome(search: outerSearch)]).reduce(PageChrome()) {
      $0.merging($1)
    }
    let hasBar: Bool =
      !chrome.hidesBar && (!isRoot || chrome.title != nil || !chrome.toolbars.isEmpty || chrome.search != nil)
    Group(subviews: ForEach(chrome.toolbars.indices, id: \.self) { chrome.toolbars[$0] }) { items in
      Container { content }
        .changeEnvironment {
          ($0.pageChrome, $0.scrollEdge, $0.isUnderNavigationBar, $0.search) = (requests, edge, hasBar, nil)
        }
        .safeAreaInset(edge: .top, spacing: 0) {
          if hasBar {
            NavigationBar(chrome: chrome, items: items, showsBack: !isRoot && !chrome.hidesBackButton, edge: edge)
              .plainText()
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
  func pageChrome(_ chrome: PageChrome) -> some View { register(chrome, in: \.pageChrome) }

  /// Sets the title of the page that this view is on.
  public func navigationTitle(_ title: Text) -> some View { pageChrome(PageChrome(title: title)) }

  /// Sets the title of the page that this view is on.
  public func navigationTitle(_ titleKey: LocalizedStringKey) -> some View { navigationTitle(Text(titleKey)) }

  /// Sets the title of the page that this view is on, shown as it is.
  @_disfavoredOverload public func navigationTitle<S: StringProtocol>(_ title: S) -> some View {
    navigationTitle(Text(title))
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
