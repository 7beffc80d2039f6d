/// The animations of a node's frame and presence. Most nodes never have any.
///
/// Frames are relative, so a node is carried along by its containers. On Apple's systems each view travels by itself,
/// which shows when it comes, goes, or has an animation of its own. Such a node is corrected at the end of the batch.
@MainActor final class Motion {
  private typealias Move = (shift: Vector4, animation: Animation)

  private struct Correction {
    enum Kind {
      case arriving, leaving, detached
    }

    let node: LayoutNode
    let kind: Kind
    /// Where its container was before the batch.
    let origin: CGPoint
    let level: Int
  }

  let frame: Animator<Vector4> = Animator()
  var transition: ActiveTransition?
  /// How the latest batch moved the node's origin.
  private var moves: [Move] = []
  private var movedBatch: Int = 0

  private static var corrections: [Correction] = []

  func move(_ node: LayoutNode, by displacement: Vector4, with animation: Animation) {
    frame.add(displacement, with: animation, in: node)
    record((Vector4(displacement.values.x, displacement.values.y), animation))
  }

  private func record(_ move: Move) {
    if movedBatch != Scheduler.batch { moves.removeAll(keepingCapacity: true) }
    movedBatch = Scheduler.batch
    if move.shift != .zero { moves.append(move) }
  }

  /// Keeps a view that comes or goes from being carried along as its container makes room for it.
  static func holdStill(_ node: LayoutNode, isLeaving: Bool) { correct(node, as: isLeaving ? .leaving : .arriving) }

  /// Has a view follow its containers with its own animation instead of theirs.
  static func detach(_ node: LayoutNode) { correct(node, as: .detached) }

  private static func correct(_ node: LayoutNode, as kind: Correction.Kind) {
    let carriers: [LayoutNode] = carriers(of: node)
    if !carriers.isEmpty {
      corrections.append(Correction(node: node, kind: kind, origin: origin(of: carriers), level: carriers.count))
    }
  }

  static func runApart<Result>(_ body: () -> Result) -> Result {
    let pending: [Correction] = exchange(&corrections, with: [])
    defer { corrections = pending }
    return body()
  }

  /// Outer nodes go first, since their corrections carry the inner ones too.
  static func correctInheritedMoves() {
    guard !corrections.isEmpty else { return }
    var done: Set<ObjectIdentifier> = []
    let pending: [Correction] = exchange(&corrections, with: [])
    for correction in pending.sorted(by: {
      ($0.level, $0.kind == .detached ? 1 : 0) < ($1.level, $1.kind == .detached ? 1 : 0)
    })
    where correction.node.presence != .detached && done.insert(ObjectIdentifier(correction.node)).inserted {
      apply(correction)
    }
  }

  private static func apply(_ correction: Correction) {
    let (node, carriers): (LayoutNode, [LayoutNode]) = (correction.node, carriers(of: correction.node))
    let travel: CGPoint = correction.origin.relative(to: origin(of: carriers))
    if correction.kind == .leaving { node.frame.origin = node.frame.origin.offset(by: travel) }
    var moves: [Move] = []
    func add(_ shift: Vector4, _ animation: Animation) {
      if let index = moves.firstIndex(where: { $0.animation == animation }) {
        moves[index].shift += shift
      } else {
        moves.append((shift, animation))
      }
    }
    for motion in carriers.compactMap(\.motion) where motion.movedBatch == Scheduler.batch {
      for move in motion.moves { add(.zero - move.shift, move.animation) }
    }
    if correction.kind == .detached, travel != .zero, let own = node.layoutTransaction.animation {
      add(Vector4(travel.x, travel.y), own)
    }
    for move in moves where move.shift.magnitudeSquared > 1e-9 {
      node.makeMotion().frame.addAlongside(move.shift, with: move.animation, in: node)
      node.motion?.record(move)
    }
    if !moves.isEmpty || travel != .zero { node.setNeedsDisplay() }
  }

  private static func carriers(of node: LayoutNode) -> [LayoutNode] {
    node.ancestry.dropFirst().prefix { !$0.isGeometryGroup }
  }

  private static func origin(of carriers: [LayoutNode]) -> CGPoint {
    carriers.reduce(.zero) { $0.offset(by: $1.frame.origin) }
  }
}

private struct GeometryGroupModifier: WrappingModifier {
  final class Wrapper: WrapperNode, PlainWrapper {
    override var isGeometryGroup: Bool { true }
  }

  func update(_ node: Wrapper) {}
}

extension View {
  /// Has everything in this view move as one, including what comes, goes or has an animation of its own.
  public func geometryGroup() -> some View { modifier(GeometryGroupModifier()) }
}
