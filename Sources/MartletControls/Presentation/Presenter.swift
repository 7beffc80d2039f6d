import MartletCore

/// Shows, over the whole window, the sheet, alert or menu that a view inside asks for.
struct Presenter: ViewModifier {
  @State private var presentations: Registry<PresentationRequest> = Registry()

  func body(content: Content) -> some View {
    content.environment(\.presentations, presentations).inert(!presentations.values.isEmpty).overlay {
      PresentationLayer(presentations: presentations)
    }
  }
}

/// One presentation, and the layer for what it may present in turn.
private struct PresentationLayer: View {
  let presentations: Registry<PresentationRequest>
  @Environment(\.theme) private var theme: Theme

  var body: some View {
    let request: PresentationRequest? = presentations.values.first
    GeometryReader { window in
      ZStack {
        if let request {
          layers(of: request, in: window)
          AnyView(PresentationLayer(presentations: request.inner))
        }
      }
      .frame(width: window.size.width, height: window.size.height)
      .animation(Theme.presentation, value: request?.id)
    }
  }

  @ViewBuilder private func layers(of request: PresentationRequest, in window: GeometryProxy) -> some View {
    let below: AnyTransition = .offset(y: window.size.height + window.safeAreaInsets.bottom)
    switch request.look {
    case .sheet:
      let floats: Bool = window.size.width > theme.floatingSheetSize.width + 4 * theme.margin
      Theme.Palette.dimming.ignoresSafeArea().onTapGesture { request.dismiss() }
      card(request, floats: floats, in: window).id(request.id).transition(
        floats ? .offset(y: 80).combined(with: .opacity) : below)
    case .cover: request.content.presented(request, as: .sheet).id(request.id).transition(below)
    case .alert:
      Theme.Palette.dimming.ignoresSafeArea()
      request.content.presented(request, as: .alert).padding(theme.margin).id(request.id).transition(
        .scale(scale: 1.1).combined(with: .opacity))
    case .popup(let source, let role):
      let corner: CGPoint = window.frame(in: .global).origin
      let place: CGRect = source.offsetBy(dx: -corner.x, dy: -corner.y)
      let anchor: UnitPoint = UnitPoint(
        x: place.midX / max(window.size.width, 1), y: place.midY / max(window.size.height, 1))
      Color.clear.contentShape(Rectangle()).ignoresSafeArea().onTapGesture { request.dismiss() }
      PopupLayout(source: place) { request.content.presented(request, as: role).closesOnEscape(request) }
        .compositingGroup().id(request.id).transition(.scale(scale: 0.6, anchor: anchor).combined(with: .opacity))
        .environment(\.layoutDirection, .leftToRight)
    }
  }

  private func card(_ request: PresentationRequest, floats: Bool, in window: GeometryProxy) -> some View {
    let (radius, bottomRadius): (CGFloat, CGFloat) = (theme.sheetRadius, floats ? theme.sheetRadius : 0)
    return request.content
      .safeAreaInset(edge: .bottom, spacing: 0) { Color.clear.frame(height: floats ? 0 : window.safeAreaInsets.bottom) }
      .clipShape(
        .rect(
          topLeadingRadius: radius, bottomLeadingRadius: bottomRadius, bottomTrailingRadius: bottomRadius,
          topTrailingRadius: radius)
      )
      .presented(request, as: .sheet)
      .frame(
        maxWidth: floats ? theme.floatingSheetSize.width : .infinity,
        maxHeight: floats ? theme.floatingSheetSize.height : .infinity
      )
      .padding(.top, floats ? 2 * theme.margin : max(0, 31 - window.safeAreaInsets.top)).padding(
        .bottom, floats ? 2 * theme.margin : 0
      )
      .ignoresSafeArea(edges: floats ? [] : .bottom)
      .closesOnEscape(request)
  }
}

extension View {
  fileprivate func presented(_ request: PresentationRequest, as role: SemanticElement.Role) -> some View {
    semantics(role).inert(!request.inner.values.isEmpty)
  }

  /// Unless it has presented something in turn, which is closed first.
  fileprivate func closesOnEscape(_ request: PresentationRequest) -> some View {
    interaction {
      $0.onShortcut = { key in
        guard key == KeyEvent("Escape"), request.inner.values.isEmpty else { return false }
        request.dismiss()
        return true
      }
    }
  }
}
