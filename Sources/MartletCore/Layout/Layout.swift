/// A custom way to size and place views.
@preconcurrency public protocol Layout: Sendable, Animatable {
  /// What the layout keeps between calls.
  associatedtype Cache = Void
  /// The views being laid out.
  typealias Subviews = LayoutSubviews

  /// How the layout behaves toward spacers and dividers.
  static var layoutProperties: LayoutProperties { get }

  /// Makes the cache.
  func makeCache(subviews: Subviews) -> Cache
  /// Brings the cache up to date after the layout or its subviews changed.
  func updateCache(_ cache: inout Cache, subviews: Subviews)
  /// The gaps that the layout would like around it.
  func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing
  /// The layout's size for a proposal.
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize
  /// Places the subviews. One that is not placed is centred.
  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)
  /// Where a horizontal guide is, or nil to take it from the subviews.
  func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat?
  /// Where a vertical guide is, or nil to take it from the subviews.
  func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat?
}

extension Layout {
  public static var layoutProperties: LayoutProperties { LayoutProperties() }

  public func updateCache(_ cache: inout Cache, subviews: Subviews) { cache = makeCache(subviews: subviews) }

  public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
    subviews.reduce(.zero) { $0.union($1.spacing) }
  }

  public func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat? { nil }

  public func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat? { nil }

  /// Arranges views with this layout.
  @MainActor @preconcurrency public func callAsFunction<V: View>(@ViewBuilder _ content: () -> V) -> some View {
    LayoutView(layout: self, content: content())
  }
}

extension Layout where Cache == Void {
  public func makeCache(subviews: Subviews) {}
}

/// How a layout behaves toward spacers and dividers.
public struct LayoutProperties: Sendable {
  /// The axis along which the layout stacks views, if it does.
  public var stackOrientation: Axis?

  /// Creates the default properties.
  public init() {}

  init(stackOrientation: Axis) { self.stackOrientation = stackOrientation }
}

/// A value that a view hands to the layout it is in.
public protocol LayoutValueKey {
  /// The type of the value.
  associatedtype Value
  /// The value of a view that sets none.
  static var defaultValue: Value { get }
}

/// The views that a layout arranges.
public struct LayoutSubviews: Equatable, RandomAccessCollection, Sendable {
  let subviews: [LayoutSubview]

  /// The way that the layout runs. It is mirrored for right-to-left after it has placed its views.
  public var layoutDirection: LayoutDirection {
    MainActor.assumeIsolated { subviews.first?.node.layoutParent?.isRightToLeft == true } ? .rightToLeft : .leftToRight
  }

  public var startIndex: Int { 0 }
  public var endIndex: Int { subviews.count }
  public subscript(index: Int) -> LayoutSubview { subviews[index] }
  public subscript(bounds: Range<Int>) -> LayoutSubviews { LayoutSubviews(subviews: Array(subviews[bounds])) }

  /// The subviews at some indices.
  public subscript<S: Sequence<Int>>(indices: S) -> LayoutSubviews {
    LayoutSubviews(subviews: indices.map { subviews[$0] })
  }
}

/// One of the views that a layout arranges.
public struct LayoutSubview: Equatable, Sendable {
  @MainActor final class Placements {
    var byIndex: [Placement?] = []
  }

  let node: LayoutNode
  let index: Int
  let placements: Placements

  public static func == (a: LayoutSubview, b: LayoutSubview) -> Bool { a.node === b.node }

  /// The view's layout priority.
  public var priority: Double { MainActor.assumeIsolated { node.traits.priority } }

  /// The gaps that the view would like around it.
  public var spacing: ViewSpacing { MainActor.assumeIsolated { node.spacing } }

  /// The values that the view set for its container.
  public var containerValues: ContainerValues { ContainerValues(member: node) }

  /// The view's value for a layout key.
  public subscript<K: LayoutValueKey>(key: K.Type) -> K.Value {
    containerValues.value(K.Value.self, for: key) ?? K.defaultValue
  }

