import SwiftUI

/// An Interleaved 2 of 5 barcode, which takes an even number of digits.
struct Barcode: Shape {
  let digits: String

  /// The five bars of each digit, narrow or wide.
  private static let widths: [[CGFloat]] = [
    [1, 1, 3, 3, 1], [3, 1, 1, 1, 3], [1, 3, 1, 1, 3], [3, 3, 1, 1, 1], [1, 1, 3, 1, 3],
    [3, 1, 3, 1, 1], [1, 3, 3, 1, 1], [1, 1, 1, 3, 3], [3, 1, 1, 3, 1], [1, 3, 1, 3, 1],
  ]

  func path(in rect: CGRect) -> Path {
    let codes: [[CGFloat]] = digits.compactMap(\.wholeNumberValue).map { Self.widths[$0] }
    // Of each pair of digits, one is in the bars and the other in the gaps.
    let pairs: [CGFloat] = stride(from: 1, to: codes.count, by: 2).flatMap {
      zip(codes[$0 - 1], codes[$0]).flatMap { [$0, $1] }
    }
    let stripes: [CGFloat] = [1, 1, 1, 1] + pairs + [3, 1, 1]
    let unit: CGFloat = rect.width / stripes.reduce(0, +)
    var (path, x): (Path, CGFloat) = (Path(), rect.minX)
    for (index, width) in stripes.enumerated() {
      if index.isMultiple(of: 2) { path.addRect(CGRect(x: x, y: rect.minY, width: width * unit, height: rect.height)) }
      x += width * unit
    }
    return path
  }
}
