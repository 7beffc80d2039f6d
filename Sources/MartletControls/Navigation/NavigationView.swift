import MartletCore

/// A navigation stack or, given two or three views, a split view.
public struct NavigationView<Content: View>: View {
  private let content: Content
  @Environment(\.navigationViewIsStack) private var isStack: Bool

  /// Creates the view.
  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View {
    if let parts = (content as? any SeveralViews)?.parts, parts.count > 1 {
      if isStack { NavigationStack { parts[0] } } else { SplitView(columns: Array(parts.prefix(3))) }
    } else {
      NavigationStack { content }
    }
  }
}

@MainActor private protocol SeveralViews {
  var parts: [AnyView] { get }
}

extension TupleView: SeveralViews {
  fileprivate var parts: [AnyView] {
    Mirror(reflecting: value).children.compactMap { ($0.value as? any View).map { AnyView($0) } }
  }
}

/// One of the built-in looks of a navigation view.
public protocol NavigationViewStyle {
  var _isStack: Bool { get }
}

/// Columns, if there are several views.
public struct DefaultNavigationViewStyle: NavigationViewStyle {
  /// Creates the style.
  public init() {}
  public var _isStack: Bool { false }
}

extension NavigationViewStyle where Self == DefaultNavigationViewStyle {
  /// Columns, if there are several views.
  public static var automatic: Self { Self() }
}

/// A stack of pages.
public struct StackNavigationViewStyle: NavigationViewStyle {
  /// Creates the style.
  public init() {}
  public var _isStack: Bool { true }
}

extension NavigationViewStyle where Self == StackNavigationViewStyle {
  /// A stack of pages.
  public static var stack: Self { Self() }
}

/// Columns, if there are several views.
public struct ColumnNavigationViewStyle: NavigationViewStyle {
  /// Creates the style.
  public init() {}
  public var _isStack: Bool { false }
}

extension NavigationViewStyle where Self == ColumnNavigationViewStyle {
  /// Columns, if there are several views.
  public static var columns: Self { Self() }
}

/// Columns, if there are several views.
public typealias DoubleColumnNavigationViewStyle = ColumnNavigationViewStyle

/// Whether a view is presented, and a way to dismiss it.
@MainActor @preconcurrency public struct PresentationMode {
  fileprivate let action: DismissAction
  /// Whether the view is on a sheet or a pushed page.
  public let isPresented: Bool

  /// Closes the sheet or pops the page.
  public mutating func dismiss() { action() }
}

extension EnvironmentValues {
  @Entry fileprivate var navigationViewIsStack: Bool = false

  /// Whether the view is presented, and a way to dismiss it.
  public var presentationMode: Binding<PresentationMode> {
    .constant(PresentationMode(action: dismiss, isPresented: isPresented))
  }
}

extension View {
  /// Sets how the navigation views in this view look.
  public func navigationViewStyle(_ style: some NavigationViewStyle) -> some View {
    environment(\.navigationViewIsStack, style._isStack)
  }

  /// Sets the page's title, and how large it is.
  public func navigationBarTitle(_ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic)
    -> some View
  {
    pageChrome(PageChrome(title: title, titleMode: displayMode == .automatic ? nil : displayMode))
  }

  /// Sets the page's title, and how large it is.
  public func navigationBarTitle(
    _ titleKey: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View {
    navigationBarTitle(Text(titleKey), displayMode: displayMode)
  }

  /// Sets the page's title, and how large it is. The title is shown as it is.
  @_disfavoredOverload public func navigationBarTitle(
    _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View {
    navigationBarTitle(Text(title), displayMode: displayMode)
  }

  /// Sets the page's title, and how large it is.
  @_disfavoredOverload public func navigationBarTitle(
    _ titleResource: LocalizedStringResource, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View {
    navigationBarTitle(Text(titleResource), displayMode: displayMode)
  }

  /// Puts views at the ends of the page's top bar.
  public func navigationBarItems<L: View, T: View>(leading: L = EmptyView(), trailing: T = EmptyView()) -> some View {
    toolbar {
      ToolbarItemGroup(placement: .topBarLeading) { leading }
      ToolbarItemGroup(placement: .topBarTrailing) { trailing }
    }
  }
}
