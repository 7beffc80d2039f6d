/// Follows the first scroll view inside a modifier.
@MainActor final class ScrollWatch: IdentityHashable {
  weak var scrollView: ScrollNode?
  /// Whatever the modifier last saw.
  var memory: Any?
  fileprivate var report: ((ScrollNode, ScrollWatch) -> Void)?
  private var isDue: Bool = false

  func scrollViewChanged(_ node: ScrollNode) {
    if scrollView?.isPlaced != true { scrollView = node }
    guard scrollView === node, !isDue else { return }
    isDue = true
    Scheduler.schedule(.change) { [self] in
      isDue = false
      if let scrollView, scrollView.life == .alive, scrollView.isPlaced { report?(scrollView, self) }
    }
    Scheduler.wake(node.graph)
  }

  /// Remembers a value. Returns the one before, if that was different.
  func change<Value: Equatable>(to new: Value, from initial: Value? = nil) -> Value? {
    let old: Value? = exchange(&memory, with: [new]).flatMap { ($0 as? [Value])?.first } ?? initial
    return old == new ? nil : old
  }
}

struct ScrollWatchModifier: ScopingModifier {
  /// Called when the modifier is given new values, with the transaction of that change.
  var updated: (ScrollWatch, Transaction) -> Void = { _, _ in }
  let report: (ScrollNode, ScrollWatch) -> Void

  final class Owner: PassthroughNode {
    let watch: ScrollWatch = ScrollWatch()

    override func lifeChanged() { if life == .destroyed { watch.report = nil } }
  }

  func makeNode(_ context: NodeContext) -> Owner { Owner(context) }

  func update(_ node: Owner, content: some View) {
    node.watch.report = report
    node.setContent(content.transformEnvironment(\.scrollOptions.watches) { [watch = node.watch] in $0.append(watch) })
    updated(node.watch, node.transaction)
  }
}

/// The sizes and the position of a scroll view.
public struct ScrollGeometry: Equatable, Sendable {
  /// The point of the content that is at the top leading corner, under any bars. At rest it is minus the insets.
  public var contentOffset: CGPoint
  /// The size of the content.
  public var contentSize: CGSize
  /// The bars and the margins around the content.
  public var contentInsets: EdgeInsets
  /// The size of the scroll view, inside the insets.
  public var containerSize: CGSize

  /// Creates a geometry.
  public init(contentOffset: CGPoint, contentSize: CGSize, contentInsets: EdgeInsets, containerSize: CGSize) {
    (self.contentOffset, self.contentSize, self.contentInsets, self.containerSize) = (
      contentOffset, contentSize, contentInsets, containerSize
    )
  }

  /// The part of the content that shows, under the bars too.
  public var visibleRect: CGRect { CGRect(origin: contentOffset, size: containerSize.grown(by: contentInsets.total)) }
  /// The offset, with the container's size.
  public var bounds: CGRect { CGRect(origin: contentOffset, size: containerSize) }
}

/// What a scroll view is doing.
public enum ScrollPhase: Hashable, Sendable {
  /// At rest; held still; moved by a person; coasting; moved by the app.
  case idle, tracking, interacting, decelerating, animating

  /// Whether it is not at rest.
  public var isScrolling: Bool { self != .idle }
}

/// A scroll view as its phase changes.
public struct ScrollPhaseChangeContext {
  /// Its sizes and position.
  public let geometry: ScrollGeometry
  /// In points a second, if it is moving by itself.
  public let velocity: CGVector?
}

extension View {
  /// Runs an action with a value made from the geometry of the first scroll view in this view, at first and whenever
  /// that value changes.
  public func onScrollGeometryChange<T: Equatable>(
    for type: T.Type, of transform: @escaping (ScrollGeometry) -> T,
    action: @escaping (_ oldValue: T, _ newValue: T) -> Void
  ) -> some View {
    modifier(
      ScrollWatchModifier { node, watch in
        let (isFirst, new): (Bool, T) = (watch.memory == nil, transform(node.geometry))
        if let old = watch.change(to: new) { action(old, new) } else if isFirst { action(new, new) }
      })
  }

  /// Runs an action when the phase of the first scroll view in this view changes.
  public func onScrollPhaseChange(_ action: @escaping (_ oldPhase: ScrollPhase, _ newPhase: ScrollPhase) -> Void)
    -> some View
  {
    onScrollPhaseChange { old, new, _ in action(old, new) }
  }

  /// Runs an action when the phase of the first scroll view in this view changes.
  public func onScrollPhaseChange(
    _ action: @escaping (_ oldPhase: ScrollPhase, _ newPhase: ScrollPhase, _ context: ScrollPhaseChangeContext) -> Void
  ) -> some View {
    modifier(
      ScrollWatchModifier { node, watch in
        let (new, speed): (ScrollPhase, CGPoint) = (node.scrolling.phase, node.scrolling.velocity)
        guard let old = watch.change(to: new, from: .idle) else { return }
        action(
          old, new,
          ScrollPhaseChangeContext(
            geometry: node.geometry, velocity: speed == .zero ? nil : CGVector(dx: speed.x, dy: speed.y)))
      })
  }

  /// Runs an action with the identifiers of the views of a `scrollTargetLayout` of which a share can be seen.
  public func onScrollTargetVisibilityChange<ID: Hashable>(
    idType: ID.Type, threshold: Double = 0.5, _ action: @escaping ([ID]) -> Void
  ) -> some View {
    modifier(
      ScrollWatchModifier { node, watch in
        let shown: [ID] = node.targets.filter { node.shows($0, atLeast: threshold) }.compactMap {
          $0.identifier { $0 as? ID }
        }
        if watch.change(to: shown, from: []) != nil { action(shown) }
      })
  }
}
