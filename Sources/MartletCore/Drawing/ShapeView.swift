/// A view that draws a shape, over which the same shape can be drawn again.
@MainActor @preconcurrency public protocol ShapeView<Content>: View {
  /// The type of the shape.
  associatedtype Content: Shape

  /// The shape.
  var shape: Content { get }
}

/// A shape that is filled or stroked with a style.
public struct _ShapeView<Content: Shape, Style: ShapeStyle>: ShapeView, UnaryView {
  public typealias Body = Never

  public let shape: Content
  let style: Style
  let coverage: Coverage

  func makeNode(_ context: NodeContext) -> ShapeNode<Content> {
    ShapeNode(shape, style: AnyShapeStyle(style), coverage: coverage, context)
  }
  func update(node: ShapeNode<Content>) { node.set(shape, style: AnyShapeStyle(style), coverage: coverage) }
}

/// A shape that is drawn as some view.
public struct _LayeredShapeView<Content: Shape, Body: View>: ShapeView {
  public let shape: Content
  public let body: Body
}

extension ShapeView {
  /// Fills the shape, over what is drawn so far.
  public func fill<S: ShapeStyle>(_ content: S = ForegroundStyle(), style: FillStyle = FillStyle()) -> some ShapeView<
    Content
  > {
    _LayeredShapeView(shape: shape, body: overlay { shape.fill(content, style: style) })
  }

  /// Draws a line on the shape's outline, over what is drawn so far.
  public func stroke<S: ShapeStyle>(_ content: S, style: StrokeStyle, antialiased: Bool = true) -> some ShapeView<
    Content
  > {
    _LayeredShapeView(shape: shape, body: overlay { shape.stroke(content, style: style, antialiased: antialiased) })
  }

  /// Draws a line on the shape's outline, over what is drawn so far.
  public func stroke<S: ShapeStyle>(_ content: S, lineWidth: CGFloat = 1, antialiased: Bool = true) -> some ShapeView<
    Content
  > {
    stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }
}

extension ShapeView where Content: InsettableShape {
  /// Draws a line just inside the shape's outline, over what is drawn so far.
  public func strokeBorder<S: ShapeStyle>(
    _ content: S = ForegroundStyle(), style: StrokeStyle, antialiased: Bool = true
  ) -> some ShapeView<
    Content
  > {
    _LayeredShapeView(
      shape: shape, body: overlay { shape.strokeBorder(content, style: style, antialiased: antialiased) })
  }

  /// Draws a line just inside the shape's outline, over what is drawn so far.
  public func strokeBorder<S: ShapeStyle>(
    _ content: S = ForegroundStyle(), lineWidth: CGFloat = 1, antialiased: Bool = true
  ) -> some ShapeView<
    Content
  > {
    strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }
}
