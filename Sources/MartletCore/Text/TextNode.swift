import MartletText

/// Resolves a text against its environment, shapes it when its characters or fonts change, and breaks it for each size.
final class TextNode: LayoutNode {
  private var text: Text
  private var style: TextEnvironment!
  private(set) var resolved: ResolvedText!
  private var shaped: ShapedText!
  /// Empty until a paint first changes.
  private var paints: [AnimatedPaint] = []
  /// The size with no limit on width or height, which is the answer to any proposal that it fits.
  private var ideal: CGSize = CGSize()
  private var lastWrapped: (proposal: ProposedViewSize, size: CGSize)?
  private var knownLayout: TextLayout?
  private var links: [LinkNode] = []
  private var selection: SelectionNode?
  /// Set while a content transition plays.
  var swap: ContentSwap?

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
    let (oldStyle, old): (TextEnvironment?, ResolvedText?) = (style, resolved)

    track {
      style = environment.derived(TextEnvironment.self)
      resolved = ResolvedText(text, in: environment, style)
    }
    if resolved.nextChange != nil || old?.nextChange != nil { graph.clock.wake(self, at: resolved.nextChange) }
    if let old { animatePaints(from: old) }
    let isReshaped: Bool = resolved.spans != shaped?.spans || resolved.direction != shaped?.direction
    if isReshaped {
      if let old, isSettled, presence == .shown, style.paragraph.renderer == nil, let animation = transaction.animation,
        viewport.intersects(Bounds(frame.size).outset(by: 1))
      {
        startSwap(
          from: painter(of: old, scale: style.scale),
          isSameString: resolved.spans.map(\.string) == shaped.spans.map(\.string), with: animation)
      } else {
        swap = nil
      }
      shaped = ShapedText(resolved.spans, direction: resolved.direction)
    }
    let hasParts: Bool = updateParts(isReshaped: isReshaped)
    if let oldStyle, !isReshaped, !hasParts, oldStyle.constraints == style.constraints, oldStyle.scale == style.scale,
      oldStyle.alignment == style.alignment, oldStyle.paragraph == style.paragraph
    {
      return resolved.hasExtras || old?.hasExtras == true ? setNeedsDisplay() : ()
    }
    (lastWrapped, knownLayout) = (nil, nil)
    ideal = rounded(shaped.measure(style.constraints).size)
    if oldStyle != nil { invalidateLayout() }
  }

  private func animatePaints(from old: ResolvedText) {
    guard !paints.isEmpty || !old.styles.elementsEqual(resolved.styles, by: { $0.paint == $1.paint }) else { return }
    if paints.isEmpty { paints = old.styles.map { AnimatedPaint($0.paint) } }
    for (index, own) in resolved.styles.enumerated() {
      if index < paints.count {
        paints[index].set(own.paint, in: self)
      } else {
        paints.append(AnimatedPaint(own.paint))
      }
    }
  }

  /// A clock that nobody can see is left to stop, and is set when it is next shown.
  override func presenceChanged(from old: Presence) {
    if presence == .shown, resolved.nextChange != nil, old == .hidden || isStopped { setNeedsUpdate() }
  }

  private var isStopped: Bool { resolved.nextChange.map { $0 <= graph.clock.now() + Clock.tolerance } ?? false }

  override func lifeChanged() { if life == .destroyed, resolved.nextChange != nil { graph.clock.wake(self, at: nil) } }

  // MARK: Links and selection

  /// Returns whether there are any.
  private func updateParts(isReshaped: Bool) -> Bool {
    let isRedacted: Bool = style.paragraph.isRedacted
    var wanted: [(url: URL, spans: Range<Int>)] = []
    for (index, own) in resolved.styles.enumerated() where resolved.hasExtras && !isRedacted {
      guard let url = own.extras?.link else { continue }
      let start: Int =
        wanted.last.map { $0.url == url && $0.spans.upperBound == index } == true
        ? wanted.removeLast().spans.lowerBound : index
      wanted.append((url, start..<index + 1))
    }
    while links.count > wanted.count { discard(links.removeLast()) }
    while links.count < wanted.count { links.append(attach(LinkNode(childContext))) }
    for (link, (url, spans)) in zip(links, wanted) { link.target = (url, spans) }

    if style.paragraph.isSelectable && !isRedacted {
      selection = selection ?? attach(SelectionNode(childContext))
      if isReshaped { selection?.clear() }
    } else if let old = selection.take() {
      discard(old)
    }
    return !links.isEmpty || selection != nil
  }

  private func attach<Part: LayoutNode>(_ part: Part) -> Part {
    adopt(part)
    return own(part)
  }

  private func discard(_ part: LayoutNode) {
    release(part)
    part.destroy()
    setNeedsDisplay()
  }

  override func forEachOwned(_ body: (Node) -> Void) { forEachChild(body) }

  override func forEachChild(_ body: (LayoutNode) -> Void) {
    if let selection { body(selection) }
    for link in links { body(link) }
  }

  // MARK: Layout

  private func rounded(_ size: CGSize) -> CGSize {
    CGSize(width: style.roundedUp(size.width), height: style.roundedUp(size.height))
  }

  private func constraints(for proposal: ProposedViewSize) -> TextConstraints {
    var constraints: TextConstraints = style.constraints
    (constraints.width, constraints.height) = (proposal.width ?? .infinity, proposal.height ?? .infinity)
    return constraints
  }

  private func metrics(for proposal: ProposedViewSize) -> TextMetrics {
    let constraints: TextConstraints = constraints(for: proposal)
    return shaped.fitted(to: constraints).measure(constraints)
  }

  override func size(for proposal: ProposedViewSize) -> CGSize {
    style.paragraph.renderer?.base.sizeThatFits(proposal: proposal, text: TextProxy(node: self))
      ?? ownSize(for: proposal)
  }

  func ownSize(for proposal: ProposedViewSize) -> CGSize {
    if proposal.width ?? .infinity >= ideal.width, proposal.height ?? .infinity >= ideal.height { return ideal }
    if let lastWrapped, lastWrapped.proposal == proposal { return lastWrapped.size }
    let size: CGSize = rounded(metrics(for: proposal).size)
    let capped: CGSize = CGSize(width: max(0, min(size.width, proposal.width ?? .infinity)), height: size.height)
    lastWrapped = (proposal, capped)
    return capped
  }

  override func explicitGuide(_ key: AlignmentKey, size: CGSize, proposal: ProposedViewSize) -> CGFloat? {
    guard key.isBaseline else { return nil }
    let metrics: TextMetrics = metrics(for: proposal)
    return ((key.kind == .firstBaseline ? metrics.firstBaseline : metrics.lastBaseline) * style.scale).rounded()
      / style.scale
  }

  override var spacing: ViewSpacing {
    let font: SizedFont = shaped.spans[0].font
    let lineHeight: Double = lineHeight
    let (base, betweenTexts): (Double, Float) = (
      style.roundedUp(lineHeight / 10), Float(max(0, style.roundedUp(font.leading)))
    )
    var spacing: ViewSpacing = ViewSpacing()
    spacing.top = ViewSpacing.Side(textToPlain: Float(base + font.descent), textToText: betweenTexts)
    spacing.bottom = ViewSpacing.Side(textToPlain: Float(base + lineHeight - font.capHeight), textToText: betweenTexts)
    return spacing
  }

  var layout: TextLayout {
    if let knownLayout { return knownLayout }
    let constraints: TextConstraints = constraints(for: proposal)
    let made: TextLayout = TextLayout(
      shaped.fitted(to: constraints), constraints: constraints, width: frame.width, alignment: style.alignment)
    knownLayout = made
    return made
  }

  override func layoutChildren() {
    knownLayout = nil
    selection?.place(Placement(frame: CGRect(origin: .zero, size: frame.size), proposal: proposal))
    for link in links { link.follow(layout) }
  }

  // MARK: Drawing and input

  /// Accents and swashes may reach a little outside the frame.
  override var contentBounds: Bounds {
    let padded: CGRect = CGRect(origin: .zero, size: frame.size).inset(
      by: style.paragraph.renderer?.base.displayPadding.negated ?? EdgeInsets())
    return Bounds(padded).union(swap?.extent ?? .empty).outset(
      by: min(ideal.height, 60) / 2 + (style.paragraph.renderer == nil ? 0 : ideal.height))
  }

  func painter(of text: ResolvedText? = nil, scale: CGFloat) -> TextPainter {
    TextPainter(
      layout: layout, text: text ?? resolved, size: frame.size, scale: scale, isRedacted: style.paragraph.isRedacted,
      paints: paints.isEmpty ? nil : paints.map(\.value))
  }

  var lineHeight: CGFloat { shaped.spans[0].font.ascent + shaped.spans[0].font.descent }

  override func draw(in builder: DisplayListBuilder) {
    guard frame.size.width > 0 || swap != nil else { return }
    let painter: TextPainter = painter(scale: builder.scale)
    if let renderer = style.paragraph.renderer, !painter.isRedacted {
      var context: GraphicsContext = GraphicsContext(.init(bounds: contentBounds), environment: environment)
      let recording: GraphicsContext.Recording = context.recording
      renderer.base.draw(layout: Text.Layout(painter), in: &context)
      builder.add(recording.items)
    } else if swap == nil || !drawSwap(painter, in: builder), frame.size.width > 0 {
      for index in painter.layout.lines(in: builder.visible.offset(by: builder.offset.negated)) {
        painter.draw(painter.layout[index]) { builder.add($0, at: $1) }
      }
    }
    super.draw(in: builder)
  }

  override func hitContent(at point: CGPoint) -> LayoutNode? {
    super.hitContent(at: point) ?? (Bounds(frame.size).contains(point) ? self : nil)
  }

  override func describe(to elements: inout [SemanticElement], transform: CGAffineTransform) {
    var element: SemanticElement = SemanticElement(role: .text, node: self, transform: transform)
    guard !style.paragraph.isRedacted else { return elements.append(element) }
    let flat: FlatText = FlatText(text, in: environment, style)
    (element.text, element.isTruncated) = (flat.string(in: environment), metrics(for: proposal).isTruncated)
    for run in flat.runs {
      guard let spoken = run.style?.spoken else { continue }
      if spoken.isHeading { element.role = .heading }
      if !spoken.hints.isEmpty { element.speech.append(spoken.hints.merging(["text": run.string]) { $1 }) }
    }
    if element.text == "", let image = flat.runs.lazy.compactMap(\.image).first {
      (element.role, element.text) = (.image, image.label?.string(in: environment) ?? "")
    }
    super.describe(to: &element.children, transform: transform)
    if element.text != "" { elements.append(element) }
  }
}
