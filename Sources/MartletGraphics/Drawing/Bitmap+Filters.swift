import Foundation

extension Bitmap {
  package func apply(_ filter: ColorFilter) {
    var last: (from: UInt32, to: UInt32)?
    for index in pixels.indices {
      let pixel: UInt32 = pixels[index]
      if last?.from != pixel {
        let own: SIMD4<Float> = Self.channels(pixel)
        let new: SIMD4<Float> = filter.apply(
          to: SIMD4(own.z, own.y, own.x, own.w)
            / SIMD4(lowHalf: SIMD2(repeating: max(own.w, 1)), highHalf: SIMD2(max(own.w, 1), 255)))
        last = (pixel, Self.pixel(RGBA(red: new.x, green: new.y, blue: new.z, alpha: new.w).channels))
      }
      pixels[index] = last?.to ?? 0
    }
  }

  /// Adds how far each pixel of another bitmap, of the same size, is from white.
  package func darken(by other: Bitmap) {
    for index in pixels.indices {
      let sum: SIMD4<Float> = Self.channels(pixels[index]) + Self.channels(other.pixels[index])
      pixels[index] = Self.pixel(pointwiseMax(sum - sum.w + min(sum.w, 255), .zero))
    }
  }

  /// A part, given in fractions of the whole.
  package func cropped(to part: CGRect) -> Bitmap {
    func span(_ start: Double, _ end: Double, _ count: Int) -> Range<Int> {
      let first: Int = Int(max(0, min((start * Double(count)).rounded(), Double(count - 1))))
      return first..<Int(max(Double(first + 1), min((end * Double(count)).rounded(), Double(count))))
    }
    let (columns, rows): (Range<Int>, Range<Int>) = (
      span(part.minX, part.maxX, width), span(part.minY, part.maxY, height)
    )
    guard columns.count < width || rows.count < height else { return self }
    let copy: Bitmap = Bitmap(width: columns.count, height: rows.count)
    _ = copy.pixels.update(
      from: rows.lazy.flatMap {
        self.pixels[$0 * self.width + columns.lowerBound..<$0 * self.width + columns.upperBound]
      })
    return copy
  }

  /// A new bitmap, whose pixels come from where `toSource` puts them in this one.
  package func warped(by toSource: ProjectionTransform, width newWidth: Int, height newHeight: Int) -> Bitmap {
    let result: Bitmap = Bitmap(width: newWidth, height: newHeight)
    let (across, down, origin): (SIMD3<Double>, SIMD3<Double>, SIMD3<Double>) = toSource.rows
    let (width, height, pixels): (Int, Int, UnsafeMutableBufferPointer<UInt32>) = (width, height, pixels)
    @inline(__always) func pixel(_ x: Int, _ y: Int) -> SIMD4<Float> {
      x >= 0 && y >= 0 && x < width && y < height ? Self.channels(pixels[y &* width &+ x]) : .zero
    }
    @inline(__always) func sample(_ p: SIMD3<Double>) -> SIMD4<Float> {
      let (x, y): (Double, Double) = (p.x / p.z + 0.5, p.y / p.z + 0.5)
      guard p.z > 0, x > 0, y > 0, x < Double(width + 1), y < Double(height + 1) else { return .zero }
      let (right, below): (Int, Int) = (Int(x), Int(y))
      let (u, v): (Float, Float) = (Float(x - Double(right)), Float(y - Double(below)))
      return (pixel(right - 1, below - 1) * (1 - u) + pixel(right, below - 1) * u) * (1 - v)
        + (pixel(right - 1, below) * (1 - u) + pixel(right, below) * u) * v
    }
    // Two samples on a slant keep edges smooth where the picture is foreshortened.
    let slant: SIMD3<Double> = (across + down) / 4
    for y in 0..<result.height {
      var p: SIMD3<Double> = origin + across / 2 + down * (Double(y) + 0.5)
      for x in 0..<result.width {
        result.pixels[y * result.width + x] = Self.pixel((sample(p - slant) + sample(p + slant)) / 2)
        p += across
      }
    }
    return result
  }
}
