/// One or more lines of text.
public struct Text: Equatable, Sendable {
  enum Storage: Equatable {
    case verbatim(String)
    case key(LocalizedStringKey)
  }

  /// What the text's own modifiers set. The innermost setting of each aspect wins.
  struct Style: Equatable {
    var font: Font?
    var traits: Font.Traits = Font.Traits()
    var foreground: AnyShapeStyle?

    func over(_ outer: Style?) -> Style {
      guard let outer else { return self }
      return Style(
        font: font ?? outer.font, traits: traits.over(outer.traits), foreground: foreground ?? outer.foreground)
    }

    static func == (a: Style, b: Style) -> Bool {
      guard a.font == b.font, a.traits == b.traits else { return false }
      guard let first = a.foreground, let second = b.foreground else {
        return a.foreground == nil && b.foreground == nil
      }
      return first.isEqual(to: second)
    }
  }

  private indirect enum Boxed: Equatable {
    case style(Style)
  }

  let storage: Storage
  /// Kept out of line, as most texts have none and views are copied often.
  private var boxedStyle: Boxed?

  var style: Style? { if case .style(let style) = boxedStyle { style } else { nil } }

  /// Creates a text from a literal.
  public init(_ key: LocalizedStringKey) { storage = .key(key) }

  /// Creates a text that shows a string as it is.
  public init(verbatim content: String) { storage = .verbatim(content) }

  /// Creates a text that shows a string as it is.
  @_disfavoredOverload public init<S: StringProtocol>(_ content: S) { storage = .verbatim(String(content)) }

  /// Creates a text that shows a value in a format, for the environment's locale.
  public init<F: FormatStyle>(_ input: F.FormatInput, format: F)
  where F.FormatInput: Equatable, F.FormatOutput == String {
    self.init("\(input, format: format)")
  }

  /// Joins two texts into one paragraph, in which each keeps its style.
  public static func + (lhs: Text, rhs: Text) -> Text {
    guard lhs.boxedStyle == nil, case .key(let key) = lhs.storage,
      key.segments.allSatisfy({ if case .text = $0 { true } else { false } })
    else {
      return Text("\(lhs)\(rhs)")
    }
    // A long sum stays one flat list.
    var joined: LocalizedStringKey.StringInterpolation = .init(literalCapacity: 0, interpolationCount: 0)
    joined.segments = key.segments + [.text(rhs)]
    return Text(LocalizedStringKey(stringInterpolation: joined))
  }

  private func styled(_ outer: Style) -> Text {
    var copy: Text = self
    copy.boxedStyle = .style(style?.over(outer) ?? outer)
    return copy
  }

  /// Sets the font.
  public func font(_ font: Font?) -> Text { styled(Style(font: font)) }
  /// Sets the font's weight.
  public func fontWeight(_ weight: Font.Weight?) -> Text { styled(Style(traits: Font.Traits(weight: weight))) }
  /// Sets the font's design.
  public func fontDesign(_ design: Font.Design?) -> Text { styled(Style(traits: Font.Traits(design: design))) }
  /// Emphasises the text by weight.
  public func bold() -> Text { bold(true) }
  /// Sets whether the text is emphasised by weight.
  public func bold(_ isActive: Bool) -> Text { styled(Style(traits: Font.Traits(isBold: isActive))) }
  /// Puts the text in italics.
  public func italic() -> Text { italic(true) }
  /// Sets whether the text is in italics.
  public func italic(_ isActive: Bool) -> Text { styled(Style(traits: Font.Traits(isItalic: isActive))) }
  /// Makes all characters equally wide.
  public func monospaced(_ isActive: Bool = true) -> Text { fontDesign(isActive ? .monospaced : nil) }
  /// Makes all digits equally wide.
  public func monospacedDigit() -> Text { styled(Style(traits: Font.Traits(hasMonospacedDigits: true))) }
  /// Sets what the text is filled with.
  public func foregroundStyle<S: ShapeStyle>(_ style: S) -> Text { styled(Style(foreground: AnyShapeStyle(style))) }
  /// Sets the text's colour.
  public func foregroundColor(_ color: Color?) -> Text { styled(Style(foreground: color.map(AnyShapeStyle.init))) }

  /// Where text that does not fit is cut.
  public enum TruncationMode: Hashable, Sendable {
    case head, tail, middle
  }

  /// Calls `body` with each piece of the text and its style, in order.
  func forEachRun(in environment: TextEnvironment, under outer: Style? = nil, _ body: (String, Style?) -> Void) {
    let style: Style? = style?.over(outer) ?? outer
    switch storage {
    case .verbatim(let string): body(string, style)
    case .key(let key):
      var pending: String = ""
      for segment in key.segments {
        switch segment {
        case .literal(let string), .string(let string):
          if pending.isEmpty { pending = string } else { pending += string }
        case .integer(let value): pending += environment.format(value)
        case .formatted(let value): pending += value.format(environment.locale)
        case .text(let text):
          if !pending.isEmpty { body(pending, style) }
          pending = ""
          text.forEachRun(in: environment, under: style, body)
        }
      }
      if !pending.isEmpty || key.segments.count <= 1 { body(pending, style) }
    }
  }

  /// The text without its styles.
  package func string(in environment: EnvironmentValues) -> String {
    var string: String = ""
    forEachRun(in: environment.derived(TextEnvironment.self)) { run, _ in string += run }
    return string
  }
}

extension Text: View, UnaryView {
  public typealias Body = Never
  func makeNode(_ context: NodeContext) -> TextNode { TextNode(self, context) }
  func update(node: TextNode) { node.setText(self) }
}
