// swift-format-ignore-file: AlwaysUseLowerCamelCase

import MartletApp
import MartletControls
import MartletSupport

/// The running app, as AppKit names it.
@MainActor @preconcurrency public var NSApp: NSApplication! { .shared }

/// The running app, as AppKit names it.
@MainActor @preconcurrency public final class NSApplication {
  /// The app.
  public static let shared: NSApplication = NSApplication()

  /// Posted as the app comes into use, or goes out of it.
  nonisolated public static let didBecomeActiveNotification: Notification.Name = AppEvent.becameActive.name,
    willResignActiveNotification: Notification.Name = AppEvent.resignedActive.name,
    didResignActiveNotification: Notification.Name = AppEvent.resignedActive.name,
    willTerminateNotification: Notification.Name = AppEvent.terminating.name

  /// Its delegate.
  public private(set) var delegate: (any NSApplicationDelegate)?
  /// Whether it is in use.
  public var isActive: Bool { Application.current?.frontWindow?.isKey ?? false }

  /// Closes every window, which ends the app.
  public func terminate(_ sender: Any?) { Application.current?.afterUpdate { $0.quit() } }

  /// Asks the desktop to bring the app's window to the front.
  public func activate(ignoringOtherApps: Bool = false) {
    if let window = Application.current?.frontWindow {
      Application.current?.show(window, title: nil, size: nil, else: EmptyView())
    }
  }

  fileprivate func start(_ type: NSObject.Type) {
    guard self.delegate == nil, let delegate = instance(of: type) as? any NSApplicationDelegate else { return }
    self.delegate = delegate
    let launch: Notification = Notification(
      name: Notification.Name("NSApplicationDidFinishLaunchingNotification"), object: self)
    delegate.applicationWillFinishLaunching(launch)
    delegate.applicationDidFinishLaunching(launch)
    observe(.becameActive) { delegate.applicationDidBecomeActive($0) }
    observe(.resignedActive) { delegate.applicationDidResignActive($0) }
    observe(.terminating) { delegate.applicationWillTerminate($0) }
  }
}

/// Hears of an app's start, its end, and its coming into use. Mark the class `@main`, or name it in an `NSApplicationDelegateAdaptor`.
@MainActor @preconcurrency public protocol NSApplicationDelegate: NSObjectProtocol {
  /// The app is about to start.
  func applicationWillFinishLaunching(_ notification: Notification)
  /// The app has started.
  func applicationDidFinishLaunching(_ notification: Notification)
  /// The app has come into use.
  func applicationDidBecomeActive(_ notification: Notification)
  /// The app has gone out of use.
  func applicationDidResignActive(_ notification: Notification)
  /// The app is about to end.
  func applicationWillTerminate(_ notification: Notification)
}

extension NSApplicationDelegate {
  public func applicationWillFinishLaunching(_: Notification) {}
  public func applicationDidFinishLaunching(_: Notification) {}
  public func applicationDidBecomeActive(_: Notification) {}
  public func applicationDidResignActive(_: Notification) {}
  public func applicationWillTerminate(_: Notification) {}
}

extension NSApplicationDelegate where Self: NSObject {
  /// Runs the app in the window that this delegate makes.
  public static func main() { HostedWindow.launch(ofModule: self) { NSApp.start(self) } }
}

/// Gives an app a delegate, which starts before its first window opens.
@MainActor @preconcurrency @propertyWrapper
public struct NSApplicationDelegateAdaptor<DelegateType: NSObject & NSApplicationDelegate>: DynamicProperty {
  /// Creates the adaptor.
  public init(_ delegateType: DelegateType.Type = DelegateType.self) {
    Launcher.beforeLaunch.append { NSApp.start(delegateType) }
  }

  /// The delegate.
  public var wrappedValue: DelegateType {
    NSApp.start(DelegateType.self)
    guard let delegate = NSApp.delegate as? DelegateType else { Diagnostics.fail("an app can have only one delegate") }
    return delegate
  }
}

/// Shows a SwiftUI view in an `NSWindow`.
public final class NSHostingView<Content: View>: UIHostingController<Content> {}
/// Shows a SwiftUI view in an `NSWindow`.
public typealias NSHostingController = UIHostingController

/// A window, as AppKit names it. The desktop draws its frame and places it.
@MainActor @preconcurrency open class NSWindow {
  /// The parts of a window's frame, which the desktop decides here.
  public struct StyleMask: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// One part.
    public static let titled: Self = Self(rawValue: 1), closable: Self = Self(rawValue: 2),
      miniaturizable: Self = Self(rawValue: 4),
      resizable: Self = Self(rawValue: 8), fullSizeContentView: Self = Self(rawValue: 1 << 15)
  }

  /// How a window is drawn.
  public enum BackingStoreType: Sendable {
    case buffered
  }

  private let hosted: HostedWindow = HostedWindow()

  /// What it shows.
  public var contentView: _ViewController? { didSet { contentView?.show(in: hosted) } }
  /// The same as `contentView`.
  public var contentViewController: _ViewController? {
    get { contentView }
    set { contentView = newValue }
  }
  /// The title that it opens with.
  public var title: String = "" { didSet { hosted.title = title } }
  /// Swift frees a window when nothing holds it, whatever this says.
  public var isReleasedWhenClosed: Bool = true

  /// Creates a window of a size.
  public init(contentRect: CGRect, styleMask: StyleMask, backing: BackingStoreType, defer flag: Bool) {
    hosted.size = contentRect.isEmpty ? nil : contentRect.size
  }

  /// Creates a window around a view.
  public convenience init(contentViewController: _ViewController) {
    self.init(contentRect: .zero, styleMask: [], backing: .buffered, defer: false)
    self.contentViewController = contentViewController
  }

  /// Sets the size that it opens at.
  public func setContentSize(_ size: CGSize) { hosted.size = size }
  /// Shows the window.
  public func makeKeyAndOrderFront(_ sender: Any?) { hosted.show() }
  /// Closes the window.
  public func close() { hosted.close() }
  /// Does nothing, as the desktop places a window.
  public func center() {}
  /// Does nothing, as the desktop places a window.
  @discardableResult public func setFrameAutosaveName(_ name: String) -> Bool { false }
}
