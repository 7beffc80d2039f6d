import MartletCore

/// Closes the sheet, or pops the page, that a view is on.
@MainActor @preconcurrency public struct DismissAction: ValueComparable {
  /// Actions with one identifier do the same thing.
  nonisolated(unsafe) private let id: AnyHashable
  private let action: @MainActor () -> Void

  nonisolated init(id: some Hashable, action: @escaping @MainActor () -> Void) { (self.id, self.action) = (id, action) }

  /// Closes the sheet or pops the page. On neither, it does nothing.
  public func callAsFunction() { action() }

  package func isSameValue(as other: DismissAction) -> Bool { id == other.id }
}

extension EnvironmentValues {
  /// Closes the sheet, or pops the page, that the view is on.
  @Entry public internal(set) var dismiss: DismissAction = DismissAction(id: 0) {}
}

/// A sheet that a view asks the window to show.
struct SheetRequest {
  let id: [AnyHashable]
  let content: AnyView
  let dismiss: DismissAction
}

enum SheetKey: FirstValueKey {
  typealias Wrapped = SheetRequest
  typealias Value = SheetRequest?
}

private struct SheetModifier<Item, ID: Hashable, Sheet: View>: ViewModifier {
  @Binding var item: Item?
  let id: (Item) -> ID
  let onDismiss: (() -> Void)?
  let sheet: (Item) -> Sheet
  @State private var owner: UUID?
  @Environment(\.self) private var environment: EnvironmentValues

  func body(content: Content) -> some View {
    let request: SheetRequest? = item.flatMap { item in owner.map { makeRequest(for: item, id: [$0, id(item)]) } }
    content.transformPreference(SheetKey.self) { $0 = request ?? $0 }
      .onChange(of: item != nil, initial: true) { owner = $1 ? UUID() : nil }
  }

  private func makeRequest(for presented: Item, id: [AnyHashable]) -> SheetRequest {
    let dismiss: DismissAction = DismissAction(id: id) { item = nil }
    let content: some View = VStack { sheet(presented) }.onDisappear(perform: onDismiss).changeEnvironment {
      ($0.dismiss, $0.isRaised, $0.controlContext, $0.submitActions) = (dismiss, true, .standard, [])
      ($0.navigator, $0.search, $0.scrollEdge, $0.isUnderNavigationBar, $0.listIsGrouped) = (nil, nil, nil, false, true)
    }
    return SheetRequest(
      id: id, content: AnyView(SheetContent { content }.borrowEnvironment(environment)), dismiss: dismiss)
  }
}

private struct SheetContent<Content: View>: View {
  @ViewBuilder let content: Content
  @Environment(\.platform) private var platform: Platform

  var body: some View {
    Container { content }.background(Theme.of(platform, isRaised: true).page).modifier(PreferredSchemeRoot())
  }
}

extension View {
  /// Shows a sheet while a binding is true. Escape closes it.
  public func sheet<Content: View>(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> Content
  ) -> some View {
    modifier(SheetModifier(item: isPresented.presence, id: { $0 }, onDismiss: onDismiss) { _ in content() })
  }

  /// Shows a sheet while a binding has a value. Escape closes it.
  public func sheet<Item: Identifiable, Content: View>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> Content
  ) -> some View {
    modifier(SheetModifier(item: item, id: { $0.id }, onDismiss: onDismiss, sheet: content))
  }
}
