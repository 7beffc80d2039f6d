import MartletControls

/// Does nothing, as there are no haptics.
@MainActor @preconcurrency public class UIFeedbackGenerator {
  /// Creates a generator.
  public init() {}
  /// Does nothing.
  public func prepare() {}
}

/// Does nothing, as there are no haptics.
public final class UIImpactFeedbackGenerator: UIFeedbackGenerator {
  /// A kind of impact.
  public enum FeedbackStyle: Int, Sendable {
    case light, medium, heavy, soft, rigid
  }

  /// Creates a generator.
  public convenience init(style: FeedbackStyle) { self.init() }
  /// Does nothing.
  public func impactOccurred(intensity: CGFloat = 1) {}
}

/// Does nothing, as there are no haptics.
public final class UINotificationFeedbackGenerator: UIFeedbackGenerator {
  /// A kind of outcome.
  public enum FeedbackType: Int, Sendable {
    case success, warning, error
  }

  /// Does nothing.
  public func notificationOccurred(_ notificationType: FeedbackType) {}
}

/// Does nothing, as there are no haptics.
public final class UISelectionFeedbackGenerator: UIFeedbackGenerator {
  /// Does nothing.
  public func selectionChanged() {}
}
