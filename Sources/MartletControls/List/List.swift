import MartletCore
import MartletSupport

/// A scrolling column of rows, of which only those that can be seen are built.
public struct List<SelectionValue: Hashable, Content: View>: View {
  private let content: Content
  private let selection: RowSelection?
  @State private var state: ListState = ListState()
  @Environment(\.shownListKind) private var kind: _ListKind
  @Environment(\.scrollBackgroundVisibility) private var backgroundVisibility: Visibility
  @Environment(\.isExporting) private var isExporting: Bool
  @Environment(\.theme) private var theme: Theme

  init(_ selection: RowSelection?, content: Content) { (self.selection, self.content) = (selection, content) }

  public var body: some View {
    Group {
      if let selection { rows.modifier(SelectionKeys(selection: selection, state: state)) } else { rows }
    }
    .modifier(FocusFollower(state: state))
    .changeEnvironment { [state, selection] in
      ($0.controlContext, $0.listState, $0.rowSelection) = (.list, state, selection)
    }
    // In a document it cannot be scrolled, so it would rather show all its rows.
    .frame(
      idealWidth: isExporting ? 402 : 0, maxWidth: .infinity, idealHeight: isExporting ? nil : 0, maxHeight: .infinity
    )
    .background(
      backgroundVisibility == .hidden || kind == .sidebar ? Color.clear : kind.hasCards ? theme.ground : theme.page
    )
    .border(kind == .bordered ? AnyShapeStyle(.separator) : AnyShapeStyle(.clear))
    .semantics(.list)
  }

  private var rows: some View {
    let margin: CGFloat = kind == .insetGrouped ? theme.margin : kind.hasLooseRows ? 10 : 0
    return ScrollView {
      Group(sections: content) { sections in
        let starts: [Int] = state.show(sections)
        LazyVStack(spacing: 0) {
          ForEach(zip(sections, starts).map { (section: $0, start: $1) }, id: \.section.id) {
            section, start in
            ListSection(section: section, start: start, isFirst: section.id == sections.first?.id, kind: kind)
          }
        }
      }
      .padding(.horizontal, margin).padding(.bottom, margin)
    }
    .onRemoval { [state] in state.rows = ListRows() }
  }
}

/// Scrolls to a row that is asked to take the focus, which it cannot do until it is built.
private struct FocusFollower: ViewModifier {
  let state: ListState
  @State private var requests: Registry<AnyHashable> = Registry()

  /// Finding the row builds those before it.
  private static let rowLimit: Int = 500

  func body(content: Content) -> some View {
    let wanted: [AnyHashable] = requests.values
    ScrollViewReader { scroller in
      content.environment(\.focusRequests, requests).onChange(of: wanted) {
        if !wanted.isEmpty, let row = state.rows.prefix(Self.rowLimit).first(where: \.wantsFocus) {
          scroller.reveal(row)
        }
      }
    }
  }
}

/// The rows of all of a list's sections, by one index.
struct ListRows: RandomAccessCollection {
  private var sections: [SubviewsCollection] = []
  private(set) var starts: [Int] = [0]

  init() {}

  init(_ all: SectionCollection) {
    sections = all.map(\.content)
    for section in sections { starts.append(endIndex + section.count) }
  }

  var startIndex: Int { 0 }
  var endIndex: Int { starts[starts.count - 1] }

  func isInOneSection(_ a: Int, _ b: Int) -> Bool {
    starts.partitionPoint { $0 > a } == starts.partitionPoint { $0 > b }
  }

  subscript(index: Int) -> Subview {
    let section: Int = starts.partitionPoint { $0 > index } - 1
    return sections[section][index - starts[section]]
  }
}

/// What the rows of one list share.
@Observable @MainActor final class ListState {
  typealias Mark = (index: Int, tag: AnyHashable)

  /// The row that is showing its buttons.
  var openRow: Subview.ID?
  /// The row that is being dragged, and where it would land.
  var move: (from: Int, to: Int)?
  var showsFocus: Bool = false
  @ObservationIgnored var rows: ListRows = ListRows()
  @ObservationIgnored var heights: [Int: CGFloat] = [:]
  /// Where a selection began, and where it has got to.
  @ObservationIgnored var anchor: Mark?
  @ObservationIgnored var cursor: Mark?

  /// Returns how many rows come before each section.
  func show(_ sections: SectionCollection) -> [Int] {
    rows = ListRows(sections)
    return rows.starts
  }
}

extension EnvironmentValues {
  @Entry var listState: ListState? = nil
}
