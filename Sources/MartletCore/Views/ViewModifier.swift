/// A change that can be applied to any view.
@MainActor @preconcurrency public protocol ViewModifier {
  /// The type of the modified view.
  associatedtype Body: View
  /// Stands for the view being modified.
  typealias Content = _ViewModifier_Content<Self>

  /// The modified view.
  @ViewBuilder @MainActor @preconcurrency func body(content: Content) -> Body

  @MainActor static func _makeNode<Base: View>(_ modifier: Self, _ base: Base, _ context: _NodeContext) -> _Node
  @MainActor static func _updateNode<Base: View>(_ node: _Node, _ modifier: Self, _ base: Base)
  @MainActor static func _memberCount(content: Int?) -> Int?
}

extension ViewModifier {
  public static func _makeNode<Base: View>(_ modifier: Self, _ base: Base, _ context: _NodeContext) -> _Node {
    ModifierBody(modifier, base).mount(context)
  }

  public static func _updateNode<Base: View>(_ node: _Node, _ modifier: Self, _ base: Base) {
    ModifierBody(modifier, base).update(node)
  }

  public static func _memberCount(content: Int?) -> Int? { Body._memberCount(content: content) }

  /// This modifier, followed by another.
  public func concat<T>(_ modifier: T) -> ModifiedContent<Self, T> {
    ModifiedContent(content: self, modifier: modifier)
  }
}

extension ViewModifier where Self: Animatable {
  public static func _makeNode<Base: View>(_ modifier: Self, _ base: Base, _ context: _NodeContext) -> _Node {
    AnimatableModifierBody(base: ModifierBody(modifier, base)).mount(context)
  }

  public static func _updateNode<Base: View>(_ node: _Node, _ modifier: Self, _ base: Base) {
    AnimatableModifierBody(base: ModifierBody(modifier, base)).update(node)
  }
}

extension ViewModifier where Body == Never {
  public func body(content: Content) -> Never { fatalError("\(Self.self) has no body") }
}

/// Runs a modifier's body as a view's, with its dynamic properties.
private struct ModifierBody<Modifier: ViewModifier>: View {
  var modifier: Dynamic<Modifier>
  let content: Modifier.Content

  init(_ modifier: Modifier, _ base: some View) {
    (self.modifier, content) = (Dynamic(modifier), _ViewModifier_Content(view: AnyView(base)))
  }

  var body: Modifier.Body { modifier.value.body(content: content) }
}

private struct AnimatableModifierBody<Modifier: ViewModifier & Animatable>: View, @MainActor Animatable {
  var base: Dynamic<ModifierBody<Modifier>>

  init(base: ModifierBody<Modifier>) { self.base = Dynamic(base) }

  var animatableData: Modifier.AnimatableData {
    get { base.value.modifier.value.animatableData }
    set { base.value.modifier.value.animatableData = newValue }
  }

  var body: Modifier.Body { base.value.body }
}

/// Stands for the view that a modifier is applied to.
public struct _ViewModifier_Content<Modifier: ViewModifier>: View, PrimitiveView {
  public typealias Body = Never
  let view: AnyView

  public static func _memberCount(content: Int?) -> Int? { content }
  func makeNode(_ context: NodeContext) -> AnyView.ViewNode { view.makeNode(context) }
  func update(node: AnyView.ViewNode) { view.update(node: node) }
}

/// A view or modifier with a modifier applied.
public struct ModifiedContent<Content, Modifier> {
  /// What is modified.
  public var content: Content
  /// The modifier.
  public var modifier: Modifier

  /// Applies a modifier.
  public init(content: Content, modifier: Modifier) { (self.content, self.modifier) = (content, modifier) }
}

extension ModifiedContent: View where Content: View, Modifier: ViewModifier {
  public typealias Body = Never
  public var body: Never { fatalError("ModifiedContent has no body") }

  public static func _makeNode(_ view: Self, _ context: _NodeContext) -> _Node {
    Modifier._makeNode(view.modifier, view.content, context)
  }
  public static func _updateNode(_ node: _Node, _ view: Self) {
    Modifier._updateNode(node, view.modifier, view.content)
  }
  public static func _memberCount(content: Int?) -> Int? {
    Modifier._memberCount(content: Content._memberCount(content: content))
  }
}

extension ModifiedContent: ViewModifier where Content: ViewModifier, Modifier: ViewModifier {
  public static func _makeNode<Base: View>(_ both: Self, _ base: Base, _ context: _NodeContext) -> _Node {
    base.modifier(both.content).modifier(both.modifier).mount(context)
  }

  public static func _updateNode<Base: View>(_ node: _Node, _ both: Self, _ base: Base) {
    base.modifier(both.content).modifier(both.modifier).update(node)
  }

  public static func _memberCount(content: Int?) -> Int? {
    Modifier._memberCount(content: Content._memberCount(content: content))
  }
}

/// A modifier that changes nothing.
public struct EmptyModifier: ViewModifier {
  /// Creates the modifier.
  public init() {}

  public func body(content: Content) -> Content { content }
}

extension View {
  /// Applies a modifier.
  public func modifier<T>(_ modifier: T) -> ModifiedContent<Self, T> {
    ModifiedContent(content: self, modifier: modifier)
  }
}
