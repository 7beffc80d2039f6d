/// A view with no content.
public struct EmptyView: Sendable {
  /// Creates an empty view.
  public init() {}
}

extension EmptyView: View, PrimitiveView {
  public typealias Body = Never
  public static func _memberCount(content: Int?) -> Int? { 0 }
  func makeNode(_ context: NodeContext) -> Node { Node(context) }
  func update(node: Node) {}
}

/// Several views, from a tuple.
public struct TupleView<T> {
  /// The tuple of views.
  public var value: T

  /// Creates a view from a tuple of views.
  public init(_ value: T) { self.value = value }
}

extension TupleView: View, PrimitiveView {
  public typealias Body = Never

  public static func _memberCount(content: Int?) -> Int? {
    TypePlan.of(T.self).tupleElements.reduce(0) { total, element in
      total.flatMap { total in element.type._memberCount(content: content).map { $0 + total } }
    }
  }

  func makeNode(_ context: NodeContext) -> SequenceNode {
    let node: SequenceNode = SequenceNode(context)
    withUnsafePointer(to: value) { tuple in
      node.parts = TypePlan.of(T.self).tupleElements.map {
        node.own($0.type.mount(at: UnsafeRawPointer(tuple) + $0.offset, node.childContext))
      }
    }
    return node
  }

  func update(node: SequenceNode) {
    withUnsafePointer(to: value) { tuple in
      for (element, part) in zip(TypePlan.of(T.self).tupleElements, node.parts) {
        element.type.update(part, from: UnsafeRawPointer(tuple) + element.offset)
      }
    }
  }
}

extension View {
  fileprivate static func mount(at address: UnsafeRawPointer, _ context: NodeContext) -> Node {
    address.assumingMemoryBound(to: Self.self).pointee.mount(context)
  }

  fileprivate static func update(_ node: Node, from address: UnsafeRawPointer) {
    address.assumingMemoryBound(to: Self.self).pointee.update(node)
  }
}

/// A node whose members are those of its parts, in order.
class SequenceNode: Node {
  final var parts: [Node] = []

  override var memberCount: Int { parts.reduce(0) { $0 + $1.memberCount } }
  override func forEachOwned(_ body: (Node) -> Void) { for part in parts { body(part) } }
  override func appendMembers(to members: inout [LayoutNode]) { for part in parts { part.appendMembers(to: &members) } }

  override func member(at index: Int) -> LayoutNode {
    let (part, index): (Node, Int) = locate(index)
    return part.member(at: index)
  }

  override func memberID(at index: Int) -> MemberID {
    let (part, index): (Node, Int) = locate(index)
    return part.memberID(at: index)
  }

  override func appendSections(to sections: inout [SectionSpan], offset: Int) {
    var offset: Int = offset
    for part in parts {
      part.appendSections(to: &sections, offset: offset)
      offset += part.memberCount
    }
  }

  private func locate(_ index: Int) -> (Node, Int) {
    var rest: Int = index
    for part in parts {
      let count: Int = part.memberCount
      if rest < count { return (part, rest) }
      rest -= count
    }
    preconditionFailure("\(self) has no member \(index)")
  }
}
