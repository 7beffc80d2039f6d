import Foundation

extension String {
  /// A string literal that is looked up in a string table, with the values interpolated into it.
  public struct LocalizationValue: Equatable, ExpressibleByStringInterpolation, Sendable {
    package let message: _Message

    /// Creates a value whose key is a string.
    public init(_ value: String) { message = _Message(value) }
    public init(stringLiteral value: String) { self.init(value) }
    public init(stringInterpolation: StringInterpolation) { message = stringInterpolation._message }

    /// Collects the parts of a literal.
    public struct StringInterpolation: _MessageInterpolation, Sendable {
      public var _message: _Message = _Message()

      public init(literalCapacity: Int, interpolationCount: Int) {}
    }
  }

  /// Looks a literal up in the user's language. The locale only formats what is interpolated.
  public init(
    localized keyAndValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale = .current,
    comment: StaticString? = nil
  ) {
    self = Localizer.formatting(for: locale).string(
      of: keyAndValue.message, in: StringSource(table: table, bundle: bundle))
  }

  /// Looks a key up in the user's language, and falls back on a default value.
  public init(
    localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
    locale: Locale = .current, comment: StaticString? = nil
  ) {
    let source: StringSource = StringSource(table: table, bundle: bundle, key: key.description)
    self = Localizer.formatting(for: locale).string(of: defaultValue.message, in: source)
  }

  /// Looks a resource up in the language of its locale.
  @_disfavoredOverload public init(localized resource: LocalizedStringResource) {
    self = resource.string(in: resource.locale)
  }
}

extension AttributedString {
  /// Looks a literal up in a locale's language or the user's, parses it as Markdown and inflects it.
  public init(
    localized key: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
    comment: StaticString? = nil
  ) {
    self.init(key.message, StringSource(table: table, bundle: bundle), .of(locale ?? .current))
  }

  /// Looks a key up, falling back on a default value, and parses it as Markdown.
  public init(
    localized key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
    locale: Locale? = nil, comment: StaticString? = nil
  ) {
    let source: StringSource = StringSource(table: table, bundle: bundle, key: key.description)
    self.init(defaultValue.message, source, .of(locale ?? .current))
  }

  /// Looks a literal up, and parses it as Markdown that may set the attributes of a scope.
  public init<S: AttributeScope>(
    localized key: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
    comment: StaticString? = nil, including scope: KeyPath<AttributeScopes, S.Type>
  ) {
    self.init(localized: key, table: table, bundle: bundle, locale: locale, including: S.self)
  }

  /// Looks a literal up, and parses it as Markdown that may set the attributes of a scope.
  public init<S: AttributeScope>(
    localized key: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
    comment: StaticString? = nil, including scope: S.Type
  ) {
    let source: StringSource = StringSource(table: table, bundle: bundle)
    self.init(key.message, source, .of(locale ?? .current), attributes: markdownKeys(in: scope))
  }

  /// Looks a resource up in the language of its locale, parses it as Markdown and inflects it.
  @_disfavoredOverload public init(localized resource: LocalizedStringResource) {
    self.init(resource.defaultValue.message, resource.source, .of(resource.locale))
  }

  private init(
    _ message: _Message, _ source: StringSource, _ localizer: Localizer,
    attributes: [any MarkdownDecodableAttributedStringKey.Type] = []
  ) {
    let context: FormatContext = FormatContext(locale: localizer.locale)
    self.init(
      localizer.pieces(of: message, in: source, device: UserSettings.device, context: context, attributes: attributes)
        .pieces)
  }

  init(_ pieces: [Piece]) {
    self.init()
    for piece in pieces {
      let own: AttributedString = piece.styled as? AttributedString ?? AttributedString(piece.text)
      append(piece.attributes.map { own.mergingAttributes($0, mergePolicy: .keepCurrent) } ?? own)
    }
  }
}
