import MartletCore

struct Search {
  let text: Binding<String>
  let prompt: Text
  let isActive: Binding<Bool>
  let submitActions: [SubmitAction]
  let suggestions: AnyView?
  let scopes: AnyView?
  let focus: FocusState<Bool>.Binding?

  func submit() { for action in submitActions where action.triggers.contains(.search) { action.run() } }
}

/// Where a search field is asked to go. It always goes under the page's title.
public struct SearchFieldPlacement: Sendable {
  /// Whether the field hides until the page is pulled down. A desktop cannot pull, so it never does.
  public struct NavigationBarDrawerDisplayMode: Sendable {
    /// The field is shown.
    public static let automatic: Self = Self(), always: Self = Self()
  }

  /// Under the page's title.
  public static let automatic: Self = Self(), toolbar: Self = Self(), navigationBarDrawer: Self = Self(),
    sidebar: Self = Self()
  /// Under the page's title.
  public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> Self { Self() }
}

/// Ends a search, and empties its field.
@MainActor @preconcurrency public struct DismissSearchAction {
  fileprivate let action: DismissAction?
  /// Ends the search.
  public func callAsFunction() { action?() }
}

private struct SearchModifier: ViewModifier {
  let text: Binding<String>
  let isPresented: Binding<Bool>?
  let prompt: Text
  @State private var isActive: Bool = false
  @Environment(\.submitActions) private var submitActions: [SubmitAction]
  @Environment(\.searchSuggestions) private var suggestions: AnyView?
  @Environment(\.searchScopes) private var scopes: AnyView?
  @Environment(\.searchFocus) private var focus: FocusState<Bool>.Binding?

  func body(content: Content) -> some View {
    let search: Search = Search(
      text: text, prompt: prompt, isActive: isPresented ?? $isActive, submitActions: submitActions,
      suggestions: suggestions, scopes: scopes, focus: focus)
    let isSearching: Bool = search.isActive.wrappedValue
    content.changeEnvironment {
      ($0.search, $0.isSearching) = (search, isSearching)
      $0.dismissSearch = DismissSearchAction(
        action: DismissAction(id: 0) { (search.text.wrappedValue, search.isActive.wrappedValue) = ("", false) })
    }
    .pageChrome(PageChrome(search: search))
  }
}

extension EnvironmentValues {
  /// The search of a `searchable` modifier that is outside the navigation stack.
  @Entry var search: Search? = nil
  @Entry fileprivate var searchSuggestions: AnyView? = nil
  @Entry fileprivate var searchScopes: AnyView? = nil
  @Entry fileprivate var completeSearch: ((String) -> Void)? = nil
  /// Whether the nearest search field has the focus, or has had it and still has text.
  @Entry public fileprivate(set) var isSearching: Bool = false
  /// Ends the search of the nearest `searchable`.
  @Entry public fileprivate(set) var dismissSearch: DismissSearchAction = DismissSearchAction(action: nil)
}

/// What the field of a page shares with its suggestions.
@Observable @MainActor final class SearchState {
  /// The text that was last submitted, for which nothing is suggested.
  var submitted: String?
}

struct SearchField: View {
  let search: Search
  let state: SearchState
  @FocusState private var isFocused: Bool
  @FocusState private var spareFocus: Bool
  @Environment(\.theme) private var theme: Theme

  var body: some View {
    VStack(spacing: 10) {
      field
      if search.isActive.wrappedValue { search.scopes }
    }
    .barTextSize()
    .onChange(of: isFocused) {
      if isFocused { state.submitted = nil }
      if isFocused || (search.text.wrappedValue.isEmpty && search.suggestions == nil && search.scopes == nil) {
        search.isActive.wrappedValue = isFocused
      }
    }
    .onChange(of: search.isActive.wrappedValue, initial: true) { isFocused = $1 }
  }

