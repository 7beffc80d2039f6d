extension Text {
  /// What modifiers and attributes set. Nil leaves an aspect as it is further out, so the innermost setting wins.
  struct Style: Equatable {
    struct Fill: Equatable {
      let style: AnyShapeStyle
      var cornerRadius: CGFloat = 0

      static func == (a: Fill, b: Fill) -> Bool { a.cornerRadius == b.cornerRadius && a.style.isEqual(to: b.style) }
    }

    var font: Font?
    var traits: Font.Traits = Font.Traits()
    var foreground: Fill?
    var background: Fill?
    /// A line that is set to nil is switched off.
    var underline: LineStyle??
    var strikethrough: LineStyle??
    var kerning: CGFloat?
    var tracking: CGFloat?
    var baselineOffset: CGFloat?
    var link: URL?
    var isRightToLeft: Bool?
    var attributes: [Attribute] = []
    var spoken: Spoken?

    func over(_ outer: Style?) -> Style {
      guard let outer else { return self }
      return Style(
        font: font ?? outer.font, traits: traits.over(outer.traits), foreground: foreground ?? outer.foreground,
        background: background ?? outer.background, underline: underline ?? outer.underline,
        strikethrough: strikethrough ?? outer.strikethrough, kerning: kerning ?? outer.kerning,
        tracking: tracking ?? outer.tracking, baselineOffset: baselineOffset ?? outer.baselineOffset,
        link: link ?? outer.link, isRightToLeft: isRightToLeft ?? outer.isRightToLeft,
        attributes: attributes + outer.attributes, spoken: spoken?.over(outer.spoken) ?? outer.spoken)
    }
  }

  /// A `TextAttribute` of any type.
  struct Attribute: Equatable, @unchecked Sendable {
    let value: any TextAttribute

    static func == (a: Attribute, b: Attribute) -> Bool { a.value.isEqual(to: b.value) }
  }

  /// The look of an underline or a strikethrough.
  public struct LineStyle: Hashable, Sendable {
    /// How a line is broken up.
    public struct Pattern: Hashable, Sendable {
      /// In multiples of the line's thickness.
      let dashes: [CGFloat]

      /// An unbroken line, dots, or dashes.
      public static let solid: Pattern = Pattern(dashes: []), dot: Pattern = Pattern(dashes: [2, 2]),
        dash: Pattern = Pattern(dashes: [7, 3])
      /// Dashes with one or two dots between.
      public static let dashDot: Pattern = Pattern(dashes: [7, 2, 2, 2]),
        dashDotDot: Pattern = Pattern(dashes: [7, 2, 2, 2, 2, 2])
    }

    let pattern: Pattern
    let color: Color?

    /// Creates a line style. With no colour, the line has the text's.
    public init(pattern: Pattern = .solid, color: Color? = nil) { (self.pattern, self.color) = (pattern, color) }

    /// An unbroken line in the text's colour.
    public static let single: LineStyle = LineStyle()
  }

  /// The size of text, relative to its font.
  public struct Scale: Hashable, Sendable {
    let factor: Double

    /// The font's size, or a smaller one for supporting text.
    public static let `default`: Scale = Scale(factor: 1), secondary: Scale = Scale(factor: 0.8)
  }

  /// Sets the font.
  public func font(_ font: Font?) -> Text { styled { $0.font = font } }
  /// Sets the font's weight.
  public func fontWeight(_ weight: Font.Weight?) -> Text { styled { $0.traits.weight = weight } }
  /// Sets the font's width.
  public func fontWidth(_ width: Font.Width?) -> Text { styled { $0.traits.width = width } }
  /// Sets the font's design.
  public func fontDesign(_ design: Font.Design?) -> Text { styled { $0.traits.design = design } }
  /// Emphasises the text by weight.
  public func bold() -> Text { bold(true) }
  /// Sets whether the text is emphasised by weight.
  public func bold(_ isActive: Bool) -> Text { styled { $0.traits.isBold = isActive } }
  /// Puts the text in italics.
  public func italic() -> Text { italic(true) }
  /// Sets whether the text is in italics.
  public func italic(_ isActive: Bool) -> Text { styled { $0.traits.isItalic = isActive } }
  /// Sets whether all characters are equally wide.
  public func monospaced(_ isActive: Bool = true) -> Text { styled { $0.traits.isMonospaced = isActive } }
  /// Makes all digits equally wide.
  public func monospacedDigit() -> Text { styled { $0.traits.hasMonospacedDigits = true } }
  /// Sets what the text is filled with. A gradient spans this text, however much is joined to it.
  public func foregroundStyle<S: ShapeStyle>(_ style: S) -> Text {
    styled { $0.foreground = .init(style: AnyShapeStyle(style)) }
  }
  /// Sets the text's colour.
  public func foregroundColor(_ color: Color?) -> Text { color.map(foregroundStyle) ?? self }
  /// Adds space after each character.
  public func kerning(_ kerning: CGFloat) -> Text { styled { $0.kerning = kerning } }
  /// Adds space after each character, and takes ligatures apart. It overrides kerning.
  public func tracking(_ tracking: CGFloat) -> Text { styled { $0.tracking = tracking } }
  /// Raises the text above its baseline.
  public func baselineOffset(_ baselineOffset: CGFloat) -> Text { styled { $0.baselineOffset = baselineOffset } }
  /// Sets the size of the text, relative to its font.
  public func textScale(_ scale: Scale, isEnabled: Bool = true) -> Text {
    styled { $0.traits.scale = isEnabled ? scale : nil }
  }

  /// Draws a line under the text.
  public func underline(_ isActive: Bool = true, color: Color? = nil) -> Text {
    underline(isActive, pattern: .solid, color: color)
  }

  /// Draws a patterned line under the text.
  public func underline(_ isActive: Bool = true, pattern: LineStyle.Pattern, color: Color? = nil) -> Text {
    styled { $0.underline = .some(isActive ? LineStyle(pattern: pattern, color: color) : nil) }
  }

  /// Draws a line through the text.
  public func strikethrough(_ isActive: Bool = true, color: Color? = nil) -> Text {
    strikethrough(isActive, pattern: .solid, color: color)
  }

  /// Draws a patterned line through the text.
  public func strikethrough(_ isActive: Bool = true, pattern: LineStyle.Pattern, color: Color? = nil) -> Text {
    styled { $0.strikethrough = .some(isActive ? LineStyle(pattern: pattern, color: color) : nil) }
  }

  /// Marks the text for a `TextRenderer`.
  public func customAttribute<T: TextAttribute>(_ value: T) -> Text {
    styled { $0.attributes = [Attribute(value: value)] }
  }

  package func highlighted(_ style: AnyShapeStyle, cornerRadius: CGFloat) -> Text {
    styled { $0.background = .init(style: style, cornerRadius: cornerRadius) }
  }
}

