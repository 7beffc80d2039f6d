import MartletSupport

/// One row of a lazy container that grows downward, or one column of one that grows sideways.
struct LazyLine {
  let index: Int
  var start: CGFloat = 0
  var length: CGFloat = 0
  var cells: [(node: LayoutNode, track: LazyConfiguration.Track, proposal: ProposedViewSize)] = []

  var end: CGFloat { start + length }
}

/// Which members are on which line of a lazy container, worked out without building them.
struct LineMap {
  /// Members that share a way of filling lines. A header or footer has a whole line to each.
  struct Run {
    let lines: Range<Int>
    let members: Range<Int>
    let perLine: Int
    let isFullWidth: Bool
  }

  let trackCount: Int
  private var runs: [Run] = []
  /// The ranges are of lines.
  private var sections: [SectionSpan] = []

  var count: Int { runs.last?.lines.upperBound ?? 0 }

  init(_ spans: [SectionSpan], trackCount: Int, isGrid: Bool) {
    self.trackCount = trackCount
    for var span in spans {
      span.header = add(span.header, isFullWidth: true)
      span.content = add(span.content, isFullWidth: !isGrid)
      span.footer = add(span.footer, isFullWidth: true)
      sections.append(span)
    }
  }

  private mutating func add(_ members: Range<Int>, isFullWidth: Bool) -> Range<Int> {
    let perLine: Int = isFullWidth ? 1 : trackCount
    let lines: Range<Int> = count..<count + (members.count + perLine - 1) / perLine
    if !members.isEmpty { runs.append(Run(lines: lines, members: members, perLine: perLine, isFullWidth: isFullWidth)) }
    return lines
  }

  func members(on line: Int) -> (members: Range<Int>, isFullWidth: Bool) {
    let run: Run = runs[runs.partitionPoint { $0.lines.upperBound > line }]
    let first: Int = run.members.lowerBound + (line - run.lines.lowerBound) * run.perLine
    return (first..<min(first + run.perLine, run.members.upperBound), run.isFullWidth)
  }

  func line(of member: Int) -> Int {
    let run: Run = runs[runs.partitionPoint { $0.members.upperBound > member }]
    return run.lines.lowerBound + (member - run.members.lowerBound) / run.perLine
  }

  /// Takes the headers and footers out of some visible lines, and keeps each within `range` for as long as its section
  /// has room. `build` makes those that have scrolled out of view.
  func pin(
    _ views: PinnedScrollableViews, in lines: inout [LazyLine], to range: (start: CGFloat, end: CGFloat),
    build: (Int) -> LazyLine
  ) -> [LazyLine] {
    guard let first = lines.first?.index, let last = lines.last?.index else { return [] }
    let natural: [LazyLine] = lines
    func visible(_ index: Int) -> LazyLine? { (first...last).contains(index) ? natural[index - first] : nil }
    var pinned: [LazyLine] = []
    /// `place` is given the block's natural start, if that is known, and its length.
    func pin(_ indices: Range<Int>, place: (CGFloat?, CGFloat) -> CGFloat) {
      guard !indices.isEmpty else { return }
      let block: [LazyLine] = indices.map { visible($0) ?? build($0) }
      var start: CGFloat = place(visible(indices.lowerBound)?.start, block.reduce(0) { $0 + $1.length })
      guard start != visible(indices.lowerBound)?.start else { return }
      lines.removeAll { indices.contains($0.index) }
      for var line in block {
        (line.start, start) = (start, start + line.length)
        pinned.append(line)
      }
    }
    for section in sections[sections.partitionPoint { $0.footer.upperBound > first }...].prefix(while: {
      $0.header.lowerBound <= last
    }) {
      if views.contains(.sectionHeaders) {
        let limit: CGFloat =
          visible(section.footer.lowerBound)?.start
          ?? (section.footer.lowerBound <= first
            ? natural[0].start : section.footer.lowerBound == count ? visible(count - 1)?.end : nil) ?? .infinity
        pin(section.header) { max($0 ?? -.infinity, min(range.start, limit - $1)) }
      }
      if views.contains(.sectionFooters) {
        let limit: CGFloat =
          visible(section.content.lowerBound)?.start
          ?? (section.content.lowerBound > last ? natural[last - first].end : -.infinity)
        pin(section.footer) { min($0 ?? .infinity, max(range.end - $1, limit)) }
      }
    }
    return pinned
  }
}

/// The views of a lazy container that stay in sight while their section scrolls.
public struct PinnedScrollableViews: OptionSet, Sendable {
  public let rawValue: UInt32
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Each section's header, or its footer.
  public static let sectionHeaders: Self = Self(rawValue: 1), sectionFooters: Self = Self(rawValue: 2)
}
