/// Keeps a place for a widget of another toolkit, which the window puts over its picture.
package struct ForeignView: View, UnaryView {
  package typealias Body = Never
  let widget: AnyObject
  let measure: (ProposedViewSize) -> CGSize

  package init(_ widget: AnyObject, measure: @escaping (ProposedViewSize) -> CGSize) {
    (self.widget, self.measure) = (widget, measure)
  }

  func makeNode(_ context: NodeContext) -> ForeignNode { ForeignNode(self, context) }

  func update(node: ForeignNode) {
    node.view = self
    node.invalidateLayout()
  }
}

final class ForeignNode: LayoutNode, Responder {
  var view: ForeignView

  init(_ view: ForeignView, _ context: NodeContext) {
    self.view = view
    super.init(context)
    graph.foreignNodes.append(self)
  }

  override var holdsState: Bool { true }
  override func size(for proposal: ProposedViewSize) -> CGSize { view.measure(proposal) }
  override func hitContent(at point: CGPoint) -> LayoutNode? { self }

  override func destroy() {
    graph.foreignNodes.removeAll { $0 === self }
    super.destroy()
  }
}

extension ViewGraph {
  /// Each widget, and its frame in the window and the part of that which shows. That is empty while it is covered.
  package var foreignWidgets: [(widget: AnyObject, frame: Bounds, visible: Bounds)] {
    foreignNodes.map { node in
      let frame: Bounds = Bounds(node.presentedFrame.size).applying(node.transform(isPresented: true))
      let windows: [Bounds] = node.ancestry.compactMap {
        ($0 as? ScrollNode)?.clearArea.applying($0.transform(isPresented: true))
      }
      return (node.view.widget, frame, node.isReachable ? windows.reduce(frame) { $0.intersection($1) } : .empty)
    }
  }
}
