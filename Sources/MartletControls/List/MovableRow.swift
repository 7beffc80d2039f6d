import MartletCore

/// Lets a row be dragged to another place. The rows that it passes make way, and the app is told when it is dropped.
struct MovableRow: ViewModifier {
  let index: Int
  /// Moves the row down by some rows.
  let move: (Int) -> Void
  let list: ListState
  @GestureState(resetTransaction: Transaction(animation: Theme.feedback)) private var travel: CGFloat? = nil
  @Environment(\.theme) private var theme: Theme

  private var shift: CGFloat {
    guard let (from, to) = list.move, from != index, (min(from, to)...max(from, to)).contains(index) else { return 0 }
    return height(from) * (to > from ? -1 : 1)
  }

  func body(content: Content) -> some View {
    content.background {
      if travel != nil {
        RoundedRectangle(cornerRadius: 12).fill(theme.card).shadow(color: .black.opacity(0.2), radius: 10, y: 3)
      }
    }
    .offset(y: travel ?? shift).zIndex(travel == nil ? 0 : 1)
    .gesture(
      DragGesture.lifting(along: .vertical).updating($travel) { drag, travel, _ in travel = drag.translation.height }
        .onChanged { drag in
          if case let to = landing(after: drag.translation.height), list.move?.to != to {
            withAnimation(Theme.feedback) { list.move = (index, to) }
          }
        }
        .onEnded { drag in
          withAnimation(Theme.feedback) {
            list.move = nil
            move(landing(after: drag.translation.height) - index)
          }
        }
    )
    .onChange(of: travel == nil) {
      if travel == nil, list.move?.from == index { withAnimation(Theme.feedback) { list.move = nil } }
    }
    .onGeometryChange(for: [CGFloat].self, of: { [index] in [$0.size.height, CGFloat(index)] }) {
      list.heights[index] = $0[0]
    }
    .interaction {
      $0.onKey = { key in
        guard key.modifiers == .alt, let steps = ["Up": -1, "Down": 1][key.name] else { return false }
        withAnimation(Theme.feedback) { move(steps) }
        return true
      }
    }
  }

  private func height(_ row: Int) -> CGFloat { max(1, list.heights[row] ?? list.heights[index] ?? theme.rowHeight) }

  private func landing(after distance: CGFloat) -> Int {
    var (place, left): (Int, CGFloat) = (index, abs(distance))
    while case let next = place + (distance < 0 ? -1 : 1), list.rows.indices.contains(next), left > height(next) / 2,
      list.rows.isInOneSection(index, next), list.rows[next].containerValues.moveAction != nil
    {
      (place, left) = (next, left - height(next))
    }
    return place
  }
}
