import Foundation

extension Paint {
  /// The paint part of the way to another, if there is such a thing.
  package func mixed(with other: Paint, by amount: Double) -> Paint? {
    let share: Share = Share(amount: amount)
    switch (self, other) {
    case (.color(let from), .color(let to)): return .color(share.of(from, to))
    case (.color(let color), .gradient), (.color(let color), .mesh):
      return other.mapColors { _ in color }.mixed(with: other, by: amount)
    case (.gradient, .color), (.mesh, .color): return other.mixed(with: self, by: 1 - amount)
    case (.gradient(let from), .gradient(var to)) where !from.stops.isEmpty && !to.stops.isEmpty:
      guard let form = share.of(from.form, to.form) else { return nil }
      let pairs: Zip2Sequence<[ColorStop], [ColorStop]> =
        from.stops.count == to.stops.count ? zip(from.stops, to.stops) : zip(from.stops(with: to), to.stops(with: from))
      to.stops = pairs.map { ColorStop(share.of($0.color, $1.color), at: share.of($0.location, $1.location)) }
      (to.form, to.start, to.end) = (form, share.of(from.start, to.start), share.of(from.end, to.end))
      return .gradient(to)
    case (.mesh(let from), .mesh(var to))
    where (from.columns, from.points.count, from.handles.count) == (to.columns, to.points.count, to.handles.count):
      (to.points, to.handles) = (zip(from.points, to.points).map(share.of), zip(from.handles, to.handles).map(share.of))
      (to.colors, to.background) = (zip(from.colors, to.colors).map(share.of), share.of(from.background, to.background))
      return .mesh(to)
    case (.backdrop(let fromBlur, let fromTint), .backdrop(let blur, let tint)):
      return .backdrop(blur: max(0, share.of(fromBlur, blur)), tint: share.of(fromTint, tint))
    case (.styled(let from, _), .styled(let to, let effect)):
      return from.mixed(with: to, by: amount).map { .styled($0, effect) }
    case (.fixed(let from), .fixed(let to)): return from.mixed(with: to, by: amount).map(Paint.fixed)
    default: return nil
    }
  }
}

private struct Share {
  let amount: Double

  func of(_ from: CGFloat, _ to: CGFloat) -> CGFloat { from + (to - from) * amount }
  func of(_ from: CGPoint, _ to: CGPoint) -> CGPoint { CGPoint(x: of(from.x, to.x), y: of(from.y, to.y)) }
  func of(_ from: RGBA, _ to: RGBA) -> RGBA { from.mixed(with: to, by: Float(amount), isPerceptual: true) }

  func of(_ from: GradientPaint.Form, _ to: GradientPaint.Form) -> GradientPaint.Form? {
    switch (from, to) {
    case (.linear, .linear): .linear
    case (.radial(let a, let b), .radial(let c, let d)): .radial(max(0, of(a, c)), max(0, of(b, d)))
    case (.elliptical(let a, let b), .elliptical(let c, let d)): .elliptical(max(0, of(a, c)), max(0, of(b, d)))
    case (.angular(let a, let b), .angular(let c, let d)): .angular(a + (c - a) * amount, b + (d - b) * amount)
    default: nil
    }
  }
}

extension GradientPaint {
  /// Its own colours, at its stops and at those of another.
  fileprivate func stops(with other: GradientPaint) -> [ColorStop] {
    (stops + other.stops).map(\.location).sorted().map { location in
      guard let next = stops.firstIndex(where: { $0.location > location }), next > 0 else {
        return ColorStop(stops[location < stops[0].location ? 0 : stops.count - 1].color, at: location)
      }
      let (a, b): (ColorStop, ColorStop) = (stops[next - 1], stops[next])
      return ColorStop(
        a.color.mixed(
          with: b.color, by: Float((location - a.location) / (b.location - a.location)), isPerceptual: false),
        at: location)
    }
  }
}
