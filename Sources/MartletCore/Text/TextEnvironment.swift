import MartletSupport
import MartletText

/// All that a text needs from the environment.
final class TextEnvironment: DerivedEnvironment {
  let localizer: Localizer
  let platform: Platform
  let scale: CGFloat
  let paint: Paint
  let isRightToLeft: Bool
  /// The share of a line's spare width that goes on its left.
  let alignment: Double
  let paragraph: ParagraphOptions
  /// What the views around a text set, if anything.
  let style: Text.Style?
  private(set) var constraints: TextConstraints = TextConstraints()
  private let font: Font
  private let typeSize: DynamicTypeSize
  private var plainFont: SizedFont?

  init(_ environment: EnvironmentValues) {
    (localizer, scale, paint) = (
      environment.localizer, environment.displayScale, ForegroundStyle().paint(in: environment)
    )
    (style, typeSize, platform) = (environment.ownTextStyle, environment.dynamicTypeSize, environment.platform)
    (paragraph, isRightToLeft) = (
      environment.paragraph, environment.ownLayoutDirection.map { $0 == .rightToLeft } ?? localizer.isRightToLeft
    )
    font = environment.font ?? (platform == .macos ? .system(size: 13) : .body)
    let own: TextAlignment = environment.multilineTextAlignment
    alignment = own == .center ? 0.5 : (own == .trailing) != isRightToLeft ? 1 : 0
    (constraints.lineLimit, constraints.lineSpacing) = (max(1, environment.lineLimit ?? .max), environment.lineSpacing)
    let truncation: Text.TruncationMode = environment.truncationMode
    constraints.truncation = truncation == .head ? .head : truncation == .middle ? .middle : .tail
    constraints.reservedLines = min(paragraph.reservedLines, constraints.lineLimit)
    (constraints.minimumScale, constraints.allowsTightening) = (
      paragraph.minimumScale.clamped(0.01, 1), paragraph.allowsTightening
    )
  }

  /// The font of a run, whose style is already over the environment's.
  @MainActor func font(for run: Text.Style? = nil) -> SizedFont {
    let isPlain: Bool =
      run.map { $0.font == nil && $0.traits == style?.traits ?? Font.Traits() && $0.tracking == style?.tracking }
      ?? true
    if isPlain, let plainFont { return plainFont }
    let own: Text.Style? = run ?? style
    var request: FontRequest = (own?.font ?? font).request(
      with: own?.traits ?? Font.Traits(), typeSize: typeSize, platform: platform)
    (request.hasLigatures, request.face.hanStyle) = (own?.tracking ?? 0 == 0, hanStyle)
    if request.face.name != nil { InstalledFonts.addFonts(in: Bundle._app.bundlePath) }
    let resolved: SizedFont = .resolve(request)
    if isPlain { plainFont = resolved }
    return resolved
  }

  private var hanStyle: FontRequest.HanStyle {
    let name: String = localizer.identifier
    guard name.hasPrefix("zh") || name.hasPrefix("yue") else {
      return name.hasPrefix("ja") ? .japanese : name.hasPrefix("ko") ? .korean : .simplified
    }
    let full: String = localizer.locale.language.maximalIdentifier
    return !full.contains("Hant")
      ? .simplified : full.hasSuffix("HK") || full.hasSuffix("MO") ? .hongKong : .traditional
  }

  func roundedUp(_ length: Double) -> CGFloat { (length * scale - 0.001).rounded(.up) / scale }
}
