/// Mounts a view for its state and effects, but takes up no place among its siblings.
package struct Invisible<Content: View>: View, PrimitiveView {
  package typealias Body = Never
  private let content: Content

  package init(@ViewBuilder _ content: () -> Content) { self.content = content() }

  final class ViewNode: Node {
    var content: Node?

    override func forEachOwned(_ body: (Node) -> Void) { if let content { body(content) } }
    override func membersChanged() {}
  }

  package static func _memberCount(content: Int?) -> Int? { 0 }

  func makeNode(_ context: NodeContext) -> ViewNode {
    let node: ViewNode = ViewNode(context)
    node.content = node.own(content.mount(context.deeper))
    return node
  }

  func update(node: ViewNode) { if let mounted = node.content { content.update(mounted) } }
}
