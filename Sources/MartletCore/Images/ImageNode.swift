final class ImageNode: LayoutNode {
  var image: Image
  private var resolved: ResolvedImage!
  private var paint: AnimatedPaint = AnimatedPaint(.color(RGBA(hex: 0, alpha: 0)))
  private var isRedacted: Bool = false

  init(_ image: Image, _ context: NodeContext) {
    self.image = image
    super.init(context)
    update()
  }

  override func update() {
    track {
      let style: TextEnvironment = environment.derived(TextEnvironment.self)
      paint.set(style.paint, in: self)
      (resolved, isRedacted) = (
        ResolvedImage(image, font: style.font(), in: environment, style), style.paragraph.isRedacted
      )
    }
    if layoutParent != nil || isPlaced { invalidateLayout() }
  }

  override func size(for proposal: ProposedViewSize) -> CGSize {
    image.isResizable ? proposal.replacingUnspecifiedDimensions(by: resolved.size) : resolved.size
  }

  override func explicitGuide(_ key: AlignmentKey, size: CGSize, proposal: ProposedViewSize) -> CGFloat? {
    key.isBaseline ? resolved.baseline : nil
  }

  override var contentBounds: Bounds { Bounds(presentedFrame.size).outset(by: 1) }

  override func draw(in builder: DisplayListBuilder) {
    let rect: CGRect = builder.snappedRect(presentedFrame.size)
    let paint: Paint = paint.value.fitted(to: rect.size)
    guard !isRedacted else {
      return builder.add(
        .path(Path(roundedRect: rect, cornerRadius: image.isResizable ? 0 : 3), .fill(FillStyle()), paint.redacted))
    }
    for content in resolved.contents(in: rect.size, paint: paint) { builder.add(content) }
  }

  override func hitContent(at point: CGPoint) -> LayoutNode? { self }

  override func describe(to elements: inout [SemanticElement], transform: CGAffineTransform) {
    guard let label = image.label else { return }
    var element: SemanticElement = SemanticElement(role: .image, node: self, transform: transform)
    element.text = isRedacted ? nil : label.string(in: environment)
    elements.append(element)
  }
}
