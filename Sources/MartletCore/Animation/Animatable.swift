/// A view, modifier or shape that is given in-between values on each frame of an animation.
public protocol Animatable {
  /// The type of what animates.
  associatedtype AnimatableData: VectorArithmetic
  /// What animates.
  var animatableData: AnimatableData { get set }
}

extension Animatable where AnimatableData == EmptyAnimatableData {
  public var animatableData: EmptyAnimatableData {
    get { EmptyAnimatableData() }
    set {}
  }
}

extension Animatable where Self: VectorArithmetic {
  public var animatableData: Self {
    get { self }
    set { self = newValue }
  }
}

/// A modifier that is given in-between values on each frame of an animation.
public typealias AnimatableModifier = Animatable & ViewModifier

extension Double: Animatable { public typealias AnimatableData = Double }
extension Float: Animatable { public typealias AnimatableData = Float }
extension CGFloat: Animatable { public typealias AnimatableData = CGFloat }

extension UnitPoint: Animatable {
  public var animatableData: AnimatablePair<CGFloat, CGFloat> {
    get { AnimatablePair(x, y) }
    set { (x, y) = (newValue.first, newValue.second) }
  }
}

extension EdgeInsets: Animatable {
  public var animatableData: AnimatablePair<CGFloat, AnimatablePair<CGFloat, AnimatablePair<CGFloat, CGFloat>>> {
    get { AnimatablePair(top, AnimatablePair(leading, AnimatablePair(bottom, trailing))) }
    set {
      (top, leading) = (newValue.first, newValue.second.first)
      (bottom, trailing) = (newValue.second.second.first, newValue.second.second.second)
    }
  }
}

extension StrokeStyle: Animatable {
  public var animatableData: AnimatablePair<CGFloat, AnimatablePair<CGFloat, CGFloat>> {
    get { AnimatablePair(lineWidth, AnimatablePair(miterLimit, dashPhase)) }
    set { (lineWidth, miterLimit, dashPhase) = (max(0, newValue.first), newValue.second.first, newValue.second.second) }
  }
}

extension Color.Resolved: Animatable {
  public var animatableData: AnimatablePair<Float, AnimatablePair<Float, AnimatablePair<Float, Float>>> {
    get {
      let parts: SIMD4<Float> = rgba.perceptual
      return AnimatablePair(parts.x, AnimatablePair(parts.y, AnimatablePair(parts.z, parts.w)))
    }
    set {
      rgba.perceptual = SIMD4(
        newValue.first, newValue.second.first, newValue.second.second.first, newValue.second.second.second)
    }
  }
}

extension Angle: Animatable {
  public var animatableData: Double {
    get { radians }
    set { radians = newValue }
  }
}

extension CGPoint: Animatable {
  public var animatableData: AnimatablePair<CGFloat, CGFloat> {
    get { AnimatablePair(x, y) }
    set { (x, y) = (newValue.first, newValue.second) }
  }
}

extension CGSize: Animatable {
  public var animatableData: AnimatablePair<CGFloat, CGFloat> {
    get { AnimatablePair(width, height) }
    set { (width, height) = (newValue.first, newValue.second) }
  }
}

extension CGRect: Animatable {
  public var animatableData: AnimatablePair<CGPoint.AnimatableData, CGSize.AnimatableData> {
    get { AnimatablePair(origin.animatableData, size.animatableData) }
    set { (origin.animatableData, size.animatableData) = (newValue.first, newValue.second) }
  }
}

/// Animates the data of a view whose conformance to `Animatable` is known only at run time.
@MainActor class AnimatableDriver {
  func setTarget<Value>(from view: Value, in node: Node) {}
  func present<Value>(in view: inout Value) {}
}

private final class TypedDriver<Subject: Animatable>: AnimatableDriver {
  private var data: Animated<Subject.AnimatableData>

  init(_ subject: Subject) { data = Animated(subject.animatableData) }

  override func setTarget<Value>(from view: Value, in node: Node) {
    data.set(unsafeBitCast(view, to: Subject.self).animatableData, in: node)
  }

  override func present<Value>(in view: inout Value) {
    guard data.isAnimating else { return }
    var subject: Subject = unsafeBitCast(view, to: Subject.self)
    subject.animatableData = data.value
    view = unsafeBitCast(subject, to: Value.self)
  }
}

extension Animatable {
  func with(_ data: AnimatableData) -> Self {
    var copy: Self = self
    copy.animatableData = data
    return copy
  }

  /// `view` is of this type.
  @MainActor static func makeDriver<Value>(for view: Value) -> AnimatableDriver {
    TypedDriver(unsafeBitCast(view, to: Self.self))
  }
}
