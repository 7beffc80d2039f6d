/// Names a custom alignment guide.
public protocol AlignmentID {
  /// Where the guide is in a view that does not set it.
  static func defaultValue(in context: ViewDimensions) -> CGFloat
}

struct AlignmentKey: Equatable, Sendable {
  enum Kind: Equatable {
    case fraction(CGFloat)
    case firstBaseline, lastBaseline
    case custom(CustomID)
  }

  struct CustomID: Equatable, @unchecked Sendable {
    let type: any AlignmentID.Type

    static func == (a: CustomID, b: CustomID) -> Bool { a.type == b.type }
  }

  let axis: Axis
  let kind: Kind

  var isBaseline: Bool {
    switch kind {
    case .firstBaseline, .lastBaseline: true
    case .fraction, .custom: false
    }
  }

  /// One value for the explicit guides of several children.
  func combine(_ values: [CGFloat]) -> CGFloat? {
    switch kind {
    case .firstBaseline: values.min()
    case .lastBaseline: values.max()
    case .fraction, .custom: values.isEmpty ? nil : values.reduce(0, +) / CGFloat(values.count)
    }
  }
}

/// A position across a view's width that views line up on.
public struct HorizontalAlignment: Equatable, Sendable {
  let key: AlignmentKey

  init(_ kind: AlignmentKey.Kind) { key = AlignmentKey(axis: .horizontal, kind: kind) }

  /// Creates a custom alignment.
  public init(_ id: any AlignmentID.Type) { self.init(.custom(AlignmentKey.CustomID(type: id))) }

  /// The leading edge.
  public static var leading: HorizontalAlignment { HorizontalAlignment(.fraction(0)) }
  /// The middle.
  public static var center: HorizontalAlignment { HorizontalAlignment(.fraction(0.5)) }
  /// The trailing edge.
  public static var trailing: HorizontalAlignment { HorizontalAlignment(.fraction(1)) }
}

/// A position down a view's height that views line up on.
public struct VerticalAlignment: Equatable, Sendable {
  let key: AlignmentKey

  init(_ kind: AlignmentKey.Kind) { key = AlignmentKey(axis: .vertical, kind: kind) }

  /// Creates a custom alignment.
  public init(_ id: any AlignmentID.Type) { self.init(.custom(AlignmentKey.CustomID(type: id))) }

  /// The top edge.
  public static var top: VerticalAlignment { VerticalAlignment(.fraction(0)) }
  /// The middle.
  public static var center: VerticalAlignment { VerticalAlignment(.fraction(0.5)) }
  /// The bottom edge.
  public static var bottom: VerticalAlignment { VerticalAlignment(.fraction(1)) }
  /// The baseline of the first line of text, or the bottom of a view with none.
  public static var firstTextBaseline: VerticalAlignment { VerticalAlignment(.firstBaseline) }
  /// The baseline of the last line of text, or the bottom of a view with none.
  public static var lastTextBaseline: VerticalAlignment { VerticalAlignment(.lastBaseline) }
}

/// An alignment on both axes.
public struct Alignment: Equatable, Sendable {
  /// The alignment across the width.
  public var horizontal: HorizontalAlignment
  /// The alignment down the height.
  public var vertical: VerticalAlignment

