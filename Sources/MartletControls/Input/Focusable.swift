import MartletCore

/// What a view wants the focus for. Either way, it gets it.
public struct FocusInteractions: OptionSet, Sendable {
  public let rawValue: Int
  public init(rawValue: Int) { self.rawValue = rawValue }
  /// To be pressed, or to take keys.
  public static let activate: Self = Self(rawValue: 1), edit: Self = Self(rawValue: 2),
    automatic: Self = [.activate, .edit]
}

extension EnvironmentValues {
  /// Whether the nearest focusable view around this one has the focus.
  @Entry public fileprivate(set) var isFocused: Bool = false
  /// Whether controls show a ring while they have the keyboard's focus.
  @Entry public var isFocusEffectEnabled: Bool = true
}

private struct Focusable: ViewModifier {
  let isFocusable: Bool
  var isTabStop: Bool = true
  @State private var focus: Focus = .none

  func body(content: Content) -> some View {
    content.environment(\.isFocused, focus != .none).overlay { if focus == .keyboard, isTabStop { FocusRing() } }
      .interaction {
        ($0.onFocus, $0.focusesOnClick, $0.isTabStop) = (
          isFocusable ? { focus = $0 } : nil, isFocusable && isTabStop, isTabStop
        )
      }
  }
}

/// Says which view a screen reader is on, and moves it there when it is set. That is the keyboard's focus.
public typealias AccessibilityFocusState = FocusState

extension View {
  /// Keeps the focus within this view until all its controls have had it, as the Tab key does for every container.
  public func focusSection() -> some View { self }

  /// Lets this view take the focus, by Tab or by a click.
  public func focusable(_ isFocusable: Bool = true, interactions: FocusInteractions = .automatic) -> some View {
    modifier(Focusable(isFocusable: isFocusable))
  }

  /// Hides the focus ring in this view.
  public func focusEffectDisabled(_ disabled: Bool = true) -> some View {
    transformEnvironment(\.isFocusEffectEnabled) { $0 = $0 && !disabled }
  }

  /// Gives the focus to a view when this one appears.
  public func defaultFocus<V: Hashable>(_ binding: FocusState<V>.Binding, _ value: V) -> some View {
    onAppear { binding.wrappedValue = value }
  }

  /// Ties whether a screen reader is on this view to some state.
  public func accessibilityFocused(_ condition: AccessibilityFocusState<Bool>.Binding) -> some View {
    modifier(Focusable(isFocusable: true, isTabStop: false)).focused(condition)
  }

  /// Has some state hold a value while a screen reader is on this view.
  public func accessibilityFocused<Value: Hashable>(
    _ binding: AccessibilityFocusState<Value?>.Binding, equals value: Value
  ) -> some View {
    modifier(Focusable(isFocusable: true, isTabStop: false)).focused(binding, equals: value)
  }
}
