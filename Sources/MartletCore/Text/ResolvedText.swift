import MartletText

/// A text with its fonts, paints and images worked out: ready to shape and to draw.
@MainActor struct ResolvedText {
  /// What a span has besides its font and its paint.
  final class Extras {
    struct Line {
      let dashes: [CGFloat]
      let paint: Paint?
    }

    struct Background: Equatable {
      let paint: Paint
      let cornerRadius: CGFloat
    }

    var underline: Line?
    var strikethrough: Line?
    var background: Background?
    var link: URL?
    var image: ResolvedImage?
    var attributes: [Text.Attribute] = []
    /// The spans that its gradient runs across, unless that is the whole text.
    var gradientSpans: Range<Int>?
  }

  private(set) var spans: [TextSpan] = []
  private(set) var styles: [(paint: Paint, extras: Extras?)] = []
  private(set) var direction: TextDirection
  private(set) var hasExtras: Bool = false
  let nextChange: Date?

  init(_ text: Text, in environment: EnvironmentValues, _ shared: TextEnvironment) {
    let flat: FlatText = FlatText(text, in: environment, shared)
    nextChange = flat.nextChange
    // A translation into Arabic runs from the right even if it starts with a Latin name.
    let isTranslated: Bool =
      shared.localizer.isRightToLeft && flat.language.map(shared.localizer.identifier.hasPrefix) == true
    let own: Bool? = flat.runs[0].style?.isRightToLeft
    direction = TextDirection(
      isRightToLeft: own ?? (isTranslated || shared.isRightToLeft), isFixed: own != nil || isTranslated)

    for run in flat.runs {
      guard let style = run.style?.over(shared.style) ?? shared.style ?? (run.image == nil ? nil : Text.Style()) else {
        spans.append(TextSpan(run.string, font: shared.font()))
        styles.append((shared.paint, nil))
        continue
      }
      add(run, style, environment, shared)
    }
    if spans.count > 1 { groupGradients(own: flat.runs.map { $0.style?.foreground != nil }) }
  }

  private mutating func add(
    _ run: TextRun, _ style: Text.Style, _ environment: EnvironmentValues, _ shared: TextEnvironment
  ) {
    let font: SizedFont = shared.font(for: style)
    let image: ResolvedImage? = run.image.map { ResolvedImage($0, font: font, in: environment, shared) }
    var span: TextSpan =
      image.map { TextSpan(pictureOf: $0.size, baseline: $0.baseline ?? $0.size.height, font: font) }
      ?? TextSpan(run.string, font: font)
    func finite(_ value: CGFloat?) -> Double { value.flatMap { abs($0) < 1e5 ? Double($0) : nil } ?? 0 }
    (span.spacing, span.baselineOffset) = (finite(style.tracking ?? style.kerning), finite(style.baselineOffset))
    spans.append(span)

    let (underline, strikethrough): (Text.LineStyle?, Text.LineStyle?) = (
      style.underline ?? nil, style.strikethrough ?? nil
    )
    var extras: Extras?
    if image != nil || underline != nil || strikethrough != nil || style.background != nil || style.link != nil
      || !style.attributes.isEmpty
    {
      func line(_ style: Text.LineStyle) -> Extras.Line {
        Extras.Line(dashes: style.pattern.dashes, paint: style.color?.paint(in: environment))
      }
      let own: Extras = Extras()
      (own.underline, own.strikethrough) = (underline.map(line), strikethrough.map(line))
      own.background = style.background.map {
        Extras.Background(paint: $0.style.paint(in: environment), cornerRadius: $0.cornerRadius)
      }
      (own.link, own.image, own.attributes) = (style.link, image, style.attributes)
      (extras, hasExtras) = (own, true)
    }
    styles.append((style.foreground?.style.paint(in: environment) ?? shared.paint, extras))
  }

  /// Neighbours that have the same gradient of their own share it.
  private mutating func groupGradients(own: [Bool]) {
    var start: Int = 0
    while start < styles.count {
      let end: Int =
        styles.indices[start...].first { styles[$0].paint != styles[start].paint || own[$0] != own[start] }
        ?? styles.count
      for index in start..<end where own[start] && !styles[start].paint.isColor && end - start < styles.count {
        styles[index].extras = styles[index].extras ?? Extras()
        styles[index].extras?.gradientSpans = start..<end
        hasExtras = true
      }
      start = end
    }
  }
}
