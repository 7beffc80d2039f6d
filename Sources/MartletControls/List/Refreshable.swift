import MartletCore

/// Brings a view's content up to date.
public struct RefreshAction: Sendable {
  fileprivate let action: @MainActor () async -> Void

  /// Runs the action.
  public func callAsFunction() async { await action() }
}

extension EnvironmentValues {
  /// The action of the nearest `refreshable`.
  @Entry public fileprivate(set) var refresh: RefreshAction? = nil
}

private struct Refreshable: ViewModifier {
  let action: RefreshAction
  @State private var pull: ScrollPull = ScrollPull()
  @State private var isRefreshing: Bool = false
  @Environment(\.graph) private var graph: ViewGraph?

  fileprivate static let threshold: CGFloat = 80

  func body(content: Content) -> some View {
    pull.onRelease = { if $0 >= Self.threshold { start() } }
    return content.scrollPull(pull).environment(\.refresh, action)
      .overlay(alignment: .top) { Indicator(pull: pull, isRefreshing: isRefreshing) }
      .interaction {
        $0.onShortcut = { key in
          guard key == KeyEvent("F5") || key == KeyEvent("r", modifiers: .control) else { return false }
          start()
          return true
        }
      }
      .onRemoval { [pull] in pull.onRelease = { _ in } }
  }

  private func start() {
    guard !isRefreshing else { return }
    isRefreshing = true
    graph?.run {
      await action()
      withAnimation(Theme.feedback) { isRefreshing = false }
    }
  }

  private struct Indicator: View {
    let pull: ScrollPull
    let isRefreshing: Bool

    var body: some View {
      let progress: CGFloat = isRefreshing ? 1 : min(pull.distance / Refreshable.threshold, 1)
      if progress > 0 {
        ZStack {
          if isRefreshing {
            ProgressView()
          } else {
            Image(systemName: "arrow.down").rotationEffect(.degrees(progress < 1 ? 0 : 180))
          }
        }
        .frame(width: 40, height: 40).glassEffect(in: .circle).barTextSize().opacity(progress).offset(
          y: progress * 36 - 24
        )
        .accessibilityLabel(SystemWord.refresh.text).allowsHitTesting(false)
      }
    }
  }
}

extension View {
  /// Runs an action when the list or scroll view in this view is pulled down, and on F5 or Ctrl+R.
  public func refreshable(@_inheritActorContext action: @escaping @Sendable () async -> Void) -> some View {
    modifier(Refreshable(action: RefreshAction { await action() }))
  }
}
