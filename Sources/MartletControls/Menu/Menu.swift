import MartletCore

/// A button that opens a list of actions.
public struct Menu<Label: View, Content: View>: View {
  private let label: Label
  private let content: Content
  @State private var isOpen: Bool = false
  @Environment(\.controlContext) private var context: ControlContext
  @Environment(\.openMenus) private var openMenus: [DismissAction]

  /// Creates a menu of buttons, toggles, pickers, sections, dividers and other menus.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    (self.label, self.content) = (label(), content())
  }

  public var body: some View {
    HStack {
      if context == .menu {
        MenuItem(keepsMenuOpen: true, trailingSymbol: "chevron.forward", action: { isOpen = true }, label: label)
          .semantics(.button)
      } else {
        Button(action: { isOpen = true }, label: { label })
      }
    }
    // A submenu is set off from the menu that it covers.
    .background {
      Color.clear.menu(isOpen: $isOpen, within: context == .menu ? openMenus : []) { content }.offset(
        x: context == .menu ? 28 : 0
      ).allowsHitTesting(false)
    }
  }
}

extension Menu where Label == Text {
  /// Creates a menu with a title.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(titleKey) }
  }

  /// Creates a menu with a title. The title is shown as it is.
  @_disfavoredOverload public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(title) }
  }

  /// Creates a menu with a title.
  @_disfavoredOverload public init(_ titleResource: LocalizedStringResource, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(titleResource) }
  }

}

extension Menu where Label == MartletControls.Label<Text, Image> {
  /// Creates a menu with a title and a symbol.
  public init(_ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Label(title: { Text(titleKey) }, icon: { Image(systemName: systemImage) }) }
  }

  /// Creates a menu with a title and a symbol. The title is shown as it is.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content
  ) {
    self.init(content: content) { Label(title: { Text(title) }, icon: { Image(systemName: systemImage) }) }
  }

  /// Creates a menu with a title and a symbol.
  @_disfavoredOverload public init(
    _ titleResource: LocalizedStringResource, systemImage: String, @ViewBuilder content: () -> Content
  ) {
    self.init(content: content) { Label(title: { Text(titleResource) }, icon: { Image(systemName: systemImage) }) }
  }

}

extension EnvironmentValues {
  /// Closes the menu that a view is in, and those that it was opened from.
  @Entry var openMenus: [DismissAction] = []
}

extension View {
  func menu(isOpen: Binding<Bool>, within outer: [DismissAction] = [], @ViewBuilder content: @escaping () -> some View)
    -> some View
  {
    popup(item: isOpen.presence, role: .menu) { _ in MenuPanel(outer: outer, content: content()) }
  }

  /// Opens a menu on a right click.
  public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View {
    modifier(ContextMenuModifier(items: menuItems()))
  }
}

private struct ContextMenuModifier<Items: View>: ViewModifier {
  let items: Items
  @State private var isOpen: Bool = false
  @State private var place: CGPoint = .zero

  func body(content: Content) -> some View {
    content.interaction { $0.onSecondaryClick = { (place, isOpen) = ($0, true) } }
      .background {
        if isOpen { Color.clear.frame(width: 1, height: 1).menu(isOpen: $isOpen) { items }.position(place) }
      }
  }
}

private struct MenuPanel<Content: View>: View {
  let outer: [DismissAction]
  let content: Content
  @Environment(\.dismiss) private var dismiss: DismissAction
  @Environment(\.theme) private var theme: Theme

  var body: some View {
    ScrollViewReader { scroller in panel.onAppear { scroller.scrollTo(CheckedItem(), anchor: .center) } }
  }

  private var panel: some View {
    Panel(radius: theme.menuRadius) {
      ScrollIfNeeded {
        Group(sections: content) { sections in
          VStack(alignment: .leading, spacing: 0) {
            ForEach(sections) { section in
              if section.id != sections.first?.id { Divider().padding(.horizontal, 12).padding(.vertical, 6) }
              section.header.padding(.horizontal, 14).padding(.vertical, 4).opacity(0.6)
              section.content
            }
          }
        }
        .buttonStyle(MenuButtonStyle()).toggleStyle(MenuToggleStyle()).labelStyle(MenuLabelStyle())
        .environment(\.controlContext, .menu).environment(\.openMenus, outer + [dismiss])
        .frame(minWidth: theme.menuWidth).padding(theme.menuRadius / 3)
      }
    }
    .interaction { $0.movesFocusWithArrows = true }
  }
}
