import MartletGraphics
import MartletSupport

/// Bytes of coverage, row after row.
struct CoverageRows {
  let bytes: UnsafePointer<UInt8>
  let stride: Int
  /// Where they go, in whole pixels.
  let area: Bounds
}

extension Bitmap {
  /// Lays a colour over the pixels through a mask, with the same rounding as Cairo. For something as small as a word or
  /// a dot, Cairo spends longer setting up than drawing.
  func stamp(_ color: RGBA, through mask: CoverageRows, clip: Bounds) {
    let area: Bounds = mask.area.intersection(clip).intersection(bounds)
    guard !area.isEmpty, let pixels = pixels.baseAddress else { return }
    let alpha: Double = Double(color.alpha).clamped(0, 1)
    func byte(_ share: Double) -> UInt32 { UInt32(share * 65535 + 0.5) >> 8 }
    let source: UInt32 =
      byte(alpha) << 24 | byte(Double(color.red).clamped(0, 1) * alpha) << 16 | byte(
        Double(color.green).clamped(0, 1) * alpha) << 8
      | byte(Double(color.blue).clamped(0, 1) * alpha)
    let (left, top, count): (Int, Int, Int) = (Int(area.minX), Int(area.minY), Int(area.width))
    var from: UnsafePointer<UInt8> = mask.bytes + (top - Int(mask.area.minY)) * mask.stride + left - Int(mask.area.minX)
    var to: UnsafeMutablePointer<UInt32> = pixels + top * width + left
    for _ in 0..<Int(area.height) {
      var x: Int = 0
      while x < count {
        let cover: UInt32 = UInt32(from[x])
        if cover == 0 {
          // Most of a line of text is empty.
          x &+= x &+ 8 <= count && UnsafeRawPointer(from + x).loadUnaligned(as: UInt64.self) == 0 ? 8 : 1
          continue
        }
        let own: UInt32 = cover == 255 ? source : Self.scaled(source, by: cover)
        to[x] = own >> 24 == 255 ? own : own &+ Self.scaled(to[x], by: 255 &- own >> 24)
        x &+= 1
      }
      (from, to) = (from + mask.stride, to + width)
    }
  }

  /// Each channel times `factor`, over 255. The channels are spread over a word, so one multiplication does for all.
  @inline(__always) private static func scaled(_ pixel: UInt32, by factor: UInt32) -> UInt32 {
    let lanes: UInt64 = 0x00FF_00FF_00FF_00FF
    let product: UInt64 = ((UInt64(pixel) | UInt64(pixel) << 24) & lanes) &* UInt64(factor) &+ 0x0080_0080_0080_0080
    let result: UInt64 = ((product &+ (product >> 8 & lanes)) >> 8) & lanes
    return UInt32(truncatingIfNeeded: result | result >> 24)
  }
}
