import MartletCore

/// What every window puts around its content: a background, the preferred appearance, and a place for sheets.
package struct WindowRoot<Content: View>: View {
  private let content: Content
  @Environment(\.platform) private var platform: Platform

  package init(_ content: Content) { self.content = content }

  package var body: some View {
    ZStack {
      // On macOS the window itself has a bar for titles and toolbars.
      if platform == .macos { NavigationPage(isRoot: true) { content } } else { Container { content } }
    }
    .background(Color.background)
    .modifier(Presenter())
    .modifier(PreferredSchemeRoot())
  }
}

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
