import MartletCore

/// Rows of values in columns, of which only those that can be seen are built. A narrow window shows only the first column.
public struct Table<Value: Identifiable, Sort: SortComparator>: View {
  private let rows: [Value]
  private let columns: [ColumnDescription<Value, Sort>]
  private let selection: RowSelection?
  private let sortOrder: Binding<[Sort]>?
  /// Those that have been dragged to a width.
  @State private var widths: [Int: CGFloat] = [:]
  @Environment(\.horizontalSizeClass) private var sizeClass: UserInterfaceSizeClass?
  @Environment(\.platform) private var platform: Platform
  @Environment(\.theme) private var theme: Theme

  init(rows: [Value], columns: _TableColumns<Value, Sort>, selection: RowSelection?, sortOrder: Binding<[Sort]>?) {
    (self.rows, self.columns, self.selection, self.sortOrder) = (rows, columns.all, selection, sortOrder)
  }

  public var body: some View {
    let isCompact: Bool = sizeClass == .compact
    let layout: ColumnLayout = ColumnLayout(
      limits: columns.prefix(isCompact ? 1 : columns.count).enumerated().map { index, column in
        let (low, high): (CGFloat, CGFloat) = (
          column.width.min ?? 40, isCompact ? .infinity : column.width.max ?? .infinity
        )
        let own: CGFloat? = widths[index].flatMap { isCompact ? nil : max(low, min($0, high)) }
        return ColumnLayout.Limits(min: own ?? low, share: max(1, column.width.ideal ?? 120), max: own ?? high)
      })
    VStack(spacing: 0) {
      if !isCompact {
        layout { ForEach(columns.indices, id: \.self) { heading($0) } }.padding(
          .horizontal, theme.rowInsets.leading + 10
        ).background(theme.page)
        Divider()
      }
      List<Value.ID, _>(
        selection,
        content: ForEach(rows) { row in
          layout {
            ForEach(layout.limits.indices, id: \.self) { index in
              HStack { columns[index].cell(row) }.frame(maxWidth: .infinity, alignment: .leading)
            }
          }
          .lineLimit(isCompact ? nil : 1).environment(\.controlContext, .standard)
        }
      )
      .environment(\.listKind, isCompact ? .plain : .inset).transformEnvironment(\.ownStripes) {
        $0 = $0 ?? (platform == .macos)
      }
    }
    .semantics(.table)
  }

  /// Which way the table is sorted by a column, if that comes first.
  private func order(of comparator: Sort?) -> SortOrder? {
    guard var first = sortOrder?.wrappedValue.first, let comparator else { return nil }
    let order: SortOrder = first.order
    first.order = comparator.order
    return (first as? any KeyPathSorting).map { $0.path == (comparator as? any KeyPathSorting)?.path }
      ?? (first == comparator) ? order : nil
  }

  private func sort(by comparator: Sort) {
    var new: Sort = comparator
    if let current = order(of: comparator) { new.order = current == .forward ? .reverse : .forward }
    let others: [Sort] = (sortOrder?.wrappedValue ?? []).dropFirst(order(of: comparator) == nil ? 0 : 1).filter {
      other in
      var same: Sort = other
      same.order = comparator.order
      return same != comparator
    }
    sortOrder?.wrappedValue = [new] + others
  }

  private func heading(_ index: Int) -> some View {
    let (column, order): (ColumnDescription<Value, Sort>, SortOrder?) = (
      columns[index], order(of: columns[index].comparator)
    )
    let title: some View = HStack(spacing: 4) {
      column.title.font(.subheadline.weight(.semibold)).foregroundStyle(order == nil ? Color.secondary : .primary)
        .lineLimit(1)
      if let order {
        Image(systemName: order == .forward ? "chevron.up" : "chevron.down").font(.caption2.bold()).foregroundStyle(
          .secondary
        ).accessibilityHidden(true)
      }
    }
    .frame(maxWidth: .infinity, minHeight: theme.sidebarRowHeight, alignment: .leading)
    return ZStack {
      if let comparator = column.comparator, sortOrder != nil {
        Pressable(action: { sort(by: comparator) }) { title.opacity($0.isPressed ? 0.5 : 1) }.semantics(
          .button, value: order.map { $0 == .forward ? "ascending" : "descending" })
      } else {
        title.semantics(.heading)
      }
    }
    .overlay {
      if index + 1 < columns.count {
        GeometryReader { proxy in
          Theme.Palette.rowSeparator.frame(width: 1).padding(.vertical, 7).modifier(
            ResizeHandle(width: proxy.size.width) { widths[index] = $0 }
          ).position(x: proxy.size.width + 6, y: proxy.size.height / 2)
        }
      }
    }
  }
}

private protocol KeyPathSorting {
  var path: AnyKeyPath { get }
}

extension KeyPathComparator: KeyPathSorting {
  fileprivate var path: AnyKeyPath { keyPath }
}

/// Shares a row's width between its cells.
private struct ColumnLayout: Layout {
  struct Limits: Equatable {
    let min: CGFloat, share: CGFloat, max: CGFloat
  }

  let limits: [Limits]
  private let gap: CGFloat = 12

  private func widths(in total: CGFloat) -> [CGFloat] {
    var fixed: [Int: CGFloat] = [:]
    while true {
      let free: [Int] = limits.indices.filter { fixed[$0] == nil }
      let unit: CGFloat =
        (total - gap * CGFloat(limits.count - 1) - fixed.values.reduce(0, +))
        / max(1, free.reduce(0) { $0 + limits[$1].share })
      guard
        let bound = free.first(where: { unit * limits[$0].share < limits[$0].min })
          ?? free.first(where: { unit * limits[$0].share > limits[$0].max })
      else { return limits.indices.map { fixed[$0] ?? unit * limits[$0].share } }
      fixed[bound] = max(limits[bound].min, min(unit * limits[bound].share, limits[bound].max))
    }
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let width: CGFloat = proposal.width ?? limits.reduce(0) { $0 + $1.share + gap }
    return CGSize(
      width: width,
      height: zip(subviews, widths(in: width)).map { $0.sizeThatFits(ProposedViewSize(width: $1, height: nil)).height }
        .max() ?? 0)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    var x: CGFloat = bounds.minX
    for (cell, width) in zip(subviews, widths(in: bounds.width)) {
      cell.place(
        at: CGPoint(x: x, y: bounds.midY), anchor: .leading, proposal: ProposedViewSize(width: width, height: nil))
      x += width + gap
    }
  }
}

/// Whether every other row is shaded.
public enum AlternatingRowBackgroundBehavior: Hashable, Sendable {
  case automatic, enabled, disabled
}

extension EnvironmentValues {
  @Entry var ownStripes: Bool? = nil
  var stripesRows: Bool { ownStripes ?? false }
}

extension View {
  /// Sets whether every other row of the lists and tables in this view is shaded.
  public func alternatingRowBackgrounds(_ behavior: AlternatingRowBackgroundBehavior = .enabled) -> some View {
    environment(\.ownStripes, behavior == .automatic ? nil : behavior == .enabled)
  }
}
