import MartletSupport

/// Offers its content no limit along the scrolling axes. It takes the proposal along them, and the content's size
/// across. Its frame stays within the safe area, and its content shows beyond that, under the bars.
final class ScrollNode: LayoutNode {
  private(set) var content: SoleChild!
  var axes: Axis.Set
  var showsIndicators: Bool = true
  /// From the top and the leading edge.
  private(set) var offset: CGPoint = .zero
  private var insets: EdgeInsets = EdgeInsets()
  var hoveredBar: Axis? { didSet { if hoveredBar != oldValue { setNeedsDisplay() } } }
  /// Where the bar is held, from its start.
  var grip: CGFloat?
  /// How far past its end it is shown.
  var stretch: CGPoint = .zero {
    didSet {
      guard stretch != oldValue else { return }
      setNeedsDisplay()
      LayoutPass.geometryChanged()
    }
  }
  /// Whether a person, and not the app, was the last to move it.
  var isMovedByUser: Bool = false { didSet { pinnedEdge = nil } }
  /// The edge that it stays at until it is moved again.
  var pinnedEdge: Edge?
  var targetLayouts: [ScrollTargetLayoutNode] = []
  private var knownMotion: ScrollMotion?
  private var lastSize: CGSize?
  private(set) var indicatorOpacity: Animated<Double> = Animated(0)
  private var containerSize: CGSize?
  private(set) var options: ScrollOptions = ScrollOptions()
  /// How far it could scroll when it was last laid out.
  private var lastRange: CGPoint?
  private var firstBatch: Int = 0
  /// How far lazy content has moved the offset since then.
  private var drift: CGPoint = .zero

  init(_ view: some View, axes: Axis.Set, _ context: NodeContext) {
    self.axes = axes
    super.init(context.with(EnvironmentScope(in: context.scope)))
    // Until it is laid out, the best guess at its size is that of the container it is in.
    publish(containerSize: readEnvironment())
    content = SoleChild(view, in: self, stacking: .vertical)
  }

  override func forEachOwned(_ body: (Node) -> Void) { body(content.owned) }
  override func forEachChild(_ body: (LayoutNode) -> Void) { body(content.node) }
  override var holdsState: Bool { offset != .zero || super.holdsState }

  override var isGeometryGroup: Bool { true }

  override func destroy() {
    knownMotion?.stop()
    super.destroy()
    targetLayouts = []
  }

  private func publish(containerSize: CGSize) {
    scope.write { ($0.containerSize, $0.scrollOptions) = (containerSize, ScrollOptions()) }
  }

  /// Returns the size of the container that it is in.
  @discardableResult private func readEnvironment() -> CGSize {
    track {
      options = scope.inherited.scrollOptions
      return scope.inherited.containerSize
    }
  }

  // MARK: Layout

