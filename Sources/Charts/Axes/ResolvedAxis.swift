/// The lines and labels of an axis, each at its place from 0 to 1.
@MainActor struct ResolvedAxis {
  struct Item: Identifiable {
    let id: [AnyHashable]
    let part: _AxisPart
    let edge: Edge
    let place: Double
    /// The distance to the next value.
    let room: Double
    /// Which part of a label is at its place.
    let share: CGFloat
    let isDashed: Bool
    let text: AnyView
  }

  private(set) var items: [Item] = []

  init(_ sets: [AxisMarks], on scale: Scale, isVertical: Bool, calendar: Calendar) {
    let hasBands: Bool = !scale.categories.isEmpty
    for (number, set) in sets.enumerated() {
      let ticks: Ticks = Ticks(set.rule, on: scale, calendar: calendar)
      let edge: Edge =
        isVertical
        ? (set.position == .leading || (set.position == .automatic && hasBands) ? .leading : .trailing)
        : set.position == .top ? .top : .bottom
      let extents: [ClosedRange<Double>?] = ticks.values.map { scale.extent(of: Span(start: $0)) }
      for (index, (datum, extent)) in zip(ticks.values, extents).enumerated() {
        guard let extent, extent.lowerBound > -1e-6, extent.lowerBound < 1 + 1e-6 else { continue }
        let next: Double = hasBands ? extent.upperBound : extents.dropFirst(index + 1).first??.lowerBound ?? 1
        let previous: Double? =
          index > 0 && !hasBands && index == extents.count - 1 ? extents[index - 1]?.lowerBound : nil
        for (order, part) in set.parts(AxisValue(datum: datum, index: index, count: ticks.values.count)).enumerated() {
          let isCentered: Bool = part.isCentered ?? (hasBands && part.kind == .label)
          let follows: Bool = !isVertical && !isCentered && set.preset != .aligned && !hasBands
          guard part.kind != .standardTick || follows,
            part.kind != .line || !hasBands || part.isCentered != nil || part.stroke != nil
          else { continue }
          items.append(
            Item(
              id: [number, datum, order], part: part, edge: edge,
              place: isCentered ? (extent.lowerBound + next) / 2 : extent.lowerBound,
              room: abs(
                extent.lowerBound - (previous ?? (extents.count > 1 || hasBands ? next : extent.lowerBound + 1))),
              share: part.anchor.map { isVertical ? $0.y : $0.x } ?? (follows ? 0 : 0.5),
              isDashed: !isVertical && extent.lowerBound > 1e-6,
              text: part.content?(datum) ?? AnyView(ticks.text(for: datum))))
        }
      }
    }
  }

  /// The lines and ticks, in a plot of some size.
  func lines(in size: CGSize) -> some View {
    ForEach(items.filter { $0.part.kind != .label }) { item in
      let (isAlongY, isFar): (Bool, Bool) = (
        [.leading, .trailing].contains(item.edge), [.trailing, .bottom].contains(item.edge)
      )
      let across: CGFloat = isAlongY ? size.width : size.height
      let length: CGFloat = item.part.kind == .line ? across : item.part.length ?? (item.share == 0 ? 16 : 4)
      let middle: CGFloat = item.part.kind == .line ? across / 2 : isFar ? across + length / 2 : -length / 2
      Diagonal().stroke(
        item.part.style ?? AnyShapeStyle(Color.primary.opacity(0.2)),
        style: item.part.stroke ?? StrokeStyle(lineWidth: 0.5, dash: item.isDashed ? [2, 2] : [])
      )
      .frame(width: isAlongY ? length : 0, height: isAlongY ? 0 : length).offset(item.part.offset)
      .position(x: isAlongY ? middle : item.place * size.width, y: isAlongY ? (1 - item.place) * size.height : middle)
    }
  }

  func labels(at edge: Edge) -> some View {
    let labels: [Item] = items.filter { $0.part.kind == .label && $0.edge == edge }
    return AxisLabels(
      edge: edge, spots: labels.map { AxisLabels.Spot(place: $0.place, room: $0.room, share: $0.share) }
    ) {
      ForEach(labels) { item in
        Turned(isUpright: item.part.isUpright) { item.text.rotationEffect(.degrees(item.part.isUpright ? -90 : 0)) }
          .font(item.part.font ?? .caption2)
          .foregroundStyle(item.part.style ?? AnyShapeStyle(Color.secondary)).lineLimit(1).offset(item.part.offset)
      }
    }
    .dynamicTypeSize(...DynamicTypeSize.xxxLarge).accessibilityHidden(true)
  }
}

/// Puts labels along an edge of the plot. It is as thick as the largest.
private struct AxisLabels: Layout {
  struct Spot {
    let place: Double
    let room: Double
    let share: CGFloat
  }

  private static let gap: CGFloat = 4

  let edge: Edge
  let spots: [Spot]

  private var isAlongY: Bool { edge == .leading || edge == .trailing }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let thickness: CGFloat =
      subviews.map { $0.sizeThatFits(.unspecified) }.map { (isAlongY ? min($0.width, 140) : $0.height) + Self.gap }
      .max() ?? 0
    return isAlongY
      ? CGSize(width: thickness, height: proposal.height ?? 0) : CGSize(width: proposal.width ?? 0, height: thickness)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    for (label, spot) in zip(subviews, spots) {
      if isAlongY {
        let point: CGPoint = CGPoint(
          x: edge == .leading ? bounds.maxX - Self.gap : bounds.minX + Self.gap,
          y: bounds.maxY - spot.place * bounds.height)
        label.place(
          at: point, anchor: UnitPoint(x: edge == .leading ? 1 : 0, y: spot.share),
          proposal: ProposedViewSize(width: bounds.width - Self.gap, height: nil))
      } else {
        let point: CGPoint = CGPoint(
          x: bounds.minX + spot.place * bounds.width + (spot.share == 0 ? Self.gap : 0),
          y: edge == .top ? bounds.maxY - Self.gap : bounds.minY + Self.gap)
        label.place(
          at: point, anchor: UnitPoint(x: spot.share, y: edge == .top ? 1 : 0),
          proposal: ProposedViewSize(width: max(0, spot.room * bounds.width - Self.gap), height: nil))
      }
    }
  }
}

/// Gives a view that is turned on its side the room that it then needs.
private struct Turned: Layout {
  let isUpright: Bool

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let size: CGSize = subviews[0].sizeThatFits(isUpright ? .unspecified : proposal)
    return isUpright ? CGSize(width: size.height, height: size.width) : size
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    subviews[0].place(
      at: CGPoint(x: bounds.midX, y: bounds.midY), anchor: .center, proposal: isUpright ? .unspecified : proposal)
  }
}
