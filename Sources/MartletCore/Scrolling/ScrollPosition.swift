/// Where a scroll view is: at a view, an edge or a point.
public struct ScrollPosition: Equatable, Sendable {
  fileprivate enum Place: Equatable, @unchecked Sendable {
    case unknown
    case view(AnyHashable, anchor: UnitPoint?)
    case edge(Edge)
    case point(x: CGFloat?, y: CGFloat?)
  }

  fileprivate var place: Place
  fileprivate var cast: @Sendable (Any) -> (any Hashable & Sendable)?
  /// Whether a person has scrolled since the app last set it.
  public var isPositionedByUser: Bool = false

  private init<ID: Hashable & Sendable>(_ type: ID.Type, _ place: Place) { (self.place, cast) = (place, { $0 as? ID }) }

  /// Creates a position that leaves the scroll view where it is, and names the views whose identifiers have a type.
  public init<ID: Hashable & Sendable>(idType: ID.Type = Never.self) { self.init(idType, .unknown) }
  /// Creates a position at a view.
  public init<ID: Hashable & Sendable>(id: ID, anchor: UnitPoint? = nil) {
    self.init(ID.self, .view(id, anchor: anchor))
  }
  /// Creates a position at an edge.
  public init<ID: Hashable & Sendable>(idType: ID.Type = Never.self, edge: Edge) { self.init(idType, .edge(edge)) }
  /// Creates a position at a point of the content.
  public init<ID: Hashable & Sendable>(idType: ID.Type = Never.self, point: CGPoint) {
    self.init(idType: idType, x: point.x, y: point.y)
  }
  /// Creates a position at a point of the content.
  public init<ID: Hashable & Sendable>(idType: ID.Type = Never.self, x: CGFloat, y: CGFloat) {
    self.init(idType, .point(x: x, y: y))
  }
  /// Creates a position at a distance from the leading edge.
  public init<ID: Hashable & Sendable>(idType: ID.Type = Never.self, x: CGFloat) {
    self.init(idType, .point(x: x, y: nil))
  }
  /// Creates a position at a distance from the top.
  public init<ID: Hashable & Sendable>(idType: ID.Type = Never.self, y: CGFloat) {
    self.init(idType, .point(x: nil, y: y))
  }

  /// Scrolls to a view.
  public mutating func scrollTo(id: some Hashable & Sendable, anchor: UnitPoint? = nil) {
    self = Self(id: id, anchor: anchor)
  }
  /// Scrolls to an edge, and stays there as the content grows.
  public mutating func scrollTo(edge: Edge) { (place, isPositionedByUser) = (.edge(edge), false) }
  /// Scrolls to a point of the content.
  public mutating func scrollTo(point: CGPoint) { scrollTo(x: point.x, y: point.y) }
  /// Scrolls to a point of the content.
  public mutating func scrollTo(x: CGFloat, y: CGFloat) { (place, isPositionedByUser) = (.point(x: x, y: y), false) }
  /// Scrolls to a distance from the leading edge.
  public mutating func scrollTo(x: CGFloat) { (place, isPositionedByUser) = (.point(x: x, y: nil), false) }
  /// Scrolls to a distance from the top.
  public mutating func scrollTo(y: CGFloat) { (place, isPositionedByUser) = (.point(x: nil, y: y), false) }

  /// The identifier of the view that it is at.
  public var viewID: (any Hashable & Sendable)? { if case .view(let id, _) = place { cast(id.base) } else { nil } }
  /// The identifier of the view that it is at, if that has a type.
  public func viewID<T: Hashable & Sendable>(type: T.Type) -> T? { viewID as? T }
  /// The edge that the app set, until a person scrolls.
  public var edge: Edge? { if case .edge(let edge) = place { edge } else { nil } }
  /// The point that the app set, until a person scrolls.
  public var point: CGPoint? { if case .point(let x?, let y?) = place { CGPoint(x: x, y: y) } else { nil } }
  /// The distance from the leading edge that the app set, until a person scrolls.
  public var x: CGFloat? { if case .point(let x, _) = place { x } else { nil } }
  /// The distance from the top that the app set, until a person scrolls.
  public var y: CGFloat? { if case .point(_, let y) = place { y } else { nil } }

  public static func == (a: Self, b: Self) -> Bool {
    a.place == b.place && a.isPositionedByUser == b.isPositionedByUser
  }
}

