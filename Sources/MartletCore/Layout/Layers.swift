/// A wrapper with a second view of its own.
class DecoratedNode: WrapperNode {
  final private(set) var decoration: SoleChild!
  private let isInFront: Bool

  init(
    wrapping child: LayoutNode, decoration: some View, stacking: SoleChild.Stacking, isInFront: Bool,
    _ context: NodeContext
  ) {
    self.isInFront = isInFront
    super.init(wrapping: child, context)
    self.decoration = SoleChild(decoration, in: self, stacking: stacking)
  }

  override func forEachOwned(_ body: (Node) -> Void) {
    super.forEachOwned(body)
    body(decoration.owned)
  }

  override func forEachChild(_ body: (LayoutNode) -> Void) {
    body(isInFront ? child : decoration.node)
    body(isInFront ? decoration.node : child)
  }
}

/// An overlay or a background. It is offered the size of the view that it decorates, and has no say in that size.
struct LayerModifier<Layer: View>: WrappingModifier {
  let layer: Layer
  let alignment: Alignment
  let isOverlay: Bool

  func makeNode(wrapping child: LayoutNode, _ context: NodeContext) -> LayerNode {
    let node: LayerNode = LayerNode(wrapping: child, decoration: layer, stacking: .depth, isInFront: isOverlay, context)
    node.alignment = alignment
    return node
  }

  func update(_ node: LayerNode) {
    if node.alignment != alignment { node.invalidateLayout() }
    node.alignment = alignment
    node.decoration.update(layer)
  }
}

class LayerNode: DecoratedNode {
  var alignment: Alignment = .center

  override func layoutChildren() {
    super.layoutChildren()
    decoration.node.place(
      decoration.node.placement(
        for: ProposedViewSize(frame.size), in: frame.size, alignment: alignment, host: (child, proposal)))
  }
}

extension View {
  /// Lays views over this one.
  public func overlay<V: View>(alignment: Alignment = .center, @ViewBuilder content: () -> V) -> some View {
    modifier(LayerModifier(layer: content(), alignment: alignment, isOverlay: true))
  }

  /// Lays a view over this one.
  @_disfavoredOverload public func overlay<Overlay: View>(_ overlay: Overlay, alignment: Alignment = .center)
    -> some View
  {
    self.overlay(alignment: alignment) { overlay }
  }

  /// Covers this view with a style, out to the edges of the window where it touches the safe area.
  public func overlay<S: ShapeStyle>(_ style: S, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
    overlay { Rectangle().fill(style).ignoresSafeArea(edges: edges) }
  }

  /// Lays a filled shape over this view.
  public func overlay<S: ShapeStyle, T: Shape>(_ style: S, in shape: T, fillStyle: FillStyle = FillStyle()) -> some View
  {
    overlay { shape.fill(style, style: fillStyle) }
  }

  /// Puts views behind this one.
  public func background<V: View>(alignment: Alignment = .center, @ViewBuilder content: () -> V) -> some View {
    modifier(LayerModifier(layer: content(), alignment: alignment, isOverlay: false))
  }

  /// Puts a view behind this one.
  @_disfavoredOverload public func background<Background: View>(
    _ background: Background, alignment: Alignment = .center
  ) -> some View {
    self.background(alignment: alignment) { background }
  }

  /// Puts a style behind this view, out to the edges of the window where it touches the safe area.
  public func background<S: ShapeStyle>(_ style: S, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
    background { Rectangle().fill(style).ignoresSafeArea(edges: edges) }
  }

  /// Puts the standard background behind this view.
  public func background(ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
    background(BackgroundStyle(), ignoresSafeAreaEdges: edges)
  }

  /// Puts a filled shape behind this view.
  public func background<S: ShapeStyle, T: Shape>(_ style: S, in shape: T, fillStyle: FillStyle = FillStyle())
    -> some View
  {
    background { shape.fill(style, style: fillStyle) }
  }

  /// Puts a shape filled with the standard background behind this view.
  public func background<S: Shape>(in shape: S, fillStyle: FillStyle = FillStyle()) -> some View {
    background(BackgroundStyle(), in: shape, fillStyle: fillStyle)
  }

  /// Draws a line just inside the view's edges.
  public func border<S: ShapeStyle>(_ content: S, width: CGFloat = 1) -> some View {
    overlay { Rectangle().strokeBorder(content, lineWidth: width) }
  }
}
