import Foundation

extension PersonNameComponents {
  /// Creates a name from its parts.
  public init(
    namePrefix: String? = nil, givenName: String? = nil, middleName: String? = nil, familyName: String? = nil,
    nameSuffix: String? = nil, nickname: String? = nil
  ) {
    self.init()
    (self.namePrefix, self.givenName, self.middleName) = (namePrefix, givenName, middleName)
    (self.familyName, self.nameSuffix, self.nickname) = (familyName, nameSuffix, nickname)
  }

  /// Writes a person's name, in the order that its script and the locale call for.
  public struct FormatStyle: Foundation.FormatStyle, Sendable {
    /// How much of the name is written.
    public enum Style: Int, Codable, Hashable, Sendable {
      /// The nickname, or else the given name.
      case short
      /// The given and family names.
      case medium
      /// All but the nickname.
      case long
      /// The initials.
      case abbreviated
    }

    /// How much of the name is written.
    public var style: Style
    /// The language.
    public var locale: Locale

    /// Creates the style.
    public init(style: Style = .medium, locale: Locale = .autoupdatingCurrent) {
      (self.style, self.locale) = (style, locale)
    }

    public func locale(_ locale: Locale) -> Self { Self(style: style, locale: locale) }

    public func format(_ name: PersonNameComponents) -> String {
      let letters: String = (name.familyName ?? "") + (name.givenName ?? "")
      let isEastAsian: Bool =
        !letters.isEmpty
        && letters.unicodeScalars.allSatisfy {
          $0.properties.isIdeographic || (0x3040...0x30FF).contains($0.value) || (0xAC00...0xD7AF).contains($0.value)
        }
      let isFamilyFirst: Bool = isEastAsian || ["hu", "vi"].contains(locale.language.languageCode?.identifier)
      let middle: String? = style == .long ? name.middleName : nil
      let core: [String] =
        (isFamilyFirst ? [name.familyName, middle, name.givenName] : [name.givenName, middle, name.familyName])
        .compactMap { $0?.isEmpty == false ? $0 : nil }
      let joined: String = core.isEmpty ? name.nickname ?? "" : core.joined(separator: isEastAsian ? "" : " ")
      return switch style {
      case .short: name.nickname ?? (isEastAsian ? nil : name.givenName) ?? joined
      case .medium: joined
      case .long:
        [name.namePrefix, joined, name.nameSuffix].compactMap { $0?.isEmpty == false ? $0 : nil }.joined(separator: " ")
      case .abbreviated: isEastAsian ? core.first ?? "" : core.map { $0.prefix(1).uppercased() }.joined()
      }
    }
  }

  /// The given and family names.
  public func formatted() -> String { FormatStyle().format(self) }

  /// The name in a format.
  public func formatted<S: Foundation.FormatStyle>(_ style: S) -> S.FormatOutput where S.FormatInput == Self {
    style.format(self)
  }
}

extension FormatStyle where Self == PersonNameComponents.FormatStyle {
  /// A person's name.
  public static func name(style: Self.Style) -> Self { Self(style: style) }
}
