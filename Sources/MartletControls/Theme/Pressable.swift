import MartletCore

struct PressState: Equatable {
  var isPressed: Bool = false
  var isHovered: Bool = false
}

/// The behaviour that buttons, toggles and tabs share: it is pressed, hovered over, focused and activated.
struct Pressable<Content: View>: View {
  var fillsRow: Bool = false
  let action: () -> Void
  @ViewBuilder let content: (PressState) -> Content

  @State private var state: PressState = PressState()
  @State private var showsFocus: Bool = false

  var body: some View {
    HStack { content(state) }
      .contentShape(Rectangle())
      .overlay { if showsFocus { FocusRing() } }
      .interaction {
        $0.onPress = { state.isPressed = $0 }
        $0.onHover = { state.isHovered = $0 }
        $0.onFocus = { showsFocus = $0 == .keyboard }
        $0.onActivate = { _ in action() }
        $0.fillsRow = fillsRow
      }
  }
}

struct FocusRing: View {
  var body: some View {
    GeometryReader { proxy in
      // What is low is a capsule or a line of text, and what is tall is a card.
      RoundedRectangle(cornerRadius: proxy.size.height <= 60 ? 33 : 16).strokeBorder(.tint.opacity(0.7), lineWidth: 2.5)
        .padding(-3.5)
    }
    .allowsHitTesting(false)
  }
}
