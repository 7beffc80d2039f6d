/// A value that can be added and scaled, and so animated.
public protocol VectorArithmetic: AdditiveArithmetic {
  /// Multiplies each component.
  mutating func scale(by rhs: Double)
  /// The dot product of the value with itself.
  var magnitudeSquared: Double { get }
}

extension VectorArithmetic {
  /// The value with each component multiplied.
  public func scaled(by rhs: Double) -> Self {
    var copy: Self = self
    copy.scale(by: rhs)
    return copy
  }

  /// Moves a fraction of the way to another value.
  public mutating func interpolate(towards other: Self, amount: Double) { self += (other - self).scaled(by: amount) }

  /// The value a fraction of the way to another.
  public func interpolated(towards other: Self, amount: Double) -> Self { self + (other - self).scaled(by: amount) }
}

extension VectorArithmetic where Self: BinaryFloatingPoint {
  public mutating func scale(by rhs: Double) { self *= Self(rhs) }
  public var magnitudeSquared: Double { Double(self * self) }
}

extension Double: VectorArithmetic {}
extension Float: VectorArithmetic {}
extension CGFloat: VectorArithmetic {}

/// Two animatable values as one.
public struct AnimatablePair<First: VectorArithmetic, Second: VectorArithmetic>: VectorArithmetic {
  /// The first value.
  public var first: First
  /// The second value.
  public var second: Second

  /// Pairs two values.
  public init(_ first: First, _ second: Second) { (self.first, self.second) = (first, second) }

  public static var zero: Self { Self(.zero, .zero) }
  public static func + (a: Self, b: Self) -> Self { Self(a.first + b.first, a.second + b.second) }
  public static func - (a: Self, b: Self) -> Self { Self(a.first - b.first, a.second - b.second) }
  public mutating func scale(by rhs: Double) { self = Self(first.scaled(by: rhs), second.scaled(by: rhs)) }
  public var magnitudeSquared: Double { first.magnitudeSquared + second.magnitudeSquared }
}

extension AnimatablePair: Sendable where First: Sendable, Second: Sendable {}

/// Any number of animatable values as one.
public struct AnimatableValues<each Value: VectorArithmetic>: VectorArithmetic {
  /// The values.
  public var value: (repeat each Value)

  /// Gathers some values.
  public init(_ value: repeat each Value) { self.value = (repeat each value) }

  public static var zero: Self { Self(repeat (each Value).zero) }
  public static func + (a: Self, b: Self) -> Self { Self(repeat each a.value + each b.value) }
  public static func - (a: Self, b: Self) -> Self { Self(repeat each a.value - each b.value) }
  public static func == (a: Self, b: Self) -> Bool { (a - b).magnitudeSquared == 0 }
  public mutating func scale(by rhs: Double) { self = Self(repeat (each value).scaled(by: rhs)) }

  public var magnitudeSquared: Double {
    var sum: Double = 0
    for part in repeat each value { sum += part.magnitudeSquared }
    return sum
  }
}

/// The animatable data of something that has none.
public struct EmptyAnimatableData: VectorArithmetic, Sendable {
  /// Creates the one value.
  public init() {}

  public static var zero: Self { Self() }
  public static func + (a: Self, b: Self) -> Self { a }
  public static func - (a: Self, b: Self) -> Self { a }
  public mutating func scale(by rhs: Double) {}
  public var magnitudeSquared: Double { 0 }
}

/// Four numbers: a frame, a colour, or the values of an effect.
struct Vector4: VectorArithmetic {
  var values: SIMD4<Double>

  init(_ values: SIMD4<Double>) { self.values = values }
  init(_ x: Double, _ y: Double, _ z: Double = 0, _ w: Double = 0) { values = SIMD4(x, y, z, w) }
  init(_ rect: CGRect) { self.init(rect.origin.x, rect.origin.y, rect.size.width, rect.size.height) }

  var rect: CGRect { CGRect(x: values.x, y: values.y, width: max(0, values.z), height: max(0, values.w)) }

  static var zero: Vector4 { Vector4(0, 0) }
  static func + (a: Vector4, b: Vector4) -> Vector4 { Vector4(a.values + b.values) }
  static func - (a: Vector4, b: Vector4) -> Vector4 { Vector4(a.values - b.values) }
  mutating func scale(by rhs: Double) { values *= rhs }
  var magnitudeSquared: Double { (values * values).sum() }
}
