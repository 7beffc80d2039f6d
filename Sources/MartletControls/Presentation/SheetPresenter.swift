import MartletCore

/// Shows, over the whole window, the sheet that a view inside asks for.
struct SheetPresenter: ViewModifier {
  @State private var sheets: Registry<SheetRequest> = Registry()

  func body(content: Content) -> some View {
    content.environment(\.sheets, sheets).inert(!sheets.values.isEmpty).overlay { SheetLayer(sheets: sheets) }
  }
}

/// One sheet, and the layer for the sheet that it may present in turn.
private struct SheetLayer: View {
  let sheets: Registry<SheetRequest>
  @Environment(\.theme) private var theme: Theme

  var body: some View {
    let request: SheetRequest? = sheets.values.first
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
          AnyView(SheetLayer(sheets: request.inner))
        }
      }
      .frame(width: window.size.width, height: window.size.height)
      .animation(Theme.presentation, value: request?.id)
    }

  }

  private func card(_ request: SheetRequest, floats: Bool, in window: GeometryProxy) -> some View {
    let (radius, bottomRadius): (CGFloat, CGFloat) = (theme.sheetRadius, floats ? theme.sheetRadius : 0)
    return request.content

      .safeAreaInset(edge: .bottom, spacing: 0) { Color.clear.frame(height: floats ? 0 : window.safeAreaInsets.bottom) }
      .clipShape(
        .rect(
          topLeadingRadius: radius, bottomLeadingRadius: bottomRadius, bottomTrailingRadius: bottomRadius,
          topTrailingRadius: radius)
      )
      .semantics(.sheet)
      .inert(!request.inner.values.isEmpty)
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
