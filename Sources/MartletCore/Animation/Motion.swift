/// The animations of a node's frame and presence. Most nodes never have any.
@MainActor final class Motion {
  let frame: Animator<Vector4> = Animator()
  var transition: ActiveTransition?
  /// How far the latest batch moved the node's origin.
  private var lastMove: (batch: Int, shift: Vector4, animation: Animation)?

  func move(_ node: LayoutNode, by displacement: Vector4, with animation: Animation) {
    frame.add(displacement, with: animation, in: node)
    let earlier: Vector4 = lastMove.flatMap { $0.batch == Scheduler.batch ? $0.shift : nil } ?? .zero
    lastMove = (Scheduler.batch, earlier + Vector4(displacement.values.x, displacement.values.y), animation)
  }

  /// The nodes whose transitions began in this batch and, for those leaving, where their container was before it.
  private static var held: [(node: LayoutNode, containerOrigin: CGPoint?)] = []

  /// Frames are relative, but a view that comes or goes must not be carried along as its container makes room for it.
  static func holdStill(_ node: LayoutNode, isLeaving: Bool) {
    held.append((node, isLeaving ? containerOrigin(of: node) : nil))
  }

  static func runApart<Result>(_ body: () -> Result) -> Result {
    let pending: [(node: LayoutNode, containerOrigin: CGPoint?)] = held
    held = []
    defer { held = pending }
    return body()
  }

  static func cancelInheritedMoves() {
    while let (node, before) = held.popLast() {
      if let before { node.frame.origin = node.frame.origin.offset(by: before.relative(to: containerOrigin(of: node))) }
      for ancestor in node.ancestry.dropFirst() {
        guard let (batch, shift, animation) = ancestor.motion?.lastMove, batch == Scheduler.batch, shift != .zero else {
          continue
        }
        node.motion?.frame.add(.zero - shift, with: animation, in: node)
      }
      node.setNeedsDisplay()
    }
  }

  private static func containerOrigin(of node: LayoutNode) -> CGPoint {
    node.ancestry.dropFirst().reduce(.zero) { $0.offset(by: $1.frame.origin) }
  }
}
