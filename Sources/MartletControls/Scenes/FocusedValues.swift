import MartletCore

/// A key for a value that the focused view offers.
public protocol FocusedValueKey {
  /// The type of the value.
  associatedtype Value
}

/// Lets `@Entry` name the type inside an optional.
public protocol _OptionalType {
  associatedtype Wrapped
}

extension Optional: _OptionalType {}

/// The type inside an optional.
public typealias _Unwrapped<Value: _OptionalType> = Value.Wrapped

/// What the focused view, those around it, and its window offer to commands and other views.
public struct FocusedValues {
  private var values: [ObjectIdentifier: Any] = [:]

  /// The value for a key, if one is offered.
  public subscript<Key: FocusedValueKey>(key: Key.Type) -> Key.Value? {
    get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } }
    set { values[ObjectIdentifier(key)] = newValue }
  }

  fileprivate subscript<Object: AnyObject>(object _: ObjectKey<Object>) -> Object? {
    get { self[ObjectKey<Object>.self] }
    set { self[ObjectKey<Object>.self] = newValue }
  }
}

private struct ObjectKey<Value: AnyObject>: FocusedValueKey, Hashable {}

struct FocusedEntry: ValueComparable {
  /// Those that need the focus beat those of the scene, and inner ones beat outer.
  let rank: Int
  let keyPath: AnyKeyPath
  let value: Any
  let write: (inout FocusedValues) -> Void

  func isSameValue(as other: FocusedEntry) -> Bool {
    rank == other.rank && keyPath == other.keyPath && isSameErasedValue(value, other.value)
  }
}

extension EnvironmentValues {
  fileprivate var focusedEntries: Registry<FocusedEntry>? { window?.focusedValues }
  @Entry fileprivate var focusedValueDepth: Int = 1
}

/// Reads a value that the focused view offers.
@propertyWrapper public struct FocusedValue<Value>: DynamicProperty {
  private let keyPath: KeyPath<FocusedValues, Value?>
  @Environment(\.focusedEntries) private var registry: Registry<FocusedEntry>?

  /// Reads the value at a key path.
  public init(_ keyPath: KeyPath<FocusedValues, Value?>) { self.keyPath = keyPath }
  /// Reads an observable object.
  public init(_ objectType: Value.Type) where Value: AnyObject & Observable { keyPath = \.[object: ObjectKey<Value>()] }

  /// The value, if one is offered.
  @MainActor @preconcurrency public var wrappedValue: Value? {
    (registry?.values ?? []).sorted { $0.rank < $1.rank }.reduce(into: FocusedValues()) { $1.write(&$0) }[
      keyPath: keyPath]
  }
}

/// Reads and writes through a binding that the focused view offers.
@propertyWrapper @MainActor @preconcurrency public struct FocusedBinding<Value>: DynamicProperty {
  private let binding: FocusedValue<Binding<Value>>

  /// Uses the binding at a key path.
  public init(_ keyPath: KeyPath<FocusedValues, Binding<Value>?>) { binding = FocusedValue(keyPath) }

  /// The value, if a binding is offered.
  public var wrappedValue: Value? {
    get { binding.wrappedValue?.wrappedValue }
    nonmutating set { if let newValue { binding.wrappedValue?.wrappedValue = newValue } }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value?> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }
}

private struct OfferWhileFocused<Value>: ViewModifier {
  let keyPath: WritableKeyPath<FocusedValues, Value?>
  let value: Value?
  @FocusState private var isFocused: Bool
  @Environment(\.focusedValueDepth) private var depth: Int

  func body(content: Content) -> some View {
    content.environment(\.focusedValueDepth, depth + 1).focused($isFocused).offer(
      keyPath, isFocused ? value : nil, rank: depth)
  }
}

extension View {
  fileprivate func offer<Value>(_ keyPath: WritableKeyPath<FocusedValues, Value?>, _ value: Value?, rank: Int)
    -> some View
  {
    register(
      value.map { value in FocusedEntry(rank: rank, keyPath: keyPath, value: value) { $0[keyPath: keyPath] = value } },
      in: \.focusedEntries)
  }

  /// Offers a value while the focus is on or in this view.
  public func focusedValue<Value>(_ keyPath: WritableKeyPath<FocusedValues, Value?>, _ value: Value?) -> some View {
    modifier(OfferWhileFocused(keyPath: keyPath, value: value))
  }

  /// Offers an observable object while the focus is on or in this view.
  public func focusedValue<T: AnyObject & Observable>(_ object: T?) -> some View {
    focusedValue(\.[object: ObjectKey<T>()], object)
  }

  /// Offers a value to the whole of this view's window.
  public func focusedSceneValue<Value>(_ keyPath: WritableKeyPath<FocusedValues, Value?>, _ value: Value?) -> some View
  { offer(keyPath, value, rank: 0) }

  /// Offers an observable object to the whole of this view's window.
  public func focusedSceneValue<T: AnyObject & Observable>(_ object: T?) -> some View {
    focusedSceneValue(\.[object: ObjectKey<T>()], object)
  }
}
