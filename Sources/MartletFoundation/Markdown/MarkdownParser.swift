import Foundation
import MartletCatalogs
import MartletMarkdown
import MartletSupport

/// Turns Markdown into pieces of text with attributes.
struct MarkdownParser {
  typealias Key = any MarkdownDecodableAttributedStringKey.Type

  private struct Level {
    var attributes: AttributeContainer = AttributeContainer()
    /// The number of the next list item, row or cell in this block.
    var nextChild: Int = 0
  }

  private let options: AttributedString.MarkdownParsingOptions
  private let keys: [Key]
  private let baseURL: URL?
  /// The values of placeholders in addresses and attributes.
  private var fill: (String) -> String = { $0 }
  private var levels: [Level] = [Level()]
  private var blockCount: Int = 0
  private(set) var error: (any Error)?
  /// Each run lists all the blocks around it, so deeper ones are left out.
  private static let depthLimit: Int = 100

  init(options: AttributedString.MarkdownParsingOptions, attributes: [Key], baseURL: URL? = nil) {
    (self.options, self.baseURL) = (options, baseURL)
    keys = attributes + markdownKeys(in: AttributeScopes._MarkdownAttributes.self)
  }

  static func mayHaveMarkup(_ text: String) -> Bool {
    var previous: UInt8 = 0
    return text.utf8.contains { byte in
      defer { previous = byte }
      return "*_~`[<&\\@".utf8.contains(byte) || (previous == UInt8(ascii: ":") && byte == UInt8(ascii: "/"))
        || (previous == UInt8(ascii: "w") && byte == UInt8(ascii: "."))
    }
  }

  /// Parses the literal parts of a message. Its arguments are never parsed, but take the attributes around them.
  static func parse(_ parts: some Sequence<(Template.Part, Piece)>, attributes: [Key]) -> [Piece] {
    var (source, arguments): (String, [Piece]) = ("", [])
    for (part, piece) in parts {
      if case .literal(let text) = part {
        source.unicodeScalars += text.unicodeScalars.lazy.filter { $0 != MarkdownSource.argumentMark }
      } else {
        source += MarkdownSource.placeholder(arguments.count)
        arguments.append(piece)
      }
    }
    func substitute(in piece: Piece) -> [Piece] {
      let segments: [Substring.UnicodeScalarView] = piece.text[...].unicodeScalars.split(
        separator: MarkdownSource.argumentMark, omittingEmptySubsequences: false)
      return segments.enumerated().compactMap { place, segment in
        let index: Int? = place % 2 == 1 ? Int(String(segment)) : nil
        var own: Piece =
          index.flatMap { arguments.indices.contains($0) ? arguments[$0] : nil } ?? Piece(text: String(segment))
        own.attributes = piece.attributes
        return segment.isEmpty ? nil : own
      }
    }

    var parser: MarkdownParser = MarkdownParser(
      options: .init(allowsExtendedAttributes: true, interpretedSyntax: .inlineOnlyPreservingWhitespace),
      attributes: attributes)
    parser.fill = { substitute(in: Piece(text: $0)).map(\.text).joined() }
    let pieces: [Piece] = parser.parse(source).flatMap(substitute)
    if let error = parser.error {
      Diagnostics.report("\(error.localizedDescription) It is in \"\(parser.fill(source))\".")
    }
    return pieces
  }

  mutating func parse(_ markdown: String) -> [Piece] {
    let source: MarkdownSource = MarkdownSource(
      markdown, isInline: options.interpretedSyntax != .full, hasAttributes: options.allowsExtendedAttributes)
    let lineBreak: String = options.interpretedSyntax == .inlineOnly ? " " : "\n"
    if let language = options.languageCode { levels[0].attributes.languageIdentifier = language }
    var pieces: [Piece] = []
    for event in MarkdownEvent.parse(source.text) {
      switch event {
      case .enter(let element): enter(element, source.attributeLists)
      case .exit: levels.removeLast()
      case .text(let text):
        let (shown, attributes): (String, AttributeContainer) = (
          MarkdownSource.restore(text, lineBreak: lineBreak), levels[levels.count - 1].attributes
        )
        if !shown.isEmpty { pieces.append(Piece(text: shown, attributes: attributes == .init() ? nil : attributes)) }
      }
    }
    return pieces
  }

