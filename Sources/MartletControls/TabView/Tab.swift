import MartletCore

/// One or more tabs.
@MainActor @preconcurrency public protocol TabContent<TabValue> {
  /// The type of the values that select the tabs.
  associatedtype TabValue: Hashable
  /// The type of the tabs that these stand for.
  associatedtype Body: TabContent where Body.TabValue == TabValue
  /// The tabs that these stand for.
  @TabContentBuilder<TabValue> @MainActor @preconcurrency var body: Body { get }

  /// The tabs as views, each marked with its label and value.
  @MainActor var _tabs: AnyView { get }
}

extension TabContent {
  public var _tabs: AnyView {
    AnyView(StyleBody(style: Dynamic(self), configuration: ()) { content, _ in content.body._tabs })
  }
}

/// Several tabs.
public struct _Tabs<TabValue: Hashable>: TabContent {
  public let _tabs: AnyView
  public var body: Self { self }

  init(_ tabs: some View) { _tabs = AnyView(tabs) }
}

/// Builds tabs from the statements of a closure.
@resultBuilder @MainActor public struct TabContentBuilder<TabValue: Hashable> {
  /// Tabs, as the content of a `TabView`.
  public struct Content<C: TabContent>: View {
    let tabs: C

    public var body: some View { tabs._tabs }
  }

  public static func buildExpression(_ content: some TabContent<TabValue>) -> _Tabs<TabValue> { _Tabs(content._tabs) }

  public static func buildExpression<Data, ID>(_ each: ForEach<Data, ID, _Tabs<TabValue>>) -> _Tabs<TabValue> {
    _Tabs(ForEach(data: each.data, id: each.id) { each.content($0)._tabs })
  }

  public static func buildBlock(_ content: _Tabs<TabValue>...) -> _Tabs<TabValue> {
    _Tabs(ForEach(content.indices, id: \.self) { content[$0]._tabs })
  }

  public static func buildIf(_ content: _Tabs<TabValue>?) -> _Tabs<TabValue> { _Tabs(content?._tabs) }
  public static func buildEither(first: _Tabs<TabValue>) -> _Tabs<TabValue> { _Tabs(first._tabs.id(true)) }
  public static func buildEither(second: _Tabs<TabValue>) -> _Tabs<TabValue> { _Tabs(second._tabs.id(false)) }
}

extension ForEach {
  /// Creates tabs for elements that are identified by a key path.
  @_disfavoredOverload @MainActor @preconcurrency public init<V>(
    _ data: Data, id: KeyPath<Data.Element, ID>, @TabContentBuilder<V> content: @escaping (Data.Element) -> Content
  )
  where Content == _Tabs<V> {
    self.init(data: data, id: { $0[keyPath: id] }, content: content)
  }

  /// Creates tabs for identifiable elements.
  @_disfavoredOverload @MainActor @preconcurrency public init<V>(
    _ data: Data, @TabContentBuilder<V> content: @escaping (Data.Element) -> Content
  )
  where Content == _Tabs<V>, Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data: data, id: { $0.id }, content: content)
  }
}

/// What a tab is for.
public struct TabRole: Hashable, Sendable {
  /// It searches the app. It stands apart from the others, and shows the tab view's `searchable` field.
  public static var search: TabRole { TabRole() }
}

/// The label of a tab that is given a title and a symbol.
public struct DefaultTabLabel: View {
  let title: Text
  let symbol: String

  public var body: some View {
    Label {
      title
    } icon: {
      Image(systemName: symbol)
    }
  }

  static func standard(for role: TabRole?) -> DefaultTabLabel {
    role == .search
      ? DefaultTabLabel(title: SystemWord.search.text, symbol: "magnifyingglass")
      : DefaultTabLabel(title: Text(verbatim: ""), symbol: "circle")
  }
}

/// One tab of a `TabView`.
public struct Tab<Value: Hashable, Content: View, Label: View>: TabContent {
  public typealias TabValue = Value
  public let _tabs: AnyView
  public var body: _Tabs<Value> { self }

  private init(_ value: Value?, role: TabRole?, content: Content, label: Label) {
    let page: some View = TabPage(content: content, role: role).tabItem { label }.containerValue(\.tabRole, role)
    _tabs = value.map { AnyView(page.tag($0)) } ?? AnyView(page)
  }

  /// Creates a tab that a value selects, with a label.
  public init(value: Value, role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  {
    self.init(value, role: role, content: content(), label: label())
  }

  /// Creates a tab with a label.
  public init(role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  where Value == Never {
    self.init(nil, role: role, content: content(), label: label())
  }
}

extension Tab where Label == DefaultTabLabel {
  /// Creates a tab that a value selects, with a title and a symbol.
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, value: Value, role: TabRole? = nil,
    @ViewBuilder content: () -> Content
  ) {
    self.init(value, role: role, content: content(), label: DefaultTabLabel(title: Text(titleKey), symbol: systemImage))
  }

  /// Creates a tab that a value selects, with a symbol and a title that is shown as it is.
  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, systemImage: String, value: Value, role: TabRole? = nil, @ViewBuilder content: () -> Content
  ) {
    self.init(value, role: role, content: content(), label: DefaultTabLabel(title: Text(title), symbol: systemImage))
  }

  /// Creates a tab that a value selects, with the label of its role.
  public init(value: Value, role: TabRole?, @ViewBuilder content: () -> Content) {
    self.init(value, role: role, content: content(), label: .standard(for: role))
  }

  /// Creates a tab with a title and a symbol.
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
  ) where Value == Never {
    self.init(nil, role: role, content: content(), label: DefaultTabLabel(title: Text(titleKey), symbol: systemImage))
  }

  /// Creates a tab with a symbol, and a title that is shown as it is.
  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
  ) where Value == Never {
    self.init(nil, role: role, content: content(), label: DefaultTabLabel(title: Text(title), symbol: systemImage))
  }

  /// Creates a tab with the label of its role.
  public init(role: TabRole?, @ViewBuilder content: () -> Content) where Value == Never {
    self.init(nil, role: role, content: content(), label: .standard(for: role))
  }
}

/// A tab's content, which is not built until the tab is first shown.
private struct TabPage<Content: View>: View {
  let content: Content
  let role: TabRole?
  @State private var hasAppeared: Bool = false

  var body: some View {
    VStack { if hasAppeared { content } }
      .transformEnvironment(\.search) { if role != .search { $0 = nil } }
      .onAppear { hasAppeared = true }
  }
}

extension ContainerValues {
  @Entry var tabLabel: AnyView? = nil
  @Entry var tabRole: TabRole? = nil
}

extension View {
  /// Makes this view a tab with a label.
  public func tabItem<V: View>(@ViewBuilder _ label: () -> V) -> some View {
    containerValue(\.tabLabel, AnyView(label()))
  }
}
