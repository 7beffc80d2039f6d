import MartletCore

/// Which of the built-in looks a list has.
public enum _ListKind: Sendable {
  case automatic, plain, inset, grouped, insetGrouped, sidebar, bordered

  var hasCards: Bool { self == .grouped || self == .insetGrouped }
  /// Whether each row is a rounded shape of its own.
  var hasLooseRows: Bool { self == .inset || self == .sidebar }
}

/// One of the built-in looks of a list.
public protocol ListStyle {
  var _kind: _ListKind { get }
}

/// A sidebar in a split view's first column, and else inset grouped on iOS and inset on macOS.
public struct DefaultListStyle: ListStyle {
  /// Creates the style.
  public init() {}
  public var _kind: _ListKind { .automatic }
}

extension ListStyle where Self == DefaultListStyle {
  /// A sidebar in a split view's first column, and else inset grouped on iOS and inset on macOS.
  public static var automatic: Self { Self() }
}

/// Rows that run from edge to edge.
public struct PlainListStyle: ListStyle {
  /// Creates the style.
  public init() {}
  public var _kind: _ListKind { .plain }
}

extension ListStyle where Self == PlainListStyle {
  /// Rows that run from edge to edge.
  public static var plain: Self { Self() }
}

/// Rows with a margin at their sides.
public struct InsetListStyle: ListStyle {
  fileprivate var stripes: Bool?

  /// Creates the style.
  public init() {}
  public var _kind: _ListKind { .inset }
}

extension ListStyle where Self == InsetListStyle {
  /// Rows with a margin at their sides.
  public static var inset: Self { Self() }

  /// The inset style, perhaps with every second row shaded.
  public static func inset(alternatesRowBackgrounds: Bool) -> Self {
    var style: Self = Self()
    style.stripes = alternatesRowBackgrounds
    return style
  }
}

/// Each section as a band from edge to edge.
public struct GroupedListStyle: ListStyle {
  /// Creates the style.
  public init() {}
  public var _kind: _ListKind { .grouped }
}

extension ListStyle where Self == GroupedListStyle {
  /// Each section as a band from edge to edge.
  public static var grouped: Self { Self() }
}

/// Each section as a rounded card.
public struct InsetGroupedListStyle: ListStyle {
  /// Creates the style.
  public init() {}
  public var _kind: _ListKind { .insetGrouped }
}

extension ListStyle where Self == InsetGroupedListStyle {
  /// Each section as a rounded card.
  public static var insetGrouped: Self { Self() }
}

/// Rounded rows with no lines between them. In a narrow window, inset grouped.
public struct SidebarListStyle: ListStyle {
  /// Creates the style.
  public init() {}
  public var _kind: _ListKind { .sidebar }
}

extension ListStyle where Self == SidebarListStyle {
  /// Rounded rows with no lines between them. In a narrow window, inset grouped.
  public static var sidebar: Self { Self() }
}

/// Plain rows in a box.
public struct BorderedListStyle: ListStyle {
  /// Creates the style.
  public init() {}
  public var _kind: _ListKind { .bordered }
}

extension ListStyle where Self == BorderedListStyle {
  /// Plain rows in a box.
  public static var bordered: Self { Self() }
}

extension EnvironmentValues {
  @Entry var listKind: _ListKind = .automatic
  @Entry var scrollBackgroundVisibility: Visibility = .automatic
  @Entry var minimumRowHeight: CGFloat? = nil
  @Entry var sectionSpacing: CGFloat? = nil
  @Entry var rowSpacing: CGFloat? = nil
  /// The least height of a section's header.
  @Entry public var defaultMinListHeaderHeight: CGFloat? = nil

  var shownListKind: _ListKind {
    let asked: _ListKind = listKind == .automatic && column?.isSidebar == true ? .sidebar : listKind
    if asked == .sidebar, horizontalSizeClass == .compact { return .insetGrouped }
    return asked != .automatic ? asked : platform == .macos ? .inset : .insetGrouped
  }

  /// The least height of a list's rows.
  public var defaultMinListRowHeight: CGFloat {
    get {
      minimumRowHeight
        ?? (shownListKind == .sidebar
          ? theme.sidebarRowHeight : shownListKind.hasCards ? theme.rowHeight : theme.plainRowHeight)
    }
    set { minimumRowHeight = newValue }
  }
}

extension VerticalEdge {
  /// Some of the two edges.
  public struct Set: OptionSet, Sendable {
    public let rawValue: Int8
    public init(rawValue: Int8) { self.rawValue = rawValue }
    /// The edges of that name.
    public static let top: Self = Self(rawValue: 1), bottom: Self = Self(rawValue: 2), all: Self = [.top, .bottom]
  }
}

/// How much a header stands out.
public enum Prominence: Hashable, Sendable {
  case standard, increased
}

/// The space between a list's sections.
public struct ListSectionSpacing: Sendable {
  fileprivate let length: CGFloat?
  /// The usual space, and less.
  public static let `default`: Self = Self(length: nil), compact: Self = Self(length: 12)
  /// A given space.
  public static func custom(_ spacing: CGFloat) -> Self { Self(length: spacing) }
}

extension ContainerValues {
  @Entry var listRowBackground: AnyView? = nil
  @Entry var listRowInsets: EdgeInsets? = nil
  @Entry var hiddenSeparators: VerticalEdge.Set = []
  @Entry var hiddenSectionSeparators: VerticalEdge.Set = []
  @Entry var separatorTint: Color? = nil
  @Entry var sectionSeparatorTint: Color? = nil
  @Entry var headerProminence: Prominence = .standard
}

extension View {
  /// Sets how the lists in this view look.
  public func listStyle<S: ListStyle>(_ style: S) -> some View {
    changeEnvironment {
      $0.listKind = style._kind
      if let stripes = (style as? InsetListStyle)?.stripes { $0.ownStripes = stripes }
    }
  }

  /// Sets whether the lists and text editors in this view draw their own background.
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
  public func listRowSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
    containerValue(\.hiddenSeparators, visibility == .hidden ? edges : [])
  }

  /// Sets whether a plain list has a line after this section.
  public func listSectionSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
    containerValue(\.hiddenSectionSeparators, visibility == .hidden ? edges : [])
  }

  /// Sets the colour of the line under this row.
  public func listRowSeparatorTint(_ color: Color?) -> some View { containerValue(\.separatorTint, color) }

  /// Colours the line under a section.
  public func listSectionSeparatorTint(_ color: Color?) -> some View { containerValue(\.sectionSeparatorTint, color) }

  /// Sets the colour of this row's icon.
  public func listItemTint(_ tint: Color?) -> some View { self.tint(tint) }

  /// Puts space between the rows of the lists in this view.
  public func listRowSpacing(_ spacing: CGFloat?) -> some View { environment(\.rowSpacing, spacing) }

  /// Sets the space between the sections of the lists in this view.
  public func listSectionSpacing(_ spacing: CGFloat) -> some View { listSectionSpacing(.custom(spacing)) }

  /// Sets the space between the sections of the lists in this view.
  public func listSectionSpacing(_ spacing: ListSectionSpacing) -> some View {
    environment(\.sectionSpacing, spacing.length)
  }

  /// Makes this section's header larger.
  public func headerProminence(_ prominence: Prominence) -> some View { containerValue(\.headerProminence, prominence) }
}
