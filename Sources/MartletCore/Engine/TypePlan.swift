import MartletSupport
@_spi(Reflection) import Swift

/// A type that knows better than its fields whether a new value of it needs an update.
package protocol ValueComparable {
  @MainActor func isSameValue(as other: Self) -> Bool
}

/// Whether `new` can stand for `old`. It may say no for equal values, which only costs an update.
@MainActor package func isSameValue<Value>(_ old: Value, _ new: Value) -> Bool {
  TypePlan.of(Value.self).isSame(old, new)
}

/// What is worked out once for each type, so that no hot path needs `Mirror` or a cast.
/// It leans on the standard library's unofficial `_forEachField`.
@MainActor final class TypePlan {
  struct Field {
    let name: String
    let offset: Int
    let type: Any.Type
  }

  private typealias Comparison = @MainActor (UnsafeRawPointer, UnsafeRawPointer) -> Bool

  private static var plans: [ObjectIdentifier: TypePlan] = [:]

  let type: Any.Type
  /// Whether code of this type has ever read an observable property.
  var observes: Bool = false
  /// For a view, how many members its body has, once known.
  var memberCount: Int??
  lazy var properties: DynamicProperties = DynamicProperties(of: type)
  lazy var animatableType: (any Animatable.Type)? =
    Conformances.candidate(type, for: (any Animatable).self) as? any Animatable.Type
  lazy var tupleElements: [(offset: Int, type: any View.Type)] = Self.views(in: type)
  private lazy var comparisons: [(offset: Int, isSame: Comparison)] = Self.comparisons(for: type, at: 0)

  private init(_ type: Any.Type) { self.type = type }

  static func of(_ type: Any.Type) -> TypePlan {
    if let plan = plans[ObjectIdentifier(type)] { return plan }
    let plan: TypePlan = TypePlan(type)
    plans[ObjectIdentifier(type)] = plan
    return plan
  }

  /// The stored properties of a struct, or the elements of a tuple.
  static func fields(of type: Any.Type) -> [Field] {
    var fields: [Field] = []
    // Metadata starts with its kind. `_forEachField` would read through a null pointer for an existential.
    let (structKind, tupleKind, kind): (Int, Int, Int) = (
      0x200, 0x301, unsafeBitCast(type, to: UnsafePointer<Int>.self).pointee
    )
    guard kind == structKind || kind == tupleKind else { return [] }
    _forEachField(of: type) { name, offset, type, _ in
      fields.append(Field(name: String(cString: name), offset: offset, type: type))
      return true
    }
    return fields
  }

  private static func views(in type: Any.Type) -> [(offset: Int, type: any View.Type)] {
    if let view = type as? any View.Type { return [(0, view)] }
    return fields(of: type).compactMap { field in (field.type as? any View.Type).map { (field.offset, $0) } }
  }

  func isSame<Value>(_ old: Value, _ new: Value) -> Bool {
    withUnsafePointer(to: old) { old in
      withUnsafePointer(to: new) { new in
        let (old, new): (UnsafeRawPointer, UnsafeRawPointer) = (UnsafeRawPointer(old), UnsafeRawPointer(new))
        return memcmp(old, new, MemoryLayout<Value>.size) == 0
          || comparisons.allSatisfy { $0.isSame(old + $0.offset, new + $0.offset) }
      }
    }
  }

  private static func comparisons(for type: Any.Type, at offset: Int) -> [(offset: Int, isSame: Comparison)] {
    if type is AnyClass { return [(offset, bytes(of: type))] }
    if let type = Conformances.candidate(type, for: (any ValueComparable).self) as? any ValueComparable.Type {
      return [(offset, custom(type))]
    }
    if let type = Conformances.candidate(type, for: (any Equatable).self) as? any Equatable.Type {
      return [(offset, equality(type))]
    }
    let fields: [Field] = fields(of: type)
    if fields.isEmpty { return [(offset, bytes(of: type))] }
    // A weak reference is reported as an optional, but must not be loaded as one.
    func holdsWeakReferences<Value>(_: Value.Type) -> Bool { !_isBitwiseTakable(Value.self) }
    let mayBeWeak: Bool = _openExistential(type, do: holdsWeakReferences)
    return fields.flatMap { field in
      mayBeWeak && field.type is any ExpressibleByNilLiteral.Type
        ? [(offset + field.offset, bytes(of: field.type))] : comparisons(for: field.type, at: offset + field.offset)
    }
  }

  private static func bytes(of type: Any.Type) -> Comparison {
    func size<Value>(_: Value.Type) -> Int { MemoryLayout<Value>.size }
    let size: Int = _openExistential(type, do: size)
    return { memcmp($0, $1, size) == 0 }
  }

  private static func custom<Value: ValueComparable>(_: Value.Type) -> Comparison {
    { $0.assumingMemoryBound(to: Value.self).pointee.isSameValue(as: $1.assumingMemoryBound(to: Value.self).pointee) }
  }

  private static func equality<Value: Equatable>(_: Value.Type) -> Comparison {
    { $0.assumingMemoryBound(to: Value.self).pointee == $1.assumingMemoryBound(to: Value.self).pointee }
  }
}

extension Optional: ValueComparable {
  package func isSameValue(as other: Wrapped?) -> Bool {
    guard let self, let other else { return self == nil && other == nil }
    return MartletCore.isSameValue(self, other)
  }
}

extension Array: ValueComparable {
  package func isSameValue(as other: [Element]) -> Bool {
    guard count == other.count else { return false }
    if withUnsafeBufferPointer({ own in other.withUnsafeBufferPointer { $0.baseAddress == own.baseAddress } }) {
      return true
    }
    return elementsEqual(other, by: TypePlan.of(Element.self).isSame)
  }
}
