import MartletCore

/// Closes the sheet, or pops the page, that a view is on.
@MainActor @preconcurrency public struct DismissAction: ValueComparable {
  /// Actions with one identifier do the same thing.
  nonisolated(unsafe) fileprivate let id: AnyHashable?
  private let action: @MainActor () -> Void

  nonisolated init(id: AnyHashable?, action: @escaping @MainActor () -> Void) { (self.id, self.action) = (id, action) }

  /// Closes the sheet or pops the page. On neither, it does nothing.
  public func callAsFunction() { action() }

  package func isSameValue(as other: DismissAction) -> Bool { id == other.id }
}

extension EnvironmentValues {
  /// Closes the sheet, or pops the page, that the view is on.
  @Entry public internal(set) var dismiss: DismissAction = DismissAction(id: nil) {}
  /// What is asked for in the nearest window or sheet.
  @Entry var presentations: Registry<PresentationRequest>? = nil

  /// Whether the view is on a sheet or a pushed page.
  public var isPresented: Bool { dismiss.id != nil }
}

/// A sheet, an alert or a menu that a view asks the window to show.
struct PresentationRequest {
  enum Look: Equatable {
    case sheet, cover, alert
    /// Next to a rectangle of the window.
    case popup(PopupLayout, SemanticElement.Role)
  }

  let look: Look
  let id: [AnyHashable]
  let content: AnyView
  let dismiss: DismissAction
  /// What this one asks for in turn.
  let inner: Registry<PresentationRequest>
  let state: SheetState

  @MainActor func dismissByUser() { if !state.options.blocksDismissal { dismiss() } }
}

struct PresentationModifier<Item, ID: Hashable, Sheet: View>: ViewModifier {
  @Binding var item: Item?
  let look: PresentationRequest.Look
  let id: (Item) -> ID
  let onDismiss: (() -> Void)?
  @ViewBuilder let presented: (Item) -> Sheet
  /// Makes a sheet that is opened again a new one, even while the last is still sliding away.
  @State private var dismissals: Int = 0

  func body(content: Content) -> some View {
    content.onChange(of: item == nil) { if item == nil { dismissals += 1 } }
    Invisible {
      if let item {
        Presentation(
          look: look, itemID: id(item), onDismiss: onDismiss, dismiss: { self.item = nil }, content: presented(item)
        ).id(dismissals)
      }
    }
  }
}

/// Shows nothing where it is. It exists, with its state, for as long as the sheet is asked for.
private struct Presentation<Content: View>: View {
  let look: PresentationRequest.Look
  let itemID: AnyHashable
  let onDismiss: (() -> Void)?
  let dismiss: () -> Void
  let content: Content
  var maker: Maker = Maker()
  @State private var state: SheetState = SheetState()
  @State private var inner: Registry<PresentationRequest> = Registry()

  var body: some View {
    let id: [AnyHashable] = [ObjectIdentifier(inner), itemID]
    let action: DismissAction = DismissAction(id: id) { dismiss() }
    let isClear: Bool = state.isSmall || state.options.background != nil
    let view: some View = content.onDisappear(perform: onDismiss).modifier(EditModeScope()).changeEnvironment {
      [inner, look, state] in
      ($0.dismiss, $0.presentations, $0.isRaised, $0.controlContext, $0.submitActions) = (
        action, inner, look != .cover, .standard, []
      )
      ($0.navigator, $0.destinations, $0.pageChrome, $0.search, $0.tabBarHiders) = (nil, nil, nil, nil, nil)
      ($0.scrollEdge, $0.isUnderNavigationBar, $0.listKind) = (nil, false, .automatic)
      ($0.sheetState, $0.isOnGlass, $0.barLead, $0.column, $0.rowSelection, $0.editMode) = (
        state, isClear, nil, nil, nil, nil
      )
      ($0.keyboardShortcut, $0.keepsShortcuts, $0.isInLinkRow, $0.badge, $0.tabViewKind) = (
        nil, false, false, nil, .bar
      )
      ($0.isScrollTakingKeys, $0.outerDestinations, $0.zoomLink) = (true, [], state.zoom)
    }
    EmptyView().register(
      PresentationRequest(
        look: look, id: id, content: AnyView(view.made(by: maker, inItsEnvironment: true)), dismiss: action,
        inner: inner, state: state),
      in: \.presentations)
  }
}
