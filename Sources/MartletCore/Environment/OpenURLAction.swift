import MartletSupport

/// Opens URLs. Links go through the one in their environment.
@MainActor @preconcurrency public struct OpenURLAction {
  /// What a handler did with a URL.
  public struct Result: Sendable {
    fileprivate enum Outcome {
      case handled, discarded
      case system(URL?)
    }

    fileprivate let outcome: Outcome

    /// It opened the URL, or refused to.
    public static let handled: Result = Result(outcome: .handled), discarded: Result = Result(outcome: .discarded)
    /// It leaves the URL to the desktop.
    public static let systemAction: Result = Result(outcome: .system(nil))
    /// It has the desktop open another URL.
    public static func systemAction(_ url: URL) -> Result { Result(outcome: .system(url)) }
  }

  private var handler: (@MainActor (URL) -> Result)?
  fileprivate weak var graph: ViewGraph?

  nonisolated fileprivate init() {}

  /// Creates an action that hands URLs to a closure.
  public init(handler: @escaping @MainActor (URL) -> Result) { self.handler = handler }

  /// Opens a URL.
  public func callAsFunction(_ url: URL) { open(url, isFromText: false) }

  /// Opens a URL, and says whether that was accepted.
  public func callAsFunction(_ url: URL, completion: @escaping (_ accepted: Bool) -> Void) {
    completion(open(url, isFromText: false))
  }

  /// A text may have come from anyone, so its links reach the desktop only if they are web or mail addresses.
  @discardableResult func open(_ url: URL, isFromText: Bool) -> Bool {
    switch handler?(url).outcome ?? .system(nil) {
    case .handled: return true
    case .discarded: return false
    case .system(let other):
      guard other != nil || !isFromText || ["http", "https", "mailto"].contains(url.scheme?.lowercased()) else {
        Diagnostics.report(
          "a link in a text opens only web and mail addresses. Set openURL to handle \(url.scheme ?? "relative") ones.")
        return false
      }
      return graph?.host?.open(other ?? url) ?? false
    }
  }
}

extension EnvironmentValues {
  @Entry private var ownOpenURL: OpenURLAction = OpenURLAction()

  /// Opens URLs: by default, in the desktop's app for them.
  public var openURL: OpenURLAction {
    get {
      var action: OpenURLAction = ownOpenURL
      action.graph = scope?.graph
      return action
    }
    set { ownOpenURL = newValue }
  }
}
