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

  package func opacity(_ factor: Float) -> RGBA { RGBA(red: red, green: green, blue: blue, alpha: alpha * factor) }

  private static func encode(_ value: Float) -> Float {
    abs(value) <= 0.0031308 ? value * 12.92 : copysign(1.055 * pow(abs(value), 1 / 2.4) - 0.055, value)
  }

  private static func decode(_ value: Float) -> Float {
    abs(value) <= 0.04045 ? value / 12.92 : copysign(pow((abs(value) + 0.055) / 1.055, 2.4), value)
  }
}

package struct ColorStop: Hashable, Sendable {
  package var color: RGBA
  package var location: CGFloat

  package init(_ color: RGBA, at location: CGFloat) { (self.color, self.location) = (color, location) }
}

/// What covered pixels are filled with.
package enum Paint: Hashable, Sendable {
  case color(RGBA)
  indirect case linear([ColorStop], start: CGPoint, end: CGPoint)
  indirect case radial([ColorStop], center: CGPoint, startRadius: CGFloat, endRadius: CGFloat)
  /// What is already drawn behind, blurred, under a translucent colour.
  indirect case backdrop(blur: CGFloat, tint: RGBA)

  package var isClear: Bool { if case .color(let color) = self { color.alpha <= 0 } else { false } }

  package var isColor: Bool { if case .color = self { true } else { false } }

  package func mapColors(_ transform: (RGBA) -> RGBA) -> Paint {
    func map(_ stops: [ColorStop]) -> [ColorStop] { stops.map { ColorStop(transform($0.color), at: $0.location) } }
    return switch self {
    case .color(let color): .color(transform(color))
    case .linear(let stops, let start, let end): .linear(map(stops), start: start, end: end)
    case .radial(let stops, let center, let inner, let outer):
      .radial(map(stops), center: center, startRadius: inner, endRadius: outer)
    case .backdrop(let blur, let tint): .backdrop(blur: blur, tint: transform(tint))
    }
  }

  /// Turns points that are fractions of a size into real ones.
  package func fitted(to size: CGSize) -> Paint { mapPoints { CGPoint(x: $0.x * size.width, y: $0.y * size.height) } }

  package func fitted(to rect: CGRect) -> Paint { fitted(to: rect.size).offset(by: rect.origin) }

  package func offset(by shift: CGPoint) -> Paint { mapPoints { $0.offset(by: shift) } }

  private func mapPoints(_ fit: (CGPoint) -> CGPoint) -> Paint {
    switch self {
    case .color, .backdrop: self
    case .linear(let stops, let start, let end): .linear(stops, start: fit(start), end: fit(end))
    case .radial(let stops, let center, let inner, let outer):
      .radial(stops, center: fit(center), startRadius: inner, endRadius: outer)
    }
  }
}
