import Foundation

/// One thing to draw. A frame is a list of these, back to front.
package struct DisplayItem: Hashable {
  package enum Content: Hashable {
    case path(Path, Coverage, Paint)
    case glyphs(GlyphRun, Paint)
    /// With a paint, only the picture's alpha is used.
    case picture(PictureReference, CGSize, Paint?)
    indirect case group(Effect, [DisplayItem])
  }

  /// What is done to a group of items, as one picture.
  package enum Effect: Hashable {
    case opacity(Double)
    case clip(Path, FillStyle)
    case transform(CGAffineTransform)
    case shadow(RGBA, radius: CGFloat, offset: CGPoint)
    case blur(radius: CGFloat)
    /// Multiplies by the paint's alpha.
    case mask(Paint)

    /// Where the effect can draw, given where its content does.
    package func bounds(ofContent content: Bounds) -> Bounds {
      switch self {
      case .opacity, .mask: content
      case .blur(let radius): content.outset(by: Self.reach(ofBlur: radius))
      case .clip(let path, _): content.intersects(path.hull) ? content.intersection(path.hull) : .empty
      case .transform(let transform): transform.isDrawable ? content.applying(transform) : .empty
      case .shadow(_, let radius, let offset):
        content.union(content.offset(by: offset).outset(by: Self.reach(ofBlur: radius)))
      }
    }

    /// Which part of the content can show up within `visible`.
    package func content(showingIn visible: Bounds) -> Bounds {
      switch self {
      case .opacity, .mask, .clip, .blur: bounds(ofContent: visible)
      case .transform(let transform): transform.isDrawable ? visible.applying(transform.inverted()) : .empty
      case .shadow(_, let radius, let offset):
        visible.union(visible.offset(by: offset.negated).outset(by: Self.reach(ofBlur: radius)))
      }
    }

    /// A blur is done on a grid that follows its content's bounds, so any change there can touch all of it.
    var isBlurred: Bool {
      switch self {
      case .shadow, .blur: true
      default: false
      }
    }

    package static func reach(ofBlur radius: CGFloat) -> Double { radius * 2.5 + 1 }
  }

  package let content: Content
  /// Where the content's own coordinates start, so that what only moved still compares equal.
  package let origin: CGPoint
  /// Contains everything that the item draws, in the coordinates of its list.
  package let bounds: Bounds

  package init(_ content: Content, at origin: CGPoint) {
    let local: Bounds =
      switch content {
      case .path(let path, let coverage, _): coverage.bounds(of: path)
      case .glyphs(let run, _): run.bounds
      case .picture(_, let size, _): Bounds(size)
      case .group(let effect, let items): effect.bounds(ofContent: items.bounds)
      }
    (self.content, self.origin, bounds) = (content, origin, local.offset(by: origin))
  }
}

extension [DisplayItem] {
  package var bounds: Bounds { reduce(.empty) { $0.union($1.bounds) } }
}
