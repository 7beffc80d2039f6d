/// Draws the marks. Each bar, point and sector is a view, and so is each whole line or area, so all animate as views do.
struct PlotView: View {
  private struct Piece: Identifiable {
    let id: [AnyHashable]
    let view: AnyView
  }

  /// A line with more points than this is described as a whole.
  private static let spokenLimit: Int = 200

  let model: ChartModel
  let size: CGSize

  var body: some View {
    ZStack { ForEach(pieces) { $0.view } }.frame(width: size.width, height: size.height)
  }

  private var pieces: [Piece] {
    let marks: [_Mark] = model.marks
    let series: [SeriesID?: [Int]] = Dictionary(grouping: marks.indices) { marks[$0].seriesID }
    var (pieces, annotations, seen): ([Piece], [Piece], [[AnyHashable]: Int]) = ([], [], [:])
    var (current, drawn): ((id: SeriesID?, members: [Int]), Set<SeriesID>) = ((nil, []), [])
    let pitch: CGSize = CGSize(width: pitch(\.x, model.x) * size.width, height: pitch(\.y, model.y) * size.height)
    for index in marks.indices.sorted(by: { marks[$0].zIndex < marks[$1].zIndex }) {
      let own: SeriesID? = marks[index].seriesID
      if let own, own != current.id {
        current = (own, series[own] ?? [])
        if drawn.insert(own).inserted {
          pieces.append(Piece(id: [own, current.members.count], view: AnyView(curve(through: current.members))))
        }
      }
      let isShown: Bool = own == nil || marks[index].hasSymbol || current.members.count <= Self.spokenLimit
      guard isShown || !marks[index].annotations.isEmpty, case let mark = marks[index].described else { continue }
      seen[mark.id, default: 0] += 1
      guard let frame = frame(of: mark, pitch: pitch), case let id = mark.id + [seen[mark.id]] else { continue }
      if isShown { pieces.append(Piece(id: id, view: AnyView(view(of: mark, in: frame)))) }
      for (index, annotation) in mark.annotations.enumerated() {
        annotations.append(Piece(id: id + ["annotation", index], view: AnyView(annotation.placed(around: frame))))
      }
    }
    return pieces + annotations
  }

  /// How near the bars come to each other on a scale that has no bands.
  private func pitch(_ side: KeyPath<_Mark, _Mark.Position>, _ scale: Scale) -> CGFloat {
    let places: [Double] = Set(
      model.marks.indices.filter { model.marks[$0].kind == .bar || model.marks[$0].kind == .rectangle }.compactMap {
        model.marks[$0][keyPath: side].start.flatMap(scale.place)
      }
    ).sorted()
    return zip(places, places.dropFirst()).map { $1 - $0 }.min() ?? 1
  }

  private func range(_ position: _Mark.Position, of mark: _Mark, on scale: Scale, length: CGFloat, pitch: CGFloat) -> (
    start: CGFloat, end: CGFloat
  )? {
    guard let start = position.start else { return mark.kind == .point ? (length / 2, length / 2) : (0, length) }
    guard let extent = scale.extent(of: start) else { return nil }
    let middle: Double = (extent.lowerBound + extent.upperBound) / 2
    if let end = position.end {
      // What starts at zero starts at the edge of a scale that has no zero.
      let first: Double = start.start == .number(0) ? min(max(middle, 0), 1) : middle
      return scale.place(of: end).map { (first * length, $0 * length) }
    }
    var (center, room): (CGFloat, CGFloat) = (middle * length, (extent.upperBound - extent.lowerBound) * length)
    var share: CGFloat = mark.kind == .rectangle ? 0.9 : 0.7
    if let index = mark.group.flatMap(model.groups.firstIndex), room > 0 {
      room *= 0.8 / CGFloat(model.groups.count)
      (center, share) = (center + room * (CGFloat(index) - CGFloat(model.groups.count - 1) / 2), 0.9)
    }
    guard mark.kind == .bar || mark.kind == .rectangle else { return (center, center) }
    let width: CGFloat = position.size.length(
      in: room > 0 ? room : pitch, automatic: room > 0 ? room * share : min(pitch * share, 12))
    return (center - width / 2, center + width / 2)
  }

  private func ends(of mark: _Mark, pitch: CGSize = .zero) -> (start: CGPoint, end: CGPoint)? {
    guard let x = range(mark.x, of: mark, on: model.x, length: size.width, pitch: pitch.width),
      let y = range(mark.y, of: mark, on: model.y, length: size.height, pitch: pitch.height)
    else { return nil }
    return (CGPoint(x: x.start, y: size.height - y.start), CGPoint(x: x.end, y: size.height - y.end))
  }

  private func frame(of mark: _Mark, pitch: CGSize) -> CGRect? {
    if mark.kind == .sector {
      return sector(mark).map { CGRect(origin: $0.middle(in: CGRect(origin: .zero, size: size)), size: .zero) }
    }
    guard let (start, end) = ends(of: mark, pitch: pitch) else { return nil }
    guard [.point, .line, .area].contains(mark.kind) else {
      return CGRect(x: start.x, y: start.y, width: end.x - start.x, height: end.y - start.y).standardized
    }
    let diameter: CGFloat = model.palette.diameter(of: mark)
    return CGRect(x: end.x - diameter / 2, y: end.y - diameter / 2, width: diameter, height: diameter)
  }

