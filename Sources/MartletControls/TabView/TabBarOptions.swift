import MartletCore

/// When a bar of tabs shrinks to the one that is chosen.
public struct TabBarMinimizeBehavior: Equatable, Sendable {
  /// The sign of the scrolling that shrinks it.
  let direction: CGFloat

  /// Never.
  public static let automatic: Self = Self(direction: 0), never: Self = automatic
  /// While the page is scrolled one way, until it is scrolled back or the bar is pressed.
  public static let onScrollDown: Self = Self(direction: 1), onScrollUp: Self = Self(direction: -1)
}

extension EnvironmentValues {
  @Entry var tabBarMinimizing: TabBarMinimizeBehavior = .never
  @Entry var tabAccessory: AnyView? = nil
}

extension View {
  /// Sets when the bar of tabs in this view shrinks.
  public func tabBarMinimizeBehavior(_ behavior: TabBarMinimizeBehavior) -> some View {
    environment(\.tabBarMinimizing, behavior)
  }

  /// Puts a view on glass, next to the bar of tabs in this view.
  public func tabViewBottomAccessory(isEnabled: Bool = true, @ViewBuilder content: () -> some View) -> some View {
    environment(\.tabAccessory, isEnabled ? AnyView(content()) : nil)
  }
}

/// Follows the scrolling of a tab's page, if that can shrink the bar.
struct MinimizesTabBar: ViewModifier {
  let behavior: TabBarMinimizeBehavior
  @Binding var isMinimized: Bool

  func body(content: Content) -> some View {
    if behavior == .never {
      content
    } else {
      // A stretch past the ends does not count.
      content.onScrollGeometryChange(for: CGFloat.self) {
        max(0, min($0.contentOffset.y + $0.contentInsets.top, $0.contentSize.height - $0.containerSize.height))
      } action: { old, new in
        if case let shrinks = (new - old) * behavior.direction > 0, new != old, shrinks != isMinimized {
          isMinimized = shrinks
        }
      }
    }
  }
}

/// Where a tab is offered.
public enum TabPlacement: Hashable, Sendable {
  case automatic, pinned
  /// In the sidebar of a tab view that can have one, and not in its bar.
  case sidebarOnly
}

extension ContainerValues {
  @Entry var tabPlacement: TabPlacement = .automatic
}

extension TabContent {
  /// Sets where the tab is offered.
  public func tabPlacement(_ placement: TabPlacement) -> some TabContent<TabValue> {
    _Tabs<TabValue>(_tabs.containerValue(\.tabPlacement, placement))
  }
}
