/// Makes a view for each element of a collection, and follows the elements by their identifiers.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
  /// The elements.
  public var data: Data
  /// Makes the view for an element.
  public var content: (Data.Element) -> Content
  package let id: (Data.Element) -> ID

  package init(data: Data, id: @escaping (Data.Element) -> ID, content: @escaping (Data.Element) -> Content) {
    (self.data, self.id, self.content) = (data, id, content)
  }
}

extension ForEach: View, PrimitiveView where Content: View {
  public typealias Body = Never
  public static func _memberCount(content: Int?) -> Int? { nil }
  func makeNode(_ context: NodeContext) -> ForEachNode<Data, ID, Content> { ForEachNode(self, context) }
  func update(node: ForEachNode<Data, ID, Content>) { node.setView(self) }
}

extension ForEach where Content: View {
  /// Creates views for elements that are identified by a key path.
  public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    // Following a key path is slow, even one that leads nowhere.
    let isOwnID: Bool = id == \Data.Element.self
    self.init(data: data, id: isOwnID ? { unsafeBitCast($0, to: ID.self) } : { $0[keyPath: id] }, content: content)
  }

  /// Creates views for identifiable elements.
  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data: data, id: { $0.id }, content: content)
  }

  /// Creates views for a range of integers. Each is identified by its offset from the start.
  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(data: data, id: { $0 &- data.lowerBound }, content: content)
  }

  /// Creates views that can change the elements, which are identified by a key path.
  @_disfavoredOverload public init<C: MutableCollection & RandomAccessCollection>(
    _ data: Binding<C>, id: KeyPath<C.Element, ID>, @ViewBuilder content: @escaping (Binding<C.Element>) -> Content
  ) where Data == LazyMapSequence<C.Indices, (C.Index, ID)>, C.Index: Hashable {
    let elements: C = data.wrappedValue
    self.init(
      data: elements.indices.lazy.map { ($0, elements[$0][keyPath: id]) }, id: { $0.1 },
      content: { index, _ in content(data.element(at: index, last: elements[index], id: id)) })
  }

  /// Creates views that can change the elements, which are identifiable.
  @_disfavoredOverload public init<C: MutableCollection & RandomAccessCollection>(
    _ data: Binding<C>, @ViewBuilder content: @escaping (Binding<C.Element>) -> Content
  )
  where
    Data == LazyMapSequence<C.Indices, (C.Index, ID)>, ID == C.Element.ID, C.Element: Identifiable, C.Index: Hashable
  {
    self.init(data, id: \.id, content: content)
  }
}
