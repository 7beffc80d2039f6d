import MartletCore

/// What a page's top bar is for.
public struct ToolbarRole: Sendable {
  fileprivate let leadsTitle: Bool

  /// The title is in the middle.
  public static let automatic: Self = Self(leadsTitle: false), navigationStack: Self = automatic
  /// In a wide window, the title is at the leading end.
  public static let editor: Self = Self(leadsTitle: true), browser: Self = editor
}

/// An item that a bar has of itself.
public enum ToolbarDefaultItemKind: Sendable {
  case sidebarToggle, title
}

/// What a background is for.
public enum ContainerBackgroundPlacement: Sendable {
  case navigation, navigationSplitView, window
}

/// A menu that the page's title opens.
public struct ToolbarTitleMenu<Content: View>: ToolbarContent {
  public let _items: AnyView
  public typealias Body = Never

  /// Creates the menu.
  public init(@ViewBuilder content: () -> Content) {
    _items = ToolbarItemGroup(placement: ToolbarItemPlacement(slot: .titleMenu)) { TitleMenu(items: content()) }._items
  }
}

private struct TitleMenu<Items: View>: View {
  let items: Items

  var body: some View {
    Menu {
      items
    } label: {
      Image(systemName: "chevron.down.circle.fill").font(.subheadline).foregroundStyle(Color.secondary)
        .accessibilityLabel(SystemWord.more.text)
    }
    .buttonStyle(.plain).environment(\.controlContext, .standard)
  }
}

/// Toolbar items that have identifiers.
public typealias CustomizableToolbarContent = ToolbarContent

extension ToolbarContent {
  /// Sets whether these items are on glass.
  public func sharedBackgroundVisibility(_ visibility: Visibility) -> some ToolbarContent {
    _ToolbarItems(visibility == .hidden ? AnyView(_items.buttonStyle(.plain)) : _items)
  }

  /// Sets whether these items are shown.
  public func defaultCustomization(_ defaultVisibility: Visibility = .automatic) -> some ToolbarContent {
    _ToolbarItems(defaultVisibility == .hidden ? nil : _items)
  }
}

extension View {
  /// Adds items to the bars of the page. The person cannot rearrange them.
  public func toolbar(id: String, @ToolbarContentBuilder content: () -> some ToolbarContent) -> some View {
    toolbar(content: content)
  }

  /// Takes one of its own items out of the page's top bar.
  public func toolbar(removing defaultItemKind: ToolbarDefaultItemKind?) -> some View {
    pageChrome(PageChrome(removed: defaultItemKind.map { [$0] } ?? []))
  }

  /// Sets what the page's top bar is for.
  public func toolbarRole(_ role: ToolbarRole) -> some View { pageChrome(PageChrome(leadsTitle: role.leadsTitle)) }

  /// Gives the page's title a menu.
  public func toolbarTitleMenu(@ViewBuilder content: () -> some View) -> some View {
    let items: some View = content()
    return toolbar { ToolbarTitleMenu { items } }
  }

  /// Sets the title of the page. Where it is small, the person can edit it.
  public func navigationTitle(_ title: Binding<String>) -> some View {
    pageChrome(PageChrome(title: Text(title.wrappedValue), editableTitle: title))
  }

  /// Fills the page that this view is on with a style.
  public func containerBackground(_ style: some ShapeStyle, for container: ContainerBackgroundPlacement) -> some View {
    containerBackground(for: container) { Rectangle().fill(style) }
  }

  /// Puts a view behind the page that this view is on.
  public func containerBackground(
    for container: ContainerBackgroundPlacement, alignment: Alignment = .center, @ViewBuilder content: () -> some View
  ) -> some View {
    pageChrome(
      PageChrome(
        background: AnyView(
          ZStack(content: content).frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment))))
  }

  /// Pads this view by the window's margin.
  public func scenePadding(_ edges: Edge.Set = .all) -> some View { modifier(ScenePadding(edges: edges)) }

  /// Carries a blurred copy of this view on under the bars around it.
  public func backgroundExtensionEffect(isEnabled: Bool = true) -> some View {
    background {
      if isEnabled {
        Color.clear.overlay { scaledToFill().blur(radius: 20, opaque: true) }.clipped().ignoresSafeArea()
          .accessibilityHidden(true).allowsHitTesting(false)
      }
    }
  }
}

private struct ScenePadding: ViewModifier {
  let edges: Edge.Set
  @Environment(\.theme) private var theme: Theme

  func body(content: Content) -> some View { content.padding(edges, theme.margin) }
}
