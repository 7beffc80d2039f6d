import MartletCore

// What Apple has deprecated, and real code still uses.

/// The size of text that the user prefers. `DynamicTypeSize` has taken its place.
public enum ContentSizeCategory: Int, CaseIterable, Comparable, Hashable, Sendable {
  case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
  case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge,
    accessibilityExtraExtraExtraLarge

  /// Whether it is one of the five largest sizes.
  public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }

  public static func < (a: Self, b: Self) -> Bool { a.rawValue < b.rawValue }
}

extension EnvironmentValues {
  /// The same as `dynamicTypeSize`.
  public var sizeCategory: ContentSizeCategory {
    get { ContentSizeCategory.allCases[dynamicTypeSize.rawValue] }
    set { dynamicTypeSize = DynamicTypeSize.allCases[newValue.rawValue] }
  }
}

/// The items of a context menu.
public struct ContextMenu<MenuItems: View> {
  fileprivate let items: MenuItems
  /// Creates a menu.
  public init(@ViewBuilder menuItems: () -> MenuItems) { items = menuItems() }
}

extension View {
  /// Sets the appearance of this view alone.
  public func colorScheme(_ colorScheme: ColorScheme) -> some View { environment(\.colorScheme, colorScheme) }

  /// Gives this view a context menu.
  @ViewBuilder public func contextMenu(_ contextMenu: ContextMenu<some View>?) -> some View {
    if let contextMenu { self.contextMenu { contextMenu.items } } else { self }
  }

  /// The same as `accessibilityLabel`.
  public func accessibility(label: Text) -> some View { accessibilityLabel(label) }
  /// The same as `accessibilityValue`.
  public func accessibility(value: Text) -> some View { accessibilityValue(value) }
  /// The same as `accessibilityHint`.
  public func accessibility(hint: Text) -> some View { accessibilityHint(hint) }
  /// The same as `accessibilityHidden`.
  public func accessibility(hidden: Bool) -> some View { accessibilityHidden(hidden) }
  /// The same as `accessibilityIdentifier`.
  public func accessibility(identifier: String) -> some View { accessibilityIdentifier(identifier) }
  /// The same as `accessibilityAddTraits`.
  public func accessibility(addTraits traits: AccessibilityTraits) -> some View { accessibilityAddTraits(traits) }
  /// The same as `accessibilityRemoveTraits`.
  public func accessibility(removeTraits traits: AccessibilityTraits) -> some View { accessibilityRemoveTraits(traits) }
  /// The same as `accessibilitySortPriority`.
  public func accessibility(sortPriority: Double) -> some View { accessibilitySortPriority(sortPriority) }
}

extension Slider {
  /// Creates a slider with a view at each end.
  @_disfavoredOverload public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride? = nil,
    onEditingChanged: @escaping (Bool) -> Void = { _ in },
    minimumValueLabel: ValueLabel, maximumValueLabel: ValueLabel, @ViewBuilder label: () -> Label
  ) where V.Stride: BinaryFloatingPoint {
    self.init(
      value: value, in: bounds, step: step, label: label, minimumValueLabel: { minimumValueLabel },
      maximumValueLabel: { maximumValueLabel },
      onEditingChanged: onEditingChanged)
  }
}

/// The standard look.
public typealias DefaultDatePickerStyle = AutomaticDatePickerStyle

/// The standard look.
public typealias DefaultGroupBoxStyle = AutomaticGroupBoxStyle

/// The standard look.
public typealias DefaultMenuStyle = AutomaticMenuStyle

/// The standard look.
public typealias DefaultGaugeStyle = AutomaticGaugeStyle
