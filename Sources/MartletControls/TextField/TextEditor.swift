import MartletCore

/// A scrolling area for editing text of any length.
public struct TextEditor: View {
  private let text: Binding<String>
  @State private var state: EditorState = EditorState()
  @Environment(\.scrollBackgroundVisibility) private var backgroundVisibility: Visibility
  @Environment(\.controlContext) private var context: ControlContext
  @Environment(\.textEditorStyle) private var style: TextEditorStyle
  @Environment(\.isEnabled) private var isEnabled: Bool

  /// Creates an editor.
  public init(text: Binding<String>) { self.text = text }

  public var body: some View {
    ScrollView {
      EditableText(text: text, kind: .lines, state: state) { false }.lineLimit(nil).padding(.horizontal, 5).padding(
        .vertical, style == .plain ? 0 : 8)
    }
    .opacity(isEnabled ? 1 : 0.5).background(
      backgroundVisibility == .hidden || style == .plain || context == .list ? .clear : Theme.Palette.field,
      ignoresSafeAreaEdges: []
    )
    .interaction { $0.surroundsEditor = true }.modifier(EditingMenu(state: state, isSecret: false)).semantics(
      .textField)
  }
}

/// What a right click on text that can be edited offers.
struct EditingMenu: ViewModifier {
  let state: EditorState
  let isSecret: Bool

  func body(content: Content) -> some View { content.contextMenu { Items(state: state, isSecret: isSecret) } }

  private struct Items: View {
    let state: EditorState
    let isSecret: Bool

    var body: some View {
      Group {
        item(.cut, key: "x")
        item(.copy, key: "c")
      }
      .disabled(isSecret || !state.hasSelection)
      item(.paste, key: "v")
      item(.selectAll, key: "a")
    }

    private func item(_ word: SystemWord, key: Character) -> some View {
      Button(action: { state.perform(KeyEvent(String(key), modifiers: .control)) }, label: { word.text })
        .keyboardShortcut(KeyEquivalent(key))
    }
  }
}

/// The look of a text editor.
public enum TextEditorStyle: Sendable {
  case automatic
  /// With no background, and no space above and below.
  case plain
}

extension EnvironmentValues {
  @Entry fileprivate var textEditorStyle: TextEditorStyle = .automatic
}

extension View {
  /// Sets the look of the text editors in this view.
  public func textEditorStyle(_ style: TextEditorStyle) -> some View { environment(\.textEditorStyle, style) }
}
