import MartletCore

/// Makes the page for a value, if that is of its type.
typealias DestinationBuilder = (AnyHashable) -> AnyView?

extension EnvironmentValues {
  /// Each page has its own, so that what a page declares cannot cause that same page to be built again.
  @Entry var destinations: Registry<DestinationBuilder>? = nil
  /// Those of the earlier columns of a split view.
  @Entry var outerDestinations: [Registry<DestinationBuilder>] = []
}

private struct BoundDestination<Item: Hashable, Destination: View>: ViewModifier {
  @Binding var item: Item?
  let destination: (Item) -> Destination
  var maker: Maker = Maker()
  @State private var pushed: PushedView?
  @Environment(\.navigator) private var navigator: Navigator?

  func body(content: Content) -> some View {
    if let item, let pushed { pushed.show(destination(item).id(item), madeBy: maker) }
    return content.onChange(of: item, initial: true) {
      if item != nil, pushed == nil {
        let page: PushedView = PushedView()
        page.onPop = { (self.item, pushed) = (nil, nil) }
        pushed = page

      } else if item == nil, let pushed {
        navigator?.pop(pushed)
      }
    }
    // One round later, so that a page which the same change pops does not take this one with it.
    .onChange(of: pushed.map(ObjectIdentifier.init)) { if let pushed { navigator?.push(pushed) } }
    .onRemoval { if let pushed { navigator?.pop(pushed) } }
  }
}

extension Binding where Value == Bool {
  /// True while it is on, and nil while it is off.
  var presence: Binding<Bool?> { self[dynamicMember: \.trueOrNil] }
}

extension Bool {
  fileprivate var trueOrNil: Bool? {
    get { self ? true : nil }
    set { self = newValue != nil }
  }
}

extension View {
  /// Says which page a navigation stack shows for values of a type.
  public func navigationDestination<D: Hashable, C: View>(
    for data: D.Type, @ViewBuilder destination: @escaping (D) -> C
  ) -> some View {
    register({ value in (value.base as? D).map { AnyView(destination($0)) } }, in: \.destinations)
  }

  /// Pushes a page while a binding has a value.
  public func navigationDestination<D: Hashable, C: View>(
    item: Binding<D?>, @ViewBuilder destination: @escaping (D) -> C
  ) -> some View {
    modifier(BoundDestination(item: item, destination: destination))
  }

  /// Pushes a page while a binding is true.
  public func navigationDestination<V: View>(isPresented: Binding<Bool>, @ViewBuilder destination: () -> V) -> some View
  {
    let view: V = destination()
    return navigationDestination(item: isPresented.presence) { _ in view }
  }
}
