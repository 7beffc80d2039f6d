/// How a colour is combined with what is drawn behind it.
public enum BlendMode: Hashable, Sendable {
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight, difference,
    exclusion
  case hue, saturation, color, luminosity
  case sourceAtop, destinationOver, destinationOut, plusDarker, plusLighter
}

/// A blend mode, or one of the Porter-Duff operators that only a canvas has.
package enum Blend: Hashable, Sendable {
  case mode(BlendMode)
  case sourceIn, sourceOut, destinationIn, destinationAtop, xor
}
