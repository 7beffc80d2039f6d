/// A look of the pointer.
public struct PointerStyle: Sendable {
  let cursor: Cursor

  /// The arrow.
  public static let `default`: Self = Self(cursor: .default)
  /// For selecting.
  public static let horizontalText: Self = Self(cursor: .text), verticalText: Self = Self(cursor: .verticalText),
    rectSelection: Self = Self(cursor: .crosshair)
  /// A hand.
  public static let link: Self = Self(cursor: .pointer), grabIdle: Self = Self(cursor: .grab),
    grabActive: Self = Self(cursor: .grabbing)
  /// A magnifying glass.
  public static let zoomIn: Self = Self(cursor: .zoomIn), zoomOut: Self = Self(cursor: .zoomOut)
  /// For moving a divider.
  public static let columnResize: Self = Self(cursor: .columnResize), rowResize: Self = Self(cursor: .rowResize)
}

/// Where the pointer is over a view.
@frozen public enum HoverPhase: Equatable, Sendable {
  case active(CGPoint)
  case ended
}

extension View {
  /// Sets the look of the pointer over this view.
  public func pointerStyle(_ style: PointerStyle?) -> some View { interaction { $0.cursor = style?.cursor } }

  /// Runs an action whenever the pointer moves over this view, and when it leaves.
  public func onContinuousHover(
    coordinateSpace: some CoordinateSpaceProtocol = .local, perform action: @escaping (HoverPhase) -> Void
  ) -> some View {
    interaction {
      $0.onHoverMove = (coordinateSpace.coordinateSpace, { action(.active($0)) })
      $0.onHover = { if !$0 { action(.ended) } }
    }
  }
}
