import MartletCore
import MartletSupport

/// What shows an app's windows.
@MainActor package protocol WindowPresenter: AnyObject {
  /// Opens a window or, if it is open, brings it to the front.
  func show(_ window: AppWindow)
  func remove(_ window: AppWindow)
}

/// What opens real windows. It lives in a library of its own, which is loaded only when one is needed.
@MainActor package protocol WindowSystem {
  /// Runs until the last window closes.
  static func run(_ application: Application, appName: String)
}

/// A running app: the state of its scenes, and its windows. Each window has a graph of its own.
@Observable @MainActor package final class Application {
  @ObservationIgnored package private(set) var windows: [AppWindow] = []
  /// What a new window starts with.
  @ObservationIgnored package var traits: WindowTraits
  @ObservationIgnored private weak var presenter: (any WindowPresenter)?
  @ObservationIgnored private var graph: ViewGraph?
  let scenes: Registry<SceneDescription> = Registry()
  let commands: Registry<AnyView> = Registry()
  package private(set) var phase: ScenePhase = .active {
    didSet { if phase != oldValue { AppEvent.post(from: oldValue, to: phase) } }
  }
  /// The newest, which in an app is the only one.
  package private(set) static weak var current: Application?
  /// Set once the last window has stayed open because saving failed. It does that only once.
  @ObservationIgnored private var hasWarned: Bool = false
  /// Whether the process runs an app, rather than tests that host views.
  package static var isLaunched: Bool = false

  package init(_ scene: some Scene, traits: WindowTraits) {
    self.traits = traits
    Self.current = self
    graph = ViewGraph(Root(application: self, scenes: scene._content), traits: traits)
    graph?.host = self
  }

  private struct Root: View {
    let application: Application
    let scenes: AnyView

    var body: some View {
      let phase: ScenePhase = application.phase
      scenes.changeEnvironment {
        ($0.scenes, $0.commands, $0.application, $0.scenePhase) = (
          application.scenes, application.commands, application, phase
        )
      }
    }
  }

  package var frontWindow: AppWindow? { windows.last(where: \.isKey) ?? windows.last }

  package static var frontHost: (any Host)? { current?.frontWindow?.graph.host }
  package var frontTraits: WindowTraits { frontWindow?.graph.traits ?? traits }

  /// Brings a window to the front or, if it is not open, opens one that belongs to no scene.
  package func show(_ window: AppWindow?, title: String?, size: CGSize?, else content: some View) {
    afterUpdate { application in
      if let window, application.windows.contains(where: { $0 === window }) {
        return application.presenter?.show(window) ?? ()
      }
      application.open(
        SceneDescription(
          kind: .group, title: title.map { Text($0) }, content: { _ in AnyView(content) },
          options: SceneOptions(defaultSize: size)))
    }
  }

  /// Opens the first window.
  package func launch(in presenter: any WindowPresenter) {
    self.presenter = presenter
    if Self.isLaunched {
      Autosave.onFailure = { [weak self] in self?.frontWindow?.dataFailure = (.notSaved, $0.localizedDescription) }
      Autosave.onReadFailure = { [weak self] in self?.frontWindow?.dataFailure = (.notOpened, $0.localizedDescription) }
      Termination.prepare = { [weak self] in self?.quit(isForced: true) }
      Termination.watch()
    }
    graph?.update()
    guard let first = scenes.values.first(where: { $0.kind != .settings }) ?? scenes.values.first else {
      Diagnostics.fail("the app has no scene to show")
    }
    open(first)
    AppEvent.becameActive.post()
  }

  @discardableResult func open(_ scene: SceneDescription, value: AnyHashable? = nil) -> AppWindow {
    let existing: AppWindow? =
      scene.kind == .group && value == nil ? nil : windows.first { $0.key == scene.key && $0.value == value }
    let window: AppWindow = existing ?? AppWindow(scene, value: value, in: self)
    if existing == nil { windows.append(window) }
    presenter?.show(window)
    updatePhase()
    return window
  }

  package func close(_ window: AppWindow) {
    guard windows.contains(where: { $0 === window }) else { return }
    // Apps save when they go to the background.
    window.setPhase(.background)
    window.graph.update()
    if !Autosave.flush(), Self.isLaunched, windows.count == 1, !exchange(&hasWarned, with: true) {
      return window.setPhase(.active)
    }
    // That may have closed this window, or others.
    guard let index = windows.firstIndex(where: { $0 === window }) else { return }
    windows.remove(at: index)
    presenter?.remove(window)
    window.graph.close()
    // Views also save as they disappear.
    Autosave.flush()
  }

  /// Windows cannot open or close in the middle of an update.
  package func afterUpdate(_ action: @escaping (Application) -> Void) { graph?.afterUpdate { action(self) } }

  package func quit(isForced: Bool = false) {
    hasWarned = hasWarned || isForced
    for window in windows { close(window) }
    guard windows.isEmpty || isForced, let graph = graph.take() else { return }
    AppEvent.terminating.post()
    graph.close()
  }

  func update() { graph?.update() }

  package var graphs: [ViewGraph] { [graph].compactMap { $0 } + windows.map(\.graph) }

  fileprivate func updatePhase() {
    if case let new = windows.map(\.phase).max() ?? .background, new != phase { phase = new }
  }
}

