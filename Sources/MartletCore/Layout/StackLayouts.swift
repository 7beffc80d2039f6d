/// What a built-in layout keeps between calls.
@MainActor public final class _LayoutCache {
  typealias Place = (LayoutNode, Placement) -> Void

  let measure: (ProposedViewSize) -> CGSize
  let arrange: (CGSize, ProposedViewSize, Place) -> Void
  let spacing: () -> ViewSpacing

  init(
    _ children: [LayoutNode], measure: @escaping (ProposedViewSize) -> CGSize,
    arrange: @escaping (CGSize, ProposedViewSize, Place) -> Void, spacing: (() -> ViewSpacing)? = nil
  ) {
    (self.measure, self.arrange) = (measure, arrange)
    self.spacing = spacing ?? { children.reduce(.zero) { $0.union($1.spacing) } }
  }

  fileprivate convenience init(_ children: [LayoutNode], _ given: StackSolver) {
    var solver: StackSolver = given
    self.init(
      children, measure: { solver.solve(children, $0).size },
      arrange: { solver.arrange(children, size: $0, proposal: $1, $2) }, spacing: { given.spacing(of: children) })
  }
}

/// A layout that works on nodes, as the container of the same name does.
protocol BuiltInLayout: Layout where Cache == _LayoutCache {
  @MainActor func solver(for children: [LayoutNode]) -> _LayoutCache
}

extension BuiltInLayout {
  public func makeCache(subviews: LayoutSubviews) -> _LayoutCache {
    MainActor.assumeIsolated { solver(for: subviews.map(\.node)) }
  }

  public func spacing(subviews: LayoutSubviews, cache: inout _LayoutCache) -> ViewSpacing {
    MainActor.assumeIsolated { [cache] in cache.spacing() }
  }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: LayoutSubviews, cache: inout _LayoutCache) -> CGSize {
    MainActor.assumeIsolated { [cache] in cache.measure(proposal) }
  }

  public func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: LayoutSubviews, cache: inout _LayoutCache
  ) {
    MainActor.assumeIsolated { [cache] in
      var index: Int = 0
      cache.arrange(bounds.size, proposal) { _, placement in
        subviews[index].place(at: placement.frame.origin.offset(by: bounds.origin), proposal: placement.proposal)
        index += 1
      }
    }
  }
}

/// The layout of an `HStack`.
public struct HStackLayout: Layout, BuiltInLayout {
  /// What the views line up on.
  public var alignment: VerticalAlignment
  /// The gap between views, or nil to let each pair decide.
  public var spacing: CGFloat?

  /// Creates the layout.
  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) {
    (self.alignment, self.spacing) = (alignment, spacing)
  }

  public static var layoutProperties: LayoutProperties { LayoutProperties(stackOrientation: .horizontal) }

  func solver(for children: [LayoutNode]) -> _LayoutCache {
    _LayoutCache(children, StackSolver(.horizontal, alignment: alignment.key, spacing: spacing))
  }
}

/// The layout of a `VStack`.
public struct VStackLayout: Layout, BuiltInLayout {
  /// What the views line up on.
  public var alignment: HorizontalAlignment
  /// The gap between views, or nil to let each pair decide.
  public var spacing: CGFloat?

  /// Creates the layout.
  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) {
    (self.alignment, self.spacing) = (alignment, spacing)
  }

  public static var layoutProperties: LayoutProperties { LayoutProperties(stackOrientation: .vertical) }

  func solver(for children: [LayoutNode]) -> _LayoutCache {
    _LayoutCache(children, StackSolver(.vertical, alignment: alignment.key, spacing: spacing))
  }
}

/// The layout of a `ZStack`.
public struct ZStackLayout: Layout, BuiltInLayout {
  /// What the views line up on.
  public var alignment: Alignment

  /// Creates the layout.
  public init(alignment: Alignment = .center) { self.alignment = alignment }

  func solver(for children: [LayoutNode]) -> _LayoutCache {
    let solver: ZStackSolver = ZStackSolver(alignment: alignment)
    return _LayoutCache(
      children, measure: { solver.measure(children, $0) },
      arrange: { solver.arrange(children, size: $0, proposal: $1, $2) })
  }
}
