/// Converts between a chart's values and places in its plot.
@MainActor @preconcurrency public struct ChartProxy {
  let model: ChartModel
  /// The size of the plot.
  public let plotSize: CGSize
  /// The plot, for a `GeometryProxy` to resolve.
  public let plotFrame: Anchor<CGRect>?

  /// The same as `plotSize`.
  public var plotAreaSize: CGSize { plotSize }
  /// The same as `plotFrame`.
  public var plotAreaFrame: Anchor<CGRect> {
    guard let plotFrame else { preconditionFailure("Every proxy that an app is given has a frame") }
    return plotFrame
  }

  /// How far from the plot's leading edge a value is.
  public func position(forX value: some Plottable) -> CGFloat? {
    model.x.place(of: Span(start: value.datum)).map { $0 * plotSize.width }
  }
  /// How far from the plot's top a value is.
  public func position(forY value: some Plottable) -> CGFloat? {
    model.y.place(of: Span(start: value.datum)).map { (1 - $0) * plotSize.height }
  }

  /// Where in the plot two values are.
  public func position(for point: (x: some Plottable, y: some Plottable)) -> CGPoint? {
    position(forX: point.x).flatMap { x in position(forY: point.y).map { CGPoint(x: x, y: $0) } }
  }

  /// The value at a distance from the plot's leading edge.
  public func value<Value: Plottable>(atX position: CGFloat, as type: Value.Type = Value.self) -> Value? {
    model.x.datum(at: position / plotSize.width).flatMap { Value.make($0) }
  }

  /// The value at a distance from the plot's top.
  public func value<Value: Plottable>(atY position: CGFloat, as type: Value.Type = Value.self) -> Value? {
    model.y.datum(at: 1 - position / plotSize.height).flatMap { Value.make($0) }
  }

  /// The values at a place in the plot.
  public func value<X: Plottable, Y: Plottable>(at position: CGPoint, as type: (X, Y).Type = (X, Y).self) -> (X, Y)? {
    value(atX: position.x).flatMap { x in value(atY: position.y).map { (x, $0) } }
  }

  /// The running total of the sectors, as far as a place in the plot.
  func total<Value: Plottable>(at position: CGPoint) -> Value? {
    let turns: Double = atan2(position.x - plotSize.width / 2, plotSize.height / 2 - position.y) / (2 * .pi)
    return Value.make(.number((turns < 0 ? turns + 1 : turns) * model.total))
  }
}

/// Selects the value under the pointer, or under a finger that is down.
struct Selecting: ViewModifier {
  let options: ChartOptions
  let proxy: ChartProxy

  func body(content: Content) -> some View {
    if options.selections.isEmpty {
      content
    } else {
      content.contentShape(Rectangle())
        .onContinuousHover {
          if case .active(let point) = $0 { select(point, from: nil) } else { select(nil, from: nil) }
        }
        .simultaneousGesture(
          DragGesture(minimumDistance: 0).onChanged { select($0.location, from: $0.startLocation) }.onEnded { _ in
            select(nil, from: nil)
          })
    }
  }

  private func select(_ point: CGPoint?, from start: CGPoint?) {
    let inside: CGPoint? = point.map {
      CGPoint(x: min(max($0.x, 0), proxy.plotSize.width), y: min(max($0.y, 0), proxy.plotSize.height))
    }
    for selection in options.selections { selection(proxy, inside, start) }
  }
}
