import MartletText

/// One link in a text. Its frame is its first stretch, so that the middle of the frame is always on the link.
final class LinkNode: LayoutNode, Responder {
  var target: (url: URL, spans: Range<Int>)?
  /// Its stretches, on one line or several.
  private var areas: [Bounds] = []
  private var isPressed: Bool = false { didSet { setNeedsDisplay() } }
  private var showsFocus: Bool = false { didSet { setNeedsDisplay() } }

  var acceptsPress: Bool { true }
  /// It may have been truncated away.
  var acceptsFocus: Bool { !areas.isEmpty }
  var cursor: Cursor? { .pointer }

  func follow(_ layout: TextLayout) {
    guard let spans = target?.spans, let text = layoutParent else { return }
    let found: [Bounds] = layout.lines(ofSpans: spans).flatMap {
      layout[$0].stretches { spans.contains($0.span) ? true : nil }.map(\.bounds)
    }
    let first: CGRect = found.first?.rect ?? .zero
    areas = found.map { $0.offset(by: first.origin.negated) }
    place(Placement(frame: text.mirrored(first), proposal: .unspecified))
    setNeedsDisplay()
  }

  override var contentBounds: Bounds { areas.reduce(.empty) { $0.union($1.outset(by: 5)) } }

  override func hitContent(at point: CGPoint) -> LayoutNode? { areas.contains { $0.contains(point) } ? self : nil }

  override func draw(in builder: DisplayListBuilder) {
    if let target {
      for area in areas { builder.add(.link(target.url.absoluteString, area.rect.size), at: area.rect.origin) }
    }
    guard isPressed || showsFocus else { return }
    let paint: Paint = TintShapeStyle().opacity(isPressed ? 0.16 : 0.7).paint(in: environment).fitted(to: frame.size)
    for area in areas {
      let outline: Path = Path(roundedRect: area.rect.insetBy(dx: -2.5, dy: -1), cornerRadius: 5)
      builder.add(.path(outline, isPressed ? .fill(FillStyle()) : .stroke(StrokeStyle(lineWidth: 2)), paint))
    }
  }

  override func describe(to elements: inout [SemanticElement], transform: CGAffineTransform) {
    guard let (url, spans) = target, let text = layoutParent as? TextNode, !areas.isEmpty else { return }
    var element: SemanticElement = SemanticElement(role: .link, node: self, transform: transform)
    element.text = text.resolved.spans[spans].filter { $0.attachment == nil }.map(\.string).joined()
    element.value = url.absoluteString
    elements.append(element)
  }

  func focusChanged(to focus: Focus) { showsFocus = focus == .keyboard }

  func handlePointer(_ event: PointerEvent) {
    isPressed = event.isInside && (event.phase == .down || event.phase == .moved)
    if event.phase == .up, event.isInside { open() }
  }

  func handleKey(_ key: KeyEvent) -> Bool {
    guard key == KeyEvent("space") || key == KeyEvent("Return") else { return false }
    open()
    return true
  }

  private func open() { if let target { environment.openURL.open(target.url, isFromText: true) } }
}
