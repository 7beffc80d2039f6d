import MartletCore

/// The app's commands, along the top of a window. An app that has none, and no other windows to open, has no bar.
struct MenuBar: View {
  let window: AppWindow
  @Environment(\.horizontalSizeClass) private var sizeClass: UserInterfaceSizeClass?
  @Environment(\.openWindow) private var openWindow: OpenWindowAction

  private var application: Application { window.application }

  var body: some View {
    let (commands, scenes): ([AnyView], [SceneDescription]) = (application.commands.values, application.scenes.values)
    if !commands.isEmpty || scenes.dropFirst().contains(where: { $0.kind != .group || $0.options.shortcut != nil }) {
      Group(subviews: ForEach(commands.indices, id: \.self) { commands[$0] }) { groups in
        let menus: some View = bar(of: standardEntries(for: scenes) + groups.compactMap(\.containerValues.command))
        // A phone has no menu bar.
        if sizeClass == .compact || window.scene?.kind == .settings { menus.onlyShortcuts() } else { menus }
      }
    }
  }

  private func bar(of entries: [CommandEntry]) -> some View {
    HStack(spacing: 0) {
      ForEach([SystemWord.file, .edit, .view], id: \.self) { standardMenu($0, from: entries) }
      ForEach(Array(entries.filter { $0.title != nil }.enumerated()), id: \.offset) {
        menu($1.title, items: [$1.items])
      }
      ForEach([SystemWord.window, .help], id: \.self) { standardMenu($0, from: entries) }
    }
    .font(.system(size: 13)).lineLimit(1).padding(.horizontal, 6).frame(
      maxWidth: .infinity, minHeight: 30, alignment: .leading
    )
    .background(Theme.Palette.raisedGround).overlay(alignment: .bottom) { Divider() }.semantics(.toolbar)
  }

  private func standardMenu(_ name: SystemWord, from entries: [CommandEntry]) -> some View {
    let own: [CommandEntry] = entries.filter { entry in
      entry.placement.menu == name
        && (entry.position != .standard
          || !entries.contains { $0.position == .replacing && $0.placement == entry.placement })
    }
    return menu(
      name.text,
      items: own.sorted { ($0.placement.order, $0.position.rawValue) < ($1.placement.order, $1.position.rawValue) }.map(
        \.items))
  }

  private func menu(_ title: Text?, items: [AnyView]) -> some View {
    let content: some View = ForEach(items.indices, id: \.self) { index in Section { items[index] } }
    return Group(subviews: content.menuItems(closing: []).environment(\.keepsShortcuts, true)) { all in
      if !all.isEmpty { BarMenu(title: title, content: content).background { all.onlyShortcuts() } }
    }
  }

  /// An item whose key goes to what has the focus, once the menu has closed.
  private func keyItem(_ word: SystemWord, _ key: String, isShifted: Bool = false) -> some View {
    let event: KeyEvent = KeyEvent(key, modifiers: isShifted ? [.control, .shift] : .control)
    return Button(action: { window.graph.afterUpdate { window.graph.input.keyDown(event) } }, label: { word.text })
      .environment(
        \.keyboardShortcut,
        KeyboardShortcut(KeyEquivalent(Character(key)), modifiers: isShifted ? [.command, .shift] : .command))
  }

  private func standardEntries(for scenes: [SceneDescription]) -> [CommandEntry] {
    func entry(_ placement: CommandGroupPlacement, @ViewBuilder _ items: () -> some View) -> CommandEntry {
      CommandEntry(placement: placement, position: .standard, items: AnyView(items()))
    }
    func opener(_ scene: SceneDescription, title: Text?) -> some View {
      Button(action: { application.afterUpdate { $0.open(scene) } }, label: { title })
    }
    return [
      entry(.newItem) {
        if let first = scenes.first, first.kind == .group {
          opener(first, title: SystemWord.newWindow.text).keyboardShortcut(
            first.options.shortcut ?? KeyboardShortcut("n"))
        }
      },
      entry(.appSettings) {
        if scenes.contains(where: { $0.kind == .settings }) { SettingsLink().keyboardShortcut(",") }
      },
      entry(.appTermination) {
        Button(action: { application.afterUpdate { $0.close(window) } }, label: { SystemWord.close.text })
          .keyboardShortcut("w")
        Button(action: { application.afterUpdate { $0.quit() } }, label: { SystemWord.quit.text }).keyboardShortcut("q")
      },
      entry(.undoRedo) {
        keyItem(.undo, "z")
        keyItem(.redo, "z", isShifted: true)
      },
      entry(.pasteboard) {
        ForEach([(SystemWord.cut, "x"), (.copy, "c"), (.paste, "v"), (.selectAll, "a")], id: \.0) {
          keyItem($0, $1)
        }
      },
      entry(.singleWindowList) {
        ForEach(scenes.dropFirst().filter { $0.kind == .single || $0.options.shortcut != nil }, id: \.key) {
          opener($0, title: $0.title).keyboardShortcut($0.options.shortcut)
        }
      },
    ]
  }
}

private struct BarMenu<Content: View>: View {
  let title: Text?
  let content: Content
  @State private var isOpen: Bool = false

  var body: some View {
    Pressable(action: { isOpen = true }) { state in
      title.padding(.horizontal, 10).padding(.vertical, 4).background(
        isOpen ? Theme.Palette.fill : state.highlight, in: .capsule)
    }
    .semantics(.button).menu(isOpen: $isOpen, alignment: .leading) { content }
  }
}
