/// A shape whose animatable data animates, and whose last path is kept.
@MainActor struct AnimatedShape<Outline: Shape> {
  private(set) var shape: Outline
  private var data: Animated<Outline.AnimatableData>
  private var last: (rect: CGRect, path: Path)?

  init(_ shape: Outline) { (self.shape, data) = (shape, Animated(shape.animatableData)) }

  var isKept: Bool { last != nil }

  /// Returns whether the shape changed.
  @discardableResult mutating func set(_ new: Outline, in node: LayoutNode) -> Bool {
    guard !isSameValue(shape, new) else { return false }
    (shape, last) = (new, nil)
    data.set(new.animatableData, in: node)
    node.setNeedsDisplay()
    return true
  }

  mutating func path(in rect: CGRect, of node: LayoutNode) -> Path {
    ContainerRelativeShape.asker = (node, false)
    // A path that depends on where it is cannot be kept.
    defer { if ContainerRelativeShape.asker.take()?.wasAsked == true { last = nil } }
    return shape.mirror(path(in: rect), width: rect.width, of: node)
  }

  private mutating func path(in rect: CGRect) -> Path {
    if data.isAnimating { return shape.with(data.value).path(in: rect) }
    if let last, last.rect == rect { return last.path }
    let path: Path = shape.path(in: rect)
    last = (rect, path)
    return path
  }
}

final class ShapeNode<Outline: Shape>: LayoutNode {
  private var outline: AnimatedShape<Outline>
  private var style: AnyShapeStyle
  private var target: Coverage
  /// Nil until a stroke first changes.
  private var stroke: Animated<StrokeStyle.AnimatableData>?
  private var paint: AnimatedPaint = AnimatedPaint(.color(RGBA(hex: 0, alpha: 0)))
  private var drawn: (size: CGSize, content: DisplayItem.Content)?

  init(_ shape: Outline, style: AnyShapeStyle, coverage: Coverage, _ context: NodeContext) {
    (outline, self.style, target) = (AnimatedShape(shape), style, coverage)
    super.init(context)
    update()
  }

  func set(_ shape: Outline, style: AnyShapeStyle, coverage: Coverage) {
    if outline.set(shape, in: self) { invalidateLayout() }
    if coverage != target {
      if case .stroke(let old) = target, case .stroke(let new) = coverage {
        stroke = stroke ?? Animated(old.animatableData)
        stroke?.set(new.animatableData, in: self)
      }
      setNeedsDisplay()
    }
    target = coverage
    guard !style.isSameColor(as: self.style) else { return }
    self.style = style
    update()
  }

  private var coverage: Coverage {
    guard let stroke, stroke.isAnimating, case .stroke(let style) = target else { return target }
    return .stroke(style.with(stroke.value))
  }

  override func update() { paint.set(track { style.paint(in: environment) }, in: self) }

  override func size(for proposal: ProposedViewSize) -> CGSize { outline.shape.sizeThatFits(proposal) }

  private var path: Path { outline.path(in: CGRect(origin: CGPoint(), size: presentedFrame.size), of: self) }

  /// It is asked again whenever the shape has changed.
  override var contentBounds: Bounds {
    drawn = nil
    return coverage.bounds(of: path).outset(by: 1)
  }

  override func draw(in builder: DisplayListBuilder) {
    let rect: CGRect = builder.snappedRect(presentedFrame.size)
    if drawn?.size != rect.size, case let paint = paint.value {
      guard !paint.isClear else { return }
      drawn = (rect.size, .path(outline.path(in: rect, of: self), coverage, paint.fitted(to: rect.size)))
      if !outline.isKept, let content = drawn.take()?.content { return builder.add(content) }
    }
    if let drawn { builder.add(drawn.content) }
  }

  override func hitContent(at point: CGPoint) -> LayoutNode? {
    guard !paint.value.isClear else { return nil }
    guard case .stroke(let stroke) = coverage else { return path.contains(point) ? self : nil }
    return path.isWithin(stroke.lineWidth / 2, of: point) ? self : nil
  }
}
