import MartletCore

/// Whether a list shows controls for deleting, moving and selecting its rows.
public enum EditMode: Hashable, Sendable {
  case inactive, transient, active

  /// Whether it is anything but inactive.
  public var isEditing: Bool { self != .inactive }
}

extension EnvironmentValues {
  @Entry private var ownEditMode: Binding<EditMode>? = nil
  @Entry fileprivate var pageEditMode: Binding<EditMode>? = nil

  /// The edit mode that the app has set or, if it has not, that of the page.
  public var editMode: Binding<EditMode>? {
    get { ownEditMode ?? pageEditMode }
    set { ownEditMode = newValue }
  }

  var isEditingList: Bool { editMode?.wrappedValue.isEditing ?? false }
}

/// Gives a window, a sheet or a page an edit mode of its own.
struct EditModeScope: ViewModifier {
  @State private var mode: EditMode = .inactive

  func body(content: Content) -> some View { content.environment(\.pageEditMode, $mode) }
}

/// A button that turns edit mode on and off.
public struct EditButton: View {
  @Environment(\.editMode) private var mode: Binding<EditMode>?

  /// Creates the button.
  public init() {}

  public var body: some View {
    let isEditing: Bool = mode?.wrappedValue.isEditing ?? false
    Button(
      action: { withAnimation(Theme.feedback) { mode?.wrappedValue = isEditing ? .inactive : .active } },
      label: { (isEditing ? SystemWord.done : .edit).text })
  }
}

/// What the rows of a list may do to the collection that they show.
public struct EditActions<Data>: OptionSet, Sendable {
  public let rawValue: Int
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// Be deleted.
  public static var delete: Self { Self(rawValue: 1) }
  /// Be moved.
  public static var move: Self { Self(rawValue: 2) }
  /// Both.
  public static var all: Self { [.delete, .move] }
}

extension ForEach where Content == AnyView {
  /// Creates rows that can change, delete and move the elements, which are identified by a key path.
  @MainActor @preconcurrency public init<C: MutableCollection & RandomAccessCollection & RangeReplaceableCollection>(
    _ data: Binding<C>, id: KeyPath<C.Element, ID>, editActions: EditActions<C>,
    @ViewBuilder content: @escaping (Binding<C.Element>) -> some View
  ) where Data == LazyMapSequence<C.Indices, (C.Index, ID)>, C.Index: Hashable {
    let rows: ForEach<Data, ID, some View> = ForEach<Data, ID, _>(data, id: id, content: content)
      .onDelete(perform: editActions.contains(.delete) ? { data.wrappedValue.remove(atOffsets: $0) } : nil)
      .onMove(perform: editActions.contains(.move) ? { data.wrappedValue.move(fromOffsets: $0, toOffset: $1) } : nil)
    self.init(data: rows.data, id: rows.id) { AnyView(rows.content($0)) }
  }

  /// Creates rows that can change, delete and move the identifiable elements.
  @MainActor @preconcurrency public init<C: MutableCollection & RandomAccessCollection & RangeReplaceableCollection>(
    _ data: Binding<C>, editActions: EditActions<C>, @ViewBuilder content: @escaping (Binding<C.Element>) -> some View
  )
  where
    Data == LazyMapSequence<C.Indices, (C.Index, ID)>, C.Index: Hashable, C.Element: Identifiable, ID == C.Element.ID
  {
    self.init(data, id: \.id, editActions: editActions, content: content)
  }
}
