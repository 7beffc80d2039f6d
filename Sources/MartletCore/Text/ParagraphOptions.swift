/// How the lines of a text line up.
public enum TextAlignment: CaseIterable, Hashable, Sendable {
  case leading, center, trailing
}

extension Text {
  /// Where text that does not fit is cut.
  public enum TruncationMode: Hashable, Sendable {
    case head, tail, middle
  }

  /// A case that all letters are put in.
  public enum Case: Hashable, Sendable {
    case uppercase, lowercase
  }
}

/// The settings that few texts have. They are one value, so that the rest pay for one look-up.
struct ParagraphOptions: Equatable {
  var reservedLines: Int = 0
  var minimumScale: CGFloat = 1
  var allowsTightening: Bool = false
  var textCase: Text.Case?
  var isSelectable: Bool = false
  var redaction: RedactionReasons = []
  var isPrivate: Bool = false
  var renderer: AnyTextRenderer?

  var isRedacted: Bool { redaction.contains(.placeholder) || (isPrivate && redaction.contains(.privacy)) }
}

extension EnvironmentValues {
  /// The font of text that sets none, or nil for the body font.
  @Entry public var font: Font? = nil
  /// The most lines that a text may have.
  @Entry public var lineLimit: Int? = nil
  /// The space between the lines of a text.
  @Entry public var lineSpacing: CGFloat = 0
  /// How the lines of a text line up.
  @Entry public var multilineTextAlignment: TextAlignment = .leading
  /// Where text that does not fit is cut.
  @Entry public var truncationMode: Text.TruncationMode = .tail
  @Entry var paragraph: ParagraphOptions = ParagraphOptions()
  @Entry var ownTextStyle: Text.Style? = nil

  var textStyle: Text.Style {
    get { ownTextStyle ?? Text.Style() }
    set { ownTextStyle = newValue }
  }

  /// How much smaller text may be made, to fit.
  public var minimumScaleFactor: CGFloat {
    get { paragraph.minimumScale }
    set { paragraph.minimumScale = newValue }
  }

  /// Whether letters may be moved closer, to fit.
  public var allowsTightening: Bool {
    get { paragraph.allowsTightening }
    set { paragraph.allowsTightening = newValue }
  }

  /// The case that text is put in, if any.
  public var textCase: Text.Case? {
    get { paragraph.textCase }
    set { paragraph.textCase = newValue }
  }
}

extension View {
  /// Undoes the text styles of the views further out, as a bar does for what is on it.
  package func plainText() -> some View {
    changeEnvironment {
      ($0.font, $0.ownTextStyle, $0.foreground, $0.imageScale) = (nil, nil, nil, .medium)
      ($0.lineLimit, $0.lineSpacing, $0.multilineTextAlignment, $0.paragraph) = (nil, 0, .leading, ParagraphOptions())
    }
  }

  private func lines(atLeast least: Int, atMost most: Int?) -> some View {
    changeEnvironment {
      $0.lineLimit = most
      if $0.paragraph.reservedLines != least { $0.paragraph.reservedLines = least }
    }
  }

  /// Sets the most lines that a text may have.
  public func lineLimit(_ number: Int?) -> some View { lines(atLeast: 0, atMost: number) }
  /// Sets the most lines that a text may have.
  public func lineLimit(_ limit: PartialRangeThrough<Int>) -> some View { lines(atLeast: 0, atMost: limit.upperBound) }
  /// Sets the fewest lines that a text has room for.
  public func lineLimit(_ limit: PartialRangeFrom<Int>) -> some View { lines(atLeast: limit.lowerBound, atMost: nil) }
  /// Sets the fewest lines that a text has room for, and the most that it may have.
  public func lineLimit(_ limit: ClosedRange<Int>) -> some View {
    lines(atLeast: limit.lowerBound, atMost: limit.upperBound)
  }
  /// Sets the most lines that a text may have, and whether it always has room for them.
  public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View {
    lines(atLeast: reservesSpace ? limit : 0, atMost: limit)
  }
  /// Sets the space between the lines of a text.
  public func lineSpacing(_ lineSpacing: CGFloat) -> some View { environment(\.lineSpacing, lineSpacing) }
  /// Sets where text that does not fit is cut.
  public func truncationMode(_ mode: Text.TruncationMode) -> some View { environment(\.truncationMode, mode) }
  /// Lets text that would be cut become smaller first, down to a fraction of its size.
  public func minimumScaleFactor(_ factor: CGFloat) -> some View { environment(\.minimumScaleFactor, factor) }
  /// Lets text that would be cut move its letters closer first.
  public func allowsTightening(_ flag: Bool) -> some View { environment(\.allowsTightening, flag) }
  /// Puts text in upper or lower case, by the rules of the locale.
  public func textCase(_ textCase: Text.Case?) -> some View { environment(\.textCase, textCase) }

  /// Sets how the lines of a text line up.
  public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
    environment(\.multilineTextAlignment, alignment)
  }
}
