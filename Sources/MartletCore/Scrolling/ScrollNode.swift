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
  /// How far it has been dragged past its top.
  private var pull: CGFloat = 0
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
    let room: CGRect = CGRect(origin: .zero, size: frame.size).inset(by: options.margins)
    let alignment: UnitPoint = options.alignment ?? (axes == [.horizontal, .vertical] ? .center : .topLeading)
    let spare: CGSize = room.size.grown(by: CGSize(width: -size.width, height: -size.height))
    content.node.place(
      Placement(
        frame: CGRect(origin: room.origin.offset(by: alignment.point(in: spare)), size: size), proposal: offer(proposal)
      ))
    setOffset(anchoredOffset())
  }

  /// Lazy content learns its length over several passes, so the first anchor holds for the whole first batch.
  private func anchoredOffset() -> CGPoint {
    let new: CGPoint = CGPoint(x: range(along: .horizontal), y: range(along: .vertical))
    defer { lastRange = new }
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
    guard observeSafeAreaInsets() != insets else { return }
    layOut()
    LayoutPass.geometryChanged()
  }

  override func safeRegion(for child: LayoutNode) -> SafeRegion { .none }

  override func childTransform(isPresented: Bool) -> CGAffineTransform? {
    CGAffineTransform(translationX: -mirrored(offset).x, y: -offset.y)
  }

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
    return (isLarger ? own.intersection(outer.offset(by: frame.origin.negated)) : own).offset(by: mirrored(offset))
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

  /// Returns whether the content moved.
  @discardableResult func scroll(by delta: CGPoint) -> Bool {
    guard setOffset(offset.offset(by: mirrored(delta))) else { return false }
    indicatorOpacity.set(1, in: self, animation: nil)
    indicatorOpacity.set(0, in: self, animation: .easeOut(duration: 0.25).delay(0.6))
    return true
  }

  func canBeDragged(along axis: Axis) -> Bool { range(along: axis) > 0 || (axis == .vertical && options.pull != nil) }

  func drag(by delta: CGPoint) {
    guard let state = options.pull, pull > 0 || offset.y + delta.y < 0 else {
      _ = scroll(by: delta)
      return
    }
    pull = max(0, pull - delta.y - offset.y)
    scroll(by: CGPoint(x: 0, y: -offset.y))
    state.distance = pull
  }

  func endDrag() {
    if pull > 0 { options.pull?.release() }
    pull = 0
  }

  /// Keeps what is visible still while the content above it changes length.
  func compensate(by delta: CGPoint) {
    (offset, drift) = (offset.offset(by: delta), drift.offset(by: delta))
    LayoutPass.geometryChanged()
  }

  var followsInput: Bool { environment.isScrollEnabled }

  /// Lines a descendant's anchor up with its own, or else scrolls as little as shows it and a margin around it.
  func reveal(_ node: LayoutNode, part: Bounds? = nil, anchor: UnitPoint? = nil, margin: CGFloat = 20) {
    let target: CGRect = (part ?? Bounds(node.frame.size)).outset(by: margin).applying(
      node.transform(to: self, isPresented: false)
    ).rect
    func distance(_ axis: Axis) -> CGFloat {
      let (near, far): (CGFloat, CGFloat) = (
        target.origin[axis], target.origin[axis] + target.size[axis] - frame.size[axis]
      )
      guard let anchor else { return min(near, max(0, far)) }
      return near + (far - near) * (axis == .vertical ? anchor.y : isRightToLeft ? 1 - anchor.x : anchor.x)
    }
    scroll(by: CGPoint(x: distance(.horizontal), y: distance(.vertical)))
  }

  @discardableResult private func setOffset(_ wanted: CGPoint) -> Bool {
    let new: CGPoint = CGPoint(
      x: wanted.x.clamped(0, range(along: .horizontal)), y: wanted.y.clamped(0, range(along: .vertical)))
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
  private var edge: ScrollEdge? { axes.contains(.vertical) && insets.top > 0 ? environment.scrollEdge : nil }

  // MARK: Drawing and input

  override var contentBounds: Bounds {
    options.clips ? window(presentedFrame.size) : window(presentedFrame.size).union(super.contentBounds)
  }

  override func draw(in builder: DisplayListBuilder) {
    var clear: Bounds = contentBounds
    func drawContent() { builder.withOffset(mirrored(offset).negated) { content.node.render(in: builder) } }
    if let edge, offset.y > 0 {
      // Content fades out under the bar, to whatever is behind the scroll view.
      var strip: Bounds = clear
      let barEnd: CGFloat = -min(offset.y, edge.collapsibleHeight)
      (strip.maxY, clear.minY) = (barEnd + min(offset.y, 14), barEnd + min(offset.y, 14))
      let stops: [ColorStop] = [(0.04, 0), (0.1, 0.35), (0.55, 0.75), (1, 1)].map {
        ColorStop(RGBA(hex: 0, alpha: $0), at: $1)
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

extension ScrollNode: Responder {
  func handleKey(_ key: KeyEvent) -> Bool {
    guard followsInput, environment.isScrollTakingKeys else { return false }
    let page: CGFloat = frame.height * 0.9
    let steps: [String: CGFloat] = [
      "Up": -40, "Down": 40, "Page_Up": -page, "Page_Down": page, "Home": -.infinity, "End": .infinity,
    ]
    if let step = steps[key.name] { return scroll(by: CGPoint(x: 0, y: step)) }
    return ["Left": -40, "Right": 40][key.name].map { scroll(by: CGPoint(x: $0, y: 0)) } ?? false
  }

  func handleWheel(_ distance: CGFloat, along axis: Axis) -> Bool {
    followsInput && scroll(by: CGPoint(main: distance, cross: 0, along: axis))
  }

  func handleShortcut(_ key: KeyEvent) -> Bool { axes.contains(.vertical) && handleKey(key) }
}
