import MartletCore

/// Which of the built-in looks a picker has.
public enum _PickerKind: Sendable {
  case automatic, menu, segmented, inline, radioGroup, navigationLink, wheel
}

/// One of the built-in looks of a picker.
public protocol PickerStyle {
  var _kind: _PickerKind { get }
}

/// The look that suits where the picker is.
public struct DefaultPickerStyle: PickerStyle {
  /// Creates the style.
  public init() {}

  public var _kind: _PickerKind { .automatic }
}

extension PickerStyle where Self == DefaultPickerStyle {
  /// The look that suits where the picker is.
  public static var automatic: Self { Self() }
}

/// The choice, on a button that opens a menu.
public struct MenuPickerStyle: PickerStyle {
  /// Creates the style.
  public init() {}

  public var _kind: _PickerKind { .menu }
}

extension PickerStyle where Self == MenuPickerStyle {
  /// The choice, on a button that opens a menu.
  public static var menu: Self { Self() }
}

/// The options side by side.
public struct SegmentedPickerStyle: PickerStyle {
  /// Creates the style.
  public init() {}

  public var _kind: _PickerKind { .segmented }
}

extension PickerStyle where Self == SegmentedPickerStyle {
  /// The options side by side.
  public static var segmented: Self { Self() }
  /// A row of small choices, which is a row of segments here.
  public static var palette: Self { Self() }
}

/// A row for each option.
public struct InlinePickerStyle: PickerStyle {
  /// Creates the style.
  public init() {}

  public var _kind: _PickerKind { .inline }
}

extension PickerStyle where Self == InlinePickerStyle {
  /// A row for each option.
  public static var inline: Self { Self() }
}

/// A radio button for each option.
public struct RadioGroupPickerStyle: PickerStyle {
  /// Creates the style.
  public init() {}

  public var _kind: _PickerKind { .radioGroup }
}

extension PickerStyle where Self == RadioGroupPickerStyle {
  /// A radio button for each option.
  public static var radioGroup: Self { Self() }
}

/// A row that pushes a list of the options.
public struct NavigationLinkPickerStyle: PickerStyle {
  /// Creates the style.
  public init() {}

  public var _kind: _PickerKind { .navigationLink }
}

extension PickerStyle where Self == NavigationLinkPickerStyle {
  /// A row that pushes a list of the options.
  public static var navigationLink: Self { Self() }
}

/// A drum that turns.
public struct WheelPickerStyle: PickerStyle {
  /// Creates the style.
  public init() {}
  public var _kind: _PickerKind { .wheel }
}

extension PickerStyle where Self == WheelPickerStyle {
  /// A drum that turns.
  public static var wheel: Self { Self() }
}

extension EnvironmentValues {
  @Entry var pickerKind: _PickerKind = .automatic
}

extension View {
  /// Sets how the pickers in this view look.
  public func pickerStyle(_ style: some PickerStyle) -> some View { environment(\.pickerKind, style._kind) }
}
