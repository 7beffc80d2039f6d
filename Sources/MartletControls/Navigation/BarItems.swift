import MartletCore

/// The items at the trailing end of a bar. Those that are secondary or do not fit go in a menu.
struct TrailingItems: View {
  let items: SubviewsCollection
  let toolbars: [Toolbar]
  /// What the bar has for them.
  let room: CGFloat
  @State private var widths: [Subview.ID: CGFloat] = [:]
  @State private var isOpen: Bool = false
  @Environment(\.theme) private var theme: Theme

  /// A prominent item is the last to go.
  private func overflow(of candidates: [Int]) -> [Int] {
    var hidden: [Int] = items.indices.filter { items[$0].containerValues.toolbarSlot == .overflow }
    var used: CGFloat = candidates.reduce(0) { $0 + (widths[items[$1].id] ?? 0) + 10 }
    for index in candidates.reversed() where candidates.count > 2 && !items[index].containerValues.isProminentItem {
      guard used + (hidden.isEmpty ? 0 : theme.barItemHeight) > room else { break }
      used -= (widths[items[index].id] ?? 0) + 10
      hidden.append(index)
    }
    return hidden.sorted()
  }

  var body: some View {
    let candidates: [Int] = items.indices.filter { items[$0].containerValues.toolbarSlot == .trailing }
    let hidden: [Int] = overflow(of: candidates)
    HStack(spacing: 10) {
      ForEach(candidates.filter { !hidden.contains($0) }.map { items[$0] }) { item in
        item.onGeometryChange(for: CGFloat.self, of: \.size.width) { if candidates.count > 2 { widths[item.id] = $0 } }
      }
      if !hidden.isEmpty {
        SystemWord.more.button(systemImage: "ellipsis") { isOpen = true }.barButton().menu(isOpen: $isOpen) {
          Overflow(toolbars: toolbars, places: hidden)
        }
        .background { ForEach(hidden.map { items[$0] }) { $0 }.onlyShortcuts() }
      }
    }
  }

  /// A second copy of the items, in the style of a menu.
  private struct Overflow: View {
    let toolbars: [Toolbar]
    let places: [Int]
    @Environment(\.openMenus) private var menus: [DismissAction]

    var body: some View {
      Group(subviews: ForEach(toolbars.indices, id: \.self) { toolbars[$0].items(inMenus: menus) }) { all in
        ForEach(places.filter { $0 < all.count }.map { all[$0] }) { $0 }
      }
    }
  }
}

extension View {
  func barButton() -> some View {
    buttonStyle(.automatic).labelStyle(.iconOnly).environment(\.controlContext, .toolbar)
  }
}