  private func sector(_ mark: _Mark) -> Sector? {
    guard let start = mark.y.start?.start.magnitude, let end = mark.y.end?.start.magnitude, model.total > 0 else {
      return nil
    }
    let room: CGFloat = min(size.width, size.height) / 2
    let outer: CGFloat = mark.y.size.radius(in: room, automatic: room)
    return Sector(
      start: start / model.total, end: end / model.total, inner: mark.x.size.radius(in: outer, automatic: 0),
      outer: outer,
      inset: mark.angularInset, cornerRadius: mark.cornerRadius ?? 0)
  }

  private func curve(through members: [Int]) -> some View {
    let (first, last): (_Mark, _Mark) = (
      model.marks[members[0]].described, model.marks[members[members.count - 1]].described
    )
    let all: [(start: CGPoint, end: CGPoint)] = members.compactMap { ends(of: model.marks[$0]) }
    let points: [CGPoint] = all.map(\.end) + (first.kind == .area ? all.map(\.start) : [])
    let (top, bottom): (CGFloat, CGFloat) =
      first.paintsPlot || first.kind == .line
      ? (0, size.height) : (points.map(\.y).min() ?? 0, points.map(\.y).max() ?? 0)
    let curve: Curve = Curve(
      points: points.map { CGPoint(x: $0.x, y: $0.y - top) }, isArea: first.kind == .area,
      method: first.interpolation ?? .linear)
    let drawn: AnyView =
      first.kind == .area ? AnyView(curve) : AnyView(curve.stroke(.foreground, style: model.palette.stroke(of: first)))
    return first.finished(drawn.foregroundStyle(model.palette.style(of: first))).frame(height: max(1, bottom - top))
      .position(x: size.width / 2, y: (top + max(top + 1, bottom)) / 2)
      .accessibilityElement().accessibilityLabel(
        (first.styleValue ?? first.series)?.text ?? first.label ?? Text(verbatim: "")
      )
      .accessibilityValue(
        Text("\(first.value ?? Text(verbatim: ""))…\(last.value ?? Text(verbatim: ""))")
      )
      .accessibilityHidden(members.count <= Self.spokenLimit || first.isSilent)
  }

  private func view(of mark: _Mark, in frame: CGRect) -> some View {
    let style: AnyShapeStyle = model.palette.style(of: mark)
    let placed: some View = figure(of: mark, in: frame).frame(width: frame.width, height: frame.height)
    let painted: AnyView =
      mark.paintsPlot && mark.kind == .bar
      ? AnyView(
        Color.clear.overlay {
          Rectangle().fill(style).frame(width: size.width, height: size.height).offset(
            x: size.width / 2 - frame.midX, y: size.height / 2 - frame.midY)
        }.mask { placed })
      : AnyView(placed.foregroundStyle(style))
    return mark.finished(painted.frame(width: frame.width, height: frame.height)).accessibilityElement()
      .accessibilityLabel(mark.label ?? Text(verbatim: "")).accessibilityValue(mark.value ?? Text(verbatim: ""))
      .accessibilityHidden(mark.isSilent)
      .position(x: frame.midX, y: frame.midY)
  }

  @ViewBuilder private func figure(of mark: _Mark, in frame: CGRect) -> some View {
    switch mark.kind {
    case .bar, .rectangle: outline(of: mark)
    case .rule: Diagonal().stroke(.foreground, style: model.palette.stroke(of: mark))
    case .sector:
      sector(mark)?.frame(width: size.width, height: size.height).offset(
        x: size.width / 2 - frame.midX, y: size.height / 2 - frame.midY)
    case .point, .line, .area:
      if mark.kind == .point || mark.hasSymbol {
        mark.symbol ?? AnyView(model.palette.symbol(for: mark.symbolValue))
      } else {
        Color.clear
      }
    }
  }

  /// Unless it says otherwise, a stack of bars is rounded only at its far end.
  private func outline(of mark: _Mark) -> UnevenRoundedRectangle {
    guard mark.cornerRadius == nil, let isOnTop = mark.isOnTop, let (start, end) = ends(of: mark) else {
      let radius: CGFloat = mark.cornerRadius ?? (mark.kind == .bar ? 2 : 0)
      return .rect(
        topLeadingRadius: radius, bottomLeadingRadius: radius, bottomTrailingRadius: radius, topTrailingRadius: radius)
    }
    let far: Edge = mark.isLevel ? (end.x < start.x ? .leading : .trailing) : (end.y > start.y ? .bottom : .top)
    func radius(_ edges: Edge...) -> CGFloat { isOnTop && edges.contains(far) ? 2 : 0 }
    return .rect(
      topLeadingRadius: radius(.top, .leading), bottomLeadingRadius: radius(.bottom, .leading),
      bottomTrailingRadius: radius(.bottom, .trailing), topTrailingRadius: radius(.top, .trailing))
  }
}

/// In a frame with no width or no height, it is a straight line.
struct Diagonal: Shape {
  func path(in rect: CGRect) -> Path { Path { $0.addLines([rect.origin, CGPoint(x: rect.maxX, y: rect.maxY)]) } }
}

private struct SeriesID: Hashable {
  let kind: _Mark.Kind
  let value: _Datum?
}

extension _Mark {
  /// Nil unless it is part of a line or an area.
  fileprivate var seriesID: SeriesID? {
    kind == .line || kind == .area ? SeriesID(kind: kind, value: series ?? styleValue ?? dashValue ?? symbolValue) : nil
  }
  fileprivate var hasSymbol: Bool { kind == .line && (symbol != nil || symbolValue != nil) }

  @MainActor fileprivate func finished(_ view: some View) -> AnyView {
    effects.reduce(AnyView(view)) { AnyView($1($0)) }
  }
}
