import MartletControls

/// The app's user interface, as UIKit names it.
@MainActor @preconcurrency public class UIScene: UIResponder {
  /// Why the scene was opened. There is never a reason here.
  public struct ConnectionOptions: Sendable {}

  /// What identifies it.
  public let session: UISceneSession = UISceneSession()
  /// Its delegate.
  public private(set) var delegate: (any UISceneDelegate)?

  func connect(_ delegate: any UISceneDelegate) {
    self.delegate = delegate
    delegate.scene(self, willConnectTo: session, options: ConnectionOptions())
    delegate.sceneWillEnterForeground(self)
    observe(.becameActive) { _ in delegate.sceneDidBecomeActive(self) }
    observe(.resignedActive) { _ in delegate.sceneWillResignActive(self) }
    observe(.enteredBackground) { _ in delegate.sceneDidEnterBackground(self) }
    observe(.enteredForeground) { _ in delegate.sceneWillEnterForeground(self) }
    observe(.terminating) { _ in delegate.sceneDidDisconnect(self) }
  }
}

/// A scene with windows.
public final class UIWindowScene: UIScene {
  /// The front window.
  public var keyWindow: UIWindow? { UIWindow.key }
  /// That window alone.
  public var windows: [UIWindow] { [UIWindow.key] }
  /// The screen.
  public var screen: UIScreen { .main }
}

/// Identifies a scene.
public final class UISceneSession: NSObject {
  /// What a scene is for.
  public enum Role: Sendable {
    case windowApplication
  }

  /// What its scene is for.
  public let role: Role = .windowApplication
}

/// Says how to make a scene.
public final class UISceneConfiguration {
  /// The class of its delegate. With none, it is that in `Info.plist`.
  public var delegateClass: AnyClass?

  /// Creates a configuration.
  public init(name: String?, sessionRole: UISceneSession.Role) {}
}

/// Hears of a scene's start, its end, and its coming into use.
@MainActor @preconcurrency public protocol UISceneDelegate: NSObjectProtocol {
  /// The scene needs a window.
  func scene(
    _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions)
  /// It has come into use.
  func sceneDidBecomeActive(_ scene: UIScene)
  /// It is going out of use.
  func sceneWillResignActive(_ scene: UIScene)
  /// Its window is minimised or closing.
  func sceneDidEnterBackground(_ scene: UIScene)
  /// Its window is about to be seen.
  func sceneWillEnterForeground(_ scene: UIScene)
  /// It has ended.
  func sceneDidDisconnect(_ scene: UIScene)
}

extension UISceneDelegate {
  public func scene(_: UIScene, willConnectTo _: UISceneSession, options _: UIScene.ConnectionOptions) {}
  public func sceneDidBecomeActive(_: UIScene) {}
  public func sceneWillResignActive(_: UIScene) {}
  public func sceneDidEnterBackground(_: UIScene) {}
  public func sceneWillEnterForeground(_: UIScene) {}
  public func sceneDidDisconnect(_: UIScene) {}
}

/// The delegate of a scene with windows.
public protocol UIWindowSceneDelegate: UISceneDelegate {}

/// What a window shows. Only a `UIHostingController` can be one here.
@MainActor @preconcurrency open class _ViewController {
  private weak var window: HostedWindow?
  fileprivate var content: AnyView { didSet { window?.content = content } }

  fileprivate init(_ view: some View) { content = AnyView(view) }

  func show(in window: HostedWindow) { (self.window, window.content) = (window, content) }
}

/// Shows a SwiftUI view in a `UIWindow`.
open class UIHostingController<Content: View>: _ViewController {
  /// The view.
  public var rootView: Content { didSet { content = AnyView(rootView) } }

  /// Creates a controller.
  public init(rootView: Content) {
    self.rootView = rootView
    super.init(rootView)
  }
}

/// A window, as UIKit names it.
@MainActor @preconcurrency open class UIWindow {
  fileprivate static var key: UIWindow = UIWindow()

  private let hosted: HostedWindow = HostedWindow()

  /// What it shows.
  public var rootViewController: _ViewController? { didSet { update() } }
  /// The tint of what it shows.
  public var tintColor: UIColor! { didSet { update() } }
  /// The appearance of what it shows.
  public var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified { didSet { update() } }

  /// Creates a window. It has the size of any other.
  public init(frame: CGRect = .zero) {}
  /// Creates a window.
  public init(windowScene: UIWindowScene) {}

  /// Its size, in points.
  public var bounds: CGRect { UIScreen.main.bounds }
  /// The same as `bounds`.
  public var frame: CGRect { bounds }
  /// The screen.
  public var screen: UIScreen { .main }
  /// Whether it is the front window.
  public var isKeyWindow: Bool { self === Self.key }

  /// How much of its edges is covered.
  public var safeAreaInsets: UIEdgeInsets {
    let area: EdgeInsets = frontTraits.safeArea
    return UIEdgeInsets(top: area.top, left: area.leading, bottom: area.bottom, right: area.trailing)
  }

  /// Shows the window.
  public func makeKeyAndVisible() {
    Self.key = self
    hosted.show()
  }

  /// Takes the keyboard from whatever has it.
  @discardableResult public func endEditing(_ force: Bool) -> Bool {
    Application.current?.frontWindow?.graph.input.clearFocus()
    return true
  }

  private func update() {
    rootViewController?.show(in: hosted)
    hosted.tint = tintColor.map(Color.init(uiColor:))
    hosted.scheme = [.light: .light, .dark: .dark][overrideUserInterfaceStyle]
  }
}
