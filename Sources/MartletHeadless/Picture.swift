import MartletCore
import MartletPaint

/// The pixels of a window at one moment.
public struct Picture: Equatable, Sendable, CustomStringConvertible {
  /// The size in pixels.
  public let width: Int, height: Int
  /// Each pixel as 0xAARRGGBB, row after row.
  public let pixels: [UInt32]

  init(_ bitmap: Bitmap) { (width, height, pixels) = (bitmap.width, bitmap.height, Array(bitmap.pixels)) }

  /// The colour of a pixel, as 0xRRGGBB.
  public subscript(x: Int, y: Int) -> UInt32 { pixels[y * width + x] & 0xFF_FFFF }

  /// The picture as the bytes of a PNG file.
  public var png: Data { bitmap.png() }

  var bitmap: Bitmap {
    let bitmap: Bitmap = Bitmap(width: width, height: height)
    _ = bitmap.pixels.update(fromContentsOf: pixels)
    return bitmap
  }

  public var description: String { "a picture of \(width)x\(height) pixels" }
}
