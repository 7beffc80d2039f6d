import Foundation

/// Who may see a value in a message.
public struct OSLogPrivacy: Equatable, Sendable {
  /// What stands for a hidden value.
  public enum Mask: Sendable {
    case hash, none
  }

  fileprivate let isPublic: Bool?

  /// Numbers and Booleans are public, and all else is private.
  public static let auto: Self = Self(isPublic: nil)
  /// Anyone.
  public static let `public`: Self = Self(isPublic: true)
  /// Only someone who watches the terminal.
  public static let `private`: Self = Self(isPublic: false), sensitive: Self = Self(isPublic: false)
  /// Only someone who watches the terminal. Others see `<private>`, whatever the mask.
  public static func `private`(mask: Mask) -> Self { .private }
}

/// How a number is written in a message.
public struct OSLogFloatFormatting: Sendable {
  fileprivate let format: String

  /// With six decimals.
  public static let fixed: Self = fixed(precision: 6)
  /// With so many decimals.
  public static func fixed(precision: Int) -> Self { Self(format: "%.\(precision)f") }
}

/// A message for a `Logger`.
public struct OSLogMessage: ExpressibleByStringInterpolation {
  /// Gathers a message's parts.
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var text: String = ""

    public init(literalCapacity: Int, interpolationCount: Int) {}
    public mutating func appendLiteral(_ literal: String) { text += literal }

    /// Adds a value.
    public mutating func appendInterpolation<Value>(_ value: @autoclosure () -> Value, privacy: OSLogPrivacy = .auto) {
      let isShown: Bool =
        OSLog.isWatched || privacy.isPublic ?? (Value.self is any Numeric.Type || Value.self == Bool.self)
      text += isShown ? String(describing: value()) : "<private>"
    }

    /// Adds a number.
    public mutating func appendInterpolation(
      _ number: Double, format: OSLogFloatFormatting, privacy: OSLogPrivacy = .auto
    ) {
      appendInterpolation(String(format: format.format, number), privacy: privacy == .auto ? .public : privacy)
    }
  }

  let text: String

  public init(stringLiteral value: String) { text = value }
  public init(stringInterpolation: StringInterpolation) { text = stringInterpolation.text }
}
