import Foundation

package struct Shadow: Hashable, Sendable {
  package enum Placement: Hashable, Sendable {
    case below, above
    /// Instead of what casts it.
    case alone
    /// Cast into it by its edge.
    case inner
  }

  package let color: RGBA
  package let radius: CGFloat
  package let offset: CGPoint
  package let placement: Placement

  package init?(_ color: RGBA, radius: CGFloat, x: CGFloat, y: CGFloat, placement: Placement = .below) {
    guard (radius + x + y).isFinite, color.alpha > 0 || placement == .alone else { return nil }
    (self.color, self.radius, offset, self.placement) = (color, max(0, radius), CGPoint(x: x, y: y), placement)
  }
}

extension DisplayItem {
  /// What is done to a group of items, as one picture.
  package enum Effect: Hashable {
    /// At 1 it only keeps blend modes within from reaching what is behind.
    case opacity(Double)
    case clip(Path, FillStyle)
    case transform(CGAffineTransform)
    indirect case projection(ProjectionTransform)
    case shadow(Shadow)
    case blur(radius: CGFloat)
    /// Multiplies by the alpha of other items, or by what that leaves.
    case mask([DisplayItem], isInverse: Bool)
    case filter(ColorFilter)
    case blend(Blend)
    /// Changes nothing, and lets a view further out recognise the items.
    case tag(AnyHashable)

    /// Where the effect can draw, given where its content does.
    package func bounds(ofContent content: Bounds) -> Bounds {
      switch self {
      case .opacity, .filter, .blend, .tag, .mask(_, isInverse: true): content
      case .mask(let items, _): content.intersects(items.bounds) ? content.intersection(items.bounds) : .empty
      case .blur(let radius): content.outset(by: Self.reach(ofBlur: radius))
      case .clip(let path, _): content.intersects(path.hull) ? content.intersection(path.hull) : .empty
      case .transform(let transform): transform.isDrawable ? content.applying(transform) : .empty
      case .projection(let transform): transform.inverse == nil ? .empty : content.applying(transform).outset(by: 1)
      case .shadow(let shadow):
        content.union(content.offset(by: shadow.offset).outset(by: Self.reach(ofBlur: shadow.radius)))
      }
    }

    /// Which part of the content can show up within `visible`.
    package func content(showingIn visible: Bounds) -> Bounds {
      switch self {
      case .transform(let transform): transform.isDrawable ? visible.applying(transform.inverted()) : .empty
      case .projection(let transform): transform.inverse.map(visible.applying) ?? .empty
      case .shadow(let shadow):
        visible.union(visible.offset(by: shadow.offset.negated).outset(by: Self.reach(ofBlur: shadow.radius)))
      default: bounds(ofContent: visible)
      }
    }

    /// Whether it works on a grid that follows its content's bounds, so that any change there can touch all of it.
    var resamples: Bool {
      switch self {
      case .shadow, .blur, .projection: true
      default: false
      }
    }

    package static func reach(ofBlur radius: CGFloat) -> Double { radius * 2.5 + 1 }
  }
}
