/// A view that the app draws with a `GraphicsContext`. It takes all the space offered.
public struct Canvas<Symbols: View>: View, UnaryView {
  public typealias Body = Never

  /// The views that can be drawn, by their tags.
  public var symbols: Symbols
  /// Draws. It is called again when the size changes, or anything that it read.
  public var renderer: (inout GraphicsContext, CGSize) -> Void
  /// Whether it starts black rather than clear.
  public var isOpaque: Bool

  /// Creates a canvas that can draw other views.
  public init(
    opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void, @ViewBuilder symbols: () -> Symbols
  ) {
    (isOpaque, self.renderer, self.symbols) = (opaque, renderer, symbols())
  }

  func makeNode(_ context: NodeContext) -> CanvasNode {
    let node: CanvasNode = CanvasNode(context)
    update(node: node)
    return node
  }

  func update(node: CanvasNode) {
    node.renderer = { [isOpaque, renderer] context, size in
      if isOpaque { context.fill(Path(CGRect(origin: .zero, size: size)), with: .color(.black)) }
      renderer(&context, size)
    }
    node.setContent(symbols)
    node.update()
  }
}

extension Canvas where Symbols == EmptyView {
  /// Creates a canvas.
  public init(
    opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void
  ) {
    self.init(opaque: opaque, renderer: renderer, symbols: EmptyView.init)
  }
}

/// Its children are the symbols. They are laid out at their ideal size, and are seen only where the app draws them.
final class CanvasNode: ContainerNode {
  fileprivate var renderer: ((inout GraphicsContext, CGSize) -> Void)?
  private var drawn: (size: CGSize, items: [DisplayItem])?
  private var lastCount: Int = 0

  override var isLayoutBoundary: Bool { true }
  override var soleChild: LayoutNode? { nil }
  override func measure(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }
  override func combineTraits() -> LayoutTraits { LayoutTraits() }
  override func combineSpacing() -> ViewSpacing { ViewSpacing() }
  override func forEachChildInReadingOrder(_ body: (LayoutNode) -> Void) {}
  override func hitContent(at point: CGPoint) -> LayoutNode? {
    Bounds(presentedFrame.size).contains(point) ? self : nil
  }

  override func update() {
    drawn = nil
    setNeedsDisplay()
  }

  override func layoutChildren() {
    for child in children {
      child.place(Placement(frame: CGRect(origin: .zero, size: child.size(for: .unspecified)), proposal: .unspecified))
    }
  }

  /// It is asked again whenever a symbol has changed.
  override var contentBounds: Bounds {
    if !children.isEmpty { (drawn, _) = (nil, childrenBounds) }
    return Bounds(presentedFrame.size)
  }

  override func draw(in builder: DisplayListBuilder) {
    let size: CGSize = presentedFrame.size
    if drawn?.size != size, life == .alive {
      let recording: GraphicsContext.Recording = .init(bounds: Bounds(size), symbols: children)
      recording.items.reserveCapacity(lastCount)
      var context: GraphicsContext = GraphicsContext(recording, environment: environment)
      observe(TypePlan.of(CanvasNode.self)) { renderer?(&context, size) }
      lastCount = recording.items.count
      // Blend modes reach only what the canvas itself has drawn.
      drawn = (size, recording.blends ? recording.items.grouped(.opacity(1)) : recording.items)
    }
    builder.withClip(Bounds(size)) { builder.add(drawn?.items ?? []) }
  }

  override func destroy() {
    super.destroy()
    renderer = nil
  }
}
