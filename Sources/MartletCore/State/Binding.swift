/// Where a binding's value really is.
class Location<Value>: Source, @unchecked Sendable {
  func get() -> Value { preconditionFailure("Location is abstract") }
  func set(_ newValue: Value) {}

  /// Whether both always read and write the same value.
  @MainActor func isSame(as other: Location<Value>) -> Bool { self === other }
}

/// A value that can be read and written, and that is kept somewhere else.
@propertyWrapper @dynamicMemberLookup public struct Binding<Value>: DynamicProperty {
  /// The transaction of writes through this binding.
  public var transaction: Transaction = Transaction()
  let location: Location<Value>

  init(location: Location<Value>, transaction: Transaction = Transaction()) {
    (self.location, self.transaction) = (location, transaction)
  }

  /// Creates a binding from closures that read and write the value.
  public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
    location = ClosureLocation(get: get, set: set)
  }

  /// Creates a binding from closures, of which the setter is given the write's transaction.
  public init(get: @escaping () -> Value, set: @escaping (Value, Transaction) -> Void) {
    self.init(get: get) { set($0, Transaction.current) }
  }

  /// Creates a binding from another, which lets a closure's parameter be written `$item`.
  public init(projectedValue: Binding<Value>) { self = projectedValue }

  /// Creates a binding to an optional from one to its value. Writing nil does nothing.
  public init<V>(_ base: Binding<V>) where Value == V? {
    self.init(get: { base.wrappedValue }, set: { if let value = $0 { base.wrappedValue = value } })
  }

  /// Creates a binding to an optional's value, or fails if it is nil. If it becomes nil, the last value is read.
  public init?(_ base: Binding<Value?>) {
    guard let last = base.wrappedValue else { return nil }
    self.init(get: { base.wrappedValue ?? last }, set: { base.wrappedValue = $0 })
  }

  /// A binding whose value never changes.
  public static func constant(_ value: Value) -> Binding<Value> { Binding(get: { value }, set: { _ in }) }

  /// The current value.
  public var wrappedValue: Value {
    get { location.get() }
    nonmutating set {
      if transaction == Transaction() {
        location.set(newValue)
      } else {
        withTransaction(transaction) { location.set(newValue) }
      }
    }
  }

  /// The binding itself.
  public var projectedValue: Binding<Value> { self }

  /// A binding to a property of the value.
  public subscript<Subject>(dynamicMember keyPath: WritableKeyPath<Value, Subject>) -> Binding<Subject> {
    Binding<Subject>(location: PropertyLocation(base: location, keyPath: keyPath), transaction: transaction)
  }

  /// A binding whose writes are animated.
  public func animation(_ animation: Animation? = .default) -> Binding<Value> {
    var copy: Binding = self
    copy.transaction.animation = animation
    return copy
  }

  /// A binding whose writes have a transaction.
  public func transaction(_ transaction: Transaction) -> Binding<Value> {
    Binding(location: location, transaction: transaction)
  }
}

extension Binding: @unchecked Sendable where Value: Sendable {}

extension Binding: ValueComparable {
  package func isSameValue(as other: Binding) -> Bool {
    transaction == other.transaction && location.isSame(as: other.location)
  }
}

extension Binding: Identifiable where Value: Identifiable {
  public var id: Value.ID { wrappedValue.id }
}

extension Binding where Value: MutableCollection {
  /// A binding to an element that follows its identifier, so that a row that is deleted or moved touches no other.
  func element<ID: Hashable>(at index: Value.Index, last: Value.Element, id: KeyPath<Value.Element, ID>) -> Binding<
    Value.Element
  > {
    Binding<Value.Element>(
      location: ElementLocation(base: location, hint: index, last: last, id: id), transaction: transaction)
  }
}

private final class ClosureLocation<Value>: Location<Value>, @unchecked Sendable {
  private let getter: () -> Value
  private let setter: (Value) -> Void

  init(get: @escaping () -> Value, set: @escaping (Value) -> Void) { (getter, setter) = (get, set) }

  override func get() -> Value { getter() }
  override func set(_ newValue: Value) { setter(newValue) }
}

private final class PropertyLocation<Root, Value>: Location<Value>, @unchecked Sendable {
  private let base: Location<Root>
  private let keyPath: WritableKeyPath<Root, Value>

  init(base: Location<Root>, keyPath: WritableKeyPath<Root, Value>) { (self.base, self.keyPath) = (base, keyPath) }

  override func get() -> Value { base.get()[keyPath: keyPath] }

  override func set(_ newValue: Value) {
    var root: Root = base.get()
    root[keyPath: keyPath] = newValue
    base.set(root)
  }

  override func isSame(as other: Location<Value>) -> Bool {
    (other as? Self).map { $0.keyPath == keyPath && $0.base.isSame(as: base) } ?? false
  }
}

private final class ElementLocation<Elements: MutableCollection, ID: Hashable>: Location<Elements.Element>,
  @unchecked Sendable
{
  private let base: Location<Elements>
  private let hint: Elements.Index
  private var last: Elements.Element
  private let id: KeyPath<Elements.Element, ID>

  init(base: Location<Elements>, hint: Elements.Index, last: Elements.Element, id: KeyPath<Elements.Element, ID>) {
    (self.base, self.hint, self.last, self.id) = (base, hint, last, id)
  }

  private func index(in elements: Elements) -> Elements.Index? {
    let wanted: ID = last[keyPath: id]
    if (elements.startIndex..<elements.endIndex).contains(hint), elements[hint][keyPath: id] == wanted { return hint }
    return elements.firstIndex { $0[keyPath: id] == wanted }
  }

  override func get() -> Elements.Element {
    let elements: Elements = base.get()
    return if let index = index(in: elements) { elements[index] } else { last }
  }

  override func set(_ newValue: Elements.Element) {
    var elements: Elements = base.get()
    guard let index = index(in: elements) else { return }
    (elements[index], last) = (newValue, newValue)
    base.set(elements)
  }
}

/// Makes bindings to the properties of an observable object.
@propertyWrapper @dynamicMemberLookup public struct Bindable<Value> {
  /// The object.
  public var wrappedValue: Value

  @available(*, unavailable, message: "the wrapped value must be an object that conforms to Observable")
  public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }

  /// What bindings are made from.
  public var projectedValue: Bindable<Value> { self }

  /// A binding to one of the object's properties.
  public subscript<Subject>(dynamicMember keyPath: ReferenceWritableKeyPath<Value, Subject>) -> Binding<Subject>
  where Value: AnyObject {
    Binding(location: ObjectLocation(object: wrappedValue, keyPath: keyPath))
  }
}

extension Bindable where Value: AnyObject & Observable {
  /// Wraps an observable object.
  public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }

  /// Wraps an observable object.
  public init(_ wrappedValue: Value) { self.wrappedValue = wrappedValue }

  /// Copies another `Bindable`.
  public init(projectedValue: Bindable<Value>) { self = projectedValue }
}

extension Bindable: Sendable where Value: Sendable {}

final class ObjectLocation<Object: AnyObject, Value>: Location<Value>, @unchecked Sendable {
  private let object: Object
  private let keyPath: ReferenceWritableKeyPath<Object, Value>

  init(object: Object, keyPath: ReferenceWritableKeyPath<Object, Value>) {
    (self.object, self.keyPath) = (object, keyPath)
  }

  override func get() -> Value { object[keyPath: keyPath] }
  override func set(_ newValue: Value) { object[keyPath: keyPath] = newValue }
  override func isSame(as other: Location<Value>) -> Bool {
    (other as? Self).map { $0.object === object && $0.keyPath == keyPath } ?? false
  }
}
