/// A shape that is filled or stroked with a style.
public struct _ShapeView<Content: Shape, Style: ShapeStyle>: View, UnaryView {
  public typealias Body = Never
  let shape: Content
  let style: Style
  let coverage: Coverage

  func makeNode(_ context: NodeContext) -> ShapeNode<Content> {
    ShapeNode(shape, style: AnyShapeStyle(style), coverage: coverage, context)
  }

  func update(node: ShapeNode<Content>) { node.set(shape, style: AnyShapeStyle(style), coverage: coverage) }

  /// Draws a line on the shape's outline, over what is drawn so far.
  public func stroke<S: ShapeStyle>(_ content: S, lineWidth: CGFloat = 1) -> some View {
    overlay { shape.stroke(content, lineWidth: lineWidth) }
  }

  /// Draws a line on the shape's outline, over what is drawn so far.
  public func stroke<S: ShapeStyle>(_ content: S, style: StrokeStyle) -> some View {
    overlay { shape.stroke(content, style: style) }
  }

  /// Draws a line just inside the shape's outline, over what is drawn so far.
  public func strokeBorder<S: ShapeStyle>(_ content: S, lineWidth: CGFloat = 1) -> some View
  where Content: InsettableShape {
    overlay { shape.strokeBorder(content, lineWidth: lineWidth) }
  }
}

/// A shape whose animatable data animates, and whose last path is kept.
@MainActor struct AnimatedShape<Outline: Shape> {
  private(set) var shape: Outline
  private var data: Animated<Outline.AnimatableData>
  private var last: (rect: CGRect, path: Path)?

  init(_ shape: Outline) { (self.shape, data) = (shape, Animated(shape.animatableData)) }

  /// Returns whether the shape changed.
  @discardableResult mutating func set(_ new: Outline, in node: LayoutNode) -> Bool {
    guard !isSameValue(shape, new) else { return false }
    (shape, last) = (new, nil)
    data.set(new.animatableData, in: node)
    node.setNeedsDisplay()
    return true
  }

  mutating func path(in rect: CGRect, of node: LayoutNode) -> Path {
    shape.mirror(path(in: rect), width: rect.width, of: node)
  }

  private mutating func path(in rect: CGRect) -> Path {
    if data.isAnimating {
      var presented: Outline = shape
      presented.animatableData = data.value
      return presented.path(in: rect)
    }
    if let last, last.rect == rect { return last.path }
    let path: Path = shape.path(in: rect)
    last = (rect, path)
    return path
  }
}

final class ShapeNode<Outline: Shape>: LayoutNode {
  private var outline: AnimatedShape<Outline>
  private var style: AnyShapeStyle
  private var coverage: Coverage
  private var paint: AnimatedPaint = AnimatedPaint(.color(RGBA(hex: 0, alpha: 0)))

  init(_ shape: Outline, style: AnyShapeStyle, coverage: Coverage, _ context: NodeContext) {
    (outline, self.style, self.coverage) = (AnimatedShape(shape), style, coverage)
    super.init(context)
    update()
  }

  func set(_ shape: Outline, style: AnyShapeStyle, coverage: Coverage) {
    if outline.set(shape, in: self) { invalidateLayout() }
    if coverage != self.coverage { setNeedsDisplay() }
    (self.style, self.coverage) = (style, coverage)
    update()
  }

  override func update() { paint.set(track { style.paint(in: environment) }, in: self) }

  override func size(for proposal: ProposedViewSize) -> CGSize { outline.shape.sizeThatFits(proposal) }

  private var path: Path { outline.path(in: CGRect(origin: CGPoint(), size: presentedFrame.size), of: self) }

  override var contentBounds: Bounds { coverage.bounds(of: path).outset(by: 1) }

  override func draw(in builder: DisplayListBuilder) {
    let (rect, paint): (CGRect, Paint) = (builder.snappedRect(presentedFrame.size), paint.value)
    if !paint.isClear { builder.add(.path(outline.path(in: rect, of: self), coverage, paint.fitted(to: rect.size))) }
  }

  override func hitContent(at point: CGPoint) -> LayoutNode? {
    guard !paint.value.isClear else { return nil }
    guard case .stroke(let stroke) = coverage else { return path.contains(point) ? self : nil }
    // A point is on the line if the outline passes between the corners of a square around it.
    let (path, reach): (Path, CGFloat) = (path, stroke.lineWidth / 2)
    let corners: [Bool] = [(-1, -1), (1, -1), (-1, 1), (1, 1)].map {
      path.contains(CGPoint(x: point.x + $0 * reach, y: point.y + $1 * reach))
    }
    return corners.contains(true) && corners.contains(false) ? self : nil
  }
}