  private var field: some View {
    HStack(spacing: 8) {
      Image(systemName: "magnifyingglass").foregroundStyle(Color.secondary).accessibilityHidden(true)
      TextField(text: search.text) { search.prompt.foregroundStyle(Color.secondary) }.textFieldStyle(.plain).focused(
        $isFocused
      ).focused(search.focus ?? $spareFocus)
        .environment(\.submitActions, [SubmitAction(triggers: .text, run: submit)])
      if !search.text.wrappedValue.isEmpty {
        SystemWord.clear.button(systemImage: "xmark.circle.fill") { search.text.wrappedValue = "" }.buttonStyle(.plain)
          .labelStyle(.iconOnly).foregroundStyle(Color.secondary)
      }
    }
    .padding(.horizontal, 14).frame(height: theme.barItemHeight).glassEffect()
    .interaction {
      $0.surroundsEditor = true
      $0.onShortcut = { key in
        if key == KeyEvent("f", modifiers: .control) { isFocused = true }
        return key == KeyEvent("f", modifiers: .control)
      }
    }
    .onExitCommand { (search.text.wrappedValue, search.isActive.wrappedValue) = ("", false) }
  }

  private func submit() {
    state.submitted = search.text.wrappedValue
    search.submit()
  }
}

/// Covers a page while its search has something to suggest.
struct SearchSuggestions: View {
  let search: Search
  let state: SearchState

  var body: some View {
    if search.isActive.wrappedValue, state.submitted != search.text.wrappedValue {
      Group(subviews: search.suggestions.environment(\.completeSearch, complete).environment(\.controlContext, .list)) {
        all in
        if !all.isEmpty {
          List { all }.listStyle(.plain).scrollContentBackground(.visible).environment(\.isOnGlass, false)
        }
      }
    }
  }

  private func complete(_ text: String) {
    (search.text.wrappedValue, state.submitted) = (text, text)
    search.submit()
  }
}

private struct SearchCompletion: ViewModifier {
  let text: String
  @Environment(\.completeSearch) private var complete: ((String) -> Void)?

  func body(content: Content) -> some View {
    Pressable(fillsRow: true, action: { complete?(text) }) { _ in content }.semantics(.button)
  }
}

extension View {
  /// Adds a search field to the page that this view is on, or to the first page of the navigation stack in it.
  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
    prompt: Text? = nil
  ) -> some View {
    modifier(SearchModifier(text: text, isPresented: isPresented, prompt: prompt ?? SystemWord.search.text))
  }

  /// Binds the focus of the search field in this view.
  public func searchFocused(_ binding: FocusState<Bool>.Binding) -> some View { environment(\.searchFocus, binding) }

  /// Adds a search field with a prompt.
  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
    prompt: LocalizedStringKey
  ) -> some View {
    searchable(text: text, isPresented: isPresented, prompt: Text(prompt))
  }

  /// Adds a search field whose prompt is shown as it is.
  @_disfavoredOverload public func searchable<S: StringProtocol>(
    text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic, prompt: S
  ) -> some View {
    searchable(text: text, isPresented: isPresented, prompt: Text(prompt))
  }

  /// Adds a search field with suggestions.
  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey? = nil,
    @ViewBuilder suggestions: () -> some View
  ) -> some View {
    searchable(text: text, prompt: prompt.map { Text($0) }).searchSuggestions(suggestions)
  }

  /// Sets the rows that the search in this view shows over its page while it is active.
  public func searchSuggestions(@ViewBuilder _ suggestions: () -> some View) -> some View {
    environment(\.searchSuggestions, AnyView(suggestions()))
  }

  /// Makes this suggestion fill the search field and submit it.
  public func searchCompletion(_ completion: String) -> some View { modifier(SearchCompletion(text: completion)) }

  /// Shows segments under the search field in this view while it is active. Each view has a `tag`.
  public func searchScopes<V: Hashable>(_ scope: Binding<V>, @ViewBuilder scopes: () -> some View) -> some View {
    environment(\.searchScopes, AnyView(Picker(selection: scope, content: scopes, label: {}).pickerStyle(.segmented)))
  }
}

extension EnvironmentValues {
  @Entry fileprivate var searchFocus: FocusState<Bool>.Binding? = nil
}