extension ScrollNode {
  /// The identifier of the target that is nearest to an anchor.
  fileprivate func identifier<ID>(at anchor: UnitPoint?, _ cast: (Any) -> ID?) -> ID? {
    let anchor: UnitPoint = anchor ?? (options.behavior as? ViewAlignedScrollTargetBehavior)?.anchor ?? .topLeading
    let distances: [(node: LayoutNode, distance: CGFloat)] = targets.map { target in
      let gap: CGPoint = offset(revealing: rect(of: target), anchor: anchor).relative(to: offset)
      return (target, hypot(axes.contains(.horizontal) ? gap.x : 0, axes.contains(.vertical) ? gap.y : 0))
    }
    return distances.min { $0.distance < $1.distance }?.node.identifier(cast)
  }

  fileprivate func go(to place: ScrollPosition.Place, anchor: UnitPoint?, with transaction: Transaction) {
    isMovedByUser = false
    if case .view(let id, let own) = place { return scroll(to: id, anchor: own ?? anchor, with: transaction) }
    guard place != .unknown else { return }
    Scheduler.followUp(in: graph, with: transaction) { [self] in
      Scheduler.atEndOfBatch { [self] in
        defer { if case .edge(let edge) = place { pinnedEdge = edge } }
        guard let animation = transaction.animation else { return scroll(to: offset(at: place)) }
        scrolling.seek(with: animation) { [unowned self] in offset(at: place) }
      }
    }
  }

  fileprivate func offset(at place: ScrollPosition.Place) -> CGPoint {
    var wanted: CGPoint = offset
    if case .edge(let edge) = place { wanted[edge.axis] = edge.isFar ? range(along: edge.axis) : 0 }
    if case .point(let x, let y) = place { wanted = CGPoint(x: x ?? offset.x, y: y ?? offset.y) }
    return (wanted.x + wanted.y).isNaN ? offset : wanted
  }
}

private struct PositionModifier: ViewModifier {
  @Binding var position: ScrollPosition
  let anchor: UnitPoint?

  func body(content: Content) -> some View {
    let wanted: ScrollPosition = position
    return content.modifier(
      ScrollWatchModifier { watch, transaction in
        guard let node = watch.scrollView, watch.change(to: wanted) != nil, !wanted.isPositionedByUser else { return }
        node.go(to: wanted.place, anchor: anchor, with: transaction)
      } report: { node, watch in
        var new: ScrollPosition = position
        if watch.memory == nil {
          _ = watch.change(to: new)
          node.go(to: new.place, anchor: anchor, with: Transaction())
        } else if node.isMovedByUser {
          let id: AnyHashable? = node.identifier(at: anchor) { new.cast($0).map { AnyHashable($0) } }
          (new.place, new.isPositionedByUser) = (id.map { .view($0, anchor: nil) } ?? .unknown, true)
          if watch.change(to: new) != nil { position = new }
        }
      })
  }
}

private struct IdentifierModifier<ID: Hashable>: ViewModifier {
  @Binding var id: ID?
  let anchor: UnitPoint?

  func body(content: Content) -> some View {
    let wanted: ID? = id
    return content.modifier(
      ScrollWatchModifier { watch, transaction in
        guard watch.change(to: [wanted]) != nil, let wanted else { return }
        watch.scrollView?.go(to: .view(wanted, anchor: nil), anchor: anchor, with: transaction)
      } report: { node, watch in
        guard node.isMovedByUser, let shown = node.identifier(at: anchor, { $0 as? ID }) else { return }
        if watch.change(to: [shown] as [ID?]) != nil { id = shown }
      })
  }
}

extension View {
  /// Ties the first scroll view in this view to a position. The app sets it to scroll, and people set it by scrolling.
  public func scrollPosition(_ position: Binding<ScrollPosition>, anchor: UnitPoint? = nil) -> some View {
    modifier(PositionModifier(position: position, anchor: anchor))
  }

  /// Ties the first scroll view in this view to the identifier of a view of its `scrollTargetLayout`. Changing the
  /// identifier scrolls, but its first value does not.
  public func scrollPosition(id: Binding<(some Hashable)?>, anchor: UnitPoint? = nil) -> some View {
    modifier(IdentifierModifier(id: id, anchor: anchor))
  }
}
