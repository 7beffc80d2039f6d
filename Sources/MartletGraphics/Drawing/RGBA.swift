import Foundation

/// A colour in gamma-encoded extended sRGB, not premultiplied.
package struct RGBA: Hashable, Sendable {
  package var red: Float, green: Float, blue: Float, alpha: Float

  package init(red: Float, green: Float, blue: Float, alpha: Float = 1) {
    (self.red, self.green, self.blue, self.alpha) = (red, green, blue, alpha)
  }

  package init(hex: UInt32, alpha: Float = 1) {
    self.init(
      red: Float(hex >> 16 & 255) / 255, green: Float(hex >> 8 & 255) / 255, blue: Float(hex & 255) / 255, alpha: alpha)
  }

  package init(linear: SIMD3<Float>, alpha: Float) {
    self.init(red: Self.encode(linear.x), green: Self.encode(linear.y), blue: Self.encode(linear.z), alpha: alpha)
  }

  package init(displayP3 encoded: RGBA) {
    let p3: SIMD3<Float> = encoded.linear
    self.init(
      linear: SIMD3(
        (p3 * [1.224940, -0.224940, 0]).sum(), (p3 * [-0.042057, 1.042057, 0]).sum(),
        (p3 * [-0.019638, -0.078636, 1.098274]).sum()), alpha: encoded.alpha)
  }

  package var linear: SIMD3<Float> { SIMD3(Self.decode(red), Self.decode(green), Self.decode(blue)) }

  /// Oklab's cone responses and the opacity, premultiplied: the space in which colours animate.
  package var perceptual: SIMD4<Float> {
    get {
      let rgb: SIMD3<Float> = linear
      return alpha
        * SIMD4(
          cbrt((rgb * [0.4122215, 0.5363325, 0.0514460]).sum()), cbrt((rgb * [0.2119035, 0.6806995, 0.1073970]).sum()),
          cbrt((rgb * [0.0883025, 0.2817188, 0.6299787]).sum()), 1)
    }
    set {
      let root: SIMD3<Float> = newValue.w > 0 ? SIMD3(newValue.x, newValue.y, newValue.z) / newValue.w : .zero
      let cones: SIMD3<Float> = root * root * root
      self = RGBA(
        linear: SIMD3(
          (cones * [4.0767417, -3.3077116, 0.2309699]).sum(), (cones * [-1.2684380, 2.6097574, -0.3413194]).sum(),
          (cones * [-0.0041961, -0.7034186, 1.7076147]).sum()), alpha: newValue.w)
    }
  }

  package init(perceptual: SIMD4<Float>) {
    self.init(hex: 0)
    self.perceptual = perceptual
  }

  package func opacity(_ factor: Float) -> RGBA { RGBA(red: red, green: green, blue: blue, alpha: alpha * factor) }

  private static func encode(_ value: Float) -> Float {
    abs(value) <= 0.0031308 ? value * 12.92 : copysign(1.055 * pow(abs(value), 1 / 2.4) - 0.055, value)
  }

  private static func decode(_ value: Float) -> Float {
    abs(value) <= 0.04045 ? value / 12.92 : copysign(pow((abs(value) + 0.055) / 1.055, 2.4), value)
  }
}

extension RGBA {
  package func mixed(with other: RGBA, by fraction: Float, isPerceptual: Bool) -> RGBA {
    if isPerceptual { return RGBA(perceptual: perceptual + (other.perceptual - perceptual) * fraction) }
    let sum: SIMD4<Float> =
      SIMD4(red, green, blue, 1) * (alpha * (1 - fraction)) + SIMD4(other.red, other.green, other.blue, 1)
      * (other.alpha * fraction)
    return sum.w > 0
      ? RGBA(red: sum.x / sum.w, green: sum.y / sum.w, blue: sum.z / sum.w, alpha: sum.w) : RGBA(hex: 0, alpha: 0)
  }
}
