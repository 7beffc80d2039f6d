import MartletSupport

/// Chooses where a scroll view comes to rest.
public protocol ScrollTargetBehavior {
  /// What is known about the scrolling.
  typealias TargetContext = ScrollTargetBehaviorContext

  /// Changes the place where it would have come to rest.
  func updateTarget(_ target: inout ScrollTarget, context: TargetContext)
}

/// A part of a scroll view's content to come to rest at.
public struct ScrollTarget: Hashable, Sendable {
  /// In the content, from its top and its leading edge.
  public var rect: CGRect
  /// The point of it to line up with the same point of the scroll view. Nil is the top leading corner.
  public var anchor: UnitPoint?
}

/// What a behaviour knows about the scrolling. The scroll view's environment values are its members too.
@dynamicMemberLookup public struct ScrollTargetBehaviorContext {
  /// Where the scrolling began.
  public let originalTarget: ScrollTarget
  /// In points a second, toward the end of the content.
  public let velocity: CGVector
  /// The size of the content, and that of the scroll view.
  public let contentSize: CGSize, containerSize: CGSize
  /// The axes along which it scrolls.
  public let axes: Axis.Set
  fileprivate let environment: EnvironmentValues
  fileprivate let node: ScrollNode
  fileprivate let offset: CGPoint
  /// Whether it is a click of the wheel or a key, which always goes on to the next place.
  fileprivate let isStep: Bool

  /// A value of the scroll view's environment.
  public subscript<T>(dynamicMember keyPath: KeyPath<EnvironmentValues, T>) -> T { environment[keyPath: keyPath] }

  /// One of some places in order, of which a fling passes no more than one if `isLimited`.
  fileprivate func choose(from stops: [CGFloat], near proposed: CGFloat, along axis: Axis, isLimited: Bool) -> CGFloat {
    let (speed, here): (CGFloat, CGFloat) = (
      axis == .horizontal ? velocity.dx : velocity.dy, isStep ? proposed : offset[axis]
    )
    let margin: CGFloat = isStep ? -1 : 1
    guard let nearest = stops.min(by: { abs($0 - proposed) < abs($1 - proposed) }) else { return proposed }
    let (before, after): (CGFloat, CGFloat) = (
      stops.last { $0 < here - margin } ?? stops[0], stops.first { $0 > here + margin } ?? stops[stops.count - 1]
    )
    guard abs(speed) > 150 else { return nearest }
    return speed > 0
      ? (isLimited || isStep ? after : max(nearest, after)) : (isLimited || isStep ? before : min(nearest, before))
  }
}

/// Comes to rest at whole multiples of the scroll view's size.
public struct PagingScrollTargetBehavior: ScrollTargetBehavior {
  /// Creates the behaviour.
  public init() {}

  public func updateTarget(_ target: inout ScrollTarget, context: TargetContext) {
    for axis in Axis.allCases where context.axes.contains(axis: axis) && context.containerSize[axis] > 0 {
      let (page, proposed): (CGFloat, CGFloat) = (context.containerSize[axis], target.rect.origin[axis])
      let stops: [CGFloat] = [context.offset[axis], proposed].flatMap { place in
        (-1...1).map { ((place / page).rounded() + CGFloat($0)) * page }
      }
      target.rect.origin[axis] = context.choose(from: stops.sorted(), near: proposed, along: axis, isLimited: true)
    }
  }
}

/// Comes to rest at one of the views of a `scrollTargetLayout`.
public struct ViewAlignedScrollTargetBehavior: ScrollTargetBehavior {
  /// How far one fling may go.
  public struct LimitBehavior: Equatable, Sendable {
    private let number: Int8

    /// About the scroll view's own length if it scrolls sideways in a narrow window, and else any distance.
    public static let automatic: Self = Self(number: 0)
    /// About the scroll view's own length.
    public static let always: Self = Self(number: 1), alwaysByFew: Self = always
    /// To the next view.
    public static let alwaysByOne: Self = Self(number: 2)
    /// Any distance.
    public static let never: Self = Self(number: 3)
  }

  private let limit: LimitBehavior
  let anchor: UnitPoint?

