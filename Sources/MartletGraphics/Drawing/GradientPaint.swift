import Foundation

package struct ColorStop: Hashable, Sendable {
  package var color: RGBA
  package var location: CGFloat

  package init(_ color: RGBA, at location: CGFloat) { (self.color, self.location) = (color, location) }
}

package struct GradientPaint: Hashable, Sendable {
  package enum Form: Hashable, Sendable {
    /// From `start` to `end`.
    case linear
    /// Between two circles around `start`.
    case radial(CGFloat, CGFloat)
    /// Between two ellipses around `start`. Their radii are fractions of the way from there to `end`, on each axis.
    case elliptical(CGFloat, CGFloat)
    /// Around `start`, between two angles in radians.
    case angular(Double, Double)
  }

  /// What is beyond the last stop.
  package enum Extent: Hashable, Sendable {
    case pad, repeated, mirrored
  }

  package var form: Form
  package var stops: [ColorStop]
  package var start: CGPoint
  package var end: CGPoint
  package var extent: Extent = .pad

  package init(_ form: Form, _ stops: [ColorStop], start: CGPoint, end: CGPoint = .zero) {
    (self.form, self.stops, self.start, self.end) = (form, stops, start, end)
  }

  /// An angular gradient within some bounds, as pixels.
  package func sampleAround(from first: Double, to last: Double, in bounds: Bounds, width: Int, height: Int) -> Bitmap {
    let bitmap: Bitmap = Bitmap(width: width, height: height)
    let (turn, sweep, steps): (Double, Double, Int) = (2 * .pi, last == first ? 2 * .pi : last - first, 1024)
    guard !stops.isEmpty, (first + sweep + start.x + start.y).isFinite else { return bitmap }
    let ramp: [SIMD4<Float>] = (0...steps).map { color(at: CGFloat($0) / CGFloat(steps)) }
    // Less than a turn leaves a gap that the two ends share. Of more, the last turn shows.
    let seam: Double = abs(sweep) < turn ? -(turn - abs(sweep)) / 2 : abs(sweep) - turn
    func shade(_ angle: Double) -> SIMD4<Float> {
      ramp[Int(max(0, min((seam + angle) / abs(sweep), 1)) * Double(steps))]
    }
    let pixel: Double = bounds.width / Double(width)
    for row in 0..<height {
      let y: Double = bounds.minY + (Double(row) + 0.5) * bounds.height / Double(height) - Double(start.y)
      for column in 0..<width {
        let x: Double = bounds.minX + (Double(column) + 0.5) * pixel - Double(start.x)
        var angle: Double = (atan2(y, x) - first) * (sweep < 0 ? -1 : 1) - seam
        angle -= (angle / turn).rounded(.down) * turn
        // A pixel on the seam has some of the colour across it.
        let share: Float = Float(max(0, 0.5 - min(angle, turn - angle) * (x * x + y * y).squareRoot() / pixel))
        let own: SIMD4<Float> = shade(angle)
        bitmap.pixels[row * width + column] = Bitmap.pixel(share > 0 ? own + (shade(turn - angle) - own) * share : own)
      }
    }
    return bitmap
  }

  private func color(at location: CGFloat) -> SIMD4<Float> {
    guard let next = stops.firstIndex(where: { $0.location > location }) else {
      return stops[stops.count - 1].color.channels
    }
    guard next > 0, case (let a, let b) = (stops[next - 1], stops[next]) else { return stops[0].color.channels }
    return a.color.channels + (b.color.channels - a.color.channels)
      * Float((location - a.location) / (b.location - a.location))
  }
}

extension Paint {
  package static func linear(_ stops: [ColorStop], start: CGPoint, end: CGPoint) -> Paint {
    .gradient(GradientPaint(.linear, stops, start: start, end: end))
  }
}

extension RGBA {
  /// As a bitmap has them: blue, green, red and alpha, premultiplied, up to 255.
  var channels: SIMD4<Float> {
    let known: SIMD4<Float> = SIMD4(blue, green, red, alpha)
    let c: SIMD4<Float> = known.replacing(with: 0, where: known .!= known).clamped(lowerBound: .zero, upperBound: .one)
    return SIMD4(c.x, c.y, c.z, 1) * (c.w * 255)
  }
}