  /// The view's size for a proposal.
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    MainActor.assumeIsolated { node.size(for: proposal) }
  }

  /// The view's size and alignment guides for a proposal.
  public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions {
    ViewDimensions(node: node, size: sizeThatFits(proposal), proposal: proposal)
  }

  /// Puts the view's anchor at a position.
  public func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
    let size: CGSize = sizeThatFits(proposal)
    MainActor.assumeIsolated {
      guard index < placements.byIndex.count else { return }
      placements.byIndex[index] = Placement(
        frame: CGRect(origin: position.relative(to: anchor.point(in: size)), size: size), proposal: proposal)
    }
  }
}

extension View {
  /// Sets a value for the layout that this view is in.
  public func layoutValue<K: LayoutValueKey>(key: K.Type, value: K.Value) -> some View {
    containerValue(value, for: key)
  }
}

private struct LayoutView<Rule: Layout, Content: View>: UnaryView {
  let layout: Rule
  let content: Content

  func makeNode(_ context: NodeContext) -> CustomLayoutNode<Rule> {
    let node: CustomLayoutNode<Rule> = CustomLayoutNode(layout, context)
    node.setContent(content)
    return node
  }

  func update(node: CustomLayoutNode<Rule>) {
    node.setLayout(layout)
    node.setContent(content)
  }
}

private final class CustomLayoutNode<Rule: Layout>: ContainerNode {
  private var target: Rule
  private var data: Animated<Rule.AnimatableData>
  /// Still true on the frame that ends the animation.
  private var isFollowingData: Bool = false
  private var cache: Rule.Cache?
  private var knownSubviews: LayoutSubviews?
  private let placements: LayoutSubview.Placements = LayoutSubview.Placements()

  init(_ layout: Rule, _ context: NodeContext) {
    (target, data) = (layout, Animated(layout.animatableData))
    super.init(context)
  }

  private var layout: Rule { data.isAnimating ? target.with(data.value) : target }

  func setLayout(_ new: Rule) {
    if !isSameValue(target, new) { invalidateLayout() }
    target = new
    data.set(new.animatableData, in: self)
    isFollowingData = data.isAnimating
  }

  override func animationAdvanced() {
    if isFollowingData, life == .alive { invalidateLayout() }
    isFollowingData = data.isAnimating
    super.animationAdvanced()
  }

  private func run<Result>(_ body: (LayoutSubviews, inout Rule.Cache) -> Result) -> Result {
    let subviews: LayoutSubviews =
      knownSubviews
      ?? LayoutSubviews(
        subviews: children.enumerated().map { LayoutSubview(node: $1, index: $0, placements: placements) })
    let isStale: Bool = knownSubviews == nil && cache != nil
    var current: Rule.Cache = cache.take() ?? layout.makeCache(subviews: subviews)
    if isStale { layout.updateCache(&current, subviews: subviews) }
    defer { (knownSubviews, cache) = (subviews, current) }
    return body(subviews, &current)
  }

  override var stackAxis: Axis? { Rule.layoutProperties.stackOrientation ?? (layout as? AnyLayout)?.stackOrientation }
  override func forgetLayout() { knownSubviews = nil }
  override func combineTraits() -> LayoutTraits { LayoutTraits(hasGuides: true) }
  override func combineSpacing() -> ViewSpacing { run { layout.spacing(subviews: $0, cache: &$1) } }
  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    run { layout.sizeThatFits(proposal: proposal, subviews: $0, cache: &$1) }
  }

  override func arrange(size: CGSize, proposal: ProposedViewSize, _ place: (LayoutNode, Placement) -> Void) {
    placements.byIndex = Array(repeating: nil, count: children.count)
    run { layout.placeSubviews(in: CGRect(origin: .zero, size: size), proposal: proposal, subviews: $0, cache: &$1) }
    for (child, placement) in zip(children, placements.byIndex) {
      place(child, placement ?? child.placement(for: proposal, in: size, alignment: .center))
    }
  }

  override func guideOfChildren(_ key: AlignmentKey, size: CGSize, proposal: ProposedViewSize) -> CGFloat? {
    let bounds: CGRect = CGRect(origin: .zero, size: size)
    let own: CGFloat? = run { subviews, cache in
      key.axis == .horizontal
        ? layout.explicitAlignment(
          of: HorizontalAlignment(key.kind), in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
        : layout.explicitAlignment(
          of: VerticalAlignment(key.kind), in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
    }
    guard own == nil, key.isBaseline || children.contains(where: \.traits.hasGuides) else { return own }
    return super.guideOfChildren(key, size: size, proposal: proposal)
  }
}
