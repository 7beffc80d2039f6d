import MartletCore

/// Makes a line at the trailing edge of something a handle for its width.
struct ResizeHandle: ViewModifier {
  let width: CGFloat
  var isAtLeadingEdge: Bool = false
  let resize: (CGFloat) -> Void
  @State private var start: CGFloat?
  @Environment(\.layoutDirection) private var direction: LayoutDirection

  func body(content: Content) -> some View {
    content.frame(width: 8).frame(maxHeight: .infinity).contentShape(Rectangle()).pointerStyle(.columnResize)
      .gesture(
        DragGesture(minimumDistance: 1, coordinateSpace: .global)
          .onChanged { drag in
            start = start ?? width
            resize(
              (start ?? width) + drag.translation.width * ((direction == .rightToLeft) != isAtLeadingEdge ? -1 : 1))
          }
          .onEnded { _ in start = nil })
  }
}
