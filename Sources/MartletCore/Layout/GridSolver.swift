/// Lays out a grid, by Apple's rules:
/// 1. Serve the cells by priority, and then from the least to the most flexible.
/// 2. Offer each an equal share of what the settled columns and rows have left. A track is settled once all its own
///    cells are served, and is as long as the longest.
/// 3. A span's extra width goes to those of its columns that have no cell of their own, or else equally to all.
/// 4. Offer each view its whole cell, and align it there.
@MainActor final class GridSolver {
  private struct Cell {
    let node: LayoutNode
    let options: GridCellOptions
    var columns: Range<Int>
    let row: Int

    func tracks(_ axis: Axis) -> Range<Int> { axis == .horizontal ? columns : row..<row + 1 }
  }

  /// The columns, or the rows.
  private struct Tracks {
    struct Track {
      var alignment: AlignmentKey
      var gapBefore: CGFloat = 0
      /// The cells that are in this track alone, and how many of them are yet to be served.
      var cellCount: Int = 0, waiting: Int = 0
      var length: CGFloat = 0
      /// How far those cells reach before and after their guide.
      var before: CGFloat = -.infinity, after: CGFloat = -.infinity
      var start: CGFloat = 0
    }

    var all: [Track] = []
    private var room: CGFloat?
    private var unsettled: Int = 0

    mutating func prepare(for length: CGFloat?) {
      room = length.map { all.reduce($0) { $0 - $1.gapBefore } }
      for index in all.indices { all[index].waiting = all[index].cellCount }
      unsettled = all.count
    }

    func length(of range: Range<Int>) -> CGFloat {
      all[range].reduce(-all[range.lowerBound].gapBefore) { $0 + $1.gapBefore + $1.length }
    }

    func offer(to range: Range<Int>) -> CGFloat? {
      guard let room else { return nil }
      let settled: [Track] = range.count == 1 ? [] : all[range].filter { $0.cellCount > 0 && $0.waiting == 0 }
      let share: CGFloat = settled.reduce(room) { $0 + $1.length } / CGFloat(max(1, unsettled + settled.count))
      let gaps: CGFloat = all[range].dropFirst().reduce(0) { $0 + $1.gapBefore }
      return max(share * CGFloat(range.count) + gaps, length(of: range))
    }

    mutating func serve(_ index: Int, length: CGFloat, guide: CGFloat?) {
      if let guide, length.isFinite {
        (all[index].before, all[index].after) = (max(all[index].before, guide), max(all[index].after, length - guide))
      }
      all[index].length = max(all[index].length, length, all[index].before + all[index].after)
      all[index].waiting -= 1
      if all[index].waiting == 0 { (room, unsettled) = (room.map { $0 - min(all[index].length, 1e12) }, unsettled - 1) }
    }

    mutating func widen(_ range: Range<Int>, to wanted: CGFloat) {
      guard case let extra = wanted - length(of: range), extra > 0 else { return }
      let empty: [Int] = range.filter { all[$0].cellCount == 0 }
      for index in empty.isEmpty ? Array(range) : empty {
        let added: CGFloat = extra / CGFloat(empty.isEmpty ? range.count : empty.count)
        all[index].length += added
        if all[index].cellCount > 0, all[index].waiting == 0 { room = room.map { $0 - min(added, 1e12) } }
      }
    }

    /// Returns the whole length.
    mutating func position() -> CGFloat {
      all.indices.reduce(0) { end, index in
        all[index].start = end + all[index].gapBefore
        return all[index].start + all[index].length
      }
    }
  }

  private let alignment: Alignment
  private var cells: [Cell] = []
  /// By axis.
  private var blank: [Tracks] = [Tracks(), Tracks()]
  private var solved: (proposal: ProposedViewSize, size: CGSize, tracks: [Tracks])?

  init(_ layout: GridLayout, _ children: [LayoutNode]) {
    alignment = layout.alignment
    for node in children {
      let options: GridCellOptions = ContainerValues(member: node)[GridCellOptions.self]
      let previous: Cell? = options.row != nil && cells.last?.options.row == options.row ? cells.last : nil
      if previous == nil { blank[1].all.append(.init(alignment: (options.rowAlignment ?? alignment.vertical).key)) }
      let start: Int = previous?.columns.upperBound ?? 0
      cells.append(
        Cell(node: node, options: options, columns: start..<start + options.columns, row: blank[1].all.count - 1))
    }
    let count: Int = cells.reduce(0) { max($0, $1.columns.upperBound) }
    blank[0].all = Array(repeating: .init(alignment: alignment.horizontal.key), count: count)
    for index in cells.indices.reversed() {
      if cells[index].options.row == nil { cells[index].columns = 0..<count }
      let cell: Cell = cells[index]
      blank[1].all[cell.row].cellCount += 1
      guard cell.columns.count == 1 else { continue }
      blank[0].all[cell.columns.lowerBound].cellCount += 1
      if let own = cell.options.columnAlignment { blank[0].all[cell.columns.lowerBound].alignment = own.key }
    }
    findGaps(layout)
  }

