import MartletApp
import MartletControls
import MartletSupport

/// The base of an app's and a scene's delegate.
@MainActor @preconcurrency open class UIResponder: NSObject {}

/// `NSObject.init()` is not `required`, so Swift will not call it on a class that is known only at run time. This
/// override takes its place in the table of methods, and calling it on any subclass of `NSObject` reaches that class's own.
/// The optimizer must not take it for the only class that the call can reach.
open class _Creatable: NSObject {
  public required override init() {}
}

@inline(never) @_optimize(none)
func instance(of type: NSObject.Type) -> NSObject { unsafeBitCast(type, to: _Creatable.Type.self).init() }

/// Runs an action at each of the app's changes of state of one kind.
@MainActor func observe(_ event: AppEvent, _ action: @escaping @MainActor (Notification) -> Void) {
  _ = NotificationCenter.default.addObserver(forName: event.name, object: nil, queue: nil) { _ in
    MainActor.assumeIsolated { action(Notification(name: event.name)) }
  }
}

/// A window that a delegate makes around a SwiftUI view.
@Observable @MainActor final class HostedWindow {
  /// The first to be shown, while the app is starting from its delegate.
  private static var first: HostedWindow?
  private static var isStarting: Bool = false

  var content: AnyView?
  var tint: Color?
  var scheme: ColorScheme?
  @ObservationIgnored var title: String?
  @ObservationIgnored var size: CGSize?
  @ObservationIgnored weak var window: AppWindow?

  private struct Root: View {
    let hosted: HostedWindow

    @Environment(\.window) private var window: AppWindow?

    var body: some View {
      hosted.window = window
      return hosted.content.tint(hosted.tint).preferredColorScheme(hosted.scheme)
    }
  }

  func show() {
    if Self.isStarting { Self.first = Self.first ?? self }
    Application.current?.show(window, title: title, size: size, else: Root(hosted: self))
  }

  func close() { if let window { Application.current?.afterUpdate { $0.close(window) } } }

  /// Runs the app in the window that `start` shows.
  static func launch(ofModule type: Any.Type, start: () -> Void) {
    guard Launcher.prepare(for: type) else { return }
    isStarting = true
    start()
    isStarting = false
    guard let first else {
      Diagnostics.fail("the app's delegate showed no window with a SwiftUI view. Storyboards and nibs are not read.")
    }
    let group: WindowGroup<Root> =
      first.title.map { WindowGroup($0) { Root(hosted: first) } } ?? WindowGroup { Root(hosted: first) }
    Launcher.launch(group.defaultSize(first.size ?? Launcher.traits.size))
  }
}
