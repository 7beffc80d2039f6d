/// A value of any type under a key, which is read back without a cast: the key fixes the type.
class StoredValue: Source, @unchecked Sendable {
  let key: ObjectIdentifier

  fileprivate init(key: ObjectIdentifier) { self.key = key }

  final func value<Value>(as type: Value.Type) -> Value { unsafeDowncast(self, to: TypedValue<Value>.self).value }

  @MainActor func hasSameValue(as other: StoredValue) -> Bool { false }

  func copyValue(from other: StoredValue) {}
  var anyValue: Any { () }
}

private final class TypedValue<Value>: StoredValue, @unchecked Sendable {
  var value: Value

  init(_ value: Value, key: ObjectIdentifier) {
    self.value = value
    super.init(key: key)
  }

  override var anyValue: Any { value }
  override func hasSameValue(as other: StoredValue) -> Bool { isSameValue(value, other.value(as: Value.self)) }
  override func copyValue(from other: StoredValue) { value = other.value(as: Value.self) }
}

extension [StoredValue] {
  func first(for key: ObjectIdentifier) -> StoredValue? {
    for stored in self where stored.key == key { return stored }
    return nil
  }

  mutating func set<Value>(_ value: Value, for key: Any.Type) {
    let stored: StoredValue = TypedValue(value, key: ObjectIdentifier(key))
    if let index = firstIndex(where: { $0.key == stored.key }) { self[index] = stored } else { append(stored) }
  }
}
