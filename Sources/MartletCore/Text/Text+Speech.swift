/// The rank of a heading.
public enum AccessibilityHeadingLevel: UInt, Hashable, Sendable {
  case unspecified, h1, h2, h3, h4, h5, h6
}

extension Text {
  /// What assistive technology is told about a run.
  struct Spoken: Equatable {
    /// How it is to be read out, by the names that the JSON tree gives.
    var hints: [String: String] = [:]
    var isHeading: Bool = false
    /// Said in its place. There is at most one.
    var labels: [Text] = []

    func over(_ outer: Spoken?) -> Spoken {
      guard let outer else { return self }
      return Spoken(
        hints: hints.merging(outer.hints) { own, _ in own }, isHeading: isHeading || outer.isHeading,
        labels: outer.labels.isEmpty ? labels : outer.labels)
    }
  }

  private func hint(_ name: String, _ value: some CustomStringConvertible) -> Text {
    styled { $0.spoken = Spoken(hints: [name: value.description]) }
  }

  /// Has punctuation read out.
  public func speechAlwaysIncludesPunctuation(_ value: Bool = true) -> Text { hint("includesPunctuation", value) }
  /// Has the text read out letter by letter.
  public func speechSpellsOutCharacters(_ value: Bool = true) -> Text { hint("spellsOutCharacters", value) }
  /// Raises or lowers the voice, by up to 1.
  public func speechAdjustedPitch(_ value: Double) -> Text { hint("adjustedPitch", value) }
  /// Has the text wait for what is being said.
  public func speechAnnouncementsQueued(_ value: Bool = true) -> Text { hint("announcementsQueued", value) }

  /// Makes the text a heading.
  public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> Text {
    styled {
      $0.spoken = Spoken(hints: level == .unspecified ? [:] : ["headingLevel": "\(level.rawValue)"], isHeading: true)
    }
  }

  /// Says something else in the text's place.
  public func accessibilityLabel(_ label: Text) -> Text { styled { $0.spoken = Spoken(labels: [label]) } }
  /// Says something else in the text's place.
  public func accessibilityLabel(_ labelKey: LocalizedStringKey) -> Text { accessibilityLabel(Text(labelKey)) }
  /// Says something else in the text's place.
  @_disfavoredOverload public func accessibilityLabel<S: StringProtocol>(_ label: S) -> Text {
    accessibilityLabel(Text(label))
  }
}

extension AttributeScopes {
  /// The attributes that tell assistive technology how to read a run.
  public struct AccessibilityAttributes: AttributeScope {
    /// Makes the text a heading.
    public let accessibilityHeadingLevel: HeadingLevelAttribute
    /// Descriptions of the run's own style, such as "misspelled".
    public let accessibilityTextCustom: TextCustomAttribute
    /// The kind of document that the run is in.
    public let accessibilityTextualContext: TextualContextAttribute
    /// Raises or lowers the voice, by up to 1.
    public let accessibilitySpeechAdjustedPitch: AdjustedPitchAttribute
    /// Has the run wait for what is being said.
    public let accessibilitySpeechAnnouncementsQueued: QueueAnnouncementAttribute
    /// How urgent an announcement is.
    public let accessibilitySpeechAnnouncementPriority: AnnouncementPriorityAttribute
    /// Has punctuation read out.
    public let accessibilitySpeechIncludesPunctuation: IncludesPunctuationAttribute
    /// The pronunciation, in the International Phonetic Alphabet.
    public let accessibilitySpeechPhoneticNotation: IPANotationAttribute
    /// Has the run read out letter by letter.
    public let accessibilitySpeechSpellsOutCharacters: SpellOutAttribute

    /// The key of `accessibilityHeadingLevel`.
    public enum HeadingLevelAttribute: _SpeechAttribute {
      /// The rank of a heading.
      public enum HeadingLevel: Int, Codable, Hashable, Sendable {
        case unspecified, h1, h2, h3, h4, h5, h6
      }

      public typealias Value = HeadingLevel
      public static let markdownName: String = "accessibilityHeadingLevel"
    }

