/// A chart's marks, stacked, with their scales and styles worked out. None of this depends on its size.
@MainActor struct ChartModel {
  let marks: [_Mark]
  let x: Scale
  let y: Scale
  let palette: Palette
  /// The sum of the sectors.
  let total: Double
  let groups: [_Datum]

  init(_ given: [_Mark], options: ChartOptions) {
    var marks: [_Mark] = given
    Self.stack(&marks)
    // A mark is large, so here and in drawing they are reached by index rather than copied.
    var (across, up, total): ([Span], [Span], Double) = ([], [], 0)
    for index in marks.indices {
      guard marks[index].kind != .sector else {
        total = max(total, marks[index].y.end?.start.magnitude ?? 0)
        continue
      }
      marks[index].x.appendEnds(to: &across)
      marks[index].y.appendEnds(to: &up)
    }
    x = Scale(across, domain: options.x.domain, type: options.x.type, isVertical: false)
    y = Scale(up, domain: options.y.domain, type: options.y.type, isVertical: true)
    (self.marks, self.total) = (marks, total)
    (palette, groups) = (Palette(marks, options: options), marks.indices.compactMap { marks[$0].group }.distinct)
  }

  private static func stack(_ marks: inout [_Mark]) {
    struct Pile: Hashable {
      let kind: _Mark.Kind
      let place: Span?
      let group: _Datum?
    }
    var piles: [Pile: [(index: Int, amount: Double)]] = [:]
    for index in marks.indices
    where marks[index].kind.isStacked && marks[index].x.end == nil && marks[index].y.end == nil {
      let mark: _Mark = marks[index]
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
        marks[index] = marks[index].described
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

  /// With a label and a value that say what it stands for. They must be set before stacking changes its numbers.
  var described: _Mark {
    func joined(_ data: [_Datum?], by separator: String) -> Text? {
      let texts: [Text] = data.compactMap { $0 }.filter { $0 != .category("") }.distinct.map(\.text)
      return texts.first.map { texts.dropFirst().reduce($0) { $0 + Text(verbatim: separator) + $1 } }
    }
    let (place, amount): (Position, Position) = isLevel ? (y, x) : (x, y)
    var mark: _Mark = self
    mark.value = value ?? joined([amount.start?.start, amount.end?.start], by: "–")
    mark.label = label ?? joined([place.start?.start, styleValue, series, group, symbolValue], by: ", ") ?? mark.value
    return mark
  }
}

extension _Mark.Kind {
  fileprivate var isStacked: Bool { self == .bar || self == .area || self == .sector }
}

extension _Mark.Position {
  fileprivate func appendEnds(to spans: inout [Span]) {
    if let start { spans.append(start) }
    if let end { spans.append(end) }
  }
}

extension Array where Element: Hashable {
  var distinct: [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}
