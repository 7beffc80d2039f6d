import MartletText

/// How the lines of a text line up.
public enum TextAlignment: CaseIterable, Hashable, Sendable {
  case leading, center, trailing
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
  @Entry var fontTraits: Font.Traits = Font.Traits()
}

/// All that a text needs from the environment.
final class TextEnvironment: DerivedEnvironment {
  let locale: Locale
  let scale: CGFloat
  let paint: Paint
  /// The share of a line's spare width that goes on its left.
  let alignment: Double
  private(set) var constraints: TextConstraints = TextConstraints()

  private let font: Font
  private let traits: Font.Traits
  private let typeSize: DynamicTypeSize
  private let platform: Platform
  private var plainFont: SizedFont?
  private lazy var hasLatinDigits: Bool = locale.numberingSystem == "latn"

  init(_ environment: EnvironmentValues) {
    (locale, scale, paint) = (environment.locale, environment.displayScale, ForegroundStyle().paint(in: environment))
    (traits, typeSize, platform) = (environment.fontTraits, environment.dynamicTypeSize, environment.platform)
    font = environment.font ?? (platform == .macos ? .system(size: 13) : .body)
    alignment = [.center: 0.5, .trailing: 1][environment.multilineTextAlignment] ?? 0
    (constraints.lineLimit, constraints.lineSpacing) = (max(1, environment.lineLimit ?? .max), environment.lineSpacing)
    constraints.truncation = [.head: .head, .middle: .middle][environment.truncationMode] ?? .tail
  }

  @MainActor func font(for style: Text.Style? = nil) -> SizedFont {
    let isPlain: Bool = style.map { $0.font == nil && $0.traits == Font.Traits() } ?? true
    if isPlain, let plainFont { return plainFont }
    let resolved: SizedFont = .resolve(
      (style?.font ?? font).request(with: style?.traits.over(traits) ?? traits, typeSize: typeSize, platform: platform))
    if isPlain { plainFont = resolved }
    return resolved
  }

  /// Small numbers are by far the most common, and need no formatter.
  func format(_ value: Int) -> String {
    (0..<1000).contains(value) && hasLatinDigits ? String(value) : value.formatted(.number.locale(locale))
  }

  func roundedUp(_ length: Double) -> CGFloat { (length * scale - 0.001).rounded(.up) / scale }
}

extension View {
  private func fontTraits(_ traits: Font.Traits) -> some View {
    transformEnvironment(\.fontTraits) { $0 = traits.over($0) }
  }

  /// Undoes the text styles of the views further out, as a bar does for what is on it.
  package func plainText() -> some View {
    changeEnvironment {
      ($0.font, $0.fontTraits, $0.foreground, $0.imageScale) = (nil, Font.Traits(), nil, .medium)
      ($0.lineLimit, $0.lineSpacing, $0.multilineTextAlignment) = (nil, 0, .leading)
    }
  }

  /// Sets the font of text and symbols.
  public func font(_ font: Font?) -> some View { environment(\.font, font) }
  /// Sets the weight of text and symbols.
  public func fontWeight(_ weight: Font.Weight?) -> some View {
    transformEnvironment(\.fontTraits) { $0.weight = weight }
  }
  /// Sets the design of text.
  public func fontDesign(_ design: Font.Design?) -> some View {
    transformEnvironment(\.fontTraits) { $0.design = design }
  }
  /// Sets whether text and symbols are emphasised by weight.
  public func bold(_ isActive: Bool = true) -> some View { fontTraits(Font.Traits(isBold: isActive)) }
  /// Sets whether text is in italics.
  public func italic(_ isActive: Bool = true) -> some View { fontTraits(Font.Traits(isItalic: isActive)) }
  /// Makes all characters equally wide.
  public func monospaced(_ isActive: Bool = true) -> some View {
    fontTraits(Font.Traits(design: isActive ? .monospaced : nil))
  }
  /// Makes all digits equally wide.
  public func monospacedDigit() -> some View { fontTraits(Font.Traits(hasMonospacedDigits: true)) }
  /// Sets the most lines that a text may have.
  public func lineLimit(_ number: Int?) -> some View { environment(\.lineLimit, number) }
  /// Sets the space between the lines of a text.
  public func lineSpacing(_ lineSpacing: CGFloat) -> some View { environment(\.lineSpacing, lineSpacing) }
  /// Sets how the lines of a text line up.
  public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
    environment(\.multilineTextAlignment, alignment)
  }
  /// Sets where text that does not fit is cut.
  public func truncationMode(_ mode: Text.TruncationMode) -> some View { environment(\.truncationMode, mode) }
}
