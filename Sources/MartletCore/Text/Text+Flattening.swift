import MartletCatalogs

/// A stretch of a text in one style.
struct TextRun {
  var string: String
  var style: Text.Style?
  var image: Image?
}

/// A text, translated and formatted for an environment, as a list of runs.
struct FlatText {
  private(set) var runs: [TextRun] = []
  /// When a date in it will next read differently.
  private(set) var nextChange: Date?
  /// The language of the outermost translation.
  private(set) var language: String?

  private enum Pending {
    case text(Text, outer: Text.Style?)
    case run(TextRun)
  }

  /// What is yet to be flattened, last first.
  private var stack: [Pending] = []

  init(_ text: Text, in environment: EnvironmentValues, _ shared: TextEnvironment) {
    add(text, under: nil, environment, shared)
    while let next = stack.popLast() {
      switch next {
      case .run(let run): runs.append(run)
      case .text(let text, let outer): add(text, under: outer, environment, shared)
      }
    }
    if runs.isEmpty { runs = [TextRun(string: "", style: text.style)] }
    guard let textCase = shared.paragraph.textCase else { return }
    for index in runs.indices {
      let (string, locale): (String, Locale) = (runs[index].string, shared.localizer.locale)
      runs[index].string = textCase == .uppercase ? string.uppercased(with: locale) : string.lowercased(with: locale)
    }
  }

  private mutating func add(
    _ text: Text, under outer: Text.Style?, _ environment: EnvironmentValues, _ shared: TextEnvironment
  ) {
    let style: Text.Style? = text.style?.over(outer) ?? outer
    switch text.storage {
    case .verbatim(let string): if !string.isEmpty { runs.append(TextRun(string: string, style: style)) }
    case .image(let image): runs.append(TextRun(string: "", style: style, image: image))
    case .joined(let nested): stack += nested.parts.reversed().map { .text($0, outer: style) }
    case .key(let message): add(message, in: nil, shared.localizer, style, environment, shared)
    case .localized(let message, let source, let locale):
      add(message, in: source, locale.map(Localizer.of) ?? shared.localizer, style, environment, shared)
    case .attributed(let string):
      runs += string.runs.map {
        TextRun(string: String(string.characters[$0.range]), style: Text.Style($0.attributes).over(style))
      }
    case .computed(let computed):
      let (inner, change): (Text, Date?) = computed.compute(environment.formatContext) { environment.now }
      nextChange = [nextChange, change].compactMap { $0 }.min()
      stack.append(.text(inner, outer: style))
    }
  }

  private mutating func add(
    _ message: _Message, in source: StringSource?, _ localizer: Localizer, _ outer: Text.Style?,
    _ environment: EnvironmentValues, _ shared: TextEnvironment
  ) {
    let (given, language): ([Piece], String?) = localizer.pieces(
      of: message, in: source, device: shared.platform == .macos ? .mac : .iphone, context: environment.formatContext,
      attributes: Text.Spoken.keys)
    self.language = self.language ?? language
    let pieces: [Piece] = Self.isolatingInsertions(given)
    guard pieces.contains(where: { $0.attributes != nil || $0.styled != nil }) else {
      let string: String = pieces.count == 1 ? pieces[0].text : pieces.reduce(into: "") { $0 += $1.text }
      return string.isEmpty ? () : runs.append(TextRun(string: string, style: outer))
    }
    // Plain neighbours are one run, so that they are kerned and joined as one.
    var merged: [Piece] = []
    for piece in pieces {
      if piece.styled == nil, let last = merged.indices.last, merged[last].styled == nil,
        merged[last].attributes == piece.attributes
      {
        merged[last].text += piece.text
      } else {
        merged.append(piece)
      }
    }
    for piece in merged.reversed() {
      let style: Text.Style? = piece.attributes.map { Text.Style($0).over(outer) } ?? outer
      switch piece.styled {
      case let nested as NestedTexts: stack.append(.text(Text(storage: .joined(nested)), outer: style))
      case let string as AttributedString: stack.append(.text(Text(string), outer: style))
      default: stack.append(.run(TextRun(string: piece.text, style: style)))
      }
    }
  }

  /// A name that reads the other way from the sentence around it must not reorder that sentence.
  private static func isolatingInsertions(_ pieces: [Piece]) -> [Piece] {
    guard pieces.count > 1, pieces.contains(where: { $0.text.utf8.contains { $0 >= 0xD6 } }) else { return pieces }
    func readsRightToLeft(_ piece: Piece) -> Bool? {
      piece.text.unicodeScalars.first(where: \.properties.isAlphabetic).map { (0x590...0x8FF).contains($0.value) }
    }
    guard let own = pieces.lazy.filter({ !$0.isInserted }).compactMap(readsRightToLeft).first else { return pieces }
    return pieces.map { piece in
      var isolated: Piece = piece
      if piece.isInserted, readsRightToLeft(piece) == !own { isolated.text = "\u{2068}\(piece.text)\u{2069}" }
      return isolated
    }
  }

  /// What the text says: its runs, or the labels that stand for them.
  func string(in environment: EnvironmentValues) -> String {
    var (string, lastLabel): (String, Text?) = ("", nil)
    for run in runs {
      let label: Text? = run.style?.spoken?.labels.first
      if label == nil || label != lastLabel { string += label?.string(in: environment) ?? run.string }
      lastLabel = label
    }
    return string.withoutIsolates
  }
}

extension String {
  var withoutIsolates: String {
    utf8.contains(0xE2) ? String(unicodeScalars.filter { $0 != "\u{2068}" && $0 != "\u{2069}" }) : self
  }
}

extension Text {
  /// The text without its styles and images.
  package func string(in environment: EnvironmentValues) -> String {
    FlatText(self, in: environment, environment.derived(TextEnvironment.self)).string(in: environment)
  }
}
