import MartletCore

struct Search {
  let text: Binding<String>
  let prompt: Text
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
      if !search.text.wrappedValue.isEmpty {
        Button("Clear", systemImage: "xmark.circle.fill") { search.text.wrappedValue = "" }
          .buttonStyle(.plain).labelStyle(.iconOnly).foregroundStyle(Color.secondary)
      }
    }
    .padding(.horizontal, 14).frame(height: theme.barItemHeight).glassBackground()
    .interaction { $0.surroundsEditor = true }
    .barTextSize()
  }
}

extension View {
  /// Adds a search field to the page that this view is on, or to the first page of the navigation stack in it.
  public func searchable(text: Binding<String>, prompt: Text? = nil) -> some View {
    let search: Search = Search(text: text, prompt: prompt ?? Text("Search"))
    return environment(\.search, search).transformPreference(PageChromeKey.self) { $0.search = $0.search ?? search }
  }

  /// Adds a search field with a prompt.
  public func searchable(text: Binding<String>, prompt: LocalizedStringKey) -> some View {
    searchable(text: text, prompt: Text(prompt))
  }

  /// Adds a search field whose prompt is shown as it is.
  @_disfavoredOverload public func searchable<S: StringProtocol>(text: Binding<String>, prompt: S) -> some View {
    searchable(text: text, prompt: Text(prompt))
  }
}
