/// The parts of a frame that matched views share.
public struct MatchedGeometryProperties: OptionSet, Sendable {
  public let rawValue: UInt32
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// The place of the anchor, the size, or both.
  public static let position: Self = Self(rawValue: 1), size: Self = Self(rawValue: 2),
    frame: Self = [.position, .size]
}

/// What views are matched by.
struct MatchKey: Hashable, @unchecked Sendable {
  enum Purpose {
    case geometry, glass, zoom
  }

  let id: AnyHashable
  let namespace: Namespace.ID
  let purpose: Purpose
}

/// A wrapper that others can find by a key, for as long as it is alive.
class KeyedNode: WrapperNode {
  private static var all: [MatchKey: [KeyedNode]] = [:]

  private var listedKey: MatchKey?
  final var key: MatchKey? { didSet { lifeChanged() } }

  /// Those that are laid out in a window, the latest last.
  static func nodes(for key: MatchKey, in graph: ViewGraph) -> [KeyedNode] {
    all[key]?.filter { $0.isPlaced && $0.graph === graph } ?? []
  }

  static func nodes(where matches: (MatchKey) -> Bool) -> [KeyedNode] {
    all.filter { matches($0.key) }.flatMap(\.value)
  }

  /// Called when it is no longer found by a key.
  func left(_ key: MatchKey) {}

  override func lifeChanged() {
    let wanted: MatchKey? = life == .alive ? key : nil
    guard wanted != listedKey else { return }
    if let old = exchange(&listedKey, with: wanted) {
      Self.all[old]?.removeAll { $0 === self }
      if Self.all[old]?.isEmpty == true { Self.all[old] = nil }
      left(old)
    }
    if let wanted { Self.all[wanted, default: []].append(self) }
  }
}

/// Takes up its child's own space, but may place the child at the frame of another view:
/// - One that is not a source is always there.
/// - A source that is new starts at the source that it replaces, and that one goes to it as it leaves.
final class MatchNode: KeyedNode, PlainWrapper {
  /// A frame in the window, and the point of it to line up with.
  private struct Place: Equatable {
    let frame: CGRect
    let anchor: UnitPoint
  }

  fileprivate var options: MatchModifier?
  /// In this node's coordinates.
  private var borrowed: Place?

  /// The sources that it replaced, and that may still be fading on their way to it.
  private var predecessors: [MatchNode] = []

  /// The sources that went in this batch, and where they were shown.
  private static var departures: [MatchKey: (place: Place, velocity: Vector4)] = [:]

  private var isSource: Bool { options?.isSource == true }
  private var anchor: UnitPoint { options?.anchor ?? .center }
  private var isGlass: Bool { key?.purpose == .glass }

  private func place(isPresented: Bool) -> Place {
    let node: LayoutNode = isPresented ? child : self
    let rect: CGRect = CGRect(origin: .zero, size: isPresented ? child.presentedFrame.size : frame.size)
    return Place(frame: rect.applying(node.transform(isPresented: isPresented)), anchor: anchor)
  }

  private func source(for key: MatchKey) -> MatchNode? {
    Self.nodes(for: key, in: graph).lazy.compactMap { $0 as? MatchNode }.last { $0.isSource && $0 !== self }
  }

  /// The pane that a pane of glass with no match grows out of, or goes into.
  private var nearestGlass: MatchNode? {
    guard let key, isGlass else { return nil }
    let own: CGRect = place(isPresented: false).frame
    return Self.nodes { $0.namespace == key.namespace && $0.purpose == .glass }.compactMap { $0 as? MatchNode }
      .filter { $0 !== self && $0.isSettled }.map { ($0, $0.place(isPresented: false).frame) }
      .map { (node: $0, rank: (hypot($1.midX - own.midX, $1.midY - own.midY), $1.minX, $1.minY)) }.min {
        $0.rank < $1.rank
      }?.node
  }

  fileprivate func setOptions(_ new: MatchModifier) {
    guard new != options else { return }
    if let key, isSource, !new.isSource, key == new.key { left(key) }
    options = options ?? new
    key = new.key
    options = new
    if isPlaced { invalidateLayout() }
    LayoutPass.geometryChanged()
  }

  override func lifeChanged() {
    super.lifeChanged()
    if life == .alive, borrowed != nil, isSource {
      if isGlass { invalidateLayoutThroughout() } else { invalidateLayout() }
    }
    if life == .destroyed { predecessors = [] }
  }

