import MartletText

extension TextNode {
  /// With more, a text fades as a whole.
  private static let glyphLimit: Int = 200

  /// Plays the content transition from what a painter drew, once the new text has been laid out.
  func startSwap(from old: TextPainter, isSameString: Bool, with animation: Animation) {
    let kind: ContentTransition.Kind = environment.contentTransition.kind
    guard kind != .identity else { return }
    let before: [DisplayItem] = items(of: old)
    Scheduler.atEndOfBatch { [self] in
      guard isPlaced, life == .alive, case let after = items(of: painter(scale: old.scale)) else { return }
      var (look, isByGlyph): (ContentSwap.Look, Bool) = (.fade, kind == .interpolate && !isSameString)
      if environment.accessibilityReduceMotion {
        isByGlyph = false
      } else if isSameString, kind != .opacity {
        look = .morph
      } else if case .numeric(let countsDown, _) = kind {
        (look, isByGlyph) = (.roll(lineHeight * (countsDown ? -0.4 : 0.4)), true)
      }
      if max(Self.glyphCount(before), Self.glyphCount(after)) > Self.glyphLimit {
        (look, isByGlyph) = (look == .morph ? look : .fade, false)
      }
      if swap?.isByGlyph != isByGlyph || swap?.isRunning == false { swap = ContentSwap(isByGlyph: isByGlyph) }
      swap?.change(
        from: pieces(of: before), size: old.size, to: pieces(of: after), look: look, animation: animation, in: self)
    }
  }

  /// Returns whether a transition is playing, and has drawn the text.
  func drawSwap(_ painter: TextPainter, in builder: DisplayListBuilder) -> Bool {
    if swap?.isRunning == true, swap?.draw(pieces(of: items(of: painter)), of: self, in: builder) == true {
      return true
    }
    swap = nil
    return false
  }

  private func items(of painter: TextPainter) -> [DisplayItem] {
    var items: [DisplayItem] = []
    for index in painter.layout.lines(in: viewport.outset(by: 2000)) where painter.size.width > 0 {
      painter.draw(painter.layout[index]) { items.append(DisplayItem($0, at: $1)) }
    }
    return items
  }

  private static func glyphCount(_ items: [DisplayItem]) -> Int {
    items.reduce(0) { if case .glyphs(let run, _) = $1.content { $0 + run.glyphs.count } else { $0 } }
  }

  private func pieces(of items: [DisplayItem]) -> [ContentSwap.Piece] {
    guard swap?.isByGlyph == true else { return [ContentSwap.Piece(items: items)] }
    return items.flatMap { item -> [ContentSwap.Piece] in
      guard case .glyphs(let run, let paint) = item.content, !run.hasPictures else {
        return [ContentSwap.Piece(items: [item])]
      }
      return run.glyphs.map { glyph in
        // The fraction stays in the run, which places glyphs more finely than pixels.
        let origin: CGPoint = CGPoint(x: CGFloat(glyph.x.rounded(.down)), y: CGFloat(glyph.y.rounded(.down)))
        let own: GlyphRun.Glyph = GlyphRun.Glyph(
          id: glyph.id, x: glyph.x - Float(origin.x), y: glyph.y - Float(origin.y))
        let single: GlyphRun = GlyphRun(
          font: run.font, glyphs: [own], hasPictures: false, bounds: run.font.outline(of: glyph.id).hull.outset(by: 2)
        ) { [] }
        return ContentSwap.Piece(
          items: single.bounds.isEmpty ? [] : [DisplayItem(.glyphs(single, paint.offset(by: origin.negated)))],
          origin: origin.offset(by: item.origin),
          glyph: ContentSwap.Piece.Glyph(font: ObjectIdentifier(run.font), id: glyph.id))
      }
    }
  }
}
