import MartletCore

/// Undoes and redoes by keyboard, when no text field takes the keys.
struct UndoShortcuts: View {
  let manager: UndoManager

  var body: some View {
    if manager.canUndo || manager.canRedo {
      Group {
        Button(action: manager.undo) { SystemWord.undo.text }.keyboardShortcut("z")
        Button(action: manager.redo) { SystemWord.redo.text }.keyboardShortcut("z", modifiers: [.command, .shift])
      }
      .onlyShortcuts()
    }
  }
}

/// Tells the person that their data could not be saved or read.
struct DataFailureAlert: View {
  let window: AppWindow

  var body: some View {
    if let failure = window.dataFailure {
      Color.clear.alert(
        failure.title.text,
        isPresented: Binding(get: { window.dataFailure != nil }, set: { _ in window.dataFailure = nil }),
        actions: {}, message: { Text(verbatim: failure.cause) })
    }
  }
}

/// Stands in for an app whose data could not be opened.
package struct StoreFailureView: View {
  private let cause: String
  package init(cause: String) { self.cause = cause }

  package var body: some View {
    ContentUnavailableView(
      label: { SystemWord.notOpened.label(systemImage: "exclamationmark.triangle") },
      description: { Text(verbatim: cause).textSelection(.enabled) })
  }
}
