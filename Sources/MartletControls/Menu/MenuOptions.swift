import MartletCore

/// Whether a menu closes when one of its items is chosen.
public enum MenuActionDismissBehavior: Sendable {
  case automatic, enabled, disabled
}

extension EnvironmentValues {
  @Entry var menuDismissal: MenuActionDismissBehavior = .automatic
}

extension View {
  /// Sets whether menus close when one of these items is chosen.
  public func menuActionDismissBehavior(_ behavior: MenuActionDismissBehavior) -> some View {
    environment(\.menuDismissal, behavior)
  }
}
