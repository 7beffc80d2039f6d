import MartletImages

final class ImageNode: LayoutNode {
  var image: Image
  private var resolved: ResolvedImage!
  private var paint: AnimatedPaint = AnimatedPaint(.color(RGBA(hex: 0, alpha: 0)))
  private var isRedacted: Bool = false
  /// The picture that has been drawn, and so must not go missing again.
  private var shown: ImageFile?
  private var decoding: (file: ImageFile, operation: Operation)?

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
    resolved.isResizable ? proposal.replacingUnspecifiedDimensions(by: resolved.size) : resolved.size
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
        .path(Path(roundedRect: rect, cornerRadius: resolved.isResizable ? 0 : 3), .fill(FillStyle()), paint.redacted))
    }
    guard isDecoded(covering: CGSize(width: rect.width * builder.scale, height: rect.height * builder.scale)) else {
      return
    }
    for content in resolved.contents(in: rect.size, paint: paint) { builder.add(content) }
  }

  /// A window does not wait for a photo, which is decoded on another thread and appears when it is ready.
  private func isDecoded(covering pixels: CGSize) -> Bool {
    guard let file = resolved.file, shown !== file, graph.traits.isInteractive, file.isSlow(covering: pixels) else {
      shown = resolved.file
      return true
    }
    guard decoding?.file !== file else { return false }
    decoding?.operation.cancel()
    let operation: Operation = file.prepare(covering: pixels) { [weak self] in
      self?.shown = file
      self?.setNeedsDisplay()
    }
    decoding = (file, operation)
    return false
  }

  override func presenceChanged(from old: Presence) { if presence != .shown { decoding.take()?.operation.cancel() } }

  override func hitContent(at point: CGPoint) -> LayoutNode? { self }

  override func describe(to elements: inout [SemanticElement], transform: CGAffineTransform) {
    guard let label = image.label else { return }
    var element: SemanticElement = SemanticElement(role: .image, node: self, transform: transform)
    element.text = isRedacted ? nil : label.string(in: environment)
    elements.append(element)
  }
}