    /// The key of `accessibilityTextCustom`.
    public enum TextCustomAttribute: _SpeechAttribute {
      public typealias Value = [String]
      public static let markdownName: String = "accessibilityTextCustom"
    }

    /// The key of `accessibilityTextualContext`.
    public enum TextualContextAttribute: _SpeechAttribute {
      /// A kind of document.
      public enum TextualContext: String, Codable, Hashable, Sendable {
        case plain, console, fileSystem, messaging, narrative, sourceCode, spreadsheet, wordProcessing
      }

      public typealias Value = TextualContext
      public static let markdownName: String = "accessibilityTextualContext"
    }

    /// The key of `accessibilitySpeechAdjustedPitch`.
    public enum AdjustedPitchAttribute: _SpeechAttribute {
      public typealias Value = Double
      public static let markdownName: String = "accessibilitySpeechAdjustedPitch"
    }

    /// The key of `accessibilitySpeechAnnouncementsQueued`.
    public enum QueueAnnouncementAttribute: _SpeechAttribute {
      public typealias Value = Bool
      public static let markdownName: String = "accessibilitySpeechAnnouncementsQueued"
    }

    /// The key of `accessibilitySpeechAnnouncementPriority`.
    public enum AnnouncementPriorityAttribute: _SpeechAttribute {
      /// How urgent an announcement is.
      public enum AnnouncementPriority: String, Codable, Hashable, Sendable {
        case low, `default`, high
      }

      public typealias Value = AnnouncementPriority
      public static let markdownName: String = "accessibilitySpeechAnnouncementPriority"
    }

    /// The key of `accessibilitySpeechIncludesPunctuation`.
    public enum IncludesPunctuationAttribute: _SpeechAttribute {
      public typealias Value = Bool
      public static let markdownName: String = "accessibilitySpeechIncludesPunctuation"
    }

    /// The key of `accessibilitySpeechPhoneticNotation`.
    public enum IPANotationAttribute: _SpeechAttribute {
      public typealias Value = String
      public static let markdownName: String = "accessibilitySpeechPhoneticNotation"
    }

    /// The key of `accessibilitySpeechSpellsOutCharacters`.
    public enum SpellOutAttribute: _SpeechAttribute {
      public typealias Value = Bool
      public static let markdownName: String = "accessibilitySpeechSpellsOutCharacters"
    }
  }

  /// The attributes that tell assistive technology how to read a run.
  public var accessibility: AccessibilityAttributes.Type { AccessibilityAttributes.self }
}

/// What the keys of the accessibility scope have in common.
public protocol _SpeechAttribute: CodableAttributedStringKey, MarkdownDecodableAttributedStringKey
where Value: Codable & Sendable {}

extension _SpeechAttribute {
  public static var name: String { markdownName }

  fileprivate static func hint(in attributes: AttributeContainer) -> (name: String, value: String)? {
    let name: Substring = markdownName.trimmingPrefix("accessibility").trimmingPrefix("Speech")
    return attributes[Self.self].map {
      (
        name.prefix(1).lowercased() + name.dropFirst(),
        ($0 as? [String])?.joined(separator: ", ") ?? "\(($0 as? any RawRepresentable)?.rawValue ?? $0)"
      )
    }
  }
}

extension AttributeDynamicLookup {
  public subscript<T: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.AccessibilityAttributes, T>)
    -> T
  {
    self[T.self]
  }
}

extension Text.Spoken {
  static let keys: [any MarkdownDecodableAttributedStringKey.Type] = markdownKeys(
    in: AttributeScopes.AccessibilityAttributes.self)
  private static let hintKeys: [any _SpeechAttribute.Type] = keys.compactMap { $0 as? any _SpeechAttribute.Type }

  init?(_ attributes: AttributeContainer) {
    let found: [(name: String, value: String)] = Self.hintKeys.compactMap { $0.hint(in: attributes) }
    guard !found.isEmpty else { return nil }
    self.init(hints: Dictionary(found) { first, _ in first }, isHeading: attributes.accessibilityHeadingLevel != nil)
  }
}
