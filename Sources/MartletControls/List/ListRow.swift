import MartletCore

struct ListRow: View {
  let row: Subview
  let next: Subview?
  /// Among all the rows of the list.
  let index: Int
  let isFirst: Bool
  let kind: _ListKind
  @State private var state: PressState = PressState()
  @Environment(\.theme) private var theme: Theme
  @Environment(\.defaultMinListRowHeight) private var height: CGFloat
  @Environment(\.rowSpacing) private var spacing: CGFloat?
  @Environment(\.rowSelection) private var selection: RowSelection?
  @Environment(\.listState) private var list: ListState?
  @Environment(\.isEditingList) private var isEditing: Bool
  @Environment(\.column) private var column: SplitColumn?
  @Environment(\.selectionMenu) private var menu: SelectionMenu?
  @Environment(\.stripesRows) private var stripesRows: Bool

  var body: some View {
    let values: ContainerValues = row.containerValues
    let tag: AnyHashable? = selection?.tag(of: row)
    let isSelected: Bool = tag.flatMap { selection?.contains($0) } ?? values.isShownLink
    let picks: Bool = isEditing && tag != nil && selection?.allowsSeveral == true
    let content: some View = padded(values, picks: picks, isSelected: isSelected)
    let filled: some View = Group {
      if let swipeable = SwipeableRow(row, content: content, offersDelete: isEditing && !picks) {
        swipeable
      } else {
        content
      }
    }
    .background {
      values.listRowBackground
        ?? (kind.hasCards
          ? AnyView(theme.card.rowGround()) : AnyView(Color.primary.opacity(stripesRows && index % 2 == 1 ? 0.04 : 0)))
      if isSelected { Rectangle().fill(theme.selection) }
      Color.primary.opacity(state.isPressed && tag == nil ? 0.12 : state.isHovered ? 0.035 : 0)
    }
    let tint: Color? = next == nil ? values.sectionSeparatorTint ?? values.separatorTint : values.separatorTint
    let line: (some View)? =
      hasSeparator(values) && !isSelected ? (tint ?? Theme.Palette.rowSeparator).frame(height: 1) : nil
    let whole: some View = Group {
      if row.hasGuides {
        GuidedRow(inset: theme.rowInsets.leading) {
          filled
          line
        }
      } else {
        filled.overlay(alignment: .bottom) { line?.padding(.horizontal, theme.rowInsets.leading) }
      }
    }
    .clipShape(outline)
    .overlay { if isSelected, list?.showsFocus == true { outline.strokeBorder(.tint.opacity(0.7), lineWidth: 2) } }
    .contentShape(Rectangle())
    .interaction { interaction in
      interaction.row = row
      interaction.onPress = { state.isPressed = $0 }
      interaction.onHover = { state.isHovered = $0 }
      if let tag, isSelected, list?.cursor.flatMap({ selection?.contains($0.tag) }) != true {
        list?.cursor = (index, tag)
      }
      if let tag { interaction.onClick = { click(tag, count: $0, modifiers: picks ? $1.union(.control) : $1) } }
    }
    .padding(.top, isFirst ? 0 : spacing ?? 0)
    let movable: some View = Group {
      if let move = values.allowedMove, let list {
        whole.modifier(MovableRow(index: index, move: move, list: list))
      } else {
        whole
      }
    }
    if let selection, let tag {
      movable.modifier(SelectableRow(tag: tag, isSelected: isSelected, selection: selection))
    } else {
      movable
    }
  }

  private func click(_ tag: AnyHashable, count: Int, modifiers: KeyEvent.Modifiers) {
    guard let list else { return }
    list.showsFocus = false
    if selection?.contains(tag) == false { column?.didChoose() }
    selection?.select(index, in: list, modifiers: modifiers)
    if modifiers.isEmpty, !isEditing, row.containerValues.disclosure == nil { column?.advance() }
    if count == 2 { menu?.primaryAction?([tag]) }
  }

  private func padded(_ values: ContainerValues, picks: Bool, isSelected: Bool) -> some View {
    var insets: EdgeInsets = theme.rowInsets
    if height < theme.rowHeight {
      (insets.top, insets.bottom) = (
        max(0, insets.top - (theme.rowHeight - height) / 2), max(0, insets.top - (theme.rowHeight - height) / 2)
      )
    }
    insets = values.listRowInsets ?? insets
    let hasHandle: Bool = isEditing && values.allowedMove != nil
    if picks || (isEditing && values.allowedDelete != nil) { insets.leading += theme.rowIconWidth + 12 }
    if hasHandle { insets.trailing += theme.rowIconWidth + 8 }
    return Group {
      if let badge = values.badge, !values.isLink {
        Badged(badge: badge, prominence: values.badgeProminence) { row }
      } else {
        row
      }
    }
    .padding(insets).frame(maxWidth: .infinity, minHeight: height, alignment: .leading)
    .overlay {
      if picks || hasHandle {
        HStack {
          if picks {
            Image(systemName: isSelected ? "checkmark.circle.fill" : "circle").imageScale(.large)
              .foregroundStyle(isSelected ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.label(level: 2)))
          }
          Spacer()
          if hasHandle {
            Image(systemName: "line.3.horizontal").foregroundStyle(Color.label(level: 2)).padding(8).contentShape(
              Rectangle()
            ).pointerStyle(.grabIdle)
          }
        }
        .padding(.leading, theme.rowInsets.leading).padding(.trailing, theme.rowInsets.trailing - 8).barTextSize()
        .accessibilityHidden(true)
      }
    }
  }

  private func hasSeparator(_ values: ContainerValues) -> Bool {
    guard kind != .sidebar, !stripesRows, spacing ?? 0 == 0, !values.hiddenSeparators.contains(.bottom) else {
      return false
    }
    return next.map { !$0.containerValues.hiddenSeparators.contains(.top) }
      ?? (!kind.hasCards && !values.hiddenSectionSeparators.contains(.bottom))
  }

  private var outline: UnevenRoundedRectangle {
    let isApart: Bool = kind.hasLooseRows || spacing ?? 0 > 0
    let radius: CGFloat =
      kind == .insetGrouped ? theme.cardRadius : kind == .sidebar ? theme.sidebarRowRadius : kind == .inset ? 7 : 0
    let (top, bottom): (CGFloat, CGFloat) = (isFirst || isApart ? radius : 0, next == nil || isApart ? radius : 0)
    return .rect(
      topLeadingRadius: top, bottomLeadingRadius: bottom, bottomTrailingRadius: bottom, topTrailingRadius: top)
  }
}
