import Foundation

/// The pixels that differ between two frames, as a few rectangles that do not overlap.
package struct Damage {
  package private(set) var rectangles: [Bounds] = []
  private let surface: Bounds
  private static let maximumRectangles: Int = 8

  /// All of a surface.
  package init(whole surface: Bounds) {
    self.surface = surface
    rectangles = [surface]
  }

  /// The pixels that some areas, in points, touch.
  package init(covering areas: [Bounds], surface: Bounds, scale: CGFloat) {
    self.surface = surface
    for area in areas { add(area.applying(CGAffineTransform(scaleX: scale, y: scale)).outset(by: 1).integral) }
  }

  /// Compares two display lists that are drawn on `surface` at `scale` pixels per point.
  package init(from old: [DisplayItem], to new: [DisplayItem], surface: Bounds, scale: CGFloat) {
    self.surface = surface
    let toPixels: CGAffineTransform = CGAffineTransform(scaleX: scale, y: scale)
    Self.compare(old, new) { add($0.applying(toPixels).outset(by: 1).integral) }
    guard !rectangles.isEmpty else { return }

    // A backdrop blurs what is behind all of it, so it is repainted whole or not at all.
    var backdrops: [Bounds] = Self.backdrops(in: new).map { $0.applying(toPixels).outset(by: 1).integral }
    while let index = backdrops.firstIndex(where: { backdrop in rectangles.contains { $0.intersects(backdrop) } }) {
      add(backdrops.remove(at: index))
    }
  }

  private mutating func add(_ bounds: Bounds) {
    var added: Bounds = bounds.intersection(surface)
    guard !added.isEmpty, !rectangles.contains(where: { $0.union(added) == $0 }) else { return }
    if rectangles.count == Self.maximumRectangles,
      let nearest = rectangles.min(by: { $0.union(added).area - $0.area < $1.union(added).area - $1.area })
    {
      added = added.union(nearest)
    }
    while let index = rectangles.firstIndex(where: added.intersects) {
      added = added.union(rectangles.remove(at: index))
    }
    rectangles.append(added)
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
      if count <= 64 { changed(bounds) } else { rest = rest.union(bounds) }
    }
    for index in 0..<paired where rest.union(old[index].bounds).union(new[index].bounds) != rest {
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
      return compare(oldItems, newItems) { changed(effect.bounds(ofContent: $0).offset(by: new.origin)) }
    }
    guard old != new else { return }
    changed(old.bounds)
    changed(new.bounds)
  }

  package static func backdrops(in items: [DisplayItem]) -> [Bounds] {
    var found: [Bounds] = []
    for item in items {
      switch item.content {
      case .path(_, _, .backdrop): found.append(item.bounds)
      case .group(.transform(let transform), let children):
        found += backdrops(in: children).map { $0.applying(transform).offset(by: item.origin) }
      case .group(.projection, let children), .group(.blur, let children):
        if !backdrops(in: children).isEmpty { found.append(item.bounds) }
      case .group(_, let children): found += backdrops(in: children).map { $0.offset(by: item.origin) }
      default: break
      }
    }
    return found
  }
}
