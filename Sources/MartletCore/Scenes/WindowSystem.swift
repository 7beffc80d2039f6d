/// What opens real windows. It lives in a library of its own, which is loaded only when one is needed.
@MainActor package protocol WindowSystem {
  /// Shows the graph's views in a window, until it closes.
  static func run(_ graph: ViewGraph, appName: String)
}
