import MartletCore

/// A sheet in its window: floating if that is wide, and else rising from the bottom to one of its detents.
struct SheetCard: View {
  let request: PresentationRequest
  let window: CGSize
  let safeArea: EdgeInsets
  let floats: Bool
  @State private var ownDetent: PresentationDetent?
  @GestureState(resetTransaction: Transaction(animation: Theme.presentation)) private var travel: CGFloat = 0
  @Environment(\.platform) private var platform: Platform
  @Environment(\.theme) private var theme: Theme

  private var largest: CGFloat {
    floats
      ? min(request.state.size(usual: theme.floatingSheetSize).height, window.height - 4 * theme.margin)
      : window.height + safeArea.bottom - max(0, 31 - safeArea.top)
  }

  var body: some View {
    let options: SheetOptions = request.state.options
    let detents: [PresentationDetent] =
      (options.detents.flatMap { $0.isEmpty || platform == .macos ? nil : $0 } ?? [.large]).sorted {
        $0.height(within: largest) < $1.height(within: largest)
      }
    let detent: PresentationDetent =
      (options.selection?.wrappedValue ?? ownDetent).flatMap { detents.contains($0) ? $0 : nil } ?? detents[0]
    let resting: CGFloat = detent.height(within: largest)
    let height: CGFloat = max(
      detents[0].height(within: largest), min(resting - travel, detents[detents.count - 1].height(within: largest)))
    let isSmall: Bool = resting < largest * 0.95 && !floats
    let radius: CGFloat = options.cornerRadius ?? theme.sheetRadius
    let bottomRadius: CGFloat = floats || isSmall ? radius : 0
    let shape: UnevenRoundedRectangle = .rect(
      topLeadingRadius: radius, bottomLeadingRadius: bottomRadius, bottomTrailingRadius: bottomRadius,
      topTrailingRadius: radius)
    request.content
      .safeAreaInset(edge: .bottom, spacing: 0) { Color.clear.frame(height: floats ? 0 : safeArea.bottom) }
      .overlay(alignment: .top) {
        if options.indicator.map({ $0 == .visible }) == true || (options.indicator != .hidden && detents.count > 1) {
          grabber { choose(detents[((detents.firstIndex(of: detent) ?? 0) + 1) % detents.count]) }
        }
      }
      .clipShape(shape).contentShape(shape)
      .background {
        if isSmall, options.background == nil {
          shape.fill(Theme.Palette.raisedGround.opacity(0.6)).glassEffect(in: shape)
        }
      }
      .presented(request, as: .sheet).zoomSurface(
        request.state.zoom, cornerRadius: radius, isOpaque: !isSmall && options.background == nil
      )
      .frame(maxWidth: floats ? request.state.size(usual: theme.floatingSheetSize).width : .infinity).frame(
        height: max(0, height)
      )
      .offset(y: max(0, height - resting + travel) / (options.blocksDismissal ? 4 : 1))
      .gesture(
        DragGesture(along: .vertical, in: .global).updating($travel) { drag, travel, _ in
          travel = drag.translation.height
        }
        .onEnded { settle(near: resting - $0.predictedEndTranslation.height, among: detents) },
        isEnabled: !floats || detents.count > 1
      )
      .padding([.horizontal, .bottom], isSmall ? 6 : 0)
      .frame(maxHeight: .infinity, alignment: floats ? .center : .bottom).ignoresSafeArea(edges: floats ? [] : .bottom)
      .ownAnimation(Theme.presentation, value: detent).closesOnEscape(request)
      .onChange(of: isSmall, initial: true) { request.state.isSmall = $1 }
      .onChange(of: options.interaction?.limit.map { resting > $0.height(within: largest) } ?? true, initial: true) {
        request.state.isModal = $1
      }
  }

  private func grabber(action: @escaping () -> Void) -> some View {
    Pressable(action: action) { state in
      Capsule().fill(Color.primary.opacity(state.isHovered ? 0.4 : 0.22)).frame(width: 36, height: 5).padding(5)
    }
    .semantics(.button).accessibilityLabel(SystemWord.more.text).accessibilityIdentifier("Sheet Grabber")
  }

  private func choose(_ detent: PresentationDetent) {
    if let selection = request.state.options.selection { selection.wrappedValue = detent } else { ownDetent = detent }
  }

  private func settle(near height: CGFloat, among detents: [PresentationDetent]) {
    if case let lowest = detents[0].height(within: largest), height < max(lowest / 2, lowest - 200) {
      return request.dismissByUser()
    }
    choose(
      detents.min { abs($0.height(within: largest) - height) < abs($1.height(within: largest) - height) } ?? .large)
  }
}
