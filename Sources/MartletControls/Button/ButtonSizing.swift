import MartletCore

/// How wide a button with a border is.
public enum ButtonSizing: Sendable {
  /// As wide as its label.
  case automatic, fitted
  /// As wide as it is offered.
  case flexible
}

extension EnvironmentValues {
  /// How wide buttons with a border are.
  @Entry public var buttonSizing: ButtonSizing = .automatic
}

extension View {
  /// Sets how wide the buttons with a border in this view are.
  public func buttonSizing(_ sizing: ButtonSizing) -> some View { environment(\.buttonSizing, sizing) }
}
