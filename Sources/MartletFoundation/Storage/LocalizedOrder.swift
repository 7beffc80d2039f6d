import Foundation
import MartletCLDR

/// Orders texts as the user's language has them, with runs of digits as numbers.
public struct LocalizedTextComparator: SortComparator {
  package static let collator: Collator = Collator(locale: UserSettings.locale.identifier)

  public var order: SortOrder = .forward

  public func compare(_ a: String, _ b: String) -> ComparisonResult {
    let (first, second): (LocalizedText, LocalizedText) = (a.localizedOrder, b.localizedOrder)
    return first == second
      ? .orderedSame : (first < second) == (order == .forward) ? .orderedAscending : .orderedDescending
  }
}

extension SortComparator where Self == LocalizedTextComparator {
  /// The order that file managers use.
  public static var localizedStandard: Self { Self() }
}

package struct LocalizedText: Comparable {
  fileprivate var key: [UInt8] = []

  package static func < (a: Self, b: Self) -> Bool { a.key.lexicographicallyPrecedes(b.key) }
}

extension String {
  package var localizedOrder: LocalizedText {
    var text: LocalizedText = LocalizedText()
    LocalizedTextComparator.collator.appendKey(of: self, to: &text.key)
    return text
  }
}

extension SortDescriptor {
  /// Sorts by a text, as the user's language has it.
  public init(_ keyPath: KeyPath<Compared, String>, comparator: LocalizedTextComparator, order: SortOrder = .forward) {
    self.init(sendable(keyPath.appending(path: \.localizedOrder)), order: order)
  }

  /// Sorts by an optional text, as the user's language has it. Nil comes first.
  public init(_ keyPath: KeyPath<Compared, String?>, comparator: LocalizedTextComparator, order: SortOrder = .forward) {
    self.init(sendable(keyPath.appending(path: \.?.localizedOrder)), order: order)
  }
}

/// Appending to a key path loses the mark, which has no form at run time.
private func sendable<Root, Value>(_ path: KeyPath<Root, Value>) -> KeyPath<Root, Value> & Sendable {
  unsafeBitCast(path, to: (KeyPath<Root, Value> & Sendable).self)
}
