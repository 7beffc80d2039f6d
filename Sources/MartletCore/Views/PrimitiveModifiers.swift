/// A modifier that wraps each member of its content in a layout node.
protocol WrappingModifier: ViewModifier where Body == Never {
  associatedtype Wrapper: WrapperNode
  func makeNode(wrapping child: LayoutNode, _ context: NodeContext) -> Wrapper
  func update(_ node: Wrapper)
}

extension WrappingModifier {
  static func _memberCount(content: Int?) -> Int? { content }

  static func _makeNode<Base: View>(_ modifier: Self, _ base: Base, _ context: NodeContext) -> Node {
    let content: Node = base.mount(context.deeper)
    guard let member = content.fixedMember else { return WrapperListNode(modifier, content: content, context) }
    let wrapper: Wrapper = modifier.makeNode(wrapping: member, context)
    wrapper.content = wrapper.own(content)
    return wrapper
  }

  static func _updateNode<Base: View>(_ node: Node, _ modifier: Self, _ base: Base) {
    if node.fixedMember == nil {
      let list: WrapperListNode<Self> = unsafeDowncast(node, to: WrapperListNode<Self>.self)
      base.update(list.content)
      list.setModifier(modifier)
    } else {
      let wrapper: Wrapper = unsafeDowncast(node, to: Wrapper.self)
      if let content = wrapper.content { base.update(content) }
      modifier.update(wrapper)
    }
  }
}

/// A wrapper that starts out blank, and gets all its values from `update`.
@MainActor protocol PlainWrapper: WrapperNode {
  init(wrapping child: LayoutNode, _ context: NodeContext)
}

extension WrappingModifier where Wrapper: PlainWrapper {
  func makeNode(wrapping child: LayoutNode, _ context: NodeContext) -> Wrapper {
    let node: Wrapper = Wrapper(wrapping: child, context)
    update(node)
    return node
  }
}

/// Keeps a wrapper for each member of content that can have any number of them.
private final class WrapperListNode<Modifier: WrappingModifier>: PassthroughNode {
  private var modifier: Modifier
  private var wrappers: [ObjectIdentifier: Modifier.Wrapper] = [:]

  init(_ modifier: Modifier, content: Node, _ context: NodeContext) {
    self.modifier = modifier
    super.init(context)
    self.content = own(content)
  }

  func setModifier(_ new: Modifier) {
    modifier = new
    for wrapper in wrappers.values where wrapper.child.life == .alive { new.update(wrapper) }
  }

  private func wrapper(for member: LayoutNode) -> LayoutNode {
    if let wrapper = wrappers[ObjectIdentifier(member)] { return wrapper }
    let wrapper: Modifier.Wrapper = own(modifier.makeNode(wrapping: member, childContext))
    wrappers[ObjectIdentifier(member)] = wrapper
    return wrapper
  }

  override var fixedMember: LayoutNode? { nil }
  override func member(at index: Int) -> LayoutNode { wrapper(for: content.member(at: index)) }

  override func appendMembers(to members: inout [LayoutNode]) {
    let start: Int = members.count
    content.appendMembers(to: &members)
    for index in start..<members.count { members[index] = wrapper(for: members[index]) }
  }

  override func forEachOwned(_ body: (Node) -> Void) {
    body(content)
    for wrapper in wrappers.values { body(wrapper) }
  }

  override func forgetRetired(_ node: Node) {
    if let wrapper = node as? WrapperNode { wrappers[ObjectIdentifier(wrapper.child)] = nil }
  }
}

/// A modifier that has one node for all of its content, and leaves layout alone.
protocol ScopingModifier: ViewModifier where Body == Never {
  associatedtype Owner: PassthroughNode
  func makeNode(_ context: NodeContext) -> Owner
  /// Hands over the modifier's values, and the content, which `node` mounts the first time.
  func update(_ node: Owner, content: some View)
}

extension ScopingModifier {
  static func _memberCount(content: Int?) -> Int? { content }

  static func _makeNode<Base: View>(_ modifier: Self, _ base: Base, _ context: NodeContext) -> Node {
    let node: Owner = modifier.makeNode(context)
    modifier.update(node, content: base)
    return node
  }

  static func _updateNode<Base: View>(_ node: Node, _ modifier: Self, _ base: Base) {
    modifier.update(unsafeDowncast(node, to: Owner.self), content: base)
  }
}
