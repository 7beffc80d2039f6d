import Foundation

/// The pixels that differ between two frames, as a few rectangles that do not overlap.
package struct Damage {
  /// Pixels that are to be moved before the rectangles are painted.
  package private(set) var slide: Slide?
  /// Those that may be painted a part at a time.
  package private(set) var divisible: [Bounds] = []
  /// A backdrop blurs what is behind all of it, so each of these is painted whole.
  package private(set) var indivisible: [Bounds] = []

  package var rectangles: [Bounds] { divisible + indivisible }

  /// Compares two display lists that are drawn on `surface` at `scale` pixels per point. With no `old`, all differs.
  package init(from old: [DisplayItem]?, to new: [DisplayItem], surface: Bounds, scale: CGFloat, maySlide: Bool) {
    var changes: [Bounds] = []
    func note(_ bounds: Bounds) { changes.append(bounds.pixels(at: scale).intersection(surface)) }
    if let old { Self.compare(old, new, changed: note) } else { changes = [surface] }
    guard !changes.isEmpty else { return }
    var merged: [Bounds] = changes.few

    if maySlide, let old, let slide = Slide(from: old, to: new, surface: surface, scale: scale),
      case let rest = (slide.leftOver(from: old, to: new) + changes.filter { !slide.area.contains($0) }).few,
      rest.area < merged.area - slide.area.area / 3
    {
      (self.slide, merged) = (slide, rest)
    }

    var untouched: [Bounds] = new.backdrops.map { $0.pixels(at: scale).intersection(surface) }.joined
    while let index = untouched.firstIndex(where: { merged.contains(where: $0.intersects) }) {
      indivisible.append(untouched.remove(at: index))
    }
    for rectangle in merged.sorted(by: { $0.area > $1.area }) {
      divisible += rectangles.reduce([rectangle]) { parts, taken in parts.flatMap { $0.parts(outside: taken) } }
    }
  }

  private static func compare(_ old: [DisplayItem], _ new: [DisplayItem], changed: (Bounds) -> Void) {
    var (oldEnd, newEnd): (Int, Int) = (old.count, new.count)
    // Matching from the back first keeps an insertion from shifting every later pair.
    while old.count != new.count, min(oldEnd, newEnd) > 0, old[oldEnd - 1] == new[newEnd - 1] {
      (oldEnd, newEnd) = (oldEnd - 1, newEnd - 1)
    }
    let paired: Int = min(oldEnd, newEnd)
    // Where very much has changed, the rest is taken as one, and what lies within that needs no comparing.
    var (count, rest): (Int, Bounds) = (0, .empty)
    func note(_ bounds: Bounds) {
      count += 1
      if count <= 32 { changed(bounds) } else { rest = rest.union(bounds) }
    }
    for index in 0..<paired where !rest.contains(old[index].bounds.union(new[index].bounds)) {
      compare(old[index], new[index], changed: note)
    }
    for item in old[paired..<oldEnd] { note(item.bounds) }
    for item in new[paired..<newEnd] { note(item.bounds) }
    if !rest.isEmpty { changed(rest) }
  }

  private static func compare(_ old: DisplayItem, _ new: DisplayItem, changed: (Bounds) -> Void) {
    if old.origin == new.origin, case .group(let effect, let oldItems) = old.content,
      case .group(effect, let newItems) = new.content, !effect.resamples
    {
      return compare(oldItems, newItems) {
        if case let shown = effect.bounds(ofContent: $0), !shown.isEmpty { changed(shown.offset(by: new.origin)) }
      }
    }
    guard old != new else { return }
    changed(old.bounds)
    changed(new.bounds)
  }
}

extension Bounds {
  /// The pixels that something drawn in these points may touch.
  package func pixels(at scale: CGFloat) -> Bounds {
    applying(CGAffineTransform(scaleX: scale, y: scale)).outset(by: 1).integral
  }
}

extension [Bounds] {
  fileprivate var area: Double { reduce(0) { $0 + $1.area } }

  /// A few that cover these and little else. They may overlap.
  fileprivate var few: [Bounds] {
    var result: [Bounds] = []
    for var added in self where !added.isEmpty && !result.contains(where: { $0.contains(added) }) {
      func waste(_ index: Int) -> Double { result[index].union(added).area - result[index].area - added.area }
      while let nearest = result.indices.min(by: { waste($0) < waste($1) }), result.count == 12 || waste(nearest) < 2000
      {
        added = added.union(result.remove(at: nearest))
      }
      result.append(added)
    }
    return result
  }

  /// With each that overlap replaced by their union.
  package var joined: [Bounds] {
    var result: [Bounds] = []
    for var added in self where !added.isEmpty {
      while let index = result.firstIndex(where: added.intersects) { added = added.union(result.remove(at: index)) }
      result.append(added)
    }
    return result
  }
}

extension [DisplayItem] {
  /// Where the items blur what is behind them.
  package var backdrops: [Bounds] {
    var found: [Bounds] = []
    for index in indices {
      switch self[index].content {
      case .path(_, _, .backdrop): found.append(self[index].bounds)
      case .group(.transform(let transform), let children):
        found += children.backdrops.map { $0.applying(transform).offset(by: self[index].origin) }
      case .group(.projection, let children), .group(.blur, let children):
        if !children.backdrops.isEmpty { found.append(self[index].bounds) }
      case .group(_, let children): found += children.backdrops.map { $0.offset(by: self[index].origin) }
      default: break
      }
    }
    return found
  }
}
