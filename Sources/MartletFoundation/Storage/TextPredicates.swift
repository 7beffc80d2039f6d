// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

extension PredicateExpressions {
  /// Whether one text has another in it, whatever their case and accents.
  public struct StringLocalizedStandardContains<Root: PredicateExpression, Other: PredicateExpression>:
    PredicateExpression
  where Root.Output: StringProtocol, Other.Output: StringProtocol {
    /// The text to look in.
    public let root: Root
    /// The text to look for.
    public let other: Other

    public func evaluate(_ bindings: PredicateBindings) throws -> Bool {
      try String(root.evaluate(bindings)).looselyContains(String(other.evaluate(bindings)))
    }
  }

  /// The order of two texts.
  public struct StringComparison<Root: PredicateExpression, Other: PredicateExpression>: PredicateExpression
  where Root.Output: StringProtocol, Other.Output: StringProtocol {
    /// The first text.
    public let root: Root
    /// The second.
    public let other: Other
    let isLocalized: Bool

    public func evaluate(_ bindings: PredicateBindings) throws -> ComparisonResult {
      let (first, second): (String, String) = try (String(root.evaluate(bindings)), String(other.evaluate(bindings)))
      return isLocalized ? first.compare(second, locale: .current) : first.caseInsensitiveCompare(second)
    }
  }

  public static func build_localizedStandardContains<Root, Other>(_ root: Root, _ other: Other)
    -> StringLocalizedStandardContains<Root, Other>
  {
    StringLocalizedStandardContains(root: root, other: other)
  }

  public static func build_caseInsensitiveCompare<Root, Other>(_ root: Root, _ other: Other) -> StringComparison<
    Root, Other
  > {
    StringComparison(root: root, other: other, isLocalized: false)
  }

  public static func build_localizedCompare<Root, Other>(_ root: Root, _ other: Other) -> StringComparison<Root, Other>
  {
    StringComparison(root: root, other: other, isLocalized: true)
  }
}

extension PredicateExpressions.StringLocalizedStandardContains: Codable where Root: Codable, Other: Codable {}
extension PredicateExpressions.StringLocalizedStandardContains: Sendable where Root: Sendable, Other: Sendable {}
extension PredicateExpressions.StringLocalizedStandardContains: StandardPredicateExpression
where Root: StandardPredicateExpression, Other: StandardPredicateExpression {}

extension PredicateExpressions.StringComparison: Codable where Root: Codable, Other: Codable {}
extension PredicateExpressions.StringComparison: Sendable where Root: Sendable, Other: Sendable {}
extension PredicateExpressions.StringComparison: StandardPredicateExpression
where Root: StandardPredicateExpression, Other: StandardPredicateExpression {}

extension String {
  /// `localizedStandardContains`, with a shortcut for plain ASCII that is many times as fast.
  package func looselyContains(_ other: String) -> Bool {
    func isPlain(_ text: String) -> Bool { text.utf8.allSatisfy { $0 >= 32 && $0 < 127 } }
    guard isPlain(self), isPlain(other) else { return localizedStandardContains(other) }
    return !other.isEmpty && strstr(lowercased(), other.lowercased()) != nil
  }
}
