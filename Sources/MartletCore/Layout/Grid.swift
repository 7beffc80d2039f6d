/// Arranges rows of views in columns. A view that is not in a `GridRow` spans them all.
public struct Grid<Content: View>: View {
  private let layout: GridLayout
  private let content: Content

  /// Creates a grid. With no spacing given, neighbours decide their own.
  public init(
    alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    layout = GridLayout(alignment: alignment, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
    self.content = content()
  }

  public var body: some View { layout { content } }
}

/// The layout of a `Grid`.
public struct GridLayout: Layout, BuiltInLayout {
  /// Where views go in their cells.
  public var alignment: Alignment
  /// The gaps between columns and between rows, or nil to let neighbours decide.
  public var horizontalSpacing: CGFloat?, verticalSpacing: CGFloat?

  /// Creates the layout.
  public init(alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil) {
    (self.alignment, self.horizontalSpacing, self.verticalSpacing) = (alignment, horizontalSpacing, verticalSpacing)
  }

  func solver(for children: [LayoutNode]) -> _LayoutCache {
    let solver: GridSolver = GridSolver(self, children)
    return _LayoutCache(children, measure: solver.measure, arrange: { solver.arrange(proposal: $1, $2) })
  }
}

/// A row of a grid, with a cell for each of its views.
public struct GridRow<Content: View>: View {
  private let alignment: VerticalAlignment?
  private let content: Content
  @Namespace private var id: Namespace.ID

  /// Creates a row, which may line its views up otherwise than its grid does.
  public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
    (self.alignment, self.content) = (alignment, content())
  }

  public var body: some View { content.gridCell { ($0.row, $0.rowAlignment) = (id, alignment) } }
}

/// What a view asks of the grid that it is in.
struct GridCellOptions: Equatable, ContainerValueKey {
  static let defaultValue: GridCellOptions = GridCellOptions()

  var row: Namespace.ID?
  var rowAlignment: VerticalAlignment?
  var columnAlignment: HorizontalAlignment?
  var columns: Int = 1
  var anchor: UnitPoint?
  var unsizedAxes: Axis.Set = []
}

extension View {
  fileprivate func gridCell(_ change: @escaping (inout GridCellOptions) -> Void) -> some View {
    modifier(ContainerValueModifier { change(&$0[GridCellOptions.self]) })
  }

  /// Has this cell span several columns.
  public func gridCellColumns(_ count: Int) -> some View { gridCell { $0.columns = min(max(1, count), 10_000) } }

  /// Puts this view's anchor at the same point of its cell.
  public func gridCellAnchor(_ anchor: UnitPoint) -> some View { gridCell { $0.anchor = anchor } }

  /// Sets what this cell's whole column lines up on.
  public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View { gridCell { $0.columnAlignment = guide } }

  /// Offers this view only the room that other cells have made, on some axes.
  public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View { gridCell { $0.unsizedAxes = axes } }
}