  /// A gap is the largest that any pair of neighbours across it wants.
  private func findGaps(_ layout: GridLayout) {
    var above: [ViewSpacing?] = Array(repeating: nil, count: blank[0].all.count)
    var left: ViewSpacing = .zero
    for cell in cells {
      let (spacing, column): (ViewSpacing, Int) = (cell.node.spacing, cell.columns.lowerBound)
      if column > 0 {
        blank[0].all[column].gapBefore = max(
          blank[0].all[column].gapBefore, left.distance(to: spacing, along: .horizontal))
      }
      for column in cell.columns {
        blank[1].all[cell.row].gapBefore = max(
          blank[1].all[cell.row].gapBefore, above[column]?.distance(to: spacing, along: .vertical) ?? 0)
        above[column] = spacing
      }
      left = spacing
    }
    for (axis, fixed) in [layout.horizontalSpacing, layout.verticalSpacing].enumerated() {
      guard let fixed else { continue }
      for index in blank[axis].all.indices.dropFirst() { blank[axis].all[index].gapBefore = fixed }
    }
  }

  private lazy var order: [Int] = {
    let ranks: [(Int, Double, CGFloat, Int)] = cells.map { cell in
      let (least, most): (CGSize, CGSize) = (cell.node.size(for: .zero), cell.node.size(for: .infinity))
      let flexibility: CGFloat = Axis.allCases.reduce(0) { $0 + abs(min(most[$1], 1e12) - min(least[$1], 1e12)) }
      return (cell.options.unsizedAxes.isEmpty ? 0 : 1, -cell.node.traits.priority, flexibility, cell.columns.count)
    }
    return cells.indices.sorted { ranks[$0] < ranks[$1] }
  }()

  private func solve(_ proposal: ProposedViewSize) -> (size: CGSize, tracks: [Tracks]) {
    if let solved, solved.proposal == proposal { return (solved.size, solved.tracks) }
    var tracks: [Tracks] = blank
    tracks[0].prepare(for: proposal.width)
    tracks[1].prepare(for: proposal.height)
    // A span that is no wider than its columns will be must not widen them, so it waits for their own cells.
    var spans: [(columns: Range<Int>, width: CGFloat)] = []
    for index in order {
      let cell: Cell = cells[index]
      if !cell.options.unsizedAxes.isEmpty {
        while let (columns, width) = spans.popLast() { tracks[0].widen(columns, to: width) }
      }
      func offer(_ axis: Axis) -> CGFloat? {
        let own: Tracks = tracks[Int(axis.rawValue)]
        return cell.options.unsizedAxes.contains(axis: axis)
          ? own.length(of: cell.tracks(axis)) : own.offer(to: cell.tracks(axis))
      }
      let offered: ProposedViewSize = ProposedViewSize(width: offer(.horizontal), height: offer(.vertical))
      let size: CGSize = cell.node.size(for: offered)
      for axis in Axis.allCases {
        let (number, range): (Int, Range<Int>) = (Int(axis.rawValue), cell.tracks(axis))
        guard range.count == 1 else {
          spans.append((range, size.width))
          continue
        }
        let key: AlignmentKey = tracks[number].all[range.lowerBound].alignment
        let guide: CGFloat? = cell.options.anchor == nil ? cell.node.guide(key, size: size, proposal: offered) : nil
        tracks[number].serve(range.lowerBound, length: size[axis], guide: guide)
      }
    }
    for (columns, width) in spans { tracks[0].widen(columns, to: width) }
    let size: CGSize = CGSize(width: tracks[0].position(), height: tracks[1].position())
    solved = (proposal, size, tracks)
    return (size, tracks)
  }

  func measure(_ proposal: ProposedViewSize) -> CGSize { solve(proposal).size }

  func arrange(proposal: ProposedViewSize, _ place: (LayoutNode, Placement) -> Void) {
    let tracks: [Tracks] = solve(proposal).tracks
    for cell in cells {
      let room: CGSize = CGSize(width: tracks[0].length(of: cell.columns), height: tracks[1].all[cell.row].length)
      let (offered, size): (ProposedViewSize, CGSize) = (
        ProposedViewSize(room), cell.node.size(for: ProposedViewSize(room))
      )
      func position(_ axis: Axis) -> CGFloat {
        let (range, track): (Range<Int>, Tracks.Track) = (
          cell.tracks(axis), tracks[Int(axis.rawValue)].all[cell.tracks(axis).lowerBound]
        )
        if let anchor = cell.options.anchor {
          return track.start + anchor.point(in: room)[axis] - anchor.point(in: size)[axis]
        }
        let key: AlignmentKey = range.count == 1 ? track.alignment : alignment.horizontal.key
        let (before, spare): (CGFloat, CGFloat) =
          range.count == 1 && track.before.isFinite
          ? (track.before, room[axis] - track.before - track.after) : (0, room[axis])
        let line: CGFloat =
          before
          + ViewDimensions(node: nil, size: CGSize(width: spare, height: spare), proposal: offered).defaultValue(key)
        return track.start + line - cell.node.guide(key, size: size, proposal: offered)
      }
      place(
        cell.node,
        Placement(
          frame: CGRect(origin: CGPoint(x: position(.horizontal), y: position(.vertical)), size: size),
          proposal: offered))
    }
  }
}
