/// A piece of user interface, described by its `body`.
@_typeEraser(AnyView)
@MainActor @preconcurrency public protocol View {
  /// The type of the view's body.
  associatedtype Body: View

  /// The content of the view.
  @ViewBuilder @MainActor @preconcurrency var body: Body { get }

  @MainActor static func _makeNode(_ view: Self, _ context: _NodeContext) -> _Node

  /// Hands a new value to a node that `_makeNode` made.
  @MainActor static func _updateNode(_ node: _Node, _ view: Self)

  /// How many members every value of this type has, if that is fixed. `content` is the count of a modifier's content.
  @MainActor static func _memberCount(content: Int?) -> Int?
}

extension View {
  public static func _makeNode(_ view: Self, _ context: _NodeContext) -> _Node { BodyNode(view, context) }

  public static func _updateNode(_ node: _Node, _ view: Self) {
    unsafeDowncast(node, to: BodyNode<Self>.self).setView(view)
  }

  public static func _memberCount(content: Int?) -> Int? {
    guard content == nil else { return Body._memberCount(content: content) }
    let plan: TypePlan = TypePlan.of(Self.self)
    if let known = plan.memberCount { return known }
    plan.memberCount = .some(nil)  // The answer for a view that contains itself.
    plan.memberCount = Body._memberCount(content: nil)
    return plan.memberCount ?? nil
  }

  /// Prints why the body that is running was called.
  public static func _printChanges() { print("\(Self.self): \(BodyRun.reasons.joined(separator: ", ")) changed.") }

  func mount(_ context: NodeContext) -> Node {
    let needsPortal: Bool = context.scope.subviewsBoundary != nil && Self._memberCount(content: nil) == 1
    return Self._makeNode(self, needsPortal ? context.with(EnvironmentScope(portalIn: context.scope)) : context)
  }

  func update(_ node: Node) { Self._updateNode(node, self) }
}

extension Never: View {
  public typealias Body = Never
  public var body: Never { fatalError("Never has no body") }
}

/// A view that has a node of its own instead of a body.
protocol PrimitiveView: View where Body == Never {
  associatedtype ViewNode: Node
  func makeNode(_ context: NodeContext) -> ViewNode
  func update(node: ViewNode)
}

extension PrimitiveView {
  public var body: Never { fatalError("\(Self.self) has no body") }
  public static func _makeNode(_ view: Self, _ context: _NodeContext) -> _Node { view.makeNode(context) }
  public static func _updateNode(_ node: _Node, _ view: Self) {
    view.update(node: unsafeDowncast(node, to: ViewNode.self))
  }
}

/// A primitive view that is always exactly one member.
protocol UnaryView: PrimitiveView where ViewNode: LayoutNode {}

extension UnaryView {
  public static func _memberCount(content: Int?) -> Int? { 1 }
}
