/// Why content is hidden.
public struct RedactionReasons: OptionSet, Sendable {
  public let rawValue: Int
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// It is yet to be loaded. All text and images become grey shapes.
  public static let placeholder: RedactionReasons = RedactionReasons(rawValue: 1)
  /// It is private. Text and images that are `privacySensitive` become grey shapes.
  public static let privacy: RedactionReasons = RedactionReasons(rawValue: 2)
  /// It is out of date. Views that read `redactionReasons` can show that.
  public static let invalidated: RedactionReasons = RedactionReasons(rawValue: 4)
}

extension EnvironmentValues {
  /// Why content is hidden.
  public var redactionReasons: RedactionReasons {
    get { paragraph.redaction }
    set { paragraph.redaction = newValue }
  }
}

extension View {
  /// Adds a reason to hide text and images. They keep their size.
  public func redacted(reason: RedactionReasons) -> some View {
    transformEnvironment(\.redactionReasons) { $0.formUnion(reason) }
  }
  /// Takes away all reasons to hide text and images.
  public func unredacted() -> some View { environment(\.redactionReasons, []) }
  /// Marks the view as one to hide for privacy.
  public func privacySensitive(_ sensitive: Bool = true) -> some View { environment(\.paragraph.isPrivate, sensitive) }
}

extension Paint {
  /// What stands in for redacted content of this colour.
  var redacted: Paint { opacity(0.16) }
}
