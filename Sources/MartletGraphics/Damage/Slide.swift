import Foundation

/// Pixels that have only moved since the last frame, as most do when something scrolls.
///
/// The area and the distance are a guess. `leftOver` then checks each item, so a bad guess costs time and nothing else.
package struct Slide {
  /// In pixels.
  package let area: Bounds
  package let distance: CGPoint
  private let scale: CGFloat

  /// The pixels that are filled by the move.
  package var destination: Bounds { area.intersection(area.offset(by: distance)) }

  /// With fewer pixels than this, painting them again is as quick.
  private static let leastArea: Double = 100_000

  init?(from old: [DisplayItem], to new: [DisplayItem], surface: Bounds, scale: CGFloat) {
    let toPixels: CGAffineTransform = CGAffineTransform(scaleX: scale, y: scale)
    guard
      let (points, shift) = Self.scrolled(
        from: old, to: new, in: surface.applying(toPixels.inverted()), atLeast: Self.leastArea / scale / scale)
    else { return nil }
    let exact: CGPoint = shift.applying(toPixels)
    (area, distance, self.scale) = (
      points.applying(toPixels).inward, CGPoint(x: exact.x.rounded(), y: exact.y.rounded()), scale
    )
    guard !destination.isEmpty else { return nil }
  }

  /// The innermost clip that has stayed, while what is in it has moved.
  private static func scrolled(from old: [DisplayItem], to new: [DisplayItem], in visible: Bounds, atLeast area: Double)
    -> (area: Bounds, shift: CGPoint)?
  {
    for index in new.indices.reversed() where new[index].bounds.intersection(visible).area >= area / 2 {
      guard case .group(let effect, let inner) = new[index].content, case .clip(let path, _) = effect,
        case let origin = new[index].origin,
        let within = path.solidCore?.intersection(visible.offset(by: origin.negated)), within.area >= area
      else { continue }
      for item in old where item.origin == origin {
        guard case .group(effect, let before) = item.content else { continue }
        if let found = scrolled(from: before, to: inner, in: within, atLeast: area)
          ?? shift(from: before, to: inner).map({ (within, $0) })
        {
          return (found.0.offset(by: origin), found.1)
        }
      }
    }
    return nil
  }

  /// How far something in the middle of the list has moved. Shapes are passed over, as many look alike.
  private static func shift(from old: [DisplayItem], to new: [DisplayItem]) -> CGPoint? {
    for landmark in new[(new.count / 2)...].prefix(24) {
      if case .path = landmark.content { continue }
      let same: [DisplayItem] = old.filter { $0.content == landmark.content }
      guard same.count == 1, same[0].origin != landmark.origin else { continue }
      return landmark.origin.relative(to: same[0].origin)
    }
    return nil
  }

  /// One thing that is drawn within the destination.
  private struct Leaf {
    enum Look: Equatable {
      /// It is the same wherever it starts.
      case flat(RGBA)
      case placed(DisplayItem.Content, pixel: CGPoint)
    }

    let pixels: Bounds
    let look: Look
  }

  /// The pixels of the area that are still wrong after the move.
  func leftOver(from old: [DisplayItem], to new: [DisplayItem]) -> [Bounds] {
    var wrong: [Bounds] = area.parts(outside: destination)
    let (before, after): ([Leaf], [Leaf]) = (leaves(of: old, movedBy: distance), leaves(of: new, movedBy: .zero))
    // Leaves are paired in their order. Only those that came or went at an edge, or stayed, are without a partner.
    var next: Int = 0
    for leaf in after {
      guard let match = before[next...].firstIndex(where: { $0.pixels == leaf.pixels && $0.look == leaf.look }) else {
        wrong.append(leaf.pixels)
        if wrong.count > 500 { return [area] }
        continue
      }
      wrong += before[next..<match].lazy.map(\.pixels)
      next = match + 1
    }
    // Glass that crosses the edge blurs some pixels that have moved and some that have not.
    let crossing: [Bounds] = new.backdrops.map { $0.pixels(at: scale) }.filter { !destination.contains($0) }
    return wrong + before[next...].map(\.pixels) + crossing.map(area.intersection)
  }

  private func leaves(of items: [DisplayItem], movedBy shift: CGPoint) -> [Leaf] {
    let points: Bounds = area.applying(CGAffineTransform(scaleX: 1 / scale, y: 1 / scale))
    var leaves: [Leaf] = []
    gather(
      items.lastCover(in: points, atLeast: points.area)?.items ?? items,
      under: CGAffineTransform(a: scale, b: 0, c: 0, d: scale, tx: shift.x, ty: shift.y), clip: destination,
      into: &leaves)
    return leaves
  }

  private func gather(_ items: [DisplayItem], under outer: CGAffineTransform, clip: Bounds, into leaves: inout [Leaf]) {
    for item in items {
      let exact: Bounds = item.bounds.applying(outer)
      guard case let pixels = exact.outset(by: 1).integral.intersection(clip), !pixels.isEmpty else { continue }
      let own: CGAffineTransform = outer.translatedBy(x: item.origin.x, y: item.origin.y)
      switch item.content {
      case .path(let path, .fill, .color(let color)) where path.isRectangle && exact.isIntegral:
        leaves.append(Leaf(pixels: exact.intersection(clip), look: .flat(color)))
      case .group(.clip(let path, _), let inner) where path.solidCore?.applying(own).contains(clip) == true:
        gather(inner, under: own, clip: clip, into: &leaves)
      case .group(.clip(let path, _), let inner) where path.isRectangle && path.hull.applying(own).isIntegral:
        gather(inner, under: own, clip: clip.intersection(path.hull.applying(own)), into: &leaves)
      default: leaves.append(Leaf(pixels: pixels, look: .placed(item.content, pixel: CGPoint(x: own.tx, y: own.ty))))
      }
    }
  }
}

extension Bitmap {
  package func apply(_ slide: Slide) {
    let area: Bounds = slide.destination
    guard let pixels = pixels.baseAddress else { return }
    let (top, count, shift): (Int, Int, Int) = (
      Int(area.minY), Int(area.height), Int(slide.distance.y) * width + Int(slide.distance.x)
    )
    for step in 0..<count {
      let row: UnsafeMutablePointer<UInt32> =
        pixels + (top + (slide.distance.y > 0 ? count - 1 - step : step)) * width + Int(area.minX)
      row.update(from: row - shift, count: Int(area.width))
    }
  }
}
