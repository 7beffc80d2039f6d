import MartletSupport

/// Lays out only the lines of a stack or grid that can be seen:
/// 1. Start from the line that was first last time, or estimate one if the viewport has jumped.
/// 2. Walk from there to the start of the viewport, then add lines until it is full.
/// 3. Count each line that is not built as the mean of those that are.
/// 4. If the lines before the first have changed, or were misjudged, move everything and the scroll position with it.
final class LazyNode: ContainerNode {
  private typealias Line = LazyLine

  var configuration: LazyConfiguration {
    didSet {
      guard configuration != oldValue else { return }
      isMapStale = true
      invalidateLayout()
    }
  }
  private var tracks: [LazyConfiguration.Track] = []
  private var map: LineMap = LineMap([], trackCount: 1, isGrid: false)
  private var isMapStale: Bool = true
  private var lineCount: Int { map.count }
  /// The first member of some of the lines shown, by which they are found again after a change.
  private var landmarks: [(id: MemberID, member: Int, start: CGFloat)] = []
  private var mappedCount: Int = 0
  /// About how much the lines before the anchor have grown.
  private var drift: CGFloat = 0
  /// Pinned lines are drawn last, so then the children are out of order.
  private var readingOrder: [LayoutNode]?
  private var anchor: (index: Int, start: CGFloat) = (0, 0)
  private var isAnchorEstimated: Bool = false
  /// The mean distance from one line to the next.
  private(set) var pitch: CGFloat = 0
  /// The length that the last layout came to, and the breadth it was for.
  private var estimate: (breadth: CGFloat, length: CGFloat)?
  /// The viewport can move within these without showing another line.
  private var steadyStart: ClosedRange<CGFloat> = 0...0
  private var steadyEnd: ClosedRange<CGFloat> = 0...0
  /// Members that were only measured, which are let go again unless they are shown.
  private var measured: [LayoutNode] = []
  private var changedBatch: Int = -1
  /// A new length can move the viewport, and so change the estimate again. Counting stops that from going on for ever.
  private var revisions: (batch: Int, count: Int) = (0, 0)

  init(_ configuration: LazyConfiguration, _ context: NodeContext) {
    self.configuration = configuration
    super.init(context)
  }

  private var axis: Axis { configuration.axis }

