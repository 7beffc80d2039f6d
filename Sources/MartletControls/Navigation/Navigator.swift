import MartletCore

/// A page that a link or a binding pushed as a view. Its owner keeps the view up to date.
@MainActor final class PushedView {
  let view: Tracked<AnyView> = Tracked(AnyView(EmptyView()))
  /// How many values of the path are under it.
  var depth: Int = 0
  var onPop: () -> Void = {}
  let zoom: ZoomLink = ZoomLink()

  func show(_ content: some View, madeBy maker: Maker) {
    view.value = AnyView(content.made(by: maker, inItsEnvironment: false))
  }
}

/// The pages of one stack: the values of its path, and the views pushed between them.
@Observable @MainActor final class Navigator {
  struct Page: Identifiable {
    enum Content {
      case value(AnyHashable)
      case view(PushedView)
    }

    let id: [AnyHashable]
    /// How many values of the path are under it.
    let depth: Int
    let content: Content
    let zoom: ZoomLink
  }

  /// How far the top page has been pulled away.
  var swipe: CGFloat = 0
  /// Whether it has one page at most, which the next column of a split view shows.
  let isForNextColumn: Bool
  @ObservationIgnored var onPush: () -> Void = {}
  private var ownPath: [AnyHashable] = []
  private var views: [PushedView] = []
  /// A value that is pushed again gets a new page, even while its last one is still sliding away.
  @ObservationIgnored private var shown: [(value: AnyHashable, id: UUID, zoom: ZoomLink)] = []
  @ObservationIgnored private var registries: [Registry<DestinationBuilder>] = []
  @ObservationIgnored private var path: Binding<[AnyHashable]> = .constant([])

  init(isForNextColumn: Bool = false) { self.isForNextColumn = isForNextColumn }

  var currentPage: Page? {
    pages(for: Binding(get: { [unowned self] in ownPath }, set: { [unowned self] in ownPath = $0 })).last
  }
  func isShowing(_ value: AnyHashable?) -> Bool { isForNextColumn && value != nil && ownPath.first == value }

  func popAll() {
    if !ownPath.isEmpty { ownPath = [] }
    if !views.isEmpty { dropViews(from: 0) }
  }

  func pages(for path: Binding<[AnyHashable]>) -> [Page] {
    self.path = path
    let values: [AnyHashable] = path.wrappedValue
    shown = Array(zip(shown, values).prefix { $0.value == $1 }.map(\.0))
    shown += values[shown.count...].map { ($0, UUID(), ZoomLink()) }
    return (0...values.count).flatMap { depth in
      views.filter { $0.depth == depth }.map {
        Page(id: [ObjectIdentifier($0)], depth: depth, content: .view($0), zoom: $0.zoom)
      }
        + values[depth...].prefix(1).map {
          Page(id: [shown[depth].id], depth: depth, content: .value($0), zoom: shown[depth].zoom)
        }
    }
  }

  /// The destinations that the page at a position declares. The root is at zero.
  func destinations(at position: Int) -> Registry<DestinationBuilder> {
    while registries.count <= position { registries.append(Registry()) }
    return registries[position]
  }

  func push(_ value: AnyHashable) {
    if isForNextColumn { popAll() }
    path.wrappedValue.append(value)
    onPush()
  }

  func push(_ view: PushedView) {
    if isForNextColumn { popAll() }
    defer { onPush() }
    view.depth = path.wrappedValue.count
    views.append(view)
  }

  /// Pops a page, and all above it.
  func pop(_ page: Page) {
    if case .view(let view) = page.content { return pop(view) }
    guard pages(for: path).contains(where: { $0.id == page.id }) else { return }
    path.wrappedValue = Array(path.wrappedValue.prefix(page.depth))
  }

  func pop(_ view: PushedView) {
    guard let index = views.firstIndex(where: { $0 === view }) else { return }
    if path.wrappedValue.count > view.depth { path.wrappedValue = Array(path.wrappedValue.prefix(view.depth)) }
    dropViews(from: index)
  }

  func dropViews(deeperThan depth: Int) {
    if let index = views.firstIndex(where: { $0.depth > depth }) { dropViews(from: index) }
  }

  private func dropViews(from index: Int) {
    let dropped: ArraySlice<PushedView> = views[index...]
    views.removeSubrange(index...)
    for view in dropped { view.onPop() }
  }
}

extension EnvironmentValues {
  @Entry var navigator: Navigator? = nil
  /// When it changes, the stacks here pop all their pages.
  @Entry var returnsToRoot: Int = 0
}
