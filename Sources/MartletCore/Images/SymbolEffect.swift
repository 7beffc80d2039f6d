/// A way for a symbol to move.
public protocol SymbolEffect: Hashable, Sendable {
  /// The effect and its settings.
  var configuration: SymbolEffectConfiguration { get }
}

/// An effect that can play when a value changes.
public protocol DiscreteSymbolEffect {}
/// An effect that can last for as long as it is active.
public protocol IndefiniteSymbolEffect {}
/// An effect that can bring a symbol in and take it away.
public protocol TransitionSymbolEffect {}
/// An effect that can change one symbol to another.
public protocol ContentTransitionSymbolEffect {}

/// An effect and its settings.
public struct SymbolEffectConfiguration: Hashable, Sendable {
  enum Kind {
    case bounce, pulse, breathe, rotate, wiggle, variableColor, scale, appear, disappear, replace
  }

  enum Heading: Hashable {
    case turning(Double)
    /// In degrees.
    case toward(Double)
    case reading(Double)
  }

  var kind: Kind
  /// Positive for up and for clockwise.
  var direction: Double = 1
  var heading: Heading = .turning(1)
  var isByLayer: Bool = true
  var fades: Bool = true
  var isCumulative: Bool = true
  var reverses: Bool = false

  /// The scale of a symbol that has not appeared, or has disappeared.
  var absentScale: Double { kind != .replace && (kind == .appear) == (direction < 0) ? 1.5 : 0.4 }

  func with<Value>(_ keyPath: WritableKeyPath<Self, Value>, _ value: Value) -> Self {
    var copy: Self = self
    copy[keyPath: keyPath] = value
    return copy
  }
}

/// How fast and how often a symbol effect plays.
public struct SymbolEffectOptions: Hashable, Sendable {
  /// How an effect repeats.
  public struct RepeatBehavior: Hashable, Sendable {
    var count: Double = .infinity
    var delay: Double = 0
    var isContinuous: Bool = false

    /// For ever, starting and stopping each time.
    public static var periodic: Self { Self() }
    /// For ever, at a steady pace.
    public static var continuous: Self { Self(isContinuous: true) }

    /// A number of times or else for ever, with a pause between them.
    public static func periodic(_ count: Int? = nil, delay: Double? = nil) -> Self {
      Self(count: count.map { Double(max($0, 1)) } ?? .infinity, delay: max(0, delay ?? 0))
    }
  }

  var rate: Double = 1
  var repetition: RepeatBehavior?

  var animation: Animation { .smooth(duration: 0.4 / rate) }

  /// Once when a value changes, and over and over while an effect is active.
  public static var `default`: Self { Self() }
  /// Over and over.
  public static var repeating: Self { Self().repeating }
  /// Once.
  public static var nonRepeating: Self { Self().nonRepeating }
  /// Faster or slower.
  public static func speed(_ speed: Double) -> Self { Self().speed(speed) }
  /// A number of times, or else for ever.
  public static func `repeat`(_ count: Int?) -> Self { Self().repeat(count) }
  /// Repeating in some way.
  public static func `repeat`(_ behavior: RepeatBehavior) -> Self { Self().repeat(behavior) }

  /// The options, over and over.
  public var repeating: Self { self.repeat(.periodic) }
  /// The options, once.
  public var nonRepeating: Self { self.repeat(1) }
  /// The options, faster or slower.
  public func speed(_ speed: Double) -> Self {
    Self(rate: speed > 0.01 ? min(speed, 100) : 0.01, repetition: repetition)
  }
  /// The options, a number of times or else for ever.
  public func `repeat`(_ count: Int?) -> Self { self.repeat(.periodic(count)) }
  /// The options, repeating in some way.
  public func `repeat`(_ behavior: RepeatBehavior) -> Self { Self(rate: rate, repetition: behavior) }
}

struct SymbolEffectRequest: Equatable {
  let effect: SymbolEffectConfiguration
  let options: SymbolEffectOptions
  var isActive: Bool = false
  var trigger: Trigger?
}

extension EnvironmentValues {
  /// From the outermost modifier in.
  @Entry var symbolEffects: [SymbolEffectRequest] = []
}

extension View {
  /// Plays an effect on the symbols in this view for as long as it is active.
  public func symbolEffect<T: IndefiniteSymbolEffect & SymbolEffect>(
    _ effect: T, options: SymbolEffectOptions = .default, isActive: Bool = true
  ) -> some View {
    let request: SymbolEffectRequest = SymbolEffectRequest(
      effect: effect.configuration, options: options, isActive: isActive)
    return transformEnvironment(\.symbolEffects) { $0.append(request) }
  }

  /// Plays an effect on the symbols in this view when a value changes.
  public func symbolEffect<T: DiscreteSymbolEffect & SymbolEffect, U: Equatable>(
    _ effect: T, options: SymbolEffectOptions = .default, value: U
  ) -> some View {
    let request: SymbolEffectRequest = SymbolEffectRequest(
      effect: effect.configuration, options: options, trigger: Trigger(value))
    return transformEnvironment(\.symbolEffects) { $0.append(request) }
  }

  /// Keeps the effects from further out off the symbols in this view.
  public func symbolEffectsRemoved(_ isEnabled: Bool = true) -> some View {
    transformEnvironment(\.symbolEffects) { if isEnabled { $0 = [] } }
  }
}
