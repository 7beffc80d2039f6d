import MartletCore

/// The buttons behind one end of a row.
struct RowActions {
  var buttons: [AnyView] = []
  var allowsFullSwipe: Bool = true
}

/// How one row is deleted.
struct RowDeletion {
  /// The same for the rows of one `ForEach`.
  fileprivate let group: UUID
  fileprivate let offset: () -> Int?
  fileprivate let action: (IndexSet) -> Void

  /// Returns whether there were any.
  @MainActor @discardableResult static func delete(_ rows: [RowDeletion]) -> Bool {
    withAnimation {
      for group in Dictionary(grouping: rows, by: \.group).values {
        group[0].action(IndexSet(group.compactMap { $0.offset() }))
      }
    }
    return !rows.isEmpty
  }
}

extension ContainerValues {
  @Entry var leadingActions: RowActions = RowActions()
  @Entry var trailingActions: RowActions = RowActions()
  @Entry fileprivate var deletion: RowDeletion? = nil
  @Entry fileprivate var isDeleteDisabled: Bool = false
  /// Moves the row down by some rows.
  @Entry var moveAction: ((Int) -> Void)? = nil
  @Entry fileprivate var isMoveDisabled: Bool = false

  var allowedDelete: RowDeletion? { deletion.flatMap { isDeleteDisabled ? nil : $0 } }
  var allowedMove: ((Int) -> Void)? { moveAction.flatMap { isMoveDisabled ? nil : $0 } }

  subscript(adding edge: HorizontalEdge) -> RowActions {
    get { edge == .leading ? leadingActions : trailingActions }
    set {
      let all: RowActions = RowActions(
        buttons: self[adding: edge].buttons + newValue.buttons,
        allowsFullSwipe: self[adding: edge].allowsFullSwipe && newValue.allowsFullSwipe)
      if edge == .leading { leadingActions = all } else { trailingActions = all }
    }
  }
}

extension View {
  /// Puts buttons behind one end of this row. A swipe shows them, and so does a right click. A full swipe presses the first.
  public func swipeActions(
    edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> some View
  ) -> some View {
    containerValue(\.[adding: edge], RowActions(buttons: [AnyView(content())], allowsFullSwipe: allowsFullSwipe))
  }

  /// Keeps this row from being moved through `onMove`.
  public func moveDisabled(_ isDisabled: Bool) -> some View { containerValue(\.isMoveDisabled, isDisabled) }

  /// Keeps this row from being deleted through `onDelete`.
  public func deleteDisabled(_ isDisabled: Bool) -> some View { containerValue(\.isDeleteDisabled, isDisabled) }
}

extension ForEach where Content: View {
  /// Lets rows of a list be deleted, by a swipe, a right click or the Delete key. The action gets their offsets.
  @MainActor @preconcurrency public func onDelete(perform action: ((IndexSet) -> Void)?) -> ForEach<Data, ID, some View>
  {
    let (group, offsets): (UUID, Offsets) = (UUID(), Offsets(self))
    return ForEach<Data, ID, _>(data: data, id: id) { element in
      content(element).containerValue(
        \.deletion, action.map { RowDeletion(group: group, offset: { offsets.byID[id(element)] }, action: $0) })
    }
  }

  /// Lets rows of a list be moved, by a drag or by Alt and an arrow. The action gets their offsets, and that of the row
  /// which they go before.
  @MainActor @preconcurrency public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> ForEach<
    Data, ID, some View
  > {
    let offsets: Offsets = Offsets(self)
    func move(_ element: Data.Element, by steps: Int) {
      guard let from = offsets.byID[id(element)], case let to = max(0, min(from + steps, data.count - 1)), to != from
      else { return }
      action?([from], to > from ? to + 1 : to)
    }
    return ForEach<Data, ID, _>(data: data, id: id) { element in
      content(element).containerValue(\.moveAction, action == nil ? nil : { move(element, by: $0) })
    }
  }

  /// Worked out only when a row is deleted or moved.
  private final class Offsets {
    private let rows: ForEach
    private(set) lazy var byID: [ID: Int] = Dictionary(zip(rows.data.lazy.map(rows.id), 0...)) { first, _ in first }

    init(_ rows: ForEach) { self.rows = rows }
  }
}

extension MutableCollection {
  /// Moves the elements at some offsets from the start to before the one that is now at another.
  public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
    let (all, stay): ([Element], [Int]) = (Array(self), (0..<count).filter { !source.contains($0) })
    for (index, offset) in zip(
      Array(indices), stay.filter { $0 < destination } + source + stay.filter { $0 >= destination })
    { self[index] = all[offset] }
  }
}

extension RangeReplaceableCollection where Self: MutableCollection {
  /// Removes the elements at some offsets from the start.
  public mutating func remove(atOffsets offsets: IndexSet) {
    for range in offsets.rangeView.reversed() {
      removeSubrange(index(startIndex, offsetBy: range.lowerBound)..<index(startIndex, offsetBy: range.upperBound))
    }
  }
}
