import Foundation

/// What covered pixels are filled with.
package enum Paint: Hashable, @unchecked Sendable {
  case color(RGBA)
  indirect case gradient(GradientPaint)
  indirect case mesh(MeshPaint)
  /// A picture that fills `tile`, and repeats beyond it or else carries its edges on.
  indirect case pattern(PictureReference, tile: CGRect, repeats: Bool)
  /// What is already drawn behind, blurred, under a translucent colour.
  indirect case backdrop(blur: CGFloat, tint: RGBA)
  /// Another paint, with an effect on whatever it fills.
  indirect case styled(Paint, DisplayItem.Effect)
  /// Another paint, which is already fitted to a rectangle.
  indirect case fixed(Paint)

  package var isClear: Bool { if case .color(let color) = self { color.alpha <= 0 } else { false } }
  package var isColor: Bool { if case .color = self { true } else { false } }

  /// Whether its colours are all that it draws with.
  var isMadeOfColors: Bool {
    switch self {
    case .color, .gradient, .mesh: true
    case .pattern, .backdrop, .styled, .fixed: false
    }
  }

  func mapColors(_ transform: (RGBA) -> RGBA) -> Paint {
    switch self {
    case .color(let color): return .color(transform(color))
    case .gradient(var gradient):
      gradient.stops = gradient.stops.map { ColorStop(transform($0.color), at: $0.location) }
      return .gradient(gradient)
    case .mesh(var mesh):
      (mesh.colors, mesh.background) = (mesh.colors.map(transform), transform(mesh.background))
      return .mesh(mesh)
    case .pattern, .backdrop, .styled, .fixed: return self
    }
  }

  package func opacity(_ factor: Float) -> Paint {
    isMadeOfColors ? mapColors { $0.opacity(factor) } : factor >= 1 ? self : .styled(self, .opacity(Double(factor)))
  }

  /// Turns points that are fractions of a size into real ones.
  package func fitted(to size: CGSize) -> Paint { isColor ? self : moved(scale: size, shift: .zero) }
  package func fitted(to rect: CGRect) -> Paint { isColor ? self : moved(scale: rect.size, shift: rect.origin) }
  package func offset(by shift: CGPoint) -> Paint {
    isColor ? self : moved(scale: CGSize(width: 1, height: 1), shift: shift)
  }

  private func moved(scale: CGSize, shift: CGPoint) -> Paint {
    func move(_ point: CGPoint) -> CGPoint {
      CGPoint(x: point.x * scale.width, y: point.y * scale.height).offset(by: shift)
    }
    switch self {
    case .color, .backdrop: return self
    case .gradient(var gradient):
      (gradient.start, gradient.end) = (move(gradient.start), move(gradient.end))
      return .gradient(gradient)
    case .mesh(var mesh):
      (mesh.points, mesh.handles) = (mesh.points.map(move), mesh.handles.map(move))
      return .mesh(mesh)
    case .pattern(let picture, let tile, let repeats):
      return .pattern(picture, tile: tile.offsetBy(dx: shift.x, dy: shift.y), repeats: repeats)
    case .styled(let base, let effect): return .styled(base.moved(scale: scale, shift: shift), effect)
    case .fixed(let base): return base
    }
  }
}
