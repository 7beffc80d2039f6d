private struct ClipModifier<Outline: Shape>: WrappingModifier {
  let shape: Outline
  let style: FillStyle

  final class Wrapper: WrapperNode {
    var outline: AnimatedShape<Outline>!
    var style: FillStyle = FillStyle()

    override var contentBounds: Bounds {
      outline.path(in: CGRect(origin: .zero, size: presentedFrame.size), of: self).hull.outset(by: 1)
    }

    override func draw(in builder: DisplayListBuilder) {
      builder.withEffect(.clip(outline.path(in: builder.snappedRect(presentedFrame.size), of: self), style)) {
        child.render(in: builder)
      }
    }
  }

  func makeNode(wrapping child: LayoutNode, _ context: NodeContext) -> Wrapper {
    let node: Wrapper = Wrapper(wrapping: child, context)
    (node.outline, node.style) = (AnimatedShape(shape), style)
    return node
  }

  func update(_ node: Wrapper) {
    if node.style != style { node.setNeedsDisplay() }
    node.style = style
    node.outline.set(shape, in: node)
  }
}

private struct MaskModifier<Mask: View>: WrappingModifier {
  let layer: LayerModifier<Mask>

  func makeNode(wrapping child: LayoutNode, _ context: NodeContext) -> MaskNode {
    let node: MaskNode = MaskNode(wrapping: child, decoration: layer.layer, stacking: .depth, isInFront: false, context)
    node.alignment = layer.alignment
    return node
  }

  func update(_ node: MaskNode) { layer.update(node) }
}

/// Its decoration is laid out as a background is, but is seen only in what it hides.
final class MaskNode: LayerNode {
  override func forEachChildInReadingOrder(_ body: (LayoutNode) -> Void) { body(child) }
  override func hitContent(at point: CGPoint) -> LayoutNode? { child.hitTest(point) }

  override func draw(in builder: DisplayListBuilder) {
    let mask: [DisplayItem] = builder.record(showing: builder.localVisible) { decoration.node.render(in: builder) }
    builder.withEffect(.mask(mask, isInverse: false)) { child.render(in: builder) }
  }
}

extension View {
  /// Draws only the part of the view that is inside a shape.
  public func clipShape<S: Shape>(_ shape: S, style: FillStyle = FillStyle()) -> some View {
    modifier(ClipModifier(shape: shape, style: style))
  }

  /// Draws only the part of the view that is inside its frame.
  public func clipped(antialiased: Bool = false) -> some View {
    clipShape(Rectangle(), style: FillStyle(antialiased: antialiased))
  }

  /// Rounds the view's corners by clipping it.
  public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
    clipShape(RoundedRectangle(cornerRadius: radius), style: FillStyle(antialiased: antialiased))
  }

  /// Draws the view only as far as other views are opaque.
  public func mask<Mask: View>(alignment: Alignment = .center, @ViewBuilder _ mask: () -> Mask) -> some View {
    modifier(MaskModifier(layer: LayerModifier(layer: mask(), alignment: alignment, isOverlay: false)))
  }

  /// Draws the view only as far as another view is opaque.
  @_disfavoredOverload public func mask<Mask: View>(_ mask: Mask) -> some View { self.mask { mask } }
}
