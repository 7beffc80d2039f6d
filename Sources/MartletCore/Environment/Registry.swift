/// Collects values from the views that have it in their environment, in the order in which they came.
///
/// Unlike a preference, a value counts for as long as its view exists, even if that view is empty or is a row that has
/// scrolled away. Titles, destinations and sheets need that.
@MainActor package final class Registry<Value> {
  private var entries: [(owner: ObjectIdentifier, value: Value)] = []
  private let source: Source = Source()

  package init() {}

  /// A body that reads these runs again when they change.
  package var values: [Value] {
    source.noteRead()
    return entries.map(\.value)
  }

  fileprivate func set(_ value: Value?, for owner: Node) {
    let index: Int? = entries.firstIndex { $0.owner == ObjectIdentifier(owner) }
    switch (index, value) {
    case (let index?, let value?):
      if isSameValue(entries[index].value, value) { return }
      entries[index].value = value
    case (let index?, nil): entries.remove(at: index)
    case (nil, let value?): entries.append((ObjectIdentifier(owner), value))
    case (nil, nil): return
    }
    source.notifyReaders()
  }
}

private struct RegistrationModifier<Value>: ScopingModifier {
  let value: Value?
  let keyPath: KeyPath<EnvironmentValues, Registry<Value>?>

  final class Owner: PassthroughNode {
    var modifier: RegistrationModifier?
    private var registry: Registry<Value>?

    override func update() {
      let current: Registry<Value>? =
        life == .alive ? modifier.flatMap { modifier in track { environment[keyPath: modifier.keyPath] } } : nil
      if current !== registry { registry?.set(nil, for: self) }
      registry = current
      current?.set(modifier?.value, for: self)
    }

    override func lifeChanged() { update() }
  }

  func makeNode(_ context: NodeContext) -> Owner { Owner(context) }

  func update(_ node: Owner, content: some View) {
    node.modifier = self
    node.setContent(content)
    node.update()
  }
}

private struct RemovalModifier: ScopingModifier {
  let action: () -> Void

  final class Owner: PassthroughNode {
    var action: () -> Void = {}

    override func lifeChanged() { if life == .destroyed { Scheduler.schedule(.disappear, action) } }
  }

  func makeNode(_ context: NodeContext) -> Owner { Owner(context) }

  func update(_ node: Owner, content: some View) {
    node.action = action
    node.setContent(content)
  }
}

extension View {
  /// Keeps a value, unless it is nil, in the environment's registry.
  package func register<Value>(_ value: Value?, in registry: KeyPath<EnvironmentValues, Registry<Value>?>) -> some View
  {
    modifier(RegistrationModifier(value: value, keyPath: registry))
  }

  /// Runs an action when the view's identity ends, which being covered or scrolled away does not cause.
  package func onRemoval(_ action: @escaping () -> Void) -> some View { modifier(RemovalModifier(action: action)) }
}
