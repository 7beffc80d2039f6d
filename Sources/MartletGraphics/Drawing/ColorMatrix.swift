import Foundation

/// A change of colours. Each row makes one channel from red, green, blue, alpha and a constant.
public struct ColorMatrix: Hashable, Sendable {
  /// The row for red.
  public var r1: Float = 1, r2: Float = 0, r3: Float = 0, r4: Float = 0, r5: Float = 0
  /// The row for green.
  public var g1: Float = 0, g2: Float = 1, g3: Float = 0, g4: Float = 0, g5: Float = 0
  /// The row for blue.
  public var b1: Float = 0, b2: Float = 0, b3: Float = 1, b4: Float = 0, b5: Float = 0
  /// The row for alpha.
  public var a1: Float = 0, a2: Float = 0, a3: Float = 0, a4: Float = 1, a5: Float = 0

  /// Creates the matrix that changes nothing.
  public init() {}

  private init(_ red: SIMD3<Float>, _ green: SIMD3<Float>, _ blue: SIMD3<Float>, adding constant: Float = 0) {
    (r1, r2, r3, g1, g2, g3, b1, b2, b3) = (red.x, red.y, red.z, green.x, green.y, green.z, blue.x, blue.y, blue.z)
    (r5, g5, b5) = (constant, constant, constant)
  }

  private static let luminance: SIMD3<Float> = [0.2126, 0.7152, 0.0722]

  /// Brightness, contrast and inversion are all of this form.
  package static func scaling(by factor: Float, adding constant: Float) -> ColorMatrix {
    ColorMatrix([factor, 0, 0], [0, factor, 0], [0, 0, factor], adding: constant)
  }

  package static func multiplying(by color: RGBA) -> ColorMatrix {
    var matrix: ColorMatrix = ColorMatrix([color.red, 0, 0], [0, color.green, 0], [0, 0, color.blue])
    matrix.a4 = color.alpha
    return matrix
  }

  package static func saturation(_ amount: Float) -> ColorMatrix {
    let grey: SIMD3<Float> = luminance * (1 - amount)
    return ColorMatrix(grey + [amount, 0, 0], grey + [0, amount, 0], grey + [0, 0, amount])
  }

  /// The figures are those of the W3C's filter effects.
  package static func hueRotation(_ radians: Float) -> ColorMatrix {
    func row(_ own: SIMD3<Float>, _ turn: SIMD3<Float>) -> SIMD3<Float> {
      luminance + (own - luminance) * cos(radians) + turn * sin(radians)
    }
    return ColorMatrix(
      row([1, 0, 0], [-0.2126, -0.7152, 0.9278]), row([0, 1, 0], [0.143, 0.140, -0.283]),
      row([0, 0, 1], [-0.7874, 0.7152, 0.0722]))
  }

  package static var luminanceToAlpha: ColorMatrix {
    var matrix: ColorMatrix = scaling(by: 0, adding: 0)
    (matrix.a1, matrix.a2, matrix.a3, matrix.a4) = (luminance.x, luminance.y, luminance.z, 0)
    return matrix
  }

  /// Makes whatever is drawn at all opaque.
  package static var opaque: ColorMatrix {
    var matrix: ColorMatrix = ColorMatrix()
    matrix.a4 = 255
    return matrix
  }
}

/// What is done to each colour.
package indirect enum ColorFilter: Hashable, Sendable {
  case matrix(ColorMatrix)
  /// Where alpha is within the range it gives the colour, and elsewhere nothing.
  case threshold(ClosedRange<Float>, RGBA)

  /// Takes and gives red, green, blue and alpha, not premultiplied.
  @inline(__always) func apply(to c: SIMD4<Float>) -> SIMD4<Float> {
    switch self {
    case .threshold(let range, let color):
      // The edge is a little soft, or it would be jagged.
      let inside: Float = min(c.w - range.lowerBound, range.upperBound >= 1 ? 1 : range.upperBound - c.w) * 40 + 0.5
      return SIMD4(color.red, color.green, color.blue, color.alpha * max(0, min(inside, 1)))
    case .matrix(let m):
      let alpha: Float = m.a4 == 0 ? c.w : 1
      let colors: SIMD4<Float> =
        SIMD4(m.r1, m.g1, m.b1, m.a1) * c.x + SIMD4(m.r2, m.g2, m.b2, m.a2) * c.y + SIMD4(m.r3, m.g3, m.b3, m.a3) * c.z
      let sum: SIMD4<Float> =
        (colors + SIMD4(m.r4, m.g4, m.b4, m.a4) * c.w + SIMD4(m.r5, m.g5, m.b5, m.a5)) * SIMD4(1, 1, 1, alpha)
      return sum.clamped(lowerBound: .zero, upperBound: .one)
    }
  }

  /// Whether filtering a paint gives the same as filtering the pixels that it covers.
  var commutesWithCoverage: Bool {
    guard case .matrix(let m) = self else { return false }
    return [m.r4, m.g4, m.b4, m.a5].allSatisfy { $0 == 0 } && m.a4 <= 1
  }
}

extension RGBA {
  package func filtered(by filter: ColorFilter) -> RGBA {
    let result: SIMD4<Float> = filter.apply(to: SIMD4(red, green, blue, alpha))
    return RGBA(red: result.x, green: result.y, blue: result.z, alpha: result.w)
  }
}
