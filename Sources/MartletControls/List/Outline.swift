import MartletCore

/// Rows for a tree, in which each element that has children can be opened.
public struct OutlineGroup<Data: RandomAccessCollection, ID: Hashable, Row: View>: View {
  private let data: [Data.Element]
  private let id: KeyPath<Data.Element, ID>
  private let children: KeyPath<Data.Element, Data?>
  private let content: (Data.Element) -> Row

  private init(
    elements: [Data.Element], id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
    content: @escaping (Data.Element) -> Row
  ) {
    (data, self.id, self.children, self.content) = (elements, id, children, content)
  }

  /// Creates rows for some trees, whose elements are identified by a key path.
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
    @ViewBuilder content: @escaping (Data.Element) -> Row
  ) {
    self.init(elements: Array(data), id: id, children: children, content: content)
  }

  /// Creates rows for some trees of identifiable elements.
  public init(
    _ data: Data, children: KeyPath<Data.Element, Data?>, @ViewBuilder content: @escaping (Data.Element) -> Row
  )
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data, id: \.id, children: children, content: content)
  }

  /// Creates rows for one tree, whose elements are identified by a key path.
  public init(
    _ root: Data.Element, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
    @ViewBuilder content: @escaping (Data.Element) -> Row
  ) {
    self.init(elements: [root], id: id, children: children, content: content)
  }

  /// Creates rows for one tree of identifiable elements.
  public init(
    _ root: Data.Element, children: KeyPath<Data.Element, Data?>, @ViewBuilder content: @escaping (Data.Element) -> Row
  )
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(elements: [root], id: \.id, children: children, content: content)
  }

  public var body: some View {
    ForEach(data, id: id) { element in
      if let branch = element[keyPath: children] {
        DisclosureGroup(
          content: { AnyView(OutlineGroup(branch, id: id, children: children, content: content)) },
          label: { content(element) })
      } else {
        content(element)
      }
    }
  }
}
