/// What a window, or its stand-in, does for the views in it.
@MainActor package protocol Host: AnyObject {
  /// Asks for a call to `ViewGraph.frame(at:)` soon.
  func requestFrame()
  /// Has the desktop open a URL. Returns whether it has an app for that.
  func open(_ url: URL) -> Bool
  func copy(_ text: String, to pasteboard: Pasteboard)
  func paste(from pasteboard: Pasteboard, _ receive: @escaping @MainActor (String) -> Void)
  /// It waits for the desktop's answer.
  var clipboardText: String? { get }
  var screenSize: CGSize? { get }
  /// Asks the person for files. The answer is empty if they cancel.
  func chooseFiles(_ request: FileRequest, _ receive: @escaping @MainActor ([URL]) -> Void)
  /// Hands a drag that has left the window to the desktop.
  func continueDrag(of cargo: Cargo)
}

extension Host {
  package var clipboardText: String? {
    var text: String?
    paste(from: .clipboard) { text = $0 }
    return text
  }

  package var screenSize: CGSize? { nil }
  package func copy(_ text: String, to pasteboard: Pasteboard) {}
  package func paste(from pasteboard: Pasteboard, _ receive: @escaping @MainActor (String) -> Void) {}
  package func chooseFiles(_ request: FileRequest, _ receive: @escaping @MainActor ([URL]) -> Void) { receive([]) }
  package func continueDrag(of cargo: Cargo) {}
}

package enum Pasteboard {
  case clipboard
  /// What was last selected, which the middle button pastes.
  case primary
}

package struct FileRequest {
  package enum Purpose: Equatable {
    case open(allowsSeveral: Bool)
    case save(name: String)
  }

  package let purpose: Purpose
  package let types: [UTType]

  package init(_ purpose: Purpose, types: [UTType]) { (self.purpose, self.types) = (purpose, types) }
}

extension EnvironmentValues {
  package var graph: ViewGraph? { scope?.graph }
}
