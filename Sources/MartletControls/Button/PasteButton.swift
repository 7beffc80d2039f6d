import MartletCore

/// A button that hands over what is on the clipboard.
public struct PasteButton: View {
  private let onPaste: ([String]) -> Void
  @Environment(\.graph) private var graph: ViewGraph?

  /// Creates a button that pastes text.
  public init(payloadType: String.Type, onPaste: @escaping ([String]) -> Void) { self.onPaste = onPaste }

  public var body: some View {
    SystemWord.paste.button(systemImage: "doc.on.clipboard") {
      graph?.host?.paste(from: .clipboard) { if !$0.isEmpty { onPaste([$0]) } }
    }
    .buttonStyle(.borderedProminent)
  }
}
