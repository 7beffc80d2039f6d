import MartletCore

/// Shows, over the whole window, the sheet that a view inside asks for.
struct SheetPresenter: ViewModifier {
  @State private var request: SheetRequest?

  func body(content: Content) -> some View {
    content.takePreference(SheetKey.self, into: $request).inert(request != nil).overlay { SheetLayer(request: request) }
  }
}

/// One sheet, and the layer for the sheet that it may present in turn.
private struct SheetLayer: View {
  let request: SheetRequest?
  @State private var next: SheetRequest?
  @Environment(\.theme) private var theme: Theme

  var body: some View {
    GeometryReader { window in
      ZStack {
        if let request {
          let floats: Bool = window.size.width > theme.floatingSheetSize.width + 4 * theme.margin
          Theme.Palette.dimming.ignoresSafeArea().onTapGesture { request.dismiss() }
          card(request, floats: floats, in: window).id(request.id)
            .transition(
              floats
                ? .offset(y: 80).combined(with: .opacity)
                : .offset(y: window.size.height + window.safeAreaInsets.bottom))
          AnyView(SheetLayer(request: next))
        }
      }
      .frame(width: window.size.width, height: window.size.height)
      .animation(Theme.presentation, value: request?.id)
    }
    .onChange(of: request == nil) { if request == nil { next = nil } }
  }

  private func card(_ request: SheetRequest, floats: Bool, in window: GeometryProxy) -> some View {
    let (radius, bottomRadius): (CGFloat, CGFloat) = (theme.sheetRadius, floats ? theme.sheetRadius : 0)
    return request.content
      .takePreference(SheetKey.self, into: $next)
      .preference(key: PageChromeKey.self, value: PageChrome())
      .safeAreaInset(edge: .bottom, spacing: 0) { Color.clear.frame(height: floats ? 0 : window.safeAreaInsets.bottom) }
      .clipShape(
        .rect(
          topLeadingRadius: radius, bottomLeadingRadius: bottomRadius, bottomTrailingRadius: bottomRadius,
          topTrailingRadius: radius)
      )
      .semantics(.sheet)
      .inert(next != nil)
      .frame(
        maxWidth: floats ? theme.floatingSheetSize.width : .infinity,
        maxHeight: floats ? theme.floatingSheetSize.height : .infinity
      )
      .padding(.top, floats ? 2 * theme.margin : max(0, 31 - window.safeAreaInsets.top)).padding(
        .bottom, floats ? 2 * theme.margin : 0
      )
      .ignoresSafeArea(edges: floats ? [] : .bottom)
      .interaction {
        $0.onShortcut = { key in
          if key == KeyEvent("Escape") { request.dismiss() }
          return key == KeyEvent("Escape")
        }
      }
  }
}
