import MartletCore

private struct SheetContent<Content: View>: View {
  let content: Content
  @Environment(\.theme) private var theme: Theme

  @Environment(\.sheetOptions) private var options: Registry<SheetOptions>?

  var body: some View {
    Container { content }.background {
      (options?.values.lazy.compactMap(\.background).first ?? AnyView(theme.page)).ignoresSafeArea()
    }.modifier(PreferredSchemeRoot())
  }
}

extension View {
  /// Shows a sheet while a binding is true. Escape closes it.
  public func sheet<Content: View>(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> Content
  ) -> some View {
    modifier(
      PresentationModifier(item: isPresented.presence, look: .sheet, id: { $0 }, onDismiss: onDismiss) { _ in
        SheetContent(content: content())
      })
  }

  /// Shows a sheet while a binding has a value. Escape closes it.
  public func sheet<Item: Identifiable, Content: View>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> Content
  ) -> some View {
    modifier(
      PresentationModifier(item: item, look: .sheet, id: { $0.id }, onDismiss: onDismiss) {
        SheetContent(content: content($0))
      })
  }

  /// Covers the whole window while a binding is true.
  public func fullScreenCover<Content: View>(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> Content
  ) -> some View {
    modifier(
      PresentationModifier(item: isPresented.presence, look: .cover, id: { $0 }, onDismiss: onDismiss) { _ in
        SheetContent(content: content())
      })
  }

  /// Covers the whole window while a binding has a value.
  public func fullScreenCover<Item: Identifiable, Content: View>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> Content
  ) -> some View {
    modifier(
      PresentationModifier(item: item, look: .cover, id: { $0.id }, onDismiss: onDismiss) {
        SheetContent(content: content($0))
      })
  }
}