  private func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(
      width: axes.contains(.horizontal) ? nil : proposal.width, height: axes.contains(.vertical) ? nil : proposal.height
    ).shrunk(by: options.margins.total)
  }

  override func size(for proposal: ProposedViewSize) -> CGSize {
    let inner: CGSize = content.node.size(for: offer(proposal)).grown(by: options.margins.total)
    func length(_ axis: Axis) -> CGFloat { axes.contains(axis: axis) ? proposal[axis] ?? inner[axis] : inner[axis] }
    return CGSize(width: length(.horizontal), height: length(.vertical))
  }

  override func layoutChildren() {
    insets = observeSafeAreaInsets()
    let available: CGSize = proposal.replacingUnspecifiedDimensions(by: readEnvironment()).grown(
      by: options.margins.negated.total)
    if available != containerSize { publish(containerSize: available) }
    containerSize = available
    let size: CGSize = content.node.size(for: offer(proposal))

    let alignment: UnitPoint = options.alignment ?? (axes == [.horizontal, .vertical] ? .center : .topLeading)
    let spare: CGSize = room.size.grown(by: CGSize(width: -size.width, height: -size.height))
    content.node.place(
      Placement(
        frame: CGRect(origin: room.origin.offset(by: alignment.point(in: spare)), size: size), proposal: offer(proposal)
      ))
    setOffset(offsetKeepingTarget() ?? anchoredOffset())
    lastRange = CGPoint(x: range(along: .horizontal), y: range(along: .vertical))
    guard !options.watches.isEmpty else { return }
    LayoutPass.observeGeometry(of: self)
    notifyWatches()
  }

  /// A view that rests at pages or targets stays at the same one as it is resized.
  private func offsetKeepingTarget() -> CGPoint? {
    guard let old = exchange(&lastSize, with: frame.size), options.behavior != nil, isSettled, offset != .zero,
      let axis = Axis.allCases.first(where: { axes.contains(axis: $0) && old[$0] > 0 && old[$0] != frame.size[$0] })
    else { return nil }
    Scheduler.atEndOfBatch(snap)
    var kept: CGPoint = offset
    kept[axis] *=
      options.behavior is PagingScrollTargetBehavior
      ? frame.size[axis] / old[axis] : range(along: axis) / max(lastRange?[axis] ?? 1, 1)
    return kept
  }

  /// Lazy content learns its length over several passes, so the first anchor holds for the whole first batch.
  private func anchoredOffset() -> CGPoint {
    let new: CGPoint = CGPoint(x: range(along: .horizontal), y: range(along: .vertical))

    if let edge = pinnedEdge, edge.isFar, knownMotion?.phase ?? .idle == .idle {
      return CGPoint(main: new[edge.axis], cross: offset[edge.axis.other], along: edge.axis)
    }
    if lastRange == nil { firstBatch = Scheduler.batch }
    if firstBatch == Scheduler.batch, let anchor = options.initialAnchor {
      return CGPoint(x: new.x * anchor.x, y: new.y * anchor.y)
    }
    guard let old = lastRange, let anchor = options.resizeAnchor else { return offset }
    // Someone who has scrolled away from the anchor is reading, and is left where they are.
    func follow(_ axis: Axis, _ share: CGFloat) -> CGFloat {
      offset[axis] - drift[axis] >= old[axis] * share - 1 ? max(offset[axis], new[axis] * share) : offset[axis]
    }
    defer { drift = .zero }
    return CGPoint(x: follow(.horizontal, anchor.x), y: follow(.vertical, anchor.y))
  }

  override func update() {
    readEnvironment()
    invalidateLayout()
  }

  override func geometryMayHaveChanged() {
    notifyWatches()
    guard observeSafeAreaInsets() != insets else { return }
    layOut()
    LayoutPass.geometryChanged()
  }

  override func safeRegion(for child: LayoutNode) -> SafeRegion { .none }

  override func childTransform(isPresented: Bool) -> CGAffineTransform? {
    CGAffineTransform(translationX: -shown.x, y: -shown.y)
  }

  /// How far the content is moved left and up.
  private var shown: CGPoint { mirrored(offset.offset(by: stretch)) }

  /// Converts a distance, either way, between going toward the trailing edge and going right.
  func mirrored(_ distance: CGPoint) -> CGPoint {
    isRightToLeft ? CGPoint(x: -distance.x, y: distance.y) : distance
  }

  private func window(_ size: CGSize) -> Bounds {
    Bounds(CGRect(origin: .zero, size: size).inset(by: mirrored(insets).negated))
  }

  /// What a transition has moved out of the window still counts, so that a page slides in with its rows built.
  override var viewport: Bounds {
    let own: Bounds = window(frame.size)
    let outer: Bounds = layoutParent?.viewport ?? own
    let isLarger: Bool = own.width > outer.width + 1 || own.height > outer.height + 1
    return (isLarger ? own.intersection(outer.offset(by: frame.origin.negated)) : own).offset(by: shown)
  }

  /// The part that no bar covers.
  var clearArea: Bounds {
    Bounds(minX: 0, minY: -min(offset.y, edge?.collapsibleHeight ?? 0), maxX: frame.width, maxY: frame.height)
  }

  // MARK: Scrolling

  func range(along axis: Axis) -> CGFloat {
    axes.contains(axis: axis)
      ? max(0, content.node.frame.size[axis] + options.margins.total[axis] - frame.size[axis]) : 0
  }

  func clamped(_ wanted: CGPoint) -> CGPoint {
    CGPoint(x: wanted.x.clamped(0, range(along: .horizontal)), y: wanted.y.clamped(0, range(along: .vertical)))
  }

  /// Stops any motion, and goes to an offset at once.
  func scroll(to wanted: CGPoint, isByUser: Bool = false) {
    knownMotion?.stop()
    isMovedByUser = isByUser
    if setOffset(wanted) { flashBars() }
  }

  /// Returns the part of the distance that is past the end.
  @discardableResult func move(by distance: CGFloat, along axis: Axis) -> CGFloat {
    let wanted: CGPoint = offset.offset(by: CGPoint(main: distance, cross: 0, along: axis))
    if setOffset(wanted) { flashBars() }
    return wanted[axis] - offset[axis]
  }

  func flashBars() {
    guard !barAxes.isEmpty else { return }
    indicatorOpacity.set(1, in: self, animation: nil)
    indicatorOpacity.set(0, in: self, animation: .easeOut(duration: 0.25).delay(0.6))
  }

  var scrolling: ScrollMotion {
    let made: ScrollMotion = knownMotion ?? ScrollMotion(self)
    knownMotion = made
    return made
  }

  override func animationAdvanced() {
    knownMotion?.advance()
    super.animationAdvanced()
  }

  var geometry: ScrollGeometry {
    let all: EdgeInsets = insets.adding(options.margins)
    return ScrollGeometry(
      contentOffset: CGPoint(x: offset.x + stretch.x - all.leading, y: offset.y + stretch.y - all.top),
      contentSize: content.node.frame.size, contentInsets: all, containerSize: room.size)
  }

  func notifyWatches() { for watch in options.watches { watch.scrollViewChanged(self) } }

  /// Keeps what is visible still while the content above it changes length.
  func compensate(by delta: CGPoint) {
    (offset, drift) = (offset.offset(by: delta), drift.offset(by: delta))
    LayoutPass.geometryChanged()
  }

  @discardableResult func setOffset(_ wanted: CGPoint) -> Bool {
    let new: CGPoint = clamped(wanted)
    if let edge, case let reported = min(new.y, edge.collapsibleHeight + 1), edge.offset != reported {
      edge.offset = reported
    }
    guard new != offset else { return false }
    offset = new
    setNeedsDisplay()
    LayoutPass.geometryChanged()
    return true
  }

  /// The bar that this scroll view passes under.
  private var edge: ScrollEdge? {
    axes.contains(.vertical) && (insets.top > 0 || overlap > 0) ? environment.scrollEdge : nil
  }

  /// How far the bar reaches into a scroll view that ignores the safe area.
  private var overlap: CGFloat {
    guard insets.top == 0, axes.contains(.vertical), let edge = environment.scrollEdge,
      !ancestry.dropFirst().contains(where: { $0 is ScrollNode })
    else { return 0 }
    return max(0, edge.bottom - transform(isPresented: false).ty)
  }

  // MARK: Drawing and input

  override var contentBounds: Bounds {
    options.clips ? window(presentedFrame.size) : window(presentedFrame.size).union(super.contentBounds)
  }

  override func draw(in builder: DisplayListBuilder) {
    var clear: Bounds = contentBounds
    func drawContent() { builder.withOffset(shown.negated) { content.node.render(in: builder) } }
    if let edge, offset.y > 0, options.topEdge == .hard, !options.hidesTopEdge {
      clear.minY = overlap - min(offset.y, edge.collapsibleHeight)
    } else if let edge, offset.y > 0, !options.hidesTopEdge {
      // Content fades out under the bar, to whatever is behind the scroll view.
      var strip: Bounds = clear
      let barEnd: CGFloat = overlap - min(offset.y, edge.collapsibleHeight)
      // What was under the bar from the start fades by degrees.
      let strength: Float = insets.top > 0 ? 1 : Float(min(1, offset.y / 120))
      (strip.maxY, clear.minY) = (barEnd + min(offset.y, 14), barEnd + min(offset.y, 14))
      let stops: [ColorStop] = [(0.04, 0), (0.1, 0.35), (0.55, 0.75), (1, 1)].map {
        ColorStop(RGBA(hex: 0, alpha: 1 - (1 - $0) * strength), at: $1)
      }
      let fade: Paint = .linear(stops, start: CGPoint(x: 0, y: barEnd - 18), end: CGPoint(x: 0, y: strip.maxY))
      let mask: DisplayItem = DisplayItem(.path(Path(strip.outset(by: 1).rect), .fill(FillStyle()), fade))
      builder.withClip(strip) { builder.withEffect(.mask([mask], isInverse: false), drawContent) }
    }
    if options.clips || clear != contentBounds { builder.withClip(clear, drawContent) } else { drawContent() }
    drawBars(in: builder)
  }

  override func hitContent(at point: CGPoint) -> LayoutNode? {
    if hoveredBar != nil, bar(at: point) != nil { return self }
    return super.hitContent(at: point) ?? (window(frame.size).contains(point) ? self : nil)
  }
}
