import MartletCore
import MartletSupport

/// A button that pushes a page onto the navigation stack that it is in.
public struct NavigationLink<Label: View, Destination: View>: View {
  private let label: Label
  private let destination: Destination?
  private let value: AnyHashable?
  private var maker: Maker = Maker()
  @State private var pushed: PushedView?
  @Environment(\.navigator) private var navigator: Navigator?

  /// Creates a link to a view.
  public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
    self.init(destination: destination(), label: label)
  }

  /// Creates a link to a view.
  public init(destination: Destination, @ViewBuilder label: () -> Label) {
    (self.destination, value, self.label) = (destination, nil, label())
  }

  public var body: some View {
    if let pushed, let destination { pushed.show(destination, madeBy: maker) }
    var button: Button<Label> = Button(action: follow) { label }
    button.isLink = true
    return button.disabled(destination == nil && value == nil).onRemoval { if let pushed { navigator?.pop(pushed) } }
  }

  private func follow() {
    guard let navigator else { return Diagnostics.report("a NavigationLink works only inside a NavigationStack") }
    if let value { return navigator.push(value) }
    let page: PushedView = PushedView()
    page.onPop = { pushed = nil }
    pushed = page
    navigator.push(page)
  }
}

extension NavigationLink where Label == Text {
  /// Creates a link to a view, with a title.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder destination: () -> Destination) {
    self.init(titleKey, destination: destination())
  }

  /// Creates a link to a view, with a title.
  public init(_ titleKey: LocalizedStringKey, destination: Destination) {
    self.init(destination: destination) { Text(titleKey) }
  }

  /// Creates a link to a view, with a title that is shown as it is.
  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, @ViewBuilder destination: () -> Destination) {
    self.init(title, destination: destination())
  }

  /// Creates a link to a view, with a title that is shown as it is.
  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, destination: Destination) {
    self.init(destination: destination) { Text(title) }
  }
}

extension NavigationLink where Destination == Never {
  /// Creates a link that pushes a value. A nil value disables it.
  public init<P: Hashable>(value: P?, @ViewBuilder label: () -> Label) {
    (destination, self.value, self.label) = (nil, value.map { AnyHashable($0) }, label())
  }

  /// Creates a link that pushes a value, with a title.
  public init<P: Hashable>(_ titleKey: LocalizedStringKey, value: P?) where Label == Text {
    self.init(value: value) { Text(titleKey) }
  }

  /// Creates a link that pushes a value, with a title that is shown as it is.
  @_disfavoredOverload public init<S: StringProtocol, P: Hashable>(_ title: S, value: P?) where Label == Text {
    self.init(value: value) { Text(title) }
  }
}