  /// Creates the behaviour. A view's anchor is lined up with the scroll view's, inside its margins.
  public init(limitBehavior: LimitBehavior = .automatic, anchor: UnitPoint? = nil) {
    (limit, self.anchor) = (limitBehavior, anchor)
  }

  public func updateTarget(_ target: inout ScrollTarget, context: TargetContext) {
    let (node, anchor): (ScrollNode, UnitPoint) = (context.node, anchor ?? .topLeading)
    for axis in Axis.allCases where context.axes.contains(axis: axis) {
      let isShort: Bool =
        !context.isStep
        && (limit == .always || (limit == .automatic && axis == .horizontal && context.horizontalSizeClass == .compact))
      let reach: CGFloat = isShort ? context.containerSize[axis] * 0.75 : .infinity
      let proposed: CGFloat = target.rect.origin[axis].clamped(
        context.offset[axis] - reach, context.offset[axis] + reach)
      let stops: [CGFloat] = MainActor.assumeIsolated { node.stops(along: axis, anchor: anchor, near: proposed) }
      target.rect.origin[axis] = context.choose(
        from: stops, near: proposed, along: axis, isLimited: limit == .alwaysByOne)
    }
  }
}

/// A behaviour of any type.
public struct AnyScrollTargetBehavior: ScrollTargetBehavior, ValueComparable {
  /// The behaviour.
  public var base: any ScrollTargetBehavior

  /// Hides the type of a behaviour.
  public init(_ base: some ScrollTargetBehavior) { self.base = (base as? AnyScrollTargetBehavior)?.base ?? base }

  @MainActor package func isSameValue(as other: Self) -> Bool { isSameErasedValue(base, other.base) }

  public func updateTarget(_ target: inout ScrollTarget, context: TargetContext) {
    base.updateTarget(&target, context: context)
  }
}

extension ScrollTargetBehavior where Self == PagingScrollTargetBehavior {
  /// Comes to rest at whole multiples of the scroll view's size.
  public static var paging: Self { Self() }
}

extension ScrollTargetBehavior where Self == ViewAlignedScrollTargetBehavior {
  /// Comes to rest at one of the views of a `scrollTargetLayout`.
  public static var viewAligned: Self { Self() }

  /// Comes to rest with the anchor of one of the views of a `scrollTargetLayout` at the scroll view's own.
  public static func viewAligned(limitBehavior: Self.LimitBehavior = .automatic, anchor: UnitPoint? = nil) -> Self {
    Self(limitBehavior: limitBehavior, anchor: anchor)
  }
}

extension ScrollNode {
  /// Where its behaviour has it come to rest.
  func restingOffset(near proposed: CGPoint, from start: CGPoint, velocity: CGPoint, isStep: Bool) -> CGPoint {
    guard let behavior = options.behavior else { return proposed }
    var target: ScrollTarget = ScrollTarget(rect: CGRect(origin: proposed, size: frame.size))
    behavior.updateTarget(
      &target,
      context: ScrollTargetBehaviorContext(
        originalTarget: ScrollTarget(rect: CGRect(origin: start, size: frame.size)),
        velocity: CGVector(dx: velocity.x, dy: velocity.y),
        contentSize: content.node.frame.size, containerSize: frame.size, axes: axes, environment: environment,
        node: self, offset: offset, isStep: isStep))
    let anchor: UnitPoint = target.anchor ?? .topLeading
    let wanted: CGPoint = target.rect.origin.offset(by: anchor.point(in: target.rect.size)).relative(
      to: anchor.point(in: frame.size))
    return (wanted.x + wanted.y).isNaN ? proposed : clamped(wanted)
  }

  /// Goes at once to the nearest place of one of the standard behaviours.
  func snap() {
    guard options.behavior is PagingScrollTargetBehavior || options.behavior is ViewAlignedScrollTargetBehavior else {
      return
    }
    setOffset(restingOffset(near: offset, from: offset, velocity: .zero, isStep: false))
  }
}

extension View {
  /// Sets where the scroll views in this view come to rest.
  public func scrollTargetBehavior(_ behavior: some ScrollTargetBehavior) -> some View {
    environment(\.scrollOptions.target, AnyScrollTargetBehavior(behavior))
  }
}