// The scenes have no window, so the first one stands in.
extension Application: MartletCore.Host {
  private var host: (any MartletCore.Host)? { windows.first?.graph.host }

  package func requestFrame() { host?.requestFrame() }
  package func open(_ url: URL) -> Bool { host?.open(url) ?? false }
}

/// One open window.
@Observable @MainActor package final class AppWindow {
  @ObservationIgnored package private(set) var graph: ViewGraph!
  /// What its content asks of its size, once that is laid out.
  @ObservationIgnored package var limits: (minimum: CGSize, isFixed: Bool) = (.zero, false)
  /// It opens no wider than its content, if that limits it.
  @ObservationIgnored var widest: CGFloat = .infinity
  let application: Application
  let key: UUID?
  let urlHandlers: Registry<URLHandler> = Registry()
  let externalEvents: Registry<ExternalEvents> = Registry()
  let focusedValues: Registry<FocusedEntry> = Registry()
  let undoManager: UndoManager = UndoManager()
  let sceneStore: UserDefaults
  var dataFailure: (title: SystemWord, cause: String)?
  var value: AnyHashable?
  /// Its description, if the app's scenes do not have it.
  private let ownScene: SceneDescription?
  /// Whether it has the keyboard.
  package private(set) var isKey: Bool = true
  package private(set) var phase: ScenePhase = .active

  fileprivate init(_ scene: SceneDescription, value: AnyHashable?, in application: Application) {
    (self.application, key, self.value, ownScene) = (application, scene.key, value, scene.key == nil ? scene : nil)
    sceneStore =
      Application.isLaunched && application.windows.isEmpty
      ? AppDefaults(suite: "martlet.scene") : TransientDefaults(())
    var traits: WindowTraits = application.traits
    if scene.kind == .settings { traits.size = CGSize(width: min(traits.size.width, 480), height: 400) }
    graph = ViewGraph(WindowRoot(window: self), traits: traits)
  }

  var scene: SceneDescription? { ownScene ?? application.scenes.values.first { $0.key == key } }
  package var title: String? { scene?.title?.string(in: graph.environment) }

  /// The size that it should open at, if its scene or its content says.
  package var preferredSize: CGSize? {
    graph.update()
    if limits.isFixed { return limits.minimum }
    let asked: CGSize? = scene?.options.defaultSize ?? graph.preference(DefaultWindowSizeKey.self)
    let size: CGSize = asked ?? graph.traits.size
    let enough: CGSize = CGSize(
      width: max(1, min(size.width, widest), limits.minimum.width), height: max(1, size.height, limits.minimum.height))
    return asked == nil && enough == size ? nil : enough
  }

  package func setPhase(_ new: ScenePhase) {
    // On macOS a window that can be seen is active.
    let shown: ScenePhase = new == .inactive && graph.traits.platform == .macos ? .active : new
    if isKey != (new == .active) { isKey.toggle() }
    if shown != phase { phase = shown }
    application.updatePhase()
  }
}

extension EnvironmentValues {
  @Entry var application: Application? = nil
  @Entry package var window: AppWindow? = nil
}
