private struct ReceiveModifier<Output>: ScopingModifier {
  let publisher: AnyPublisher<Output, Never>
  let action: (Output) -> Void

  final class Owner: PassthroughNode {
    var modifier: ReceiveModifier?
    private var subscription: AnyCancellable?

    /// The new subscription comes first, so that a timer that both share keeps its beat.
    func subscribe() {
      guard life == .alive, let publisher = modifier?.publisher else { return }
      subscription = publisher.sink { @Sendable [weak self] value in
        nonisolated(unsafe) let value: Output = value
        onMainActor { [self] in if self?.life == .alive { self?.modifier?.action(value) } }
      }
    }

    override func lifeChanged() { if life == .destroyed { (modifier, subscription) = (nil, nil) } }
  }

  func makeNode(_ context: NodeContext) -> Owner { Owner(context) }

  func update(_ node: Owner, content: some View) {
    let old: [Any]? =
      exchange(&node.modifier, with: self).map { old in
        withUnsafeBytes(of: old.publisher) { old in withUnsafeBytes(of: publisher) { old.elementsEqual($0) } }
          ? publisher.ingredients ?? [] : old.publisher.ingredients
      } ?? nil
    node.setContent(content)
    if let old, old.elementsEqual(publisher.ingredients ?? [], by: isSameErasedValue) { return }
    Scheduler.schedule(.appear, node.subscribe)
  }
}

extension View {
  /// Runs an action on the main actor with each value of a publisher, for as long as the view exists.
  public func onReceive<P: Publisher>(_ publisher: P, perform action: @escaping (P.Output) -> Void) -> some View
  where P.Failure == Never {
    modifier(ReceiveModifier(publisher: AnyPublisher(publisher), action: action))
  }
}
