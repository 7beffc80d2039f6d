/// One or more lines of text. It is a value, which is translated and styled by the environment that it is shown in.
public struct Text: Equatable, Sendable {
  enum Storage: Equatable {
    case verbatim(String)
    case key(_Message)
    /// A locale is set only by a resource that has one of its own.
    indirect case localized(_Message, StringSource, Locale?)
    indirect case attributed(AttributedString)
    indirect case image(Image)
    case computed(ComputedText)
    case joined(NestedTexts)
  }

  private indirect enum Boxed: Equatable {
    case style(Style)
  }

  let storage: Storage
  /// Kept out of line, as most texts have none and views are copied often.
  private var boxedStyle: Boxed?

  var style: Style? { if case .style(let style) = boxedStyle { style } else { nil } }

  init(storage: Storage) { self.storage = storage }

  /// Creates a text from a literal, which is looked up in a string table and parsed as Markdown.
  public init(_ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil)
  {
    storage =
      tableName == nil && bundle == nil
      ? .key(key.message) : .localized(key.message, StringSource(table: tableName, bundle: bundle), nil)
  }

  /// Creates a text from a resource, which is looked up and parsed as a literal is.
  @_disfavoredOverload public init(_ resource: LocalizedStringResource) {
    storage = .localized(
      resource.defaultValue.message, resource.source, resource.locale == .current ? nil : resource.locale)
  }

  /// Creates a text that shows a string as it is.
  public init(verbatim content: String) { storage = .verbatim(content) }

  /// Creates a text that shows a string as it is.
  @_disfavoredOverload public init<S: StringProtocol>(_ content: S) { storage = .verbatim(String(content)) }

  /// Creates a text that is styled by a string's attributes.
  @_disfavoredOverload public init(_ attributedContent: AttributedString) { storage = .attributed(attributedContent) }

  /// Creates a text that shows an image on its baseline. A symbol or a template takes the text's font and colour.
  public init(_ image: Image) { storage = .image(image) }

  /// Creates a text that shows a value in a format, for the environment's locale, calendar and time zone.
  public init<F: FormatStyle>(_ input: F.FormatInput, format: F)
  where F.FormatInput: Equatable, F.FormatOutput == String {
    self.init(of: input, format) { Text(verbatim: $0.adapt(format).format(input)) }
  }

  /// Creates a text that shows a value in a format that gives an attributed string.
  public init<F: FormatStyle>(_ input: F.FormatInput, format: F)
  where F.FormatInput: Equatable, F.FormatOutput == AttributedString {
    self.init(of: input, format) { Text($0.adapt(format).format(input)) }
  }

  /// Creates a text that shows a value as a formatter writes it.
  public init<Subject: Equatable>(_ subject: Subject, formatter: Formatter) {
    self.init(verbatim: formatter.string(for: subject) ?? "")
  }

  package init(joining parts: [Text]) { storage = .joined(NestedTexts(parts)) }

  /// Joins two texts into one paragraph, in which each keeps its style.
  public static func + (lhs: Text, rhs: Text) -> Text { Text(joining: [lhs, rhs]) }

  /// A copy with settings that apply wherever the text has none of its own.
  func styled(_ change: (inout Style) -> Void) -> Text {
    var (copy, outer): (Text, Style) = (self, Style())
    change(&outer)
    copy.boxedStyle = .style(style?.over(outer) ?? outer)
    return copy
  }
}

extension Text: View, UnaryView {
  public typealias Body = Never

  func makeNode(_ context: NodeContext) -> TextNode { TextNode(self, context) }
  func update(node: TextNode) { node.setText(self) }
}

/// Texts within a text. A sum that is built in a loop nests as deep as it is long, so nothing may recurse through it.
final class NestedTexts: StyledArgument {
  let parts: [Text]
  private let depth: Int
  private static let recursionLimit: Int = 64

  init(_ parts: [Text]) {
    self.parts = parts
    depth = 1 + parts.reduce(0) { max($0, Self.depth(of: $1)) }
  }

  private static func depth(of text: Text) -> Int {
    switch text.storage {
    case .joined(let nested): nested.depth
    case .key(let message), .localized(let message, _, _):
      message.arguments.reduce(0) {
        if case .styled(let nested as NestedTexts) = $1 { max($0, nested.depth) } else { $0 }
      }
    default: 0
    }
  }

  var number: Double? {
    switch parts.count == 1 ? parts[0].storage : nil {
    case .key(let message): message.arguments.count == 1 ? message.arguments[0].number : Double(message.key)
    case .verbatim(let string): Double(string)
    case .computed(let computed): Argument(computed.identity[0]).number
    default: nil
    }
  }

  /// Hands the rest of a deep chain to a fresh stack.
  deinit {
    if depth % Self.recursionLimit == 0 { Self.releaser.async { [parts] in withExtendedLifetime(parts) {} } }
  }

  private static let releaser: DispatchQueue = DispatchQueue(label: "Martlet.NestedTexts")

  /// Deep texts are equal only to themselves.
  static func == (a: NestedTexts, b: NestedTexts) -> Bool {
    a === b || (a.depth < recursionLimit && a.parts == b.parts)
  }
}

/// A text that is worked out from the locale, and perhaps from the time.
final class ComputedText: Equatable, @unchecked Sendable {
  fileprivate let identity: [any Equatable]
  /// Gives the text, and when it next changes.
  let compute: (FormatContext, _ now: () -> Date) -> (text: Text, nextChange: Date?)

  init(_ identity: [any Equatable], compute: @escaping (FormatContext, () -> Date) -> (Text, Date?)) {
    (self.identity, self.compute) = (identity, compute)
  }

  static func == (a: ComputedText, b: ComputedText) -> Bool {
    a.identity.elementsEqual(b.identity) { $0.isEqual(to: $1) }
  }
}

extension Text {
  package init(of input: some Equatable, _ format: some Equatable, compute: @escaping (FormatContext) -> Text) {
    self.init(storage: .computed(ComputedText([input, format]) { context, _ in (compute(context), nil) }))
  }
}
