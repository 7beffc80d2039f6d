/// A chart's marks, stacked, with their scales and styles worked out. None of this depends on its size.
@MainActor struct ChartModel {
  private(set) var marks: [_Mark]
  let x: Scale
  let y: Scale
  let palette: Palette
  /// The sum of the sectors.
  private(set) var total: Double = 0
  let groups: [_Datum]

  init(_ given: [_Mark], options: ChartOptions) {
    var (marks, seen): ([_Mark], [[AnyHashable]: Int]) = (given, [:])
    for index in marks.indices {
      seen[marks[index].id, default: 0] += 1
      marks[index].id.append(seen[marks[index].id])
      marks[index].describe()
    }
    Self.stack(&marks)
    let plotted: [_Mark] = marks.filter { $0.kind != .sector }
    func scale(_ side: KeyPath<_Mark, _Mark.Position>, _ axis: ChartOptions.Side) -> Scale {
      Scale(
        plotted.flatMap { [$0[keyPath: side].start, $0[keyPath: side].end].compactMap { $0 } }, domain: axis.domain,
        type: axis.type, isVertical: side == \.y)
    }
    (self.marks, x, y) = (marks, scale(\.x, options.x), scale(\.y, options.y))
    (palette, groups) = (Palette(marks, options: options), marks.compactMap(\.group).distinct)
    total = marks.filter { $0.kind == .sector }.compactMap { $0.y.end?.start.magnitude }.max() ?? 0
  }

  private static func stack(_ marks: inout [_Mark]) {
    struct Pile: Hashable {
      let kind: _Mark.Kind
      let place: Span?
      let group: _Datum?
    }
    var piles: [Pile: [(index: Int, amount: Double)]] = [:]
    for (index, mark) in marks.enumerated()
    where [.bar, .area, .sector].contains(mark.kind) && mark.x.end == nil && mark.y.end == nil {
      guard case .number(let amount) = mark[keyPath: mark.measure].start?.start, amount.isFinite else { continue }
      let place: Span? = mark.isLevel ? mark.y.start : mark.x.start
      piles[Pile(kind: mark.kind, place: place, group: mark.group), default: []].append(
        (index, mark.kind == .sector ? max(0, amount) : amount))
    }
    for pile in piles.values {
      let sum: Double = pile.reduce(0) { $0 + abs($1.amount) }
      var (up, down): (Double, Double) = (0, 0)
      for (index, amount) in pile {
        let method: MarkStackingMethod = marks[index].stacking
        let base: Double = method == .unstacked ? 0 : amount < 0 ? down : up
        if amount < 0 { down += amount } else { up += amount }
        func span(_ height: Double) -> Span {
          Span(
            start: .number(
              method == .normalized && sum > 0 ? height * 100 / sum : method == .center ? height - sum / 2 : height))
        }
        let measure: WritableKeyPath<_Mark, _Mark.Position> = marks[index].measure
        (marks[index][keyPath: measure].start, marks[index][keyPath: measure].end) = (span(base), span(base + amount))
        marks[index].isOnTop =
          method == .unstacked || pile.last { ($0.amount < 0) == (amount < 0) && $0.amount != 0 }?.index == index
      }
    }
  }
}

extension _Mark {
  /// Whether it measures along x.
  var isLevel: Bool {
    guard y.end == nil, x.end == nil else { return x.end != nil && y.end == nil }
    guard case .number = x.start?.start, x.start?.end == nil else { return y.start == nil }
    if case .number = y.start?.start { return y.start?.end != nil }
    return kind != .area
  }

  fileprivate var measure: WritableKeyPath<_Mark, Position> { isLevel ? \.x : \.y }

  /// Says what it stands for, before stacking changes its numbers.
  fileprivate mutating func describe() {
    func joined(_ data: [_Datum?], by separator: String) -> Text? {
      let texts: [Text] = data.compactMap { $0 }.filter { $0 != .category("") }.distinct.map(\.text)
      return texts.first.map { texts.dropFirst().reduce($0) { $0 + Text(verbatim: separator) + $1 } }
    }
    let (place, amount): (Position, Position) = isLevel ? (y, x) : (x, y)
    value = value ?? joined([amount.start?.start, amount.end?.start], by: "–")
    label = label ?? joined([place.start?.start, styleValue, series, group, symbolValue], by: ", ") ?? value
  }
}

extension Array where Element: Hashable {
  var distinct: [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}
