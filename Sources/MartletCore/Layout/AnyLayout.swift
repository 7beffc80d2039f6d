/// A layout of any type. Views keep their state when it changes to another.
public struct AnyLayout: Layout, ValueComparable {
  /// The cache of whichever layout is in use.
  public struct Cache {
    fileprivate var base: Any
    fileprivate let owner: Any.Type
  }

  private let base: any Layout

  /// Hides the type of a layout.
  public init<L: Layout>(_ layout: L) { base = (layout as? AnyLayout)?.base ?? layout }

  var stackOrientation: Axis? { type(of: base).layoutProperties.stackOrientation }

  @MainActor package func isSameValue(as other: AnyLayout) -> Bool { isSameErasedValue(base, other.base) }

  public func makeCache(subviews: Subviews) -> Cache {
    Cache(base: base.makeCache(subviews: subviews), owner: type(of: base))
  }

  public func updateCache(_ cache: inout Cache, subviews: Subviews) {
    func run<L: Layout>(_ layout: L) { layout.open(&cache, subviews) { layout.updateCache(&$0, subviews: subviews) } }
    run(base)
  }

  public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
    func run<L: Layout>(_ layout: L) -> ViewSpacing {
      layout.open(&cache, subviews) { layout.spacing(subviews: subviews, cache: &$0) }
    }
    return run(base)
  }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
    func run<L: Layout>(_ layout: L) -> CGSize {
      layout.open(&cache, subviews) { layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &$0) }
    }
    return run(base)
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) {
    func run<L: Layout>(_ layout: L) {
      layout.open(&cache, subviews) {
        layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
      }
    }
    run(base)
  }

  public func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat? {
    func run<L: Layout>(_ layout: L) -> CGFloat? {
      layout.open(&cache, subviews) {
        layout.explicitAlignment(of: guide, in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
      }
    }
    return run(base)
  }

  public func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat? {
    func run<L: Layout>(_ layout: L) -> CGFloat? {
      layout.open(&cache, subviews) {
        layout.explicitAlignment(of: guide, in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
      }
    }
    return run(base)
  }
}

extension Layout {
  fileprivate func open<Result>(_ cache: inout AnyLayout.Cache, _ subviews: Subviews, _ body: (inout Cache) -> Result)
    -> Result
  {
    var own: Cache = (cache.owner == Self.self ? cache.base as? Cache : nil) ?? makeCache(subviews: subviews)
    cache.base = ()  // Lets go of the cache, so that it changes in place.
    defer { cache = AnyLayout.Cache(base: own, owner: Self.self) }
    return body(&own)
  }
}
