import MartletCore
import MartletSupport

/// Opens one of the app's windows, or brings it to the front.
@MainActor @preconcurrency public struct OpenWindowAction {
  fileprivate let application: Application?

  /// Opens the scene that has an identifier.
  public func callAsFunction(id: String) { open("the identifier \"\(id)\"", value: nil) { $0.id == id } }

  /// Opens the window for a value.
  public func callAsFunction<D: Codable & Hashable>(id: String? = nil, value: D) {
    open("values of type \(D.self)", value: value) { $0.valueType == D.self && (id == nil || $0.id == id) }
  }

  fileprivate func open(_ name: String, value: AnyHashable?, where matches: (SceneDescription) -> Bool) {
    guard let scene = application?.scenes.values.first(where: matches) else {
      return Diagnostics.report("the app has no scene for \(name)")
    }
    application?.afterUpdate { $0.open(scene, value: value) }
  }
}

/// Opens the app's settings.
@MainActor @preconcurrency public struct OpenSettingsAction {
  fileprivate let application: Application?

  /// Opens them.
  public func callAsFunction() {
    OpenWindowAction(application: application).open("its settings", value: nil) { $0.kind == .settings }
  }
}

/// Closes windows.
@MainActor @preconcurrency public struct DismissWindowAction {
  fileprivate let application: Application?
  fileprivate let window: AppWindow?

  /// Closes the window that the view is in.
  public func callAsFunction() { close { $0 === window } }
  /// Closes the windows of the scene that has an identifier.
  public func callAsFunction(id: String) { close { $0.scene?.id == id } }
  /// Closes the window for a value.
  public func callAsFunction(id: String? = nil, value: some Codable & Hashable) {
    close { $0.value == AnyHashable(value) && (id == nil || $0.scene?.id == id) }
  }

  private func close(where matches: (AppWindow) -> Bool) {
    for window in application?.windows.filter(matches) ?? [] { application?.afterUpdate { $0.close(window) } }
  }
}

/// A button that opens the app's settings.
public struct SettingsLink<Label: View>: View {
  private let label: Label
  @Environment(\.openSettings) private var openSettings: OpenSettingsAction

  /// Creates the button with a label.
  public init(@ViewBuilder label: () -> Label) { self.label = label() }
  /// Creates the button with its usual title.
  public init() where Label == Text { label = SystemWord.settings.text }

  public var body: some View { Button(action: { openSettings() }, label: { label }) }
}

struct URLHandler {
  let run: (URL) -> Void
}

extension EnvironmentValues {
  /// Opens one of the app's windows.
  public var openWindow: OpenWindowAction { OpenWindowAction(application: application) }
  /// Opens the app's settings.
  public var openSettings: OpenSettingsAction { OpenSettingsAction(application: application) }
  /// Closes windows.
  public var dismissWindow: DismissWindowAction { DismissWindowAction(application: application, window: window) }
  /// Whether the app can have several windows, which it always can.
  public var supportsMultipleWindows: Bool { true }

  fileprivate var urlHandlers: Registry<URLHandler>? { window?.urlHandlers }
}

extension View {
  /// Runs an action for each URL or file that the app is started with.
  public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View {
    register(URLHandler(run: action), in: \.urlHandlers)
  }
}
