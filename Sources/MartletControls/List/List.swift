import MartletCore

/// A scrolling column of rows, of which only those that can be seen are built.
public struct List<SelectionValue: Hashable, Content: View>: View {
  private let content: Content
  @State private var openRow: OpenRow = OpenRow()
  @Environment(\.listIsGrouped) private var isGrouped: Bool
  @Environment(\.scrollBackgroundVisibility) private var backgroundVisibility: Visibility
  @Environment(\.isExporting) private var isExporting: Bool
  @Environment(\.theme) private var theme: Theme

  public var body: some View {
    ScrollView {
      Group(sections: content) { sections in
        LazyVStack(spacing: 0) {
          ForEach(sections) { section in
            ListSection(section: section, isFirst: section.id == sections.first?.id, isGrouped: isGrouped)
          }
        }
      }
      .padding(.horizontal, isGrouped ? theme.margin : 0).padding(.bottom, isGrouped ? theme.margin : 0)
    }
    .environment(\.controlContext, .list).environment(\.openRow, openRow)
    // In a document it cannot be scrolled, so it would rather show all its rows.
    .frame(
      idealWidth: isExporting ? 402 : 0, maxWidth: .infinity, idealHeight: isExporting ? nil : 0, maxHeight: .infinity
    )
    .background(backgroundVisibility == .hidden ? Color.clear : isGrouped ? theme.ground : theme.page)
    .semantics(.list)
  }
}

extension List where SelectionValue == Never {
  /// Creates a list of views and sections.
  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  /// Creates a list with a row for each identifiable element.
  public init<Data: RandomAccessCollection, RowContent: View>(
    _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  )
  where Content == ForEach<Data, Data.Element.ID, RowContent>, Data.Element: Identifiable {
    content = ForEach(data, content: rowContent)
  }

  /// Creates a list with a row for each element, identified by a key path.
  public init<Data: RandomAccessCollection, ID: Hashable, RowContent: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  ) where Content == ForEach<Data, ID, RowContent> {
    content = ForEach(data, id: id, content: rowContent)
  }

  /// Creates a list with a row for each integer in a range.
  public init<RowContent: View>(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> RowContent)
  where Content == ForEach<Range<Int>, Int, RowContent> {
    content = ForEach(data, content: rowContent)
  }

  /// Creates a list whose rows can change the identifiable elements.
  @_disfavoredOverload public init<Data: MutableCollection & RandomAccessCollection, RowContent: View>(
    _ data: Binding<Data>, @ViewBuilder rowContent: @escaping (Binding<Data.Element>) -> RowContent
  )
  where
    Content == ForEach<LazyMapSequence<Data.Indices, (Data.Index, Data.Element.ID)>, Data.Element.ID, RowContent>,
    Data.Element: Identifiable, Data.Index: Hashable
  {
    content = ForEach(data, content: rowContent)
  }
}

extension List where SelectionValue == Never {
  /// Creates a list whose rows can change the elements, which are identified by a key path.
  @_disfavoredOverload public init<Data: MutableCollection & RandomAccessCollection, ID: Hashable, RowContent: View>(
    _ data: Binding<Data>, id: KeyPath<Data.Element, ID>,
    @ViewBuilder rowContent: @escaping (Binding<Data.Element>) -> RowContent
  ) where Content == ForEach<LazyMapSequence<Data.Indices, (Data.Index, ID)>, ID, RowContent>, Data.Index: Hashable {
    content = ForEach(data, id: id, content: rowContent)
  }
}

/// A list of controls for entering data.
public struct Form<Content: View>: View {
  private let content: Content

  /// Creates a form of controls and sections.
  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View { List { content }.listStyle(.insetGrouped) }
}

/// One of the built-in looks of a list.
public protocol ListStyle {
  var _isGrouped: Bool { get }
}

/// Rows that run from edge to edge.
public struct PlainListStyle: ListStyle {
  /// Creates the style.
  public init() {}

  public var _isGrouped: Bool { false }
}

/// Each section as a rounded card.
public struct InsetGroupedListStyle: ListStyle {
  /// Creates the style.
  public init() {}

  public var _isGrouped: Bool { true }
}

extension ListStyle where Self == PlainListStyle {
  /// Rows that run from edge to edge.
  public static var plain: Self { Self() }
}

extension ListStyle where Self == InsetGroupedListStyle {
  /// Each section as a rounded card.
  public static var insetGrouped: Self { Self() }
  /// Each section as a rounded card.
  public static var automatic: Self { Self() }
}

extension EnvironmentValues {
  @Entry var listIsGrouped: Bool = true
  @Entry var scrollBackgroundVisibility: Visibility = .automatic
}

extension ContainerValues {
  @Entry var listRowBackground: AnyView? = nil
  @Entry var listRowInsets: EdgeInsets? = nil
  @Entry var listRowSeparator: Visibility = .automatic
}

extension View {
  /// Sets how the lists in this view look.
  public func listStyle<S: ListStyle>(_ style: S) -> some View { environment(\.listIsGrouped, style._isGrouped) }

  /// Sets whether the lists in this view draw their own background.
  public func scrollContentBackground(_ visibility: Visibility) -> some View {
    environment(\.scrollBackgroundVisibility, visibility)
  }

  /// Puts a view behind this row, in place of the list's own background.
  public func listRowBackground<V: View>(_ view: V?) -> some View {
    containerValue(\.listRowBackground, view.map { AnyView($0) })
  }

  /// Sets the space between this row's edges and its content.
  public func listRowInsets(_ insets: EdgeInsets?) -> some View { containerValue(\.listRowInsets, insets) }

  /// Sets whether this row has lines above and below it.
  public func listRowSeparator(_ visibility: Visibility) -> some View { containerValue(\.listRowSeparator, visibility) }
}
