/// An outline that fits itself to a rectangle. As a view, it is filled with the foreground style.
nonisolated public protocol Shape: _Outline, Animatable, View {}

/// What a `Shape` needs. Apart from `View`, a module that is on the main actor by default can meet it without `nonisolated`.
nonisolated public protocol _Outline: Sendable {
  /// The outline in a rectangle.
  func path(in rect: CGRect) -> Path
  /// The shape's size for a proposal.
  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize

  /// When the shape is mirrored. By default, that is where layouts run from the right.
  var layoutDirectionBehavior: LayoutDirectionBehavior { get }
}

extension Shape {
  public var layoutDirectionBehavior: LayoutDirectionBehavior { .mirrors }

  @MainActor func mirror(_ path: Path, width: CGFloat, of node: LayoutNode) -> Path {
    layoutDirectionBehavior.applies(isRightToLeft: node.isRightToLeft) ? path.applying(.mirror(width: width)) : path
  }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

  @MainActor public var body: _ShapeView<Self, ForegroundStyle> {
    _ShapeView(shape: self, style: ForegroundStyle(), coverage: .fill(FillStyle()))
  }

  /// Fills the shape.
  @MainActor @preconcurrency public func fill<S: ShapeStyle>(
    _ content: S = ForegroundStyle(), style: FillStyle = FillStyle()
  )
    -> _ShapeView<Self, S>
  {
    _ShapeView(shape: self, style: content, coverage: .fill(style))
  }

  /// Draws a line centred on the outline.
  @MainActor @preconcurrency public func stroke<S: ShapeStyle>(
    _ content: S, style: StrokeStyle, antialiased: Bool = true
  ) -> _ShapeView<
    Self, S
  > {
    var stroke: StrokeStyle = style
    stroke.isAntialiased = antialiased
    return _ShapeView(shape: self, style: content, coverage: .stroke(stroke))
  }

  /// Draws a line centred on the outline.
  @MainActor @preconcurrency public func stroke<S: ShapeStyle>(
    _ content: S, lineWidth: CGFloat = 1, antialiased: Bool = true
  ) -> _ShapeView<
    Self, S
  > {
    stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }
}

/// A shape that can be made smaller all round.
nonisolated public protocol InsettableShape: Shape {
  /// The type of the smaller shape.
  associatedtype InsetShape: InsettableShape
  /// The shape, moved inward on every side.
  func inset(by amount: CGFloat) -> InsetShape
}

extension InsettableShape {
  /// Draws a line just inside the outline.
  @MainActor @preconcurrency public func strokeBorder<S: ShapeStyle>(
    _ content: S = ForegroundStyle(), style: StrokeStyle, antialiased: Bool = true
  )
    -> _ShapeView<InsetShape, S>
  {
    inset(by: style.lineWidth / 2).stroke(content, style: style, antialiased: antialiased)
  }

  /// Draws a line just inside the outline.
  @MainActor @preconcurrency public func strokeBorder<S: ShapeStyle>(
    _ content: S = ForegroundStyle(), lineWidth: CGFloat = 1, antialiased: Bool = true
  )
    -> _ShapeView<InsetShape, S>
  {
    strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }
}

/// A shape of any type.
public struct AnyShape: Shape, ValueComparable {
  private var base: any Shape

  /// Hides the type of a shape.
  public init<S: Shape>(_ shape: S) { base = shape }

  public var layoutDirectionBehavior: LayoutDirectionBehavior { base.layoutDirectionBehavior }
  public var animatableData: _AnimatableProperties {
    get { base.erasedData }
    set { base.erasedData = newValue }
  }

  public func path(in rect: CGRect) -> Path { base.path(in: rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }

  @MainActor package func isSameValue(as other: AnyShape) -> Bool { isSameErasedValue(base, other.base) }
}

extension Shape {
  fileprivate var erasedData: _AnimatableProperties {
    get { _AnimatableProperties.zero.adding(animatableData) }
    set { newValue.assign(0, to: &animatableData) }
  }
}

extension Path: Shape {
  public func path(in rect: CGRect) -> Path { self }
}
