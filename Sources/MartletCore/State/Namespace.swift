/// An identity that lasts as long as a view's.
@propertyWrapper public struct Namespace: DynamicProperty, Sendable {
  /// The identity.
  public struct ID: Hashable, Sendable {
    fileprivate let number: Int
  }

  @MainActor private static var count: Int = 0

  /// Creates a namespace.
  public init() {}

  /// The identity.
  public private(set) var wrappedValue: ID = ID(number: 0)
}

extension Namespace: NodeProperty {
  private final class Storage {
    let id: ID

    init(_ id: ID) { self.id = id }
  }

  mutating func install(in node: Node, name: String, slot: inout AnyObject?) {
    if slot == nil {
      Self.count += 1
      slot = Storage(ID(number: Self.count))
    }
    wrappedValue = (slot as? Storage)?.id ?? wrappedValue
  }
}
