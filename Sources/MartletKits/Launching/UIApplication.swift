import MartletApp
import MartletControls
import MartletSupport

/// The running app, as UIKit names it.
@MainActor @preconcurrency public final class UIApplication {
  /// Why the app was started. There is never a reason here.
  public struct LaunchOptionsKey: Hashable, Sendable {}
  /// How to open a URL. There are no options here.
  public struct OpenExternalURLOptionsKey: Hashable, Sendable {}

  /// Whether the app is in use.
  public enum State: Int, Sendable {
    case active, inactive, background
  }

  /// The app.
  public static let shared: UIApplication = UIApplication()

  /// Posted as the app comes into use, or goes out of it.
  nonisolated public static let didBecomeActiveNotification: Notification.Name = AppEvent.becameActive.name,
    willResignActiveNotification: Notification.Name = AppEvent.resignedActive.name,
    didEnterBackgroundNotification: Notification.Name = AppEvent.enteredBackground.name,
    willEnterForegroundNotification: Notification.Name = AppEvent.enteredForeground.name,
    willTerminateNotification: Notification.Name = AppEvent.terminating.name

  /// Its delegate.
  public private(set) var delegate: (any UIApplicationDelegate)?
  /// Its one scene.
  public var connectedScenes: Set<UIScene> { [scene] }
  /// The windows of that scene.
  public var windows: [UIWindow] { scene.windows }
  /// Whether it is in use.
  public var applicationState: State {
    [.active: .active, .inactive: .inactive][Application.current?.phase ?? .active] ?? .background
  }

  private let scene: UIWindowScene = UIWindowScene()

  /// Has the desktop open a URL, and says whether it has an app for that.
  public func open(
    _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:], completionHandler: ((Bool) -> Void)? = nil
  ) {
    let isOpened: Bool = NSWorkspace.shared.open(url)
    completionHandler?(isOpened)
  }

  /// Has the desktop open a URL. Returns whether it has an app for that.
  @discardableResult public func open(_ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:]) async -> Bool {
    NSWorkspace.shared.open(url)
  }

  /// Whether a URL is a file, or a web or mail address, which every desktop opens.
  nonisolated public func canOpenURL(_ url: URL) -> Bool {
    ["http", "https", "mailto", "file"].contains(url.scheme?.lowercased())
  }

  func start(_ type: NSObject.Type) {
    guard self.delegate == nil, let delegate = instance(of: type) as? any UIApplicationDelegate else { return }
    self.delegate = delegate
    _ = delegate.application(self, willFinishLaunchingWithOptions: nil)
    _ = delegate.application(self, didFinishLaunchingWithOptions: nil)
    observe(.terminating) { _ in delegate.applicationWillTerminate(self) }
    let configuration: UISceneConfiguration = delegate.application(
      self, configurationForConnecting: scene.session, options: .init())
    // As on iOS, an app with a scene delegate hears of these only there.
    guard
      let own = (configuration.delegateClass as? NSObject.Type ?? Self.sceneDelegateClass).map(instance)
        as? any UISceneDelegate
    else {
      observe(.becameActive) { _ in delegate.applicationDidBecomeActive(self) }
      observe(.resignedActive) { _ in delegate.applicationWillResignActive(self) }
      observe(.enteredBackground) { _ in delegate.applicationDidEnterBackground(self) }
      return observe(.enteredForeground) { _ in delegate.applicationWillEnterForeground(self) }
    }
    scene.connect(own)
  }

  /// The one that `Info.plist` names.
  private static var sceneDelegateClass: NSObject.Type? {
    let manifest: [String: Any]? = Bundle._app.infoDictionary?["UIApplicationSceneManifest"] as? [String: Any]
    let configurations: [[String: Any]]? =
      (manifest?["UISceneConfigurations"] as? [String: Any])?["UIWindowSceneSessionRoleApplication"] as? [[String: Any]]
    let name: Substring? = (configurations?.first?["UISceneDelegateClassName"] as? String)?.split(separator: ".").last
    return name == nil
      ? nil
      : Conformances.types(conformingTo: (any UISceneDelegate).self).first { "\($0)"[...] == name } as? NSObject.Type
  }
}

/// Hears of an app's start, its end, and its coming into use. Mark the class `@main`, or name it in a `UIApplicationDelegateAdaptor`.
@MainActor @preconcurrency public protocol UIApplicationDelegate: NSObjectProtocol {
  /// The app is about to start.
  func application(
    _ application: UIApplication, willFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool
  /// The app has started.
  func application(
    _ application: UIApplication, didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool
  /// Says which class is the scene's delegate.
  func application(
    _ application: UIApplication, configurationForConnecting connectingSceneSession: UISceneSession,
    options: UIScene.ConnectionOptions
  ) -> UISceneConfiguration
  /// The app has come into use.
  func applicationDidBecomeActive(_ application: UIApplication)
  /// The app is going out of use.
  func applicationWillResignActive(_ application: UIApplication)
  /// The app's windows are minimised or closing.
  func applicationDidEnterBackground(_ application: UIApplication)
  /// A window is coming back.
  func applicationWillEnterForeground(_ application: UIApplication)
  /// The app is about to end.
  func applicationWillTerminate(_ application: UIApplication)
}

extension UIApplicationDelegate {
  public func application(_: UIApplication, willFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?)
    -> Bool
  { true }
  public func application(_: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?)
    -> Bool
  { true }
  public func application(
    _: UIApplication, configurationForConnecting session: UISceneSession, options: UIScene.ConnectionOptions
  ) -> UISceneConfiguration {
    UISceneConfiguration(name: nil, sessionRole: session.role)
  }
  public func applicationDidBecomeActive(_: UIApplication) {}
  public func applicationWillResignActive(_: UIApplication) {}
  public func applicationDidEnterBackground(_: UIApplication) {}
  public func applicationWillEnterForeground(_: UIApplication) {}
  public func applicationWillTerminate(_: UIApplication) {}
}

extension UIApplicationDelegate where Self: NSObject {
  /// Runs the app in the window that this delegate, or its scene's, makes.
  public static func main() { HostedWindow.launch(ofModule: self) { UIApplication.shared.start(self) } }
}

/// Gives an app a delegate, which starts before its first window opens.
@MainActor @preconcurrency @propertyWrapper
public struct UIApplicationDelegateAdaptor<DelegateType: NSObject & UIApplicationDelegate>: DynamicProperty {
  /// Creates the adaptor.
  public init(_ delegateType: DelegateType.Type = DelegateType.self) {
    Launcher.beforeLaunch.append { UIApplication.shared.start(delegateType) }
  }

  /// The delegate.
  public var wrappedValue: DelegateType {
    UIApplication.shared.start(DelegateType.self)
    guard let delegate = UIApplication.shared.delegate as? DelegateType else {
      Diagnostics.fail("an app can have only one delegate")
    }
    return delegate
  }
}
