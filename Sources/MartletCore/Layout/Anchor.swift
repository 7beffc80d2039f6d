/// A point or a rectangle of one view, which a `GeometryProxy` measures from another.
public struct Anchor<Value>: Equatable, Sendable {
  /// Which point or rectangle of a view is meant.
  public struct Source: Sendable {
    /// Tells it from other sources.
    fileprivate let identity: [CGFloat]
    /// Takes the view's frame as it is seen from elsewhere, and its own size.
    let value: @Sendable (_ frame: CGRect, _ size: CGSize) -> Value
  }

  let source: Source
  let node: NodeReference
  let size: CGSize

  public static func == (a: Anchor, b: Anchor) -> Bool {
    a.node == b.node && a.size == b.size && a.source.identity == b.source.identity
  }
}

extension Anchor: Hashable where Value: Hashable {
  public func hash(into hasher: inout Hasher) { hasher.combine(node) }
}

struct NodeReference: Hashable, Sendable {
  private let id: ObjectIdentifier
  private(set) weak var node: LayoutNode?

  init(_ node: LayoutNode) { (id, self.node) = (ObjectIdentifier(node), node) }

  static func == (a: NodeReference, b: NodeReference) -> Bool { a.id == b.id }
  func hash(into hasher: inout Hasher) { hasher.combine(id) }
}

extension CGAffineTransform {
  fileprivate init(from size: CGSize, to frame: CGRect) {
    self.init(
      a: size.width > 0 ? frame.width / size.width : 1, b: 0, c: 0, d: size.height > 0 ? frame.height / size.height : 1,
      tx: frame.minX, ty: frame.minY)
  }
}

extension Anchor.Source where Value == CGRect {
  /// The view's frame.
  public static var bounds: Self { Self(identity: []) { frame, _ in frame } }

  /// A rectangle in the view.
  public static func rect(_ r: CGRect) -> Self {
    Self(identity: [r.minX, r.minY, r.width, r.height]) { r.applying(CGAffineTransform(from: $1, to: $0)) }
  }
}

extension Anchor.Source where Value == CGPoint {
  /// A point in the view.
  public static func point(_ p: CGPoint) -> Self {
    Self(identity: [p.x, p.y, 0]) { p.applying(CGAffineTransform(from: $1, to: $0)) }
  }

  /// A point at fractions of the view's size.
  public static func unitPoint(_ p: UnitPoint) -> Self {
    Self(identity: [p.x, p.y]) { frame, _ in p.point(in: frame.size).offset(by: frame.origin) }
  }

  /// A point along the top.
  public static let topLeading: Self = unitPoint(.topLeading), top: Self = unitPoint(.top),
    topTrailing: Self = unitPoint(.topTrailing)
  /// A point half way down.
  public static let leading: Self = unitPoint(.leading), center: Self = unitPoint(.center),
    trailing: Self = unitPoint(.trailing)
  /// A point along the bottom.
  public static let bottomLeading: Self = unitPoint(.bottomLeading), bottom: Self = unitPoint(.bottom),
    bottomTrailing: Self = unitPoint(.bottomTrailing)
}

extension Anchor.Source {
  /// Several points or rectangles of one view.
  public init<T>(_ array: [Anchor<T>.Source]) where Value == [T] {
    self.init(identity: array.flatMap(\.identity)) { frame, size in array.map { $0.value(frame, size) } }
  }

  /// A point or a rectangle, or none.
  public init<T>(_ anchor: Anchor<T>.Source?) where Value == T? {
    self.init(identity: anchor?.identity ?? [-1]) { anchor?.value($0, $1) }
  }
}

private struct AnchorWriter<Value, Key: PreferenceKey>: WrappingModifier {
  let source: Anchor<Value>.Source
  let transform: (inout Key.Value, Anchor<Value>) -> Void

  final class Wrapper: PreferenceWriterNode<Key>, PlainWrapper {
    override func layoutChildren() {
      super.layoutChildren()
      announcePreferences(.of(Key.self))
    }
  }

  func update(_ node: Wrapper) {
    node.transform = { [unowned node] in
      transform(&$0, Anchor(source: source, node: NodeReference(node), size: node.frame.size))
    }
    node.announcePreferences(.of(Key.self))
  }
}

extension View {
  /// Sets a preference from an anchor in this view.
  public func anchorPreference<A, K: PreferenceKey>(
    key: K.Type = K.self, value: Anchor<A>.Source, transform: @escaping (Anchor<A>) -> K.Value
  ) -> some View {
    transformAnchorPreference(key: key, value: value) { $0 = transform($1) }
  }

  /// Changes the value that a preference has within this view, given an anchor in it.
  public func transformAnchorPreference<A, K: PreferenceKey>(
    key: K.Type = K.self, value: Anchor<A>.Source, transform: @escaping (inout K.Value, Anchor<A>) -> Void
  ) -> some View {
    modifier(AnchorWriter<A, K>(source: value, transform: transform))
  }
}
