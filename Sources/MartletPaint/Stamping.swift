import MartletGraphics
import MartletSupport

/// Bytes of coverage, row after row.
struct CoverageRows {
  let bytes: UnsafePointer<UInt8>
  let stride: Int
  /// Where they go, in whole pixels.
  var area: Bounds
}

extension Bitmap {
  /// Lays a colour over the pixels through a mask, with the same rounding as Cairo. For something as small as a word or
  /// a dot, Cairo spends longer setting up than drawing.
  func stamp(_ color: RGBA, through mask: CoverageRows, clip: Bounds) {
    let area: Bounds = mask.area.intersection(clip).intersection(bounds)
    guard !area.isEmpty, let pixels = pixels.baseAddress else { return }
    let source: FourPixels = FourPixels(SIMD4(repeating: color.premultiplied))
    let (left, top, count, width): (Int, Int, Int, Int) = (Int(area.minX), Int(area.minY), Int(area.width), width)
    var from: UnsafePointer<UInt8> = mask.bytes + (top - Int(mask.area.minY)) * mask.stride + left - Int(mask.area.minX)
    var to: UnsafeMutablePointer<UInt32> = pixels + top * width + left
    for _ in 0..<Int(area.height) {
      defer { (from, to) = (from + mask.stride, to + width) }
      guard count >= 4 else {
        for x in 0..<count { to[x] = source.over(SIMD4(repeating: to[x]), cover: UInt32(from[x])).x }
        continue
      }
      // The last four may overlap those before them, so they are read first and written last.
      let last: SIMD4<UInt32> = UnsafeRawPointer(to + count - 4).loadUnaligned(as: SIMD4<UInt32>.self)
      for x in stride(from: 0, to: count - 4, by: 4) {
        source.lay(over: UnsafeRawPointer(to + x).loadUnaligned(as: SIMD4<UInt32>.self), at: to + x, cover: from + x)
      }
      source.lay(over: last, at: to + count - 4, cover: from + count - 4)
    }
  }
}

extension RGBA {
  fileprivate var premultiplied: UInt32 {
    let share: Double = Double(alpha).clamped(0, 1)
    func byte(_ value: Float) -> UInt32 { UInt32(Double(value).clamped(0, 1) * share * 65535 + 0.5) >> 8 }
    return byte(1) << 24 | byte(red) << 16 | byte(green) << 8 | byte(blue)
  }
}

/// Each channel has 16 bits of room, so that one multiplication does for eight.
private struct FourPixels {
  let redAndBlue: SIMD8<UInt16>
  let alphaAndGreen: SIMD8<UInt16>

  @inline(__always) init(_ pixels: SIMD4<UInt32>) {
    let halves: SIMD8<UInt16> = unsafeBitCast(pixels, to: SIMD8<UInt16>.self)
    (redAndBlue, alphaAndGreen) = (halves & 255, halves &>> 8)
  }

  /// Each channel times its pixel's factor, over 255.
  @inline(__always) private func scaled(by factors: SIMD4<UInt32>) -> SIMD4<UInt32> {
    let both: SIMD8<UInt16> = unsafeBitCast(factors | factors &<< 16, to: SIMD8<UInt16>.self)
    let (low, high): (SIMD8<UInt16>, SIMD8<UInt16>) = (redAndBlue &* both &+ 128, alphaAndGreen &* both &+ 128)
    return unsafeBitCast((low &+ low &>> 8) &>> 8 | (high &+ high &>> 8) & 0xFF00, to: SIMD4<UInt32>.self)
  }

  /// `cover` has a byte for each pixel.
  @inline(__always) func over(_ behind: SIMD4<UInt32>, cover: UInt32) -> SIMD4<UInt32> {
    let own: SIMD4<UInt32> = scaled(by: SIMD4(truncatingIfNeeded: unsafeBitCast(cover, to: SIMD4<UInt8>.self)))
    return own &+ FourPixels(behind).scaled(by: 255 &- own &>> 24)
  }

  @inline(__always) func lay(over behind: SIMD4<UInt32>, at place: UnsafeMutableRawPointer, cover: UnsafeRawPointer) {
    // Most of a line of text is empty.
    guard case let bytes = cover.loadUnaligned(as: UInt32.self), bytes != 0 else { return }
    place.storeBytes(of: over(behind, cover: bytes), as: SIMD4<UInt32>.self)
  }
}