  /// Combines two alignments.
  public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
    (self.horizontal, self.vertical) = (horizontal, vertical)
  }

  private init(_ horizontal: HorizontalAlignment, _ vertical: VerticalAlignment) {
    self.init(horizontal: horizontal, vertical: vertical)
  }

  /// An alignment along the top.
  public static let topLeading: Alignment = Alignment(.leading, .top), top: Alignment = Alignment(.center, .top),
    topTrailing: Alignment = Alignment(.trailing, .top)
  /// An alignment half way down.
  public static let leading: Alignment = Alignment(.leading, .center), center: Alignment = Alignment(.center, .center),
    trailing: Alignment = Alignment(.trailing, .center)
  /// An alignment along the bottom.
  public static let bottomLeading: Alignment = Alignment(.leading, .bottom),
    bottom: Alignment = Alignment(.center, .bottom), bottomTrailing: Alignment = Alignment(.trailing, .bottom)
  /// An alignment on the first baseline.
  public static let leadingFirstTextBaseline: Alignment = Alignment(.leading, .firstTextBaseline),
    centerFirstTextBaseline: Alignment = Alignment(.center, .firstTextBaseline),
    trailingFirstTextBaseline: Alignment = Alignment(.trailing, .firstTextBaseline)
  /// An alignment on the last baseline.
  public static let leadingLastTextBaseline: Alignment = Alignment(.leading, .lastTextBaseline),
    centerLastTextBaseline: Alignment = Alignment(.center, .lastTextBaseline),
    trailingLastTextBaseline: Alignment = Alignment(.trailing, .lastTextBaseline)
}

/// A view's size and alignment guides.
public struct ViewDimensions {
  /// Nil for a plain rectangle, which has no explicit guides.
  let node: LayoutNode?
  let size: CGSize
  let proposal: ProposedViewSize

  /// The view's width.
  public var width: CGFloat { size.width }
  /// The view's height.
  public var height: CGFloat { size.height }

  /// Where a guide is.
  public subscript(guide: HorizontalAlignment) -> CGFloat { explicit(guide.key) ?? defaultValue(guide.key) }
  /// Where a guide is.
  public subscript(guide: VerticalAlignment) -> CGFloat { explicit(guide.key) ?? defaultValue(guide.key) }
  /// Where a guide is, if the view sets it.
  public subscript(explicit guide: HorizontalAlignment) -> CGFloat? { explicit(guide.key) }
  /// Where a guide is, if the view sets it.
  public subscript(explicit guide: VerticalAlignment) -> CGFloat? { explicit(guide.key) }

  private func explicit(_ key: AlignmentKey) -> CGFloat? {
    let (node, size, proposal): (LayoutNode?, CGSize, ProposedViewSize) = (node, size, proposal)
    return MainActor.assumeIsolated { node?.explicitGuide(key, size: size, proposal: proposal) }
  }

  func defaultValue(_ key: AlignmentKey) -> CGFloat {
    switch key.kind {
    case .fraction(let fraction): fraction == 0 ? 0 : size[key.axis] * fraction
    case .firstBaseline, .lastBaseline: size.height
    case .custom(let id): id.type.defaultValue(in: self)
    }
  }
}

private struct GuideModifier: WrappingModifier {
  let key: AlignmentKey
  let compute: (ViewDimensions) -> CGFloat

  final class Wrapper: WrapperNode {
    var modifier: GuideModifier!

    override var traits: LayoutTraits { LayoutTraits(priority: child.traits.priority, hasGuides: true) }

    override func explicitGuide(_ key: AlignmentKey, size: CGSize, proposal: ProposedViewSize) -> CGFloat? {
      guard key == modifier.key else { return child.explicitGuide(key, size: size, proposal: proposal) }
      return modifier.compute(ViewDimensions(node: child, size: size, proposal: proposal))
    }
  }

  func makeNode(wrapping child: LayoutNode, _ context: NodeContext) -> Wrapper {
    let wrapper: Wrapper = Wrapper(wrapping: child, context)
    wrapper.modifier = self
    return wrapper
  }

  func update(_ node: Wrapper) {
    node.modifier = self
    node.invalidateLayout()
  }
}

extension View {
  /// Moves one of the view's horizontal alignment guides.
  public func alignmentGuide(_ g: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat) -> some View
  {
    modifier(GuideModifier(key: g.key, compute: computeValue))
  }

  /// Moves one of the view's vertical alignment guides.
  public func alignmentGuide(_ g: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat) -> some View {
    modifier(GuideModifier(key: g.key, compute: computeValue))
  }
}
