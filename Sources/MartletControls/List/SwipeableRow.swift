import MartletCore

extension EnvironmentValues {
  /// The actions of the buttons that a swipe shows, in order.
  @Entry fileprivate var swipeTriggers: Registry<SwipeTrigger>? = nil
}

private struct SwipeTrigger {
  let run: () -> Void
}

/// Slides a row aside to show its buttons. A right click or the keyboard reaches them too.
struct SwipeableRow<Content: View>: View {
  let row: Subview
  let content: Content
  /// Whether it shows a button that slides it aside.
  let offersDelete: Bool
  /// How far the row is moved toward its trailing edge, and how far it was when the drag began.
  @State private var shift: CGFloat = 0
  @State private var restingShift: CGFloat = 0
  @State private var triggers: Registry<SwipeTrigger> = Registry()
  @State private var width: CGFloat = 0
  @State private var showsMenu: Bool = false
  @State private var showsFocus: Bool = false
  @Environment(\.listState) private var list: ListState?
  @Environment(\.theme) private var theme: Theme
  @Environment(\.rowSelection) private var selection: RowSelection?
  @Environment(\.layoutDirection) private var direction: LayoutDirection

  private static var buttonWidth: CGFloat { 74 }

  /// Nil if the row has nothing to offer.
  init?(_ row: Subview, content: Content, offersDelete: Bool) {
    (self.row, self.content, self.offersDelete) = (row, content, offersDelete)
    if !hasActions, row.containerValues.allowedMove == nil { return nil }
  }

  private var delete: (() -> Void)? {
    row.containerValues.allowedDelete.map { deletion in { RowDeletion.delete([deletion]) } }
  }

  private var hasActions: Bool { !actions(at: .leading).buttons.isEmpty || !actions(at: .trailing).buttons.isEmpty }
  private var isInSelection: Bool { selection?.tag(of: row) != nil }

  private func actions(at edge: HorizontalEdge) -> RowActions {
    let own: RowActions = row.containerValues[adding: edge]
    guard edge == .trailing, own.buttons.isEmpty, let delete else { return own }
    return RowActions(buttons: [
      AnyView(
        Button(role: .destructive, action: { delete() }) {
          Label(title: { SystemWord.delete.text }, icon: { Image(systemName: "trash") })
        })
    ])
  }

  private func buttons(at edge: HorizontalEdge) -> some View {
    ForEach(Array(actions(at: edge).buttons.enumerated()), id: \.offset) { $1 }
  }

  var body: some View {
    content
      .overlay(alignment: .leading) {
        if offersDelete, delete != nil {
          Pressable(action: reveal) { _ in
            Image(systemName: "minus.circle.fill").imageScale(.large).foregroundStyle(.red).padding(8).barTextSize()
          }
          .semantics(.button).accessibilityLabel(SystemWord.delete.text).padding(.leading, theme.rowInsets.leading - 8)
        }
      }
      .overlay { if restingShift != 0 { Color.clear.contentShape(Rectangle()).onTapGesture { settle(at: 0) } } }
      .offset(x: shift)
      .background(alignment: shift > 0 ? .leading : .trailing) {
        if shift != 0 { tray(at: shift > 0 ? .leading : .trailing).id(shift > 0) }
      }
      .overlay { if showsFocus { FocusRing().padding(6) } }
      .contentShape(Rectangle())
      .gesture(DragGesture(along: .horizontal).onChanged(follow).onEnded(release))
      .onGeometryChange(for: CGFloat.self, of: \.size.width) { width = $0 }
      .onChange(of: list?.openRow == row.id) { _, isOpen in if !isOpen { settle(at: 0) } }
      .onDisappear { (shift, restingShift) = (0, 0) }
      .menu(isOpen: $showsMenu) {
        buttons(at: .leading)
        buttons(at: .trailing)
      }
      .interaction {
        $0.row = row
        $0.onFocus = { showsFocus = $0 == .keyboard }
        $0.onSecondaryClick = hasActions ? { _ in showsMenu = true } : nil
        $0.isTabStop = !isInSelection
        $0.onKey = handle
      }
  }

  private func tray(at edge: HorizontalEdge) -> some View {
    Group(
      subviews: buttons(at: edge).buttonStyle(SwipeButtonStyle { settle(at: 0) }).environment(\.swipeTriggers, triggers)
    ) { all in
      HStack(spacing: 6) { ForEach(edge == .leading ? Array(all) : all.reversed()) { $0 } }
    }
    .padding(6).frame(width: abs(shift)).clipped()
  }

  private func reveal() {
    list?.openRow = row.id
    settle(at: -Self.buttonWidth * (row.containerValues.trailingActions.buttons.isEmpty ? 1 : 2))
  }

  private func follow(_ drag: DragGesture.Value) {
    let wanted: CGFloat = restingShift + drag.translation.width * (direction == .rightToLeft ? -1 : 1)
    shift = actions(at: wanted > 0 ? .leading : .trailing).buttons.isEmpty ? 0 : wanted
    if list?.openRow != row.id { list?.openRow = row.id }
  }

  private func release(_ drag: DragGesture.Value) {
    let room: CGFloat = Self.buttonWidth * CGFloat(triggers.values.count)
    guard abs(shift) > max(width * 0.6, room + 40), actions(at: shift > 0 ? .leading : .trailing).allowsFullSwipe else {
      return settle(at: abs(shift) < room / 2 ? 0 : shift > 0 ? room : -room)
    }
    triggers.values.first?.run()
    settle(at: 0)
  }

  private func settle(at place: CGFloat) { withAnimation(Theme.feedback) { (shift, restingShift) = (place, place) } }

  private func handle(_ key: KeyEvent) -> Bool {
    if key.opensMenu, hasActions {
      showsMenu = true
      return true
    }
    guard key == KeyEvent("Delete"), let delete else { return false }
    delete()
    return true
  }
}

private struct SwipeButtonStyle: PrimitiveButtonStyle {
  let close: () -> Void
  @Environment(\.isEnabled) private var isEnabled: Bool
  @Environment(\.tint) private var tint: AnyShapeStyle?

  func makeBody(configuration: Configuration) -> some View {
    Pressable {
      configuration.trigger()
      close()
    } content: { state in
      configuration.label.labelStyle(.iconOnly).font(.subheadline.weight(.medium)).imageScale(.large).lineLimit(1)
        .minimumScaleFactor(0.6)
        .foregroundStyle(.white).padding(.horizontal, 6).frame(minWidth: 0, maxWidth: .infinity, maxHeight: 44)
        .background(state.highlight, in: .capsule)
        .background(tint ?? AnyShapeStyle(configuration.role == .destructive ? Color.red : .gray), in: .capsule)
        .clipShape(.capsule).modifier(DimsWhenDisabled())
    }
    .register(SwipeTrigger { if isEnabled { configuration.trigger() } }, in: \.swipeTriggers)
  }
}