  override func left(_ key: MatchKey) {
    guard isSource, isSettled, life != .destroyed else { return }
    LayoutPass.geometryChanged()
    let departure: (place: Place, velocity: Vector4) = (place(isPresented: true), child.motion?.frame.velocity ?? .zero)
    Self.departures[key] = departure
    Scheduler.atEndOfBatch { [self] in
      // Those that arrive look for it later in this same batch.
      Scheduler.atEndOfBatch { Self.departures[key] = nil }
      guard life == .retired, let heir = source(for: key) ?? nearestGlass,
        case let transaction = heir.layoutTransaction, transaction.animation != nil
      else { return }
      let (copies, isHeirNew): ([MatchNode], Bool) = (
        exchange(&predecessors, with: []).filter { $0.life == .retired && $0.isPlaced } + [self], !heir.isSettled
      )
      heir.predecessors = heir.predecessors.filter { $0.life == .retired } + copies
      // All the copies set off alike, so that they stay as one.
      for copy in copies where isHeirNew && !isGlass { copy.rest(at: departure.place) }
      Scheduler.followUp(in: graph, with: transaction) {
        for copy in copies where copy.life == .retired && copy.isPlaced && heir.isPlaced {
          let target: Place = heir.place(isPresented: false)
          copy.borrow(target)
          if isHeirNew, !copy.isGlass { copy.push(departure.velocity) }
          copy.morphPane(to: target.frame.size, isLeaving: true, hasMatch: heir.key == key)
        }
      }
    }
  }

  private func rest(at place: Place) {
    func stop(_ node: LayoutNode) {
      node.motion?.frame.stop()
      node.forEachChild(stop)
    }
    borrow(place)
    stop(child)
  }

  /// Gives a spring the speed of the view that was interrupted.
  private func push(_ velocity: Vector4) {
    guard velocity != .zero, let animation = transaction.animation, animation.merging != nil else { return }
    child.makeMotion().frame.addAlongside(
      .zero, velocity: Vector4(velocity.values.x, velocity.values.y), with: animation, in: child)
  }

  private func arrive() {
    guard let key, isSource, isPlaced, case let transaction = layoutTransaction, transaction.animation != nil,
      let start = Self.departures[key]?.place
        ?? (source(for: key).flatMap { $0.isSettled ? $0 : nil } ?? nearestGlass)?.place(isPresented: true)
    else { return }
    let (hasMatch, velocity): (Bool, Vector4) = (Self.departures[key] != nil, Self.departures[key]?.velocity ?? .zero)
    borrow(start)
    Scheduler.followUp(in: graph, with: transaction) { [self] in
      guard life == .alive, isPlaced else { return }
      borrow(nil)
      if !isGlass { push(velocity) }
      morphPane(to: start.frame.size, isLeaving: false, hasMatch: hasMatch)
    }
  }

  private func morphPane(to size: CGSize, isLeaving: Bool, hasMatch: Bool) {
    guard isGlass else { return }
    func visit(_ node: LayoutNode) -> Bool {
      guard let pane = node as? any MorphingPane else {
        var isFound: Bool = false
        node.forEachChild { isFound = isFound || visit($0) }
        return isFound
      }
      let bud: CGFloat = 0.7 * min(size.width, size.height, pane.frame.width, pane.frame.height)
      pane.morph(hasMatch ? size : CGSize(width: bud, height: bud), isLeaving: isLeaving)
      return true
    }
    _ = visit(child)
  }

  private func borrow(_ place: Place?) {
    let local: Place? = place.map {
      Place(frame: mirrored($0.frame.applying(transform(isPresented: false).inverted())), anchor: $0.anchor)
    }
    if let local, let borrowed, local.anchor == borrowed.anchor,
      (Vector4(local.frame) - Vector4(borrowed.frame)).magnitudeSquared < 1e-9
    {
      return
    }
    guard local != borrowed else { return }
    borrowed = local
    placeChild()
  }

  override func layoutChildren() {
    if isSource, life == .alive { borrowed = nil }
    if !isSource { LayoutPass.observeGeometry(of: self) }
    if isSource, !isSettled { Scheduler.atEndOfBatch(arrive) }
    placeChild()
  }

  private func placeChild() {
    guard let borrowed, let properties = options?.properties else { return super.layoutChildren() }
    let offer: ProposedViewSize = properties.contains(.size) ? ProposedViewSize(borrowed.frame.size) : proposal
    let (size, point): (CGSize, CGPoint) = (
      child.size(for: offer),
      properties.contains(.position)
        ? borrowed.frame.origin.offset(by: borrowed.anchor.point(in: borrowed.frame.size))
        : anchor.point(in: frame.size)
    )
    child.place(
      Placement(frame: CGRect(origin: point.relative(to: anchor.point(in: size)), size: size), proposal: offer))
  }

  override func geometryMayHaveChanged() {
    if let key, !isSource, isPlaced { borrow(source(for: key)?.place(isPresented: false)) }
  }
}

private struct MatchModifier: WrappingModifier, Equatable {
  let key: MatchKey?
  var properties: MatchedGeometryProperties = .position
  var anchor: UnitPoint = .center
  var isSource: Bool = true

  func update(_ node: MatchNode) { node.setOptions(self) }
}

extension View {
  /// Matches this view's frame with those of others that have the same identifier. When one takes the place of another
  /// in an animated change, it moves from there. One that is not the source is always drawn at the source's frame.
  public func matchedGeometryEffect<ID: Hashable>(
    id: ID, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame, anchor: UnitPoint = .center,
    isSource: Bool = true
  ) -> some View {
    modifier(
      MatchModifier(
        key: MatchKey(id: id, namespace: namespace, purpose: .geometry), properties: properties, anchor: anchor,
        isSource: isSource))
  }

  func matchedGlass(_ key: MatchKey?) -> some View { modifier(MatchModifier(key: key)) }
}
