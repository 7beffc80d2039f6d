import MartletCore

/// A change of the app's state, which is posted for the delegates and observers of UIKit and AppKit.
package enum AppEvent: String {
  case becameActive, resignedActive, enteredBackground, enteredForeground, terminating

  package var name: Notification.Name { Notification.Name("martlet.app." + rawValue) }

  @MainActor func post() { if Application.isLaunched { NotificationCenter.default.post(name: name, object: nil) } }

  @MainActor static func post(from old: ScenePhase, to new: ScenePhase) {
    if old == .active { resignedActive.post() }
    if old == .background { enteredForeground.post() }
    if new == .active { becameActive.post() }
    if new == .background { enteredBackground.post() }
  }
}

/// Whether a window has the keyboard.
public enum ControlActiveState: CaseIterable, Sendable {
  case key, active, inactive
}

extension EnvironmentValues {
  /// Whether the view's window has the keyboard.
  @Entry public var appearsActive: Bool = true
  /// Whether the view's window has the keyboard.
  public var controlActiveState: ControlActiveState { appearsActive ? .key : .inactive }
  /// False, as a desktop's screen is never always on.
  @Entry public var isLuminanceReduced: Bool = false
  /// False, as a desktop inverts colours without telling its apps.
  public var accessibilityInvertColors: Bool { false }
}
