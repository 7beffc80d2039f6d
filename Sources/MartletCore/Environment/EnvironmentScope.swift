/// One link in the chain of environments: what one modifier wrote. Each value knows its readers, so a change reaches
/// exactly those.
final class EnvironmentScope: @unchecked Sendable {
  let graph: ViewGraph
  /// The innermost modifier that adjusts transactions here.
  unowned(unsafe) var transactionNode: TransactionNode?
  /// Set between a `Group(subviews:)` and the members that it hands out.
  private(set) unowned(unsafe) var subviewsBoundary: EnvironmentScope?

  private let parent: EnvironmentScope?
  private var values: [StoredValue] = []
  private var hasBeenWritten: Bool = false
  private var derivations: [Derivation] = []
  private var portal: Portal?
  /// Read by those who found no value at all.
  private let defaults: Source

  /// Lets one subview see, beyond its own modifiers, the environment of the place where it is shown.
  private final class Portal: Source, @unchecked Sendable {
    var boundary: EnvironmentScope?
    var target: EnvironmentScope?
  }

  init(graph: ViewGraph) { (self.graph, parent, defaults) = (graph, nil, Source()) }

  init(in parent: EnvironmentScope) {
    (graph, self.parent, defaults) = (parent.graph, parent, parent.defaults)
    (transactionNode, subviewsBoundary) = (parent.transactionNode, parent.subviewsBoundary)
  }

  /// Has the values of `other`, wherever that is, and is otherwise like `place`.
  convenience init(borrowing other: EnvironmentScope, at place: EnvironmentScope) {
    self.init(in: other)
    (transactionNode, subviewsBoundary) = (place.transactionNode, nil)
  }

  convenience init(subviewsBoundaryIn parent: EnvironmentScope) {
    self.init(in: parent)
    subviewsBoundary = self
  }

  convenience init(portalIn parent: EnvironmentScope) {
    self.init(in: parent)
    portal = Portal()
    portal?.boundary = parent.subviewsBoundary
    subviewsBoundary = nil
  }

  /// The environment further out, which is what the modifier that owns this scope reads.
  var inherited: EnvironmentValues { EnvironmentValues(scope: parent) }

  /// All that is written here and further out, from the inside out.
  var storedValues: [StoredValue] { sequence(first: self, next: \.parent).flatMap(\.values) }

  func read(_ key: ObjectIdentifier) -> StoredValue? {
    let stored: StoredValue? = find(key, before: nil)
    (stored ?? defaults).noteRead()
    return stored
  }

  /// Reads a value without becoming one of its readers.
  func peek(_ key: ObjectIdentifier) -> StoredValue? { find(key, before: nil) }

  private func find(_ key: ObjectIdentifier, before end: EnvironmentScope?) -> StoredValue? {
    var next: EnvironmentScope? = self
    while let scope = next, scope !== end {
      if let stored = scope.values.first(for: key) { return stored }
      if let portal = scope.portal {
        portal.noteRead()
        if let target = portal.target {
          return scope.parent?.find(key, before: portal.boundary) ?? target.find(key, before: end)
        }
      }
      next = scope.parent
    }
    return nil
  }

  /// Replaces this scope's values with what `change` writes, and tells the readers of those that differ.
  @MainActor func write(_ change: (inout EnvironmentValues) -> Void) {
    var environment: EnvironmentValues = inherited
    change(&environment)
    guard hasBeenWritten else {
      (values, hasBeenWritten) = (environment.written, true)
      return
    }
    let (old, wasRightToLeft): ([StoredValue], Bool) = (values, isRightToLeft)
    var changed: [Source] = old.filter { environment.written.first(for: $0.key) == nil }
    values = environment.written.map { new in
      guard let stored = old.first(for: new.key) else {
        changed.append(parent?.find(new.key, before: nil) ?? defaults)
        return new
      }
      if !stored.hasSameValue(as: new) {
        stored.copyValue(from: new)
        changed.append(stored)
      }
      return stored
    }
    for source in changed { source.notifyReaders() }
    if !changed.isEmpty, isRightToLeft != wasRightToLeft { graph.root?.invalidateLayoutThroughout() }
  }

  @MainActor func redirect(boundary: EnvironmentScope, to target: EnvironmentScope?) {
    guard let portal, portal.boundary === boundary else {
      return parent?.redirect(boundary: boundary, to: target) ?? ()
    }
    guard portal.target !== target else { return }
    portal.target = target
    portal.notifyReaders()
  }

  /// The same, for a boundary that is directly inside another scope.
  @MainActor func redirect(boundaryIn outer: EnvironmentScope, to target: EnvironmentScope) {
    let scopes: some Sequence<EnvironmentScope> = sequence(first: self) { $0.parent }.prefix { $0 !== outer }
    if let boundary = scopes.first(where: { $0.parent === outer && $0.subviewsBoundary === $0 }) {
      redirect(boundary: boundary, to: target)
    }
  }

  /// A value worked out from many others, once for all the views in this scope.
  func derived<Value: DerivedEnvironment>(_ type: Value.Type) -> Value {
    let key: ObjectIdentifier = ObjectIdentifier(type)
    var derivation: Derivation! = derivations.first { $0.key == key }
    if derivation == nil {
      derivation = Derivation(key: key)
      derivations.append(derivation)
    }
    let value: AnyObject = derivation.value ?? derivation.track { Value(EnvironmentValues(scope: self)) }
    derivation.value = value
    derivation.readers.noteRead()
    return unsafeDowncast(value, to: Value.self)
  }

  private final class Derivation: _Dependent {
    let key: ObjectIdentifier
    let readers: Source = Source()
    nonisolated(unsafe) var value: AnyObject?

    nonisolated init(key: ObjectIdentifier) { self.key = key }

    override func sourceChanged(_ source: Source?) {
      value = nil
      readers.notifyReaders()
    }
  }
}

/// A bundle of environment values that many views need, and that `EnvironmentValues.derived(_:)` shares among them.
protocol DerivedEnvironment: AnyObject {
  init(_ environment: EnvironmentValues)
}
