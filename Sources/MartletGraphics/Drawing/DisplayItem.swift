import Foundation

/// One thing to draw. A frame is a list of these, back to front.
package struct DisplayItem: Hashable {
  package enum Content: Hashable {
    case path(Path, Coverage, Paint)
    case glyphs(GlyphRun, Paint)
    /// With a paint, only the picture's alpha is used.
    indirect case picture(PictureReference, CGSize, Paint?)
    /// Draws nothing. In a document, it is an area that leads to an address.
    indirect case link(String, CGSize)
    indirect case group(Effect, [DisplayItem])
    indirect case still(Still)

    var paint: Paint? {
      switch self {
      case .path(_, _, let paint), .glyphs(_, let paint): paint
      case .picture(_, _, let paint): paint
      case .link, .group, .still: nil
      }
    }

    package func painted(with paint: Paint) -> Content {
      switch self {
      case .path(let path, let coverage, _): .path(path, coverage, paint)
      case .glyphs(let run, _): .glyphs(run, paint)
      case .picture(let picture, let size, _): .picture(picture, size, paint)
      case .link, .group, .still: self
      }
    }
  }

  package let content: Content
  /// Where the content's own coordinates start, so that what only moved still compares equal.
  package let origin: CGPoint
  /// Contains everything that the item draws, in the coordinates of its list.
  package let bounds: Bounds

  package init(_ given: Content, at origin: CGPoint = .zero) {
    var content: Content = given
    if case .styled(let base, let effect) = given.paint {
      content = .group(effect, [DisplayItem(given.painted(with: base))])
    }
    let local: Bounds =
      switch content {
      case .path(let path, let coverage, _): coverage.bounds(of: path)
      case .glyphs(let run, _): run.bounds
      case .picture(_, let size, _), .link(_, let size): Bounds(size)
      case .group(let effect, let items): effect.bounds(ofContent: items.bounds)
      case .still(let still): still.window.outset(by: 1)
      }
    (self.content, self.origin, bounds) = (content, origin, local.offset(by: origin))
  }

  package func offset(by shift: CGPoint) -> DisplayItem { DisplayItem(content, at: origin.offset(by: shift)) }
}

extension [DisplayItem] {
  package var bounds: Bounds { reduce(.empty) { $0.union($1.bounds) } }

  /// Equal items that do not keep their pictures alive.
  package var cacheKey: [DisplayItem] {
    map { item in
      switch item.content {
      case .picture(let picture, let size, let paint):
        DisplayItem(.picture(picture.cacheKey, size, paint), at: item.origin)
      case .group(let effect, let items): DisplayItem(.group(effect, items.cacheKey), at: item.origin)
      case .path, .glyphs, .link, .still: item
      }
    }
  }

  /// The items as one picture, with an effect.
  package func grouped(_ effect: DisplayItem.Effect) -> [DisplayItem] {
    isEmpty ? [] : [DisplayItem(.group(effect, self))]
  }

  /// The items, each with an effect of its own. That is how Apple applies opacity, shadows, colour filters and blend
  /// modes to views that are not in a compositing group.
  package func applyingToEach(_ effect: DisplayItem.Effect) -> [DisplayItem] {
    var result: [DisplayItem] = []
    result.reserveCapacity(count)
    for item in self {
      if let changed = item.absorbing(effect) {
        result.append(changed)
      } else if case .glyphs = item.content, case .group(effect, let runs) = result.last?.content,
        case .glyphs = runs[0].content, runs.count < 16
      {
        // The runs of a line are one picture.
        result[result.count - 1] = DisplayItem(
          .group(effect, runs + [item.offset(by: result[result.count - 1].origin.negated)]),
          at: result[result.count - 1].origin)
      } else {
        result.append(DisplayItem(.group(effect, [DisplayItem(item.content)]), at: item.origin))
      }
    }
    return result
  }
}

extension DisplayItem {
  /// The item with an effect, if that needs no group around it.
  fileprivate func absorbing(_ effect: Effect) -> DisplayItem? {
    switch (content, effect) {
    case (.link, _): return self
    case (.group, .shadow): return nil
    case (.group(.transform(let transform), let items), _):
      return DisplayItem(.group(.transform(transform), items.applyingToEach(effect)), at: origin)
    case (.group(.blend(let blend), let items), _):
      return DisplayItem(.group(.blend(blend), items.applyingToEach(effect)), at: origin)
    case (.glyphs(let run, _), _) where run.hasPictures: return nil
    default: break
    }
    guard let paint = content.paint, paint.isMadeOfColors else { return nil }
    switch effect {
    case .opacity(let opacity): return DisplayItem(content.painted(with: paint.opacity(Float(opacity))), at: origin)
    case .filter(let filter) where filter.commutesWithCoverage:
      return DisplayItem(content.painted(with: paint.mapColors { $0.filtered(by: filter) }), at: origin)
    default: return nil
    }
  }
}
