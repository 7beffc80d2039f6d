/// A value that a view hands to the container it is in.
public protocol ContainerValueKey {
  /// The type of the value.
  associatedtype Value
  /// The value of a view that sets none.
  static var defaultValue: Value { get }
}

/// The values that a subview has for its container.
public struct ContainerValues {
  var member: LayoutNode?
  var written: [StoredValue] = []

  /// The value for a key.
  public subscript<Key: ContainerValueKey>(key: Key.Type) -> Key.Value {
    get { value(Key.Value.self, for: key) ?? Key.defaultValue }
    set { written.set(newValue, for: key) }
  }

  /// The view's tag, if it has one of that type. A view that a `ForEach` made is tagged with its identifier.
  public func tag<V: Hashable>(for type: V.Type) -> V? {
    if let explicit = value(V.self, for: TagKey<V>.self) { return explicit }
    nonisolated(unsafe) var id: Any?
    let member: LayoutNode? = member
    MainActor.assumeIsolated { id = member?.element?.explicitID }
    return id.flatMap { $0 as? V }
  }

  /// Whether the view has this tag.
  public func hasTag<V: Hashable>(_ tag: V) -> Bool { self.tag(for: V.self) == tag }

  func value<Value>(_ type: Value.Type, for key: Any.Type) -> Value? {
    let (id, member): (ObjectIdentifier, LayoutNode?) = (ObjectIdentifier(key), member)
    return (written.first(for: id) ?? MainActor.assumeIsolated { member?.containerValue(for: id) })?.value(as: type)
  }
}

private enum TagKey<Value> {}

struct ContainerValueModifier: WrappingModifier {
  let write: (inout ContainerValues) -> Void

  final class Wrapper: WrapperNode {
    var values: [StoredValue] = []

    override func containerValue(for key: ObjectIdentifier) -> StoredValue? {
      values.first(for: key) ?? child.containerValue(for: key)
    }
  }

  private func values(over child: LayoutNode) -> [StoredValue] {
    var values: ContainerValues = ContainerValues(member: child)
    write(&values)
    return values.written
  }

  func makeNode(wrapping child: LayoutNode, _ context: NodeContext) -> Wrapper {
    let wrapper: Wrapper = Wrapper(wrapping: child, context)
    wrapper.values = values(over: child)
    return wrapper
  }

  func update(_ node: Wrapper) {
    let values: [StoredValue] = values(over: node.child)
    guard !values.elementsEqual(node.values, by: { $0.key == $1.key && $0.hasSameValue(as: $1) }) else { return }
    node.values = values
    node.membersChanged()
  }
}

extension View {
  /// Sets a value for the container that this view is in.
  public func containerValue<V>(_ keyPath: WritableKeyPath<ContainerValues, V>, _ value: V) -> some View {
    modifier(ContainerValueModifier { $0[keyPath: keyPath] = value })
  }

  /// Gives the view a value that a selection can name it by.
  public func tag<V: Hashable>(_ tag: V, includeOptional: Bool = true) -> some View {
    modifier(
      ContainerValueModifier { values in
        values.written.set(tag, for: TagKey<V>.self)
        if includeOptional { values.written.set(Optional(tag), for: TagKey<V?>.self) }
      })
  }

  func containerValue<Value>(_ value: Value, for key: Any.Type) -> some View {
    modifier(ContainerValueModifier { $0.written.set(value, for: key) })
  }
}
