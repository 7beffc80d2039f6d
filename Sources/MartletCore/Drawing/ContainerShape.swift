/// The shape of the nearest container that has one, inset to be concentric with it. With none, it is a rectangle.
public struct ContainerRelativeShape: InsettableShape, BasicShape {
  /// The node whose path is being made, which `path(in:)` has no way to be told, and whether that was asked for.
  @MainActor static var asker: (node: LayoutNode, wasAsked: Bool)?

  /// Creates the shape.
  public init() {}

  func path(in rect: CGRect, inset: CGFloat) -> Path {
    guard isOnMainActor else { return Path(rect) }
    return MainActor.assumeIsolated {
      Self.asker?.wasAsked = true
      guard let node = Self.asker?.node,
        let container = node.ancestry.lazy.compactMap({ $0 as? ContainerShapeModifier.Wrapper }).first
      else { return Path(rect) }
      let (own, size): (CGRect, CGSize) = (
        rect.applying(node.transform(to: container, isPresented: true)), container.presentedFrame.size
      )
      let distance: CGFloat = max(0, min(own.minX, own.minY, size.width - own.maxX, size.height - own.maxY))
      return container.path(rect.insetBy(dx: -distance, dy: -distance), distance)
    }
  }

  public func inset(by amount: CGFloat) -> some InsettableShape { Inset(base: self, amount: amount) }
}

extension Shape where Self == ContainerRelativeShape {
  /// The shape of the nearest container, inset to be concentric with it.
  public static var containerRelative: ContainerRelativeShape { ContainerRelativeShape() }
}

private struct ContainerShapeModifier: WrappingModifier {
  /// The shape in a rectangle, inset by a distance.
  let path: (CGRect, CGFloat) -> Path

  final class Wrapper: WrapperNode, PlainWrapper {
    var path: (CGRect, CGFloat) -> Path = { rect, _ in Path(rect) }
  }

  func update(_ node: Wrapper) {
    node.path = path
    node.setNeedsDisplay()
  }
}

extension View {
  /// Sets the shape that a `ContainerRelativeShape` within this view follows.
  public func containerShape<T: InsettableShape>(_ shape: T) -> some View {
    modifier(ContainerShapeModifier { shape is ContainerRelativeShape ? Path($0) : shape.inset(by: $1).path(in: $0) })
  }

  /// Puts a filled shape behind this view, and makes it the container's shape.
  public func background<S: ShapeStyle, T: InsettableShape>(_ style: S, in shape: T, fillStyle: FillStyle = FillStyle())
    -> some View
  {
    containerShape(shape).background { shape.fill(style, style: fillStyle) }
  }
}
