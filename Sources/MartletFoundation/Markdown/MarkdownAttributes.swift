import Foundation
@_spi(Reflection) import Swift

/// How a run of Markdown is meant to look.
public struct InlinePresentationIntent: OptionSet, Hashable, Codable, Sendable {
  public let rawValue: UInt
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// Italics, bold, a monospaced font, and a line through the text.
  public static let emphasized: Self = Self(rawValue: 1), stronglyEmphasized: Self = Self(rawValue: 2),
    code: Self = Self(rawValue: 4), strikethrough: Self = Self(rawValue: 32)
  /// A new line in the source, which is shown as a space or as a new line.
  public static let softBreak: Self = Self(rawValue: 64), lineBreak: Self = Self(rawValue: 128)
  /// HTML, which is kept as text.
  public static let inlineHTML: Self = Self(rawValue: 256), blockHTML: Self = Self(rawValue: 512)
}

/// The blocks of a Markdown document that a run is in.
public struct PresentationIntent: Hashable, Codable, Sendable {
  /// A kind of block.
  public enum Kind: Hashable, Codable, Sendable {
    case paragraph
    case header(level: Int)
    case orderedList, unorderedList
    case listItem(ordinal: Int)
    case codeBlock(languageHint: String?)
    case blockQuote, thematicBreak
    case table(columns: [TableColumn])
    case tableHeaderRow
    case tableRow(rowIndex: Int)
    case tableCell(columnIndex: Int)
  }

  /// A column of a table.
  public struct TableColumn: Hashable, Codable, Sendable {
    /// Where text goes in a cell.
    public enum Alignment: Int, Hashable, Codable, Sendable {
      case left, center, right
    }

    /// Where text goes in the column's cells.
    public var alignment: Alignment
  }

  /// One block.
  public struct IntentType: Hashable, Codable, Sendable {
    /// What kind of block it is.
    public var kind: Kind
    /// Tells it from the other blocks of its document.
    public var identity: Int
  }

  /// The blocks, innermost first.
  public var components: [IntentType]
  /// How many blocks there are.
  public var count: Int { components.count }

  /// Creates a block inside others.
  public init(_ kind: Kind, identity: Int, parent: PresentationIntent? = nil) {
    components = [IntentType(kind: kind, identity: identity)] + (parent?.components ?? [])
  }
}

extension AttributeScopes.FoundationAttributes {
  /// The key of `inlinePresentationIntent`.
  public enum InlinePresentationIntentAttribute: CodableAttributedStringKey {
    public typealias Value = InlinePresentationIntent
    public static let name: String = "NSInlinePresentationIntent"
  }

  /// The key of `presentationIntent`.
  public enum PresentationIntentAttribute: CodableAttributedStringKey {
    public typealias Value = PresentationIntent
    public static let name: String = "NSPresentationIntent"
  }

  /// The key of `inflect`.
  public enum InflectionRuleAttribute: CodableAttributedStringKey, MarkdownDecodableAttributedStringKey {
    public typealias Value = InflectionRule
    public static let name: String = "NSInflect"
    public static let markdownName: String = "inflect"
  }

  /// The key of `inflectionAlternative`.
  public enum InflectionAlternativeAttribute: MarkdownDecodableAttributedStringKey {
    public typealias Value = AttributedString
    public static let name: String = "NSInflectionAlternative"
    public static let markdownName: String = "inflectionAlternative"

    public static func decodeMarkdown(from decoder: any Decoder) throws -> AttributedString {
      AttributedString(try String(from: decoder))
    }
  }
}

extension AttributeScopes {
  /// The attributes that are in Foundation's scope on Apple's systems, but not on Linux.
  public struct _MarkdownAttributes: AttributeScope {
    /// How a run of Markdown is meant to look.
    public let inlinePresentationIntent: FoundationAttributes.InlinePresentationIntentAttribute
    /// The blocks of a Markdown document that a run is in.
    public let presentationIntent: FoundationAttributes.PresentationIntentAttribute
    /// How a run's words are to agree with each other.
    public let inflect: FoundationAttributes.InflectionRuleAttribute
    /// What to say instead, when the reader's grammatical gender is not known.
    public let inflectionAlternative: FoundationAttributes.InflectionAlternativeAttribute
  }
}

extension AttributeDynamicLookup {
  public subscript<T: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes._MarkdownAttributes, T>) -> T
  {
    self[T.self]
  }
}

/// The keys in a scope, and in the scopes within it, that Markdown can set. A scope is never instantiated, so this leans
/// on the standard library's unofficial `_forEachField`.
package func markdownKeys(in scope: any AttributeScope.Type) -> [any MarkdownDecodableAttributedStringKey.Type] {
  var keys: [any MarkdownDecodableAttributedStringKey.Type] = []
  _forEachField(of: scope) { _, _, type, _ in
    if let key = type as? any MarkdownDecodableAttributedStringKey.Type { keys.append(key) }
    if let inner = type as? any AttributeScope.Type { keys += markdownKeys(in: inner) }
    return true
  }
  return keys
}