  private mutating func enter(_ element: MarkdownEvent.Element, _ attributeLists: [String]) {
    let number: Int = levels[levels.count - 1].nextChild
    levels[levels.count - 1].nextChild += 1
    var level: Level = Level(attributes: levels[levels.count - 1].attributes)
    func add(_ intent: InlinePresentationIntent) {
      level.attributes.inlinePresentationIntent = intent.union(level.attributes.inlinePresentationIntent ?? [])
    }
    func add(block kind: PresentationIntent.Kind) {
      guard options.interpretedSyntax == .full, levels.count < Self.depthLimit else { return }
      blockCount += 1
      level.attributes.presentationIntent = .init(
        kind, identity: blockCount, parent: level.attributes.presentationIntent)
    }

    switch element {
    case .emphasis: add(.emphasized)
    case .strong: add(.stronglyEmphasized)
    case .strikethrough: add(.strikethrough)
    case .code: add(.code)
    case .html: add(.inlineHTML)
    case .htmlBlock: add(.blockHTML)
    case .softBreak: add(.softBreak)
    case .lineBreak: add(.lineBreak)
    case .link(let address): level.attributes.link = URL(string: fill(address), relativeTo: baseURL)
    case .image(let address):
      if address.hasPrefix(MarkdownSource.attributesMark), let index = Int(address.dropFirst()),
        attributeLists.indices.contains(index)
      {
        decode(attributeLists[index], into: &level.attributes)
      } else {
        level.attributes.imageURL = URL(string: fill(address), relativeTo: baseURL)
      }
    case .paragraph: add(block: .paragraph)
    case .heading(let depth): add(block: .header(level: depth))
    case .quote: add(block: .blockQuote)
    case .codeBlock(let language): add(block: .codeBlock(languageHint: language.isEmpty ? nil : language))
    case .rule: add(block: .thematicBreak)
    case .list(let firstNumber):
      add(block: firstNumber == nil ? .unorderedList : .orderedList)
      level.nextChild = firstNumber ?? 1
    case .item: add(block: .listItem(ordinal: number))
    case .table(let alignments):
      let sides: [UInt8: PresentationIntent.TableColumn.Alignment] = [
        UInt8(ascii: "c"): .center, UInt8(ascii: "r"): .right,
      ]
      add(block: .table(columns: alignments.map { .init(alignment: sides[$0] ?? .left) }))
    case .tableRow: add(block: number == 0 ? .tableHeaderRow : .tableRow(rowIndex: number))
    case .tableCell: add(block: .tableCell(columnIndex: number))
    case .other: break
    }
    levels.append(level)
  }

  private mutating func decode(_ list: String, into attributes: inout AttributeContainer) {
    let decoder: JSONDecoder = JSONDecoder()
    (decoder.allowsJSON5, decoder.assumesTopLevelDictionary) = (true, true)
    do {
      attributes.merge(try decoder.decode(AttributeList.self, from: Data(list.utf8), configuration: keys).attributes)
    } catch {
      self.error = CocoaError(
        .formatting, userInfo: [NSLocalizedDescriptionKey: "The attributes (\(list)) cannot be read."])
    }
  }

  private struct AttributeList: DecodableWithConfiguration {
    var attributes: AttributeContainer = AttributeContainer()

    init(from decoder: any Decoder, configuration keys: [Key]) throws {
      let container: KeyedDecodingContainer<AnyKey> = try decoder.container(keyedBy: AnyKey.self)
      for key in keys where container.contains(AnyKey(key.markdownName)) {
        try set(key, from: container.superDecoder(forKey: AnyKey(key.markdownName)))
      }
    }

    private mutating func set<K: MarkdownDecodableAttributedStringKey>(_ key: K.Type, from decoder: any Decoder) throws
    {
      // `inflect: false` is no rule at all.
      if K.Value.self == InflectionRule.self, (try? Bool(from: decoder)) == false { return }
      // A container takes only `Sendable` values, which a key found at run time cannot be shown to have.
      func store<Value: Hashable & Sendable>(_ value: Value) { attributes[SendableKey<K, Value>.self] = value }
      store(unsafeBitCast(try K.decodeMarkdown(from: decoder) as any Hashable, to: (any Hashable & Sendable).self))
    }
  }

  private enum SendableKey<Base: AttributedStringKey, Value: Hashable & Sendable>: AttributedStringKey {
    static var name: String { Base.name }
    static var runBoundaries: AttributedString.AttributeRunBoundaries? { Base.runBoundaries }
    static var inheritedByAddedText: Bool { Base.inheritedByAddedText }
  }
}
