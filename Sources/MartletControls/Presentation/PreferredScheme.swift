import MartletCore

private enum PreferredSchemeKey: FirstValueKey {
  typealias Wrapped = ColorScheme
  typealias Value = ColorScheme?
}

/// Applies the scheme that a view inside prefers to the whole of a window or a sheet.
struct PreferredSchemeRoot: ViewModifier {
  @State private var scheme: ColorScheme?

  func body(content: Content) -> some View {
    content.takePreference(PreferredSchemeKey.self, into: $scheme).transformEnvironment(\.colorScheme) {
      $0 = scheme ?? $0
    }
  }
}

extension View {
  /// Sets the appearance of the whole window or sheet that this view is in. Nil follows the desktop.
  public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
    preference(key: PreferredSchemeKey.self, value: colorScheme)
  }
}
