/// What a view's shape is for.
public struct ContentShapeKinds: OptionSet, Sendable {
  public let rawValue: Int
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// Where the pointer hits it.
  public static let interaction: Self = Self(rawValue: 1)
  /// The outline of a copy that iOS lifts, or of the pointer that an iPad changes. A desktop has neither.
  public static let dragPreview: Self = Self(rawValue: 2), contextMenuPreview: Self = Self(rawValue: 4),
    hoverEffect: Self = Self(rawValue: 8)
}

extension View {
  /// Sets this view's shape for some purposes.
  @ViewBuilder public func contentShape(_ kind: ContentShapeKinds, _ shape: some Shape, eoFill: Bool = false)
    -> some View
  {
    if kind.contains(.interaction) { contentShape(shape, eoFill: eoFill) } else { self }
  }

  /// Runs an action with the place of a click or a tap, in a coordinate space.
  public func onTapGesture(
    count: Int = 1, coordinateSpace: some CoordinateSpaceProtocol, perform action: @escaping (CGPoint) -> Void
  ) -> some View {
    gesture(SpatialTapGesture(count: count, coordinateSpace: coordinateSpace).onEnded { action($0.location) })
  }
}
