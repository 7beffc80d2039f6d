import MartletCore

/// A section's header, rows and footer, as members of the list's one lazy stack.
struct ListSection: View {
  let section: SectionConfiguration
  /// How many of the list's rows come before it.
  let start: Int
  let isFirst: Bool
  let kind: _ListKind
  @Environment(\.theme) private var theme: Theme
  @Environment(\.isUnderNavigationBar) private var isUnderBar: Bool
  @Environment(\.defaultMinListHeaderHeight) private var headerHeight: CGFloat?
  @Environment(\.sectionSpacing) private var spacing: CGFloat?

  private var gapAbove: CGFloat {
    if let spacing, !isFirst { return spacing }
    if section.header.isEmpty {
      return !kind.hasCards
        ? (kind.hasLooseRows ? 6 : 0) : isFirst ? (isUnderBar ? 8 : theme.sectionGap) : theme.sectionGap - 11
    }
    return isFirst ? 10 : kind.hasCards ? theme.sectionGap - 7.5 : theme.sectionGap - 11
  }

  var body: some View {
    let rows: SubviewsCollection = section.content
    header.frame(minHeight: section.header.isEmpty ? nil : headerHeight).padding(.top, gapAbove).padding(
      .bottom, section.header.isEmpty ? 0 : kind == .sidebar ? 4 : 10)
    ForEach(rows.indices.lazy.map { (index: $0, row: rows[$0]) }, id: \.row.id) { index, row in
      ListRow(
        row: row, next: index + 1 < rows.count ? rows[index + 1] : nil, index: start + index, isFirst: index == 0,
        kind: kind)
    }
    if !section.footer.isEmpty { note(section.footer).font(.footnote).padding(.top, 8) }
  }

  @ViewBuilder private var header: some View {
    let values: ContainerValues? = section.header.first?.containerValues
    let isProminent: Bool = values?.headerProminence == .increased
    let title: some View = note(section.header, color: isProminent ? .primary : .secondary).font(
      isProminent ? .title3.bold() : kind == .sidebar ? .subheadline.weight(.semibold) : .headline)
    if let isExpanded = values?.sectionIsExpanded {
      Pressable(action: { withAnimation(Theme.feedback) { isExpanded.wrappedValue.toggle() } }) { _ in
        title
        DisclosureChevron(isExpanded: isExpanded.wrappedValue).padding(.trailing, theme.rowInsets.trailing)
      }
      .disclosing(isExpanded.wrappedValue)
    } else {
      title
    }
  }

  private func note(_ views: SubviewsCollection, color: Color = .secondary) -> some View {
    VStack(alignment: .leading) { views }
      .foregroundStyle(color).environment(\.controlContext, .standard)
      .frame(maxWidth: .infinity, alignment: .leading).padding(.horizontal, theme.rowInsets.leading)
  }
}
