import MartletCore

struct Search {
  let text: Binding<String>
  let prompt: Text
  let submitActions: [SubmitAction]
}

/// Where a search field is asked to go. It always goes under the page's title.
public struct SearchFieldPlacement: Sendable {
  /// Whether the field hides until the page is pulled down. A desktop cannot pull, so it never does.
  public struct NavigationBarDrawerDisplayMode: Sendable {
    /// The field is shown.
    public static let automatic: Self = Self(), always: Self = Self()
  }

  /// Under the page's title.
  public static let automatic: Self = Self(), toolbar: Self = Self(), navigationBarDrawer: Self = Self()

  /// Under the page's title.
  public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> Self { Self() }
}

private struct SearchModifier: ViewModifier {
  let text: Binding<String>
  let prompt: Text
  @Environment(\.submitActions) private var submitActions: [SubmitAction]

  func body(content: Content) -> some View {
    let search: Search = Search(text: text, prompt: prompt, submitActions: submitActions)
    content.environment(\.search, search).pageChrome(PageChrome(search: search))
  }
}

extension EnvironmentValues {
  /// The search of a `searchable` modifier that is outside the navigation stack.
  @Entry var search: Search? = nil
}

struct SearchField: View {
  let search: Search
  @Environment(\.theme) private var theme: Theme

  var body: some View {
    HStack(spacing: 8) {
      Image(systemName: "magnifyingglass").foregroundStyle(Color.secondary).accessibilityHidden(true)
      TextField(text: search.text) { search.prompt.foregroundStyle(Color.secondary) }.textFieldStyle(.plain)
        .environment(
          \.submitActions,
          search.submitActions.map { SubmitAction(triggers: $0.triggers.contains(.search) ? .text : [], run: $0.run) })
      if !search.text.wrappedValue.isEmpty {
        SystemWord.clear.button(systemImage: "xmark.circle.fill") { search.text.wrappedValue = "" }
          .buttonStyle(.plain).labelStyle(.iconOnly).foregroundStyle(Color.secondary)
      }
    }
    .padding(.horizontal, 14).frame(height: theme.barItemHeight).glassEffect()
    .interaction { $0.surroundsEditor = true }
    .barTextSize()
  }
}

extension View {
  /// Adds a search field to the page that this view is on, or to the first page of the navigation stack in it.
  public func searchable(text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil)
    -> some View
  {
    modifier(SearchModifier(text: text, prompt: prompt ?? SystemWord.search.text))
  }

  /// Adds a search field with a prompt.
  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey
  ) -> some View {
    searchable(text: text, prompt: Text(prompt))
  }

  /// Adds a search field whose prompt is shown as it is.
  @_disfavoredOverload public func searchable<S: StringProtocol>(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: S
  ) -> some View {
    searchable(text: text, prompt: Text(prompt))
  }
}
