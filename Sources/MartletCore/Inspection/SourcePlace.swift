/// Says where a view is written. Only a live build applies it, to each statement of a view builder.
public struct _SourcePlace {
  /// Its module tells which version of the file the line is from.
  let fileID: StaticString
  let path: StaticString
  let line: Int
  let column: Int

  public init(fileID: StaticString, path: StaticString, line: Int, column: Int) {
    (self.fileID, self.path, self.line, self.column) = (fileID, path, line, column)
  }
}

extension _SourcePlace: ViewModifier {
  public typealias Body = Never

  public static func _memberCount(content: Int?) -> Int? { content }

  public static func _makeNode<Base: View>(_ place: Self, _ base: Base, _ context: _NodeContext) -> _Node {
    let node: PlacedNode = PlacedNode(context)
    _updateNode(node, place, base)
    return node
  }

  public static func _updateNode<Base: View>(_ node: _Node, _ place: Self, _ base: Base) {
    let node: PlacedNode = unsafeDowncast(node, to: PlacedNode.self)
    node.place = place
    node.setContent(base)
  }
}

final class PlacedNode: PassthroughNode {
  var place: _SourcePlace?
}
