import MartletCore

/// Identifies the item that a long menu opens at.
struct CheckedItem: Hashable {}

/// A row of a menu.
struct MenuItem<Label: View>: View {
  /// Nil if it is not the kind of item that is ticked.
  var isChecked: Bool?
  var isDestructive: Bool = false
  var keepsMenuOpen: Bool = false
  var trailingSymbol: String?
  let action: () -> Void
  let label: Label
  @Environment(\.theme) private var theme: Theme
  @Environment(\.keyboardShortcut) private var shortcut: KeyboardShortcut?
  @Environment(\.menuDismissal) private var dismissal: MenuActionDismissBehavior
  @Environment(\.openMenus) private var openMenus: [DismissAction]

  var body: some View {
    Pressable(showsRing: false) {
      action()
      if !keepsMenuOpen, dismissal != .disabled { for close in openMenus { close() } }
    } content: { state in
      HStack(spacing: 10) {
        if let isChecked {
          symbol("checkmark").opacity(isChecked ? 1 : 0).dynamicTypeSize(...DynamicTypeSize.accessibility1).frame(
            width: theme.rowIconWidth)
        }
        Titles(label: label as? _StylePart ?? _StylePart(label), iconWidth: theme.rowIconWidth).frame(
          maxWidth: .infinity, alignment: .leading)
        if let shortcut {
          Text(verbatim: shortcut.hint).font(.footnote).opacity(0.5).padding(.leading, 12).fixedSize()
            .accessibilityHidden(true)
        }
        if let trailingSymbol { symbol(trailingSymbol) }
      }
      .background { if isChecked == true { Color.clear.id(CheckedItem()) } }
      .foregroundStyle(isDestructive ? Color.red : .primary).modifier(DimsWhenDisabled())
      .padding(.horizontal, 14).padding(.vertical, 3).frame(minHeight: theme.menuRowHeight)
      .background(
        Color.primary.opacity(state.isPressed ? 0.16 : state.isHovered || state.isFocused ? 0.09 : 0),
        in: .rect(cornerRadius: theme.menuRadius * 2 / 3))
    }
  }

  private func symbol(_ name: String) -> some View {
    Image(systemName: name).font(.footnote.weight(.semibold)).accessibilityHidden(true)
  }
}

struct MenuButtonStyle: PrimitiveButtonStyle {
  func makeBody(configuration: Configuration) -> some View {
    MenuItem(
      isDestructive: configuration.role == .destructive, action: configuration.trigger, label: configuration.label)
  }
}

struct MenuToggleStyle: ToggleStyle {
  func makeBody(configuration: Configuration) -> some View {
    MenuItem(isChecked: configuration.isOn, action: { configuration.isOn.toggle() }, label: configuration.label)
  }
}

struct MenuLabelStyle: LabelStyle {
  @Environment(\.theme) private var theme: Theme

  func makeBody(configuration: Configuration) -> some View {
    HStack(spacing: 10) {
      configuration.icon.dynamicTypeSize(...DynamicTypeSize.xxxLarge).frame(minWidth: theme.rowIconWidth)
      configuration.title
    }
  }
}
