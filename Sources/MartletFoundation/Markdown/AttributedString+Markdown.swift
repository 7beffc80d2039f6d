import Foundation

extension AttributedString {
  /// How Markdown is parsed.
  public struct MarkdownParsingOptions: Sendable {
    /// What happens when attributes cannot be read.
    public enum FailurePolicy: Int, Sendable {
      case throwError, returnPartiallyParsedIfPossible
    }

    /// How much of the syntax counts.
    public enum InterpretedSyntax: Int, Sendable {
      /// Blocks as well. They are joined with nothing between, and told apart by `presentationIntent`.
      case full
      /// Block syntax stays literal, and a new line is a space.
      case inlineOnly
      /// Block syntax stays literal, and all white space is kept.
      case inlineOnlyPreservingWhitespace
    }

    /// Whether `^[text](name: value)` sets attributes.
    public var allowsExtendedAttributes: Bool
    /// How much of the syntax counts.
    public var interpretedSyntax: InterpretedSyntax
    /// What happens when attributes cannot be read.
    public var failurePolicy: FailurePolicy
    /// The `languageIdentifier` of the result.
    public var languageCode: String?

    /// Creates the options.
    public init(
      allowsExtendedAttributes: Bool = false, interpretedSyntax: InterpretedSyntax = .full,
      failurePolicy: FailurePolicy = .throwError, languageCode: String? = nil
    ) {
      (self.allowsExtendedAttributes, self.interpretedSyntax) = (allowsExtendedAttributes, interpretedSyntax)
      (self.failurePolicy, self.languageCode) = (failurePolicy, languageCode)
    }
  }

  /// Parses Markdown.
  public init(markdown: String, options: MarkdownParsingOptions = .init(), baseURL: URL? = nil) throws {
    try self.init(
      markdown: markdown, including: AttributeScopes._MarkdownAttributes.self, options: options, baseURL: baseURL)
  }

  /// Parses Markdown in UTF-8.
  public init(markdown: Data, options: MarkdownParsingOptions = .init(), baseURL: URL? = nil) throws {
    guard let text = String(data: markdown, encoding: .utf8) else {
      throw CocoaError(.fileReadInapplicableStringEncoding)
    }
    try self.init(markdown: text, options: options, baseURL: baseURL)
  }

  /// Parses a Markdown file.
  public init(contentsOf url: URL, options: MarkdownParsingOptions = .init(), baseURL: URL? = nil) throws {
    try self.init(markdown: Data(contentsOf: url), options: options, baseURL: baseURL)
  }

  /// Parses Markdown that may set the attributes of a scope.
  public init<S: AttributeScope>(
    markdown: String, including scope: KeyPath<AttributeScopes, S.Type>, options: MarkdownParsingOptions = .init(),
    baseURL: URL? = nil
  ) throws {
    try self.init(markdown: markdown, including: S.self, options: options, baseURL: baseURL)
  }

  /// Parses Markdown that may set the attributes of a scope.
  public init<S: AttributeScope>(
    markdown: String, including scope: S.Type, options: MarkdownParsingOptions = .init(), baseURL: URL? = nil
  ) throws {
    var parser: MarkdownParser = MarkdownParser(options: options, attributes: markdownKeys(in: scope), baseURL: baseURL)
    self.init(parser.parse(markdown))
    if let error = parser.error, options.failurePolicy == .throwError { throw error }
  }

  /// The string with the words of each run that has `inflect` made to agree.
  public func inflected() -> AttributedString {
    let pieces: [Piece] = runs.map { Piece(text: String(characters[$0.range]), attributes: $0.attributes) }
    let language: String? = runs.lazy.compactMap(\.languageIdentifier).first
    return AttributedString(Inflector.inflect(pieces, language: language, otherwise: UserSettings.languages[0]))
  }
}
