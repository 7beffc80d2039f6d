import MartletSupport

/// A column or row of a lazy grid.
public struct GridItem: Equatable, Sendable {
  /// How wide a column, or how tall a row, is.
  public enum Size: Equatable, Sendable {
    /// Exactly this.
    case fixed(CGFloat)
    /// An equal share of the space, within bounds.
    case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
    /// As many columns or rows as fit in an equal share of the space.
    case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
  }

  /// The item's size.
  public var size: Size
  /// The gap after the item, or nil for 8 points.
  public var spacing: CGFloat?
  /// Where views go in the item's cells, or nil for the grid's alignment.
  public var alignment: Alignment?

  /// Creates a grid item.
  public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
    (self.size, self.spacing, self.alignment) = (size, spacing, alignment)
  }
}

/// How a lazy container is divided.
struct LazyConfiguration: Equatable {
  struct Track {
    var start: CGFloat
    var breadth: CGFloat
    var alignment: Alignment
  }

  var axis: Axis
  /// Nil for a stack.
  var items: [GridItem]?
  var alignment: Alignment
  var spacing: CGFloat?
  var pinned: PinnedScrollableViews

  /// Divides a breadth, by Apple's rules:
  /// 1. Take off the gaps and the fixed items.
  /// 2. Give each other item, in order, an equal share of what is left, clamped to its bounds.
  /// 3. Split an adaptive item's share into as many tracks as fit.
  /// 4. Align the tracks as a block.
  func tracks(in breadth: CGFloat?) -> [Track] {
    guard let items, !items.isEmpty else { return [Track(start: 0, breadth: breadth ?? 0, alignment: alignment)] }
    var (room, sharers): (CGFloat, CGFloat) = (
      (breadth ?? 0) - items.dropLast().reduce(0) { $0 + ($1.spacing ?? 8) }, 0
    )
    for item in items { if case .fixed(let size) = item.size { room -= size } else { sharers += 1 } }
    var tracks: [Track] = []
    var position: CGFloat = 0
    for item in items {
      let (gap, share): (CGFloat, CGFloat) = (item.spacing ?? 8, max(0, room / max(sharers, 1)))
      var (count, size): (Int, CGFloat) = (1, 0)
      switch item.size {
      case .fixed(let fixed): size = fixed
      case .flexible(let minimum, let maximum):
        size = share.clamped(minimum, maximum)
        (room, sharers) = (room - size, sharers - 1)
      case .adaptive(let minimum, let maximum):
        count = Int(((share + gap) / max(minimum + gap, 1)).clamped(1, 10_000))
        size = min(breadth == nil ? minimum : (share + gap) / CGFloat(count) - gap, maximum)
        (room, sharers) = (room - share, sharers - 1)
      }
      for _ in 0..<count {
        tracks.append(Track(start: position, breadth: size, alignment: item.alignment ?? alignment))
        position += size + gap
      }
    }
    let spare: CGFloat = max(0, (breadth ?? 0) - (tracks.last.map { $0.start + $0.breadth } ?? 0))
    let shift: CGFloat = ViewDimensions(node: nil, size: CGSize(width: spare, height: spare), proposal: .zero)
      .defaultValue(axis == .vertical ? alignment.horizontal.key : alignment.vertical.key)
    return tracks.map { Track(start: $0.start + shift, breadth: $0.breadth, alignment: $0.alignment) }
  }
}

private struct LazyView<Content: View>: UnaryView {
  let configuration: LazyConfiguration
  let content: Content

  func makeNode(_ context: NodeContext) -> LazyNode {
    let node: LazyNode = LazyNode(configuration, context)
    node.setContent(content)
    return node
  }

  func update(node: LazyNode) {
    node.configuration = configuration
    node.setContent(content)
  }
}

/// A column that builds only the views that can be seen.
public struct LazyVStack<Content: View>: View {
  private let view: LazyView<Content>

  /// Creates a lazy column, which takes all the width offered.
  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    view = LazyView(
      configuration: .init(
        axis: .vertical, alignment: Alignment(horizontal: alignment, vertical: .center), spacing: spacing,
        pinned: pinnedViews),
      content: content())
  }

  public var body: some View { view }
}

/// A row that builds only the views that can be seen.
public struct LazyHStack<Content: View>: View {
  private let view: LazyView<Content>

  /// Creates a lazy row, which takes all the height offered.
  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    view = LazyView(
      configuration: .init(
        axis: .horizontal, alignment: Alignment(horizontal: .center, vertical: alignment), spacing: spacing,
        pinned: pinnedViews),
      content: content())
  }

  public var body: some View { view }
}

/// A grid that grows downward, and builds only the views that can be seen.
public struct LazyVGrid<Content: View>: View {
  private let view: LazyView<Content>

  /// Creates a grid with columns. `spacing` is the gap between rows.
  public init(
    columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    let alignment: Alignment = Alignment(horizontal: alignment, vertical: .center)
    view = LazyView(
      configuration: .init(
        axis: .vertical, items: columns, alignment: alignment, spacing: spacing ?? 8, pinned: pinnedViews),
      content: content())
  }

  public var body: some View { view }
}

/// A grid that grows sideways, and builds only the views that can be seen.
public struct LazyHGrid<Content: View>: View {
  private let view: LazyView<Content>

  /// Creates a grid with rows. `spacing` is the gap between columns.
  public init(
    rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    let alignment: Alignment = Alignment(horizontal: .center, vertical: alignment)
    view = LazyView(
      configuration: .init(
        axis: .horizontal, items: rows, alignment: alignment, spacing: spacing ?? 8, pinned: pinnedViews),
      content: content())
  }

  public var body: some View { view }
}
