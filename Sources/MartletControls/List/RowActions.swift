import MartletCore

/// The buttons behind one end of a row.
struct RowActions {
  var buttons: [AnyView] = []
  var allowsFullSwipe: Bool = true
}

extension ContainerValues {
  @Entry var leadingActions: RowActions = RowActions()
  @Entry var trailingActions: RowActions = RowActions()
  @Entry var deleteAction: (() -> Void)? = nil
  @Entry var isDeleteDisabled: Bool = false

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

  /// Keeps this row from being deleted through `onDelete`.
  public func deleteDisabled(_ isDisabled: Bool) -> some View { containerValue(\.isDeleteDisabled, isDisabled) }
}

extension ForEach where Content: View {
  /// Lets rows of a list be deleted, by a swipe, a right click or the Delete key. The action gets their offsets.
  @MainActor public func onDelete(perform action: ((IndexSet) -> Void)?) -> ForEach<Data, ID, some View> {
    ForEach<Data, ID, _>(data: data, id: id) { element in
      content(element).containerValue(
        \.deleteAction,
        action.map { action in
          {
            if let offset = data.lazy.map(id).enumerated().first(where: { $1 == id(element) })?.offset {
              action([offset])
            }
          }
        })
    }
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
