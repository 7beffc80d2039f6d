import MartletCore

/// A section's header, rows and footer, as members of the list's one lazy stack.
struct ListSection: View {
  let section: SectionConfiguration
  let isFirst: Bool
  let isGrouped: Bool
  @Environment(\.theme) private var theme: Theme
  @Environment(\.isUnderNavigationBar) private var isUnderBar: Bool

  private var gapAbove: CGFloat {
    if section.header.isEmpty {
      return !isGrouped ? 0 : isFirst ? (isUnderBar ? 8 : theme.sectionGap) : theme.sectionGap - 11
    }
    return isFirst ? 10 : isGrouped ? theme.sectionGap - 7.5 : theme.sectionGap - 11
  }

  var body: some View {
    let rows: SubviewsCollection = section.content
    note(section.header).font(.headline).padding(.top, gapAbove).padding(.bottom, section.header.isEmpty ? 0 : 10)
    ForEach(rows.indices.lazy.map { (index: $0, row: rows[$0]) }, id: \.row.id) { index, row in
      ListRow(row: row, next: index + 1 < rows.count ? rows[index + 1] : nil, isFirst: index == 0, isGrouped: isGrouped)
    }
    if !section.footer.isEmpty { note(section.footer).font(.footnote).padding(.top, 8) }
  }

  private func note(_ views: SubviewsCollection) -> some View {
    VStack(alignment: .leading) { views }
      .foregroundStyle(Color.secondary).environment(\.controlContext, .standard)
      .frame(maxWidth: .infinity, alignment: .leading).padding(.horizontal, theme.rowInsets.leading)
  }
}

private struct ListRow: View {
  let row: Subview
  let next: Subview?
  let isFirst: Bool
  let isGrouped: Bool
  @State private var state: PressState = PressState()
  @Environment(\.theme) private var theme: Theme

  var body: some View {
    let values: ContainerValues = row.containerValues
    let insets: EdgeInsets = values.listRowInsets ?? theme.rowInsets
    let (top, bottom): (CGFloat, CGFloat) =
      isGrouped ? (isFirst ? theme.cardRadius : 0, next == nil ? theme.cardRadius : 0) : (0, 0)
    let hasSeparator: Bool =
      values.listRowSeparator != .hidden && next.map { $0.containerValues.listRowSeparator != .hidden } ?? !isGrouped
    let content: some View = row.padding(insets).frame(
      maxWidth: .infinity, minHeight: theme.rowHeight, alignment: .leading)
    Group { if let swipeable = SwipeableRow(row, content: content) { swipeable } else { content } }
      .background {
        values.listRowBackground ?? AnyView(isGrouped ? theme.card : Color.clear)
        Color.primary.opacity(state.isPressed ? 0.12 : state.isHovered ? 0.035 : 0)
      }
      .overlay(alignment: .bottom) {
        if hasSeparator { Theme.Palette.rowSeparator.frame(height: 1).padding(.horizontal, theme.rowInsets.leading) }
      }
      .clipShape(
        .rect(topLeadingRadius: top, bottomLeadingRadius: bottom, bottomTrailingRadius: bottom, topTrailingRadius: top)
      )
      .contentShape(Rectangle())
      .interaction {
        $0.row = row
        $0.onPress = { state.isPressed = $0 }
        $0.onHover = { state.isHovered = $0 }
      }
  }
}
