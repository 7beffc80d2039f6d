/// A modifier that transforms a view by a matrix of the app's own.
nonisolated public protocol GeometryEffect: Animatable, ViewModifier {
  /// The transform for a view of a size.
  nonisolated func effectValue(size: CGSize) -> ProjectionTransform
}

extension GeometryEffect {
  @MainActor @preconcurrency public func body(content: Content) -> some View {
    content.modifier(
      EffectModifier(effect: Effect(.custom(.init(isSeenByLayout: !(self is any IgnoredByLayout), effectValue)))))
  }

  /// The effect, left out of the frames that geometry readers report.
  public func ignoredByLayout() -> _IgnoredByLayoutEffect<Self> { _IgnoredByLayoutEffect(base: self) }
}

private protocol IgnoredByLayout {}

/// A geometry effect that geometry readers do not see.
public struct _IgnoredByLayoutEffect<Base: GeometryEffect>: GeometryEffect, IgnoredByLayout {
  var base: Base

  public func effectValue(size: CGSize) -> ProjectionTransform { base.effectValue(size: size) }

  public var animatableData: Base.AnimatableData {
    get { base.animatableData }
    set { base.animatableData = newValue }
  }
}