extension View {
  private func textStyle(_ change: @escaping (inout Text.Style) -> Void) -> some View {
    transformEnvironment(\.textStyle, transform: change)
  }

  /// Sets the font of text and symbols.
  public func font(_ font: Font?) -> some View { environment(\.font, font) }
  /// Sets the weight of text and symbols.
  public func fontWeight(_ weight: Font.Weight?) -> some View { textStyle { $0.traits.weight = weight } }
  /// Sets the width of text.
  public func fontWidth(_ width: Font.Width?) -> some View { textStyle { $0.traits.width = width } }
  /// Sets the design of text.
  public func fontDesign(_ design: Font.Design?) -> some View { textStyle { $0.traits.design = design } }
  /// Sets whether text and symbols are emphasised by weight.
  public func bold(_ isActive: Bool = true) -> some View {
    textStyle { $0.traits = Font.Traits(isBold: isActive).over($0.traits) }
  }
  /// Sets whether text is in italics.
  public func italic(_ isActive: Bool = true) -> some View { textStyle { $0.traits.isItalic = isActive } }
  /// Sets whether all characters are equally wide.
  public func monospaced(_ isActive: Bool = true) -> some View { textStyle { $0.traits.isMonospaced = isActive } }
  /// Makes all digits equally wide.
  public func monospacedDigit() -> some View { textStyle { $0.traits.hasMonospacedDigits = true } }
  /// Adds space after each character of text.
  public func kerning(_ kerning: CGFloat) -> some View { textStyle { $0.kerning = kerning } }
  /// Adds space after each character of text, and takes ligatures apart. It overrides kerning.
  public func tracking(_ tracking: CGFloat) -> some View { textStyle { $0.tracking = tracking } }
  /// Raises text above its baseline.
  public func baselineOffset(_ baselineOffset: CGFloat) -> some View {
    textStyle { $0.baselineOffset = baselineOffset }
  }

  /// Sets the size of text, relative to its font.
  public func textScale(_ scale: Text.Scale, isEnabled: Bool = true) -> some View {
    textStyle { if isEnabled { $0.traits.scale = scale } }
  }

  /// Draws a line under text.
  public func underline(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
    -> some View
  {
    textStyle { $0.underline = .some(isActive ? Text.LineStyle(pattern: pattern, color: color) : nil) }
  }

  /// Draws a line through text.
  public func strikethrough(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
    -> some View
  {
    textStyle { $0.strikethrough = .some(isActive ? Text.LineStyle(pattern: pattern, color: color) : nil) }
  }
}

/// Whether the person asks for heavier text.
public enum LegibilityWeight: Hashable, Sendable {
  case regular, bold
}

extension EnvironmentValues {
  @Entry private var ownLegibilityWeight: LegibilityWeight? = nil

  /// Whether text is made heavier, to be easier to read.
  public var legibilityWeight: LegibilityWeight? {
    get { ownLegibilityWeight }
    set {
      ownLegibilityWeight = newValue
      if newValue == .bold { textStyle.traits.weight = .semibold }
    }
  }
}
