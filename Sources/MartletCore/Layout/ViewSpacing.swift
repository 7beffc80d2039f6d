/// The gaps that a view would like around it. Text asks for gaps that suit its font; other views ask for 8 points.
public struct ViewSpacing: Equatable, Sendable {
  /// What is at one edge. A negative gap means that there is nothing of that kind.
  struct Side: Equatable {
    var plain: Float = -1
    var textToPlain: Float = -1
    var textToText: Float = -1

    static var standard: Side { Side(plain: 8) }

    func union(_ other: Side) -> Side {
      Side(
        plain: max(plain, other.plain), textToPlain: max(textToPlain, other.textToPlain),
        textToText: max(textToText, other.textToText))
    }

    /// Between two texts, the second one's font decides.
    func distance(to next: Side) -> CGFloat {
      var gap: Float = 0
      if plain >= 0 && next.plain >= 0 { gap = max(plain, next.plain) }
      if next.plain >= 0 { gap = max(gap, textToPlain) }
      if plain >= 0 { gap = max(gap, next.textToPlain) }
      if textToText >= 0 { gap = max(gap, next.textToText) }
      return CGFloat(gap)
    }
  }

  var top: Side, leading: Side, bottom: Side, trailing: Side

  init(all side: Side) { (top, leading, bottom, trailing) = (side, side, side, side) }

  /// Creates the spacing of an ordinary view.
  public init() { self.init(all: .standard) }

  /// Asks for no gap on any side.
  public static var zero: ViewSpacing { ViewSpacing(all: Side()) }

  /// Takes on the larger of each gap, on some edges.
  public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
    if edges.contains(.top) { top = top.union(other.top) }
    if edges.contains(.leading) { leading = leading.union(other.leading) }
    if edges.contains(.bottom) { bottom = bottom.union(other.bottom) }
    if edges.contains(.trailing) { trailing = trailing.union(other.trailing) }
  }

  /// The larger of each gap, on some edges.
  public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
    var copy: ViewSpacing = self
    copy.formUnion(other, edges: edges)
    return copy
  }

  /// The gap between this view and the next one along an axis.
  public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
    axis == .horizontal ? trailing.distance(to: next.leading) : bottom.distance(to: next.top)
  }
}
