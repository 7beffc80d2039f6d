/// Gathers views without affecting their layout. A modifier on a group applies to each of its members.
public struct Group<Content> {
  package let content: Content

  package init(_ content: Content) { self.content = content }
}

extension Group: View where Content: View {
  public typealias Body = Never

  /// Creates a group of views.
  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: Never { fatalError("Group has no body") }
  public static func _makeNode(_ view: Self, _ context: _NodeContext) -> _Node { view.content.mount(context) }
  public static func _updateNode(_ node: _Node, _ view: Self) { view.content.update(node) }
  public static func _memberCount(content: Int?) -> Int? { Content._memberCount(content: content) }
}
