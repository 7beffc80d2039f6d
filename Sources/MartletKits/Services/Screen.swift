import MartletApp
import MartletControls
@_exported import MartletPlatform

/// The traits of the front window or, before there is one, those that it will have.
@MainActor var frontTraits: WindowTraits { Application.current?.frontTraits ?? Launcher.traits }

/// The screen, as UIKit names it. An iOS app takes it to be as large as its window, so here it is the front window.
@MainActor @preconcurrency public final class UIScreen {
  /// The screen.
  public static let main: UIScreen = UIScreen()

  /// In points.
  public var bounds: CGRect { CGRect(origin: .zero, size: frontTraits.size) }
  /// In pixels.
  public var nativeBounds: CGRect { bounds.applying(CGAffineTransform(scaleX: scale, y: scale)) }
  /// Pixels per point.
  public var scale: CGFloat { frontTraits.scale }
  /// Pixels per point.
  public var nativeScale: CGFloat { scale }
  /// The appearance.
  public var traitCollection: UITraitCollection { .current }
}

/// The screen, as AppKit names it.
@MainActor @preconcurrency public final class NSScreen {
  /// The screen that the front window is on.
  public static let main: NSScreen? = NSScreen()
  /// That screen alone.
  public static var screens: [NSScreen] { main.map { [$0] } ?? [] }

  /// In points. With no display, it is the size of the window.
  public var frame: CGRect {
    CGRect(origin: .zero, size: Application.current?.frontWindow?.graph.host?.screenSize ?? frontTraits.size)
  }
  /// The same as `frame`.
  public var visibleFrame: CGRect { frame }
  /// Pixels per point.
  public var backingScaleFactor: CGFloat { frontTraits.scale }
}

extension UITraitCollection {
  /// The appearance of the front window.
  @MainActor @preconcurrency public static var current: UITraitCollection {
    UITraitCollection(userInterfaceStyle: frontTraits.colorScheme == .dark ? .dark : .light)
  }
}

/// A kind of device.
public enum UIUserInterfaceIdiom: Int, Sendable {
  case unspecified = -1
  case phone, pad, tv, carPlay
  case mac = 5
  case vision
}

/// How a device is held.
public enum UIDeviceOrientation: Int, Sendable {
  case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

  /// Whether it is upright.
  public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
  /// Whether it is on its side.
  public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}

/// The computer, as a device with the shape of the front window.
@MainActor @preconcurrency public final class UIDevice {
  /// The device.
  public static let current: UIDevice = UIDevice()

  /// A pad if the window is at least 600 points each way, or else a phone.
  public var userInterfaceIdiom: UIUserInterfaceIdiom {
    frontTraits.platform == .macos ? .mac : min(frontTraits.size.width, frontTraits.size.height) >= 600 ? .pad : .phone
  }

  /// Landscape if the window is wider than it is tall.
  public var orientation: UIDeviceOrientation {
    frontTraits.size.width > frontTraits.size.height ? .landscapeLeft : .portrait
  }
  /// The computer's name.
  public var name: String { system(\.nodename) }
  /// The name of the kernel.
  public var systemName: String { system(\.sysname) }
  /// The version of the kernel.
  public var systemVersion: String { system(\.release) }
  /// The kind of processor.
  public var model: String { system(\.machine) }

  /// It stays the same for as long as the app's data does.
  public var identifierForVendor: UUID? {
    let (defaults, key): (UserDefaults, String) = (AppDefaults(suite: "martlet.device"), "identifier")
    if defaults.string(forKey: key) == nil { defaults.set(UUID().uuidString, forKey: key) }
    return defaults.string(forKey: key).flatMap(UUID.init)
  }

  private func system<Field>(_ field: KeyPath<utsname, Field>) -> String {
    var names: utsname = utsname()
    uname(&names)
    return withUnsafeBytes(of: names[keyPath: field]) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
  }
}