  override var stackAxis: Axis? { configuration.items == nil ? axis : nil }
  override var soleChild: LayoutNode? { nil }
  override func gatherChildren() { (changedBatch, isAnchorEstimated, isMapStale) = (Scheduler.batch, true, true) }
  override func combineTraits() -> LayoutTraits { LayoutTraits() }
  override func combineSpacing() -> ViewSpacing { ViewSpacing() }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let offered: CGFloat? = proposal[axis.other]
    if offered == .infinity { return CGSize(main: estimate?.length ?? 0, cross: .infinity, along: axis) }
    var breadth: CGFloat = offered ?? 0
    if configuration.items != nil {
      breadth = max(breadth, configuration.tracks(in: offered).last.map { $0.start + $0.breadth } ?? 0)
    } else if offered == nil, content.memberCount > 0 {
      breadth = attached(0).size(for: .unspecified)[axis.other]
    }
    if let estimate, estimate.breadth == breadth, estimate.length > 0 {
      return CGSize(main: estimate.length, cross: breadth, along: axis)
    }
    divide(breadth)
    guard lineCount > 0 else { return CGSize(main: 0, cross: breadth, along: axis) }
    let sample: Line = line(min(anchor.index, lineCount - 1), breadth: breadth)
    let guess: CGFloat = max(
      estimate?.length ?? 0, (sample.length + gap(sample, sample)) * CGFloat(lineCount) - gap(sample, sample))
    return CGSize(main: guess, cross: breadth, along: axis)
  }

  override func layoutChildren() {
    LayoutPass.observeGeometry(of: self)
    let breadth: CGFloat = frame.size[axis.other]
    divide(breadth)
    var lines: [Line] = lineCount == 0 ? [] : visibleLines(breadth: breadth)
    var length: CGFloat = 0
    if let first = lines.first, let last = lines.last {
      pitch = (last.end - first.start + gap(last, last)) / CGFloat(lines.count)
      var moved: Line = first
      (moved.start, drift) = (first.start + drift, 0)
      let correction: CGFloat = trueStart(of: moved, breadth: breadth) - first.start
      for index in lines.indices { lines[index].start += correction }
      landmarks =
        visibleRange.start <= 0
        ? []
        : lines.prefix(12).map { line in
          let member: Int = map.members(on: line.index).members.lowerBound
          return (content.memberID(at: member), member, line.start)
        }
      if correction != 0 {
        // What is shown does not move on screen, so it must not animate.
        forEachChild {
          $0.frame.origin[axis] += axis == .horizontal && isRightToLeft ? 0 : correction
          $0.setNeedsDisplay()
        }
        scrollNode?.compensate(by: CGPoint(main: correction, cross: 0, along: axis))
        // Wherever the scroll position ends up, the lines are chosen again for it.
        steadyStart = CGFloat.infinity...CGFloat.infinity
      }
      anchor = (first.index, lines[0].start)
      length = last.end + correction + pitch * CGFloat(lineCount - 1 - last.index)
    }
    let pinned: [Line] = pin(&lines, breadth: breadth)
    show(lines, pinned: pinned)
    guard length != frame.size[axis] else {
      estimate = (breadth, length)
      return
    }
    revisions = (Scheduler.batch, revisions.batch == Scheduler.batch ? revisions.count + 1 : 1)
    guard revisions.count <= 8 else { return }
    estimate = (breadth, length)
    invalidateLayout()
  }

  /// Near the start, an estimate must give way to the truth, or scrolling would stop short of the first line.
  private func trueStart(of first: Line, breadth: CGFloat) -> CGFloat {
    let (start, end): (CGFloat, CGFloat) = visibleRange
    guard first.index == 0 || first.start <= 0 || (isAnchorEstimated && first.start < 2 * (end - start)) else {
      return first.start
    }
    guard first.index <= 100 else { return max(pitch * CGFloat(first.index), 2 * (end - start)) }
    isAnchorEstimated = false
    let earlier: [Line] = (0..<first.index).map { line($0, breadth: breadth) } + [first]
    return zip(earlier, earlier.dropFirst()).reduce(0) { $0 + $1.0.length + gap($1.0, $1.1) }
  }

  override func geometryMayHaveChanged() {
    let (start, end): (CGFloat, CGFloat) = visibleRange
    if !steadyStart.contains(start) || !steadyEnd.contains(end) { layOut() }
  }

  func line(of member: MemberID) -> Int? {
    guard scrollNode != nil else { return nil }
    return (0..<min(mappedCount, content.memberCount)).reversed().first { content.memberID(at: $0).stands(for: member) }
      .map(map.line)
  }

  /// The edge that a line would come in by.
  func edge(toward line: Int) -> UnitPoint { line < anchor.index ? .topLeading : .bottomTrailing }

  private func estimatedStart(ofLine line: Int) -> CGFloat {
    line < anchor.index
      ? anchor.start * CGFloat(line) / CGFloat(anchor.index) : anchor.start + pitch * CGFloat(line - anchor.index)
  }

  func estimatedBounds(ofLine line: Int) -> Bounds {
    let size: CGSize = CGSize(main: pitch, cross: frame.size[axis.other], along: axis)
    return Bounds(
      mirrored(CGRect(origin: CGPoint(main: estimatedStart(ofLine: line), cross: 0, along: axis), size: size)))
  }

  /// Scrolls to about where a line is.
  func jump(toLine line: Int) {
    guard let scrollNode, case let start = estimatedStart(ofLine: line) else { return }
    let distance: CGPoint = CGPoint(main: start - visibleRange.start, cross: 0, along: axis)
    (anchor, isAnchorEstimated, landmarks) = ((line, start), true, [])
    scrollNode.scroll(to: scrollNode.offset.offset(by: distance))
    invalidateLayout()
  }

  private var scrollNode: ScrollNode? {
    ancestry.lazy.compactMap { $0 as? ScrollNode }.first { $0.axes.contains(axis: axis) }
  }

  private var visibleRange: (start: CGFloat, end: CGFloat) { range(of: viewport) }

  private func range(of area: Bounds) -> (start: CGFloat, end: CGFloat) {
    let visible: Bounds = axis == .horizontal && isRightToLeft ? Bounds(mirrored(area.rect)) : area
    let (start, end): (CGFloat, CGFloat) =
      axis == .vertical ? (visible.minY, visible.maxY) : (visible.minX, visible.maxX)
    return start.isFinite && end.isFinite ? (start, end) : (0, 0)
  }

  private func divide(_ breadth: CGFloat) {
    tracks = configuration.tracks(in: breadth)
    guard isMapStale || map.trackCount != tracks.count else { return }
    let needsSections: Bool = configuration.items != nil || !configuration.pinned.isEmpty
    let count: Int = content.memberCount
    let whole: SectionSpan = SectionSpan(isExplicit: false, header: 0..<0, content: 0..<count, footer: count..<count)
    map = LineMap(
      needsSections ? content.sections : [whole], trackCount: tracks.count, isGrid: configuration.items != nil)
    isMapStale = false
    followLandmarks(count: count)
  }

  /// Rows most often come and go either all above what is shown, or all below it.
  private func followLandmarks(count: Int) {
    defer { (landmarks, mappedCount) = ([], count) }
    for (id, old, start) in landmarks {
      let guesses: [Int] = [old, old + count - mappedCount]
      let nearby: some Sequence<Int> = (0..<500).lazy.flatMap { distance in
        guesses.flatMap { [$0 + distance, $0 - distance] }
      }
      guard let new = nearby.first(where: { (0..<count).contains($0) && content.memberID(at: $0) == id }) else {
        continue
      }
      // A row that was moved a long way must not take the viewport with it.
      if landmarks.count > 1, count == mappedCount, abs(new - old) > tracks.count { continue }
      (drift, anchor) = (drift + pitch * CGFloat(map.line(of: new) - anchor.index), (map.line(of: new), start))
      return
    }
  }

  /// A member that knows its parent, so that a change to it reaches this node even if it is not shown.
  private func attached(_ index: Int) -> LayoutNode {
    let member: LayoutNode = content.member(at: index)
    if member.layoutParent == nil {
      member.layoutParent = self
      measured.append(member)
    }
    return member
  }

  private func line(_ index: Int, breadth: CGFloat) -> Line {
    let (members, isFullWidth): (Range<Int>, Bool) = map.members(on: index)
    var line: Line = Line(index: index)
    for (member, track) in zip(
      members, isFullWidth ? [.init(start: 0, breadth: breadth, alignment: configuration.alignment)] : tracks)
    {
      let (node, proposal): (LayoutNode, ProposedViewSize) = (
        attached(member), ProposedViewSize(main: nil, cross: track.breadth, along: axis)
      )
      line.length = max(line.length, min(node.size(for: proposal)[axis], 1e9))
      line.cells.append((node, track, proposal))
    }
    return line
  }

  private func gap(_ before: Line, _ after: Line) -> CGFloat {
    configuration.spacing.map { $0.isFinite ? $0 : 0 }
      ?? before.cells[0].node.spacing.distance(to: after.cells[0].node.spacing, along: axis)
  }

  private func visibleLines(breadth: CGFloat) -> [Line] {
    let (start, end): (CGFloat, CGFloat) = visibleRange
    var (index, position): (Int, CGFloat) = anchor
    if start <= 0 {
      (index, position) = (0, 0)
    } else if index >= lineCount || abs(start - position) > end - start + 20 * pitch, pitch > 0 {
      // Lines are skipped at the pitch that the length was estimated with, so that the last one ends at the end.
      let step: CGFloat = start < position && index > 0 ? position / CGFloat(index) : pitch
      let target: Int = Int(
        (CGFloat(index) + ((start - position) / max(step, 0.001)).rounded(.down)).clamped(0, CGFloat(lineCount - 1)))
      (index, position, isAnchorEstimated) = (target, position + step * CGFloat(target - index), true)
    }
    func next(after previous: Line) -> Line {
      var next: Line = line(previous.index + 1, breadth: breadth)
      next.start = previous.end + gap(previous, next)
      return next
    }
    var first: Line = line(min(index, lineCount - 1), breadth: breadth)
    first.start = position
    while first.index > 0, first.start > start {
      var earlier: Line = line(first.index - 1, breadth: breadth)
      earlier.start = first.start - gap(earlier, first) - earlier.length
      first = earlier
    }
    while first.index < lineCount - 1, first.end <= start, first.start < start, case let later = next(after: first),
      later.start <= start
    { first = later }
    var lines: [Line] = [first]
    while let last = lines.last, last.index < lineCount - 1, last.end < end { lines.append(next(after: last)) }

    let last: Line = lines[lines.count - 1]
    steadyStart = min(start, first.index == 0 ? -.infinity : first.start)...max(start, first.end - 0.001)
    steadyEnd =
      min(
        end, lines.count == 1 ? -.infinity : last.start)...max(end, last.index == lineCount - 1 ? .infinity : last.end)
    return lines
  }

  private func pin(_ lines: inout [Line], breadth: CGFloat) -> [Line] {
    guard !configuration.pinned.isEmpty, let scrollNode else { return [] }
    let (start, end): (CGFloat, CGFloat) = visibleRange
    if steadyStart.lowerBound < .infinity { (steadyStart, steadyEnd) = (start...start, end...end) }
    let clear: Bounds = scrollNode.clearArea.applying(transform(to: scrollNode, isPresented: false).inverted())
    return map.pin(configuration.pinned, in: &lines, to: range(of: clear)) { line($0, breadth: breadth) }
  }

  override func forEachChildInReadingOrder(_ body: (LayoutNode) -> Void) {
    for child in readingOrder ?? children { body(child) }
  }

  private func show(_ scrolling: [Line], pinned: [Line]) {
    let lines: [Line] = scrolling + pinned
    readingOrder = pinned.isEmpty ? nil : lines.sorted { $0.index < $1.index }.flatMap { $0.cells.map(\.node) }
    let members: [LayoutNode] = lines.flatMap { $0.cells.map(\.node) }
    for member in measured where member.presence == .detached && member.layoutParent === self {
      member.layoutParent = nil
    }
    if !members.elementsEqual(children, by: ===) {
      for released in setChildren(members, playsTransitions: isSettled && changedBatch == Scheduler.batch) {
        LayoutPass.considerEvicting(released)
      }
    }
    for member in measured where member.layoutParent == nil { LayoutPass.considerEvicting(member) }
    measured = []
    for line in lines {
      for (node, track, ideal) in line.cells {
        // A cell that is shorter than its line may grow to fill it.
        let isShort: Bool = line.cells.count > 1 && node.size(for: ideal)[axis] < line.length
        let proposal: ProposedViewSize =
          isShort ? ProposedViewSize(main: line.length, cross: track.breadth, along: axis) : ideal
        var placement: Placement = node.placement(
          for: proposal, in: CGSize(main: line.length, cross: track.breadth, along: axis), alignment: track.alignment)
        placement.frame.origin = placement.frame.origin.offset(
          by: CGPoint(main: line.start, cross: track.start, along: axis))
        node.place(placement)
      }
    }
  }

  override func destroy() {
    super.destroy()
    (measured, readingOrder) = ([], nil)
  }
}
