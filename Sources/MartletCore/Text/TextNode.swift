import MartletText

/// Resolves a text against its environment, shapes it when its characters or fonts change, and breaks it for each size.
final class TextNode: LayoutNode {
  private var text: Text
  private var style: TextEnvironment!
  private var shaped: ShapedText!
  private var paints: [AnimatedPaint] = []
  /// The size with no limit on width or height, which is the answer to any proposal that it fits.
  private var ideal: CGSize = CGSize()
  private var lastWrapped: (proposal: ProposedViewSize, size: CGSize)?
  private var layout: TextLayout?

  init(_ text: Text, _ context: NodeContext) {
    self.text = text
    super.init(context)
    update()
  }

  func setText(_ new: Text) {
    guard new != text else { return }
    text = new
    update()
  }

  override func update() {
    var spans: [TextSpan] = []
    let old: TextEnvironment? = style
    track {
      style = environment.derived(TextEnvironment.self)
      text.forEachRun(in: style) { string, runStyle in
        let paint: Paint = runStyle?.foreground?.paint(in: environment) ?? style.paint
        if spans.count < paints.count {
          paints[spans.count].set(paint, in: self)
        } else {
          paints.append(AnimatedPaint(paint))
        }
        spans.append(TextSpan(string, font: style.font(for: runStyle)))
      }
    }
    if spans != shaped?.spans {
      shaped = ShapedText(spans)
    } else if let old, old.constraints == style.constraints, old.scale == style.scale, old.alignment == style.alignment
    {
      return
    }
    (lastWrapped, layout) = (nil, nil)
    ideal = rounded(shaped.measure(style.constraints).size)
    if old != nil { invalidateLayout() }
  }

  private func rounded(_ size: CGSize) -> CGSize {
    CGSize(width: style.roundedUp(size.width), height: style.roundedUp(size.height))
  }

  private func constraints(for proposal: ProposedViewSize) -> TextConstraints {
    var constraints: TextConstraints = style.constraints
    (constraints.width, constraints.height) = (proposal.width ?? .infinity, proposal.height ?? .infinity)
    return constraints
  }

  override func size(for proposal: ProposedViewSize) -> CGSize {
    if proposal.width ?? .infinity >= ideal.width, proposal.height ?? .infinity >= ideal.height { return ideal }
    if let lastWrapped, lastWrapped.proposal == proposal { return lastWrapped.size }
    let size: CGSize = rounded(shaped.measure(constraints(for: proposal)).size)
    let capped: CGSize = CGSize(width: max(0, min(size.width, proposal.width ?? .infinity)), height: size.height)
    lastWrapped = (proposal, capped)
    return capped
  }

  override func explicitGuide(_ key: AlignmentKey, size: CGSize, proposal: ProposedViewSize) -> CGFloat? {
    guard key.isBaseline else { return nil }
    let metrics: TextMetrics = shaped.measure(constraints(for: proposal))
    return ((key.kind == .firstBaseline ? metrics.firstBaseline : metrics.lastBaseline) * style.scale).rounded()
      / style.scale
  }

  override var spacing: ViewSpacing {
    let font: SizedFont = shaped.spans[0].font
    let lineHeight: Double = font.ascent + font.descent
    let (base, betweenTexts): (Double, Float) = (
      style.roundedUp(lineHeight / 10), Float(max(0, style.roundedUp(font.leading)))
    )
    var spacing: ViewSpacing = ViewSpacing()
    spacing.top = ViewSpacing.Side(textToPlain: Float(base + font.descent), textToText: betweenTexts)
    spacing.bottom = ViewSpacing.Side(textToPlain: Float(base + lineHeight - font.capHeight), textToText: betweenTexts)
    return spacing
  }

  override func layoutChildren() { layout = nil }

  /// Accents and swashes may reach a little outside the frame.
  override var contentBounds: Bounds { Bounds(frame.size).outset(by: min(ideal.height, 60) / 2) }

  override func draw(in builder: DisplayListBuilder) {
    guard frame.size.width > 0 else { return }
    let lines: TextLayout =
      layout
      ?? TextLayout(
        shaped, constraints: constraints(for: proposal), width: frame.size.width, alignment: style.alignment)
    layout = lines
    lines.forEachRun(in: builder.visible.offset(by: builder.offset.negated)) { run in
      builder.add(.glyphs(run.glyphs, paints[run.span].value.fitted(to: frame.size)))
    }
  }

  override func hitContent(at point: CGPoint) -> LayoutNode? { Bounds(frame.size).contains(point) ? self : nil }

  override func describe(to elements: inout [SemanticElement], transform: CGAffineTransform) {
    var element: SemanticElement = SemanticElement(role: .text, node: self, transform: transform)
    (element.text, element.isTruncated) = (shaped.string, shaped.measure(constraints(for: proposal)).isTruncated)
    if element.text != "" { elements.append(element) }
  }
}
