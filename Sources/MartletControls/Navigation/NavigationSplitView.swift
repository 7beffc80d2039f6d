import MartletCore

/// Which of a split view's columns are shown.
public struct NavigationSplitViewVisibility: Equatable, Codable, Sendable {
  /// Nil for as many as fit.
  let count: Int?

  /// The last one, the last two, and all.
  public static let detailOnly: Self = Self(count: 1), doubleColumn: Self = Self(count: 2), all: Self = Self(count: 3)
  /// As many as fit.
  public static let automatic: Self = Self(count: nil)
}

/// One of a split view's columns.
public enum NavigationSplitViewColumn: Hashable, Sendable {
  case sidebar, content, detail
}

/// Two or three columns, each of which chooses what the next one shows. In a narrow window they are a stack of pages.
public struct NavigationSplitView<Sidebar: View, Content: View, Detail: View>: View {
  private let split: SplitView

  /// Creates a view of three columns.
  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>? = nil,
    preferredCompactColumn: Binding<NavigationSplitViewColumn>? = nil,
    @ViewBuilder sidebar: () -> Sidebar, @ViewBuilder content: () -> Content, @ViewBuilder detail: () -> Detail
  ) {
    split = SplitView(
      columns: [AnyView(sidebar()), AnyView(content()), AnyView(detail())], visibility: columnVisibility,
      front: preferredCompactColumn)
  }

  /// Creates a view of two columns.
  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>? = nil,
    preferredCompactColumn: Binding<NavigationSplitViewColumn>? = nil,
    @ViewBuilder sidebar: () -> Sidebar, @ViewBuilder detail: () -> Detail
  ) where Content == EmptyView {
    split = SplitView(
      columns: [AnyView(sidebar()), AnyView(detail())], visibility: columnVisibility, front: preferredCompactColumn)
  }

  public var body: some View { split }
}

/// What a column that chooses for the next one knows of its split view.
struct SplitColumn {
  let isSidebar: Bool
  let isCompact: Bool
  /// Whether a later column has been gone on to.
  let isPassed: Bool
  /// The person has chosen something else, so the later columns start afresh.
  let didChoose: DismissAction
  let advance: DismissAction
  let retreat: DismissAction
}

struct ColumnWidth: Equatable {
  var min: CGFloat?
  var ideal: CGFloat
  var max: CGFloat?

  func resolve(dragged: CGFloat?) -> CGFloat {
    Swift.max(min ?? Swift.min(ideal, 140), Swift.min(dragged ?? ideal, max ?? Swift.max(ideal, 600)))
  }
}

extension EnvironmentValues {
  @Entry var column: SplitColumn? = nil
  @Entry var columnWidths: Registry<ColumnWidth>? = nil
}

extension View {
  /// Gives this view's column of a split view one width.
  public func navigationSplitViewColumnWidth(_ width: CGFloat) -> some View {
    navigationSplitViewColumnWidth(min: width, ideal: width, max: width)
  }

  /// Sets the width of this view's column of a split view, and how far that can be dragged.
  public func navigationSplitViewColumnWidth(min: CGFloat? = nil, ideal: CGFloat, max: CGFloat? = nil) -> some View {
    register(ColumnWidth(min: min, ideal: ideal, max: max), in: \.columnWidths)
  }
}

/// One of the built-in looks of a split view. In each, the columns share the window.
public struct NavigationSplitViewStyle: Sendable {
  fileprivate let favoursDetail: Bool
  /// All the columns that fit are shown at first.
  public static let automatic: Self = Self(favoursDetail: false), balanced: Self = automatic
  /// Only the detail is shown at first.
  public static let prominentDetail: Self = Self(favoursDetail: true)
}

extension EnvironmentValues {
  @Entry var splitFavoursDetail: Bool = false
}

extension View {
  /// Sets how the split views in this view start.
  public func navigationSplitViewStyle(_ style: NavigationSplitViewStyle) -> some View {
    environment(\.splitFavoursDetail, style.favoursDetail)
  }
}
