import MartletCore

extension URL {
  /// A condition is any part of the address, in any case. `*` matches all.
  func matches(_ conditions: Set<String>) -> Bool {
    conditions.contains { $0 == "*" || (!$0.isEmpty && absoluteString.localizedCaseInsensitiveContains($0)) }
  }
}

struct ExternalEvents {
  let preferred: Set<String>
  let allowed: Set<String>
}

extension EnvironmentValues {
  fileprivate var externalEvents: Registry<ExternalEvents>? { window?.externalEvents }
}

extension Scene {
  /// Opens this scene for an incoming address that contains one of the strings, unless an open window takes it.
  public func handlesExternalEvents(matching conditions: Set<String>) -> some Scene {
    options { $0.externalEvents = conditions }
  }
}

extension View {
  /// Has this view's window take the incoming addresses that contain one of the strings.
  public func handlesExternalEvents(preferring: Set<String>, allowing: Set<String>) -> some View {
    register(ExternalEvents(preferred: preferring, allowed: allowing), in: \.externalEvents)
  }
}

extension Application {
  /// Hands a URL to the window that wants it most, which may have to be opened.
  package func deliver(_ url: URL) {
    update()
    func willing(_ conditions: KeyPath<ExternalEvents, Set<String>>) -> AppWindow? {
      windows.first { $0.externalEvents.values.contains { url.matches($0[keyPath: conditions]) } }
    }
    var taker: AppWindow? = willing(\.preferred) ?? willing(\.allowed)
    if taker == nil, let scene = scenes.values.first(where: { url.matches($0.options.externalEvents) }) {
      taker = windows.first { $0.key == scene.key && $0.externalEvents.values.isEmpty } ?? open(scene)
      update()
    }
    let window: AppWindow? = taker ?? windows.first { !$0.urlHandlers.values.isEmpty }
    for handler in window?.urlHandlers.values ?? [] { handler.run(url) }
  }
}
