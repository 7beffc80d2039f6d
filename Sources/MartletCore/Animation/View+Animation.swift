/// Adjusts the transaction for everything in its scope.
class TransactionNode: PassthroughNode {
  enum Reach {
    /// All that is inside, and the movement that it has from the views around it.
    case everything
    /// All that is inside, which goes along with the views around it.
    case inside
    /// The modifiers between this node and a placeholder, but not their frames.
    case modifiers
  }

  fileprivate var reach: Reach = .inside
  var adjust: (inout Transaction) -> Void = { _ in }
  /// The batch in which it applies, or nil if it always does.
  var activeBatch: Int?
  fileprivate unowned(unsafe) let outer: TransactionNode?
  /// An adjustment runs for each view that asks, but may add a completion only once.
  private var completions: (batch: Int, all: [AnimationCompletion])?

  override init(_ context: NodeContext) {
    outer = context.scope.transactionNode
    super.init(context.with(EnvironmentScope(in: context.scope)))
    scope.transactionNode = self
  }

  final func adjusted(_ transaction: Transaction, isForLayout: Bool = false) -> Transaction {
    var adjusted: Transaction = outer?.adjusted(transaction, isForLayout: isForLayout) ?? transaction
    guard activeBatch ?? Scheduler.batch == Scheduler.batch, Scheduler.isRunningBatch,
      !isForLayout || reach != .modifiers
    else { return adjusted }
    let count: Int = adjusted.completions.count
    adjust(&adjusted)
    guard adjusted.completions.count > count else { return adjusted }
    if completions?.batch != Scheduler.batch {
      completions = (Scheduler.batch, adjusted.completions)
      for completion in adjusted.completions {
        completion.hold()
        Scheduler.atEndOfBatch(completion.release)
      }
    }
    adjusted.completions = completions?.all ?? []
    return adjusted
  }

  /// Has the members that are on screen make, with their own animation, any move that their containers make.
  fileprivate func detachMembers(in node: Node) {
    node.forEachOwned { owned in
      guard let member = owned as? LayoutNode else { return detachMembers(in: owned) }
      if member.isSettled, let parent = member.layoutParent, !(parent.isListWrapper && parent.depth > depth) {
        Motion.detach(member)
      }
    }
  }
}

private struct TransactionModifier<Value: Equatable>: ScopingModifier {
  /// The adjustment applies when this changes, or always if there is none.
  let value: Value?
  var reach: TransactionNode.Reach = .everything
  let adjust: (inout Transaction) -> Void

  final class Owner: TransactionNode {
    var value: Value?
  }

  func makeNode(_ context: NodeContext) -> Owner {
    let node: Owner = Owner(context)
    (node.value, node.activeBatch, node.reach) = (value, value == nil ? nil : -1, reach)
    return node
  }

  func update(_ node: Owner, content: some View) {
    if value != node.value { node.activeBatch = Scheduler.batch }
    if reach == .everything, value == nil || value != node.value { node.detachMembers(in: node) }
    (node.value, node.adjust) = (value, adjust)
    node.setContent(content)
  }
}

/// Ends the reach of the nearest `transaction(_:body:)`.
private struct OuterTransactionModifier: ScopingModifier {
  func makeNode(_ context: NodeContext) -> PassthroughNode {
    let scope: EnvironmentScope = EnvironmentScope(in: context.scope)
    while let node = scope.transactionNode {
      scope.transactionNode = node.outer
      if node.reach == .modifiers { break }
    }
    return PassthroughNode(context.with(scope))
  }

  func update(_ node: PassthroughNode, content: some View) { node.setContent(content) }
}

/// Stands for the view that an animator or a transition is applied to.
public struct PlaceholderContentView<Value>: View, PrimitiveView {
  public typealias Body = Never
  /// Erased, so that it is passed over for as long as only what is around it changes.
  let view: AnyView

  public static func _memberCount(content: Int?) -> Int? {
    (Value.self as? any View.Type).map { $0._memberCount(content: content) } ?? content
  }

  func makeNode(_ context: NodeContext) -> AnyView.ViewNode { view.makeNode(context) }
  func update(node: AnyView.ViewNode) { view.update(node: node) }
}

extension Transaction {
  fileprivate mutating func animate(with animation: Animation?) {
    if !disablesAnimations { self.animation = animation }
  }
}

private struct TransactedModifier<Base: ViewModifier>: ViewModifier {
  let base: Base
  let transform: (inout Transaction) -> Void

  func body(content: Content) -> some View { content.transaction(transform) { $0.modifier(base) } }
}

extension ViewModifier {
  /// The modifier, with its changes animated.
  public func animation(_ animation: Animation?) -> some ViewModifier { transaction { $0.animate(with: animation) } }

  /// The modifier, with the transaction of its changes adjusted.
  public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some ViewModifier {
    TransactedModifier(base: self, transform: transform)
  }
}

extension View {
  /// Animates what changes in this view when a value does. It overrides `withAnimation`, and nil turns animation off.
  public func animation<V: Equatable>(_ animation: Animation?, value: V) -> some View {
    transaction(value: value) { $0.animate(with: animation) }
  }

  /// The same for a control's own parts, which must not fall behind when the control as a whole is moved.
  package func ownAnimation<V: Equatable>(_ animation: Animation?, value: V) -> some View {
    modifier(TransactionModifier<V>(value: .some(value), reach: .inside) { $0.animate(with: animation) })
  }

  /// Animates every change in this view.
  public func animation(_ animation: Animation?) -> some View { transaction { $0.animate(with: animation) } }

  /// Animates the modifiers that `body` applies to this view, and nothing else.
  public func animation<V: View>(_ animation: Animation?, @ViewBuilder body: (PlaceholderContentView<Self>) -> V)
    -> some View
  {
    transaction({ $0.animate(with: animation) }, body: body)
  }

  /// Adjusts the transaction of every change in this view.
  public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
    modifier(TransactionModifier<Bool>(value: nil, adjust: transform))
  }

  /// Adjusts the transaction of what changes in this view when a value does.
  public func transaction<V: Equatable>(value: V, _ transform: @escaping (inout Transaction) -> Void) -> some View {
    modifier(TransactionModifier<V>(value: .some(value), adjust: transform))
  }

  /// Adjusts the transaction of the modifiers that `body` applies to this view, and of nothing else.
  public func transaction<V: View>(
    _ transform: @escaping (inout Transaction) -> Void, @ViewBuilder body: (PlaceholderContentView<Self>) -> V
  ) -> some View {
    body(PlaceholderContentView(view: AnyView(modifier(OuterTransactionModifier()))))
      .modifier(TransactionModifier<Bool>(value: nil, reach: .modifiers, adjust: transform))
  }
}
