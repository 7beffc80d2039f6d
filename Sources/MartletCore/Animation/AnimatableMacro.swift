/// Makes a type `Animatable` by all its stored variables, except those with an attribute.
@attached(extension, conformances: Animatable) @attached(member, names: named(animatableData))
public macro Animatable() = #externalMacro(module: "MartletMacros", type: "AnimatableMacro")

/// Leaves a variable out of what `@Animatable` animates.
@attached(peer) public macro AnimatableIgnored() =
  #externalMacro(module: "MartletMacros", type: "AnimatableIgnoredMacro")

/// The data that `@Animatable` makes. A macro cannot see the types of variables, so they are hidden.
public struct _AnimatableProperties: VectorArithmetic {
  /// Empty for zero.
  private var values: [any VectorArithmetic] = []

  public static var zero: Self { Self() }

  public func adding<V: VectorArithmetic>(_ value: V) -> Self { Self(values: values + [value]) }
  @_disfavoredOverload public func adding<V: Animatable>(_ value: V) -> Self { adding(value.animatableData) }

  @available(*, unavailable, message: "this type cannot animate: mark the variable @AnimatableIgnored")
  @_disfavoredOverload public func adding(_ value: Any) -> Self { self }

  public func assign<V: VectorArithmetic>(_ index: Int, to value: inout V) {
    value = values.dropFirst(index).first as? V ?? .zero
  }
  @_disfavoredOverload public func assign<V: Animatable>(_ index: Int, to value: inout V) {
    assign(index, to: &value.animatableData)
  }

  public static func + (a: Self, b: Self) -> Self {

    guard !a.values.isEmpty, !b.values.isEmpty else { return a.values.isEmpty ? b : a }
    var total: Self = Self()
    for (first, second) in zip(a.values, b.values) { total.values.append(first.adding(erased: second)) }
    return total
  }

  public static func - (a: Self, b: Self) -> Self { a + b.scaled(by: -1) }
  public static func == (a: Self, b: Self) -> Bool { (a - b).magnitudeSquared == 0 }
  public mutating func scale(by rhs: Double) { for index in values.indices { values[index].scale(by: rhs) } }
  public var magnitudeSquared: Double { values.reduce(0) { $0 + $1.magnitudeSquared } }
}

extension VectorArithmetic {
  /// Values of two types are infinitely far apart, so that a change between them jumps.
  fileprivate func adding(erased other: Any) -> any VectorArithmetic {
    (other as? Self).map { self + $0 } ?? Double.infinity
  }
}
