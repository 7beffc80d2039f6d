import Foundation

extension ShapedText {
  /// The text as it is, if it fits. If not, and as far as the constraints allow, it is tightened by 1/72 of an em for
  /// each character, and then made as much smaller as it needs to be.
  package func fitted(to constraints: TextConstraints) -> ShapedText {
    guard constraints.minimumScale < 1 || constraints.allowsTightening, constraints.width > 0, !fits(constraints, at: 1)
    else { return self }
    let tight: ShapedText = constraints.allowsTightening ? adjusted(scale: 1, tightening: 1 / 72) : self
    guard constraints.minimumScale < 1, !tight.fits(constraints, at: 1) else { return tight }
    // Steps keep the number of font sizes small.
    let steps: Double = 128
    var (fitting, tooLarge): (Double, Double) = (max(1, (constraints.minimumScale * steps).rounded(.down)), steps)
    while tooLarge - fitting > 1, case let middle = ((fitting + tooLarge) / 2).rounded(.down) {
      if tight.fits(constraints, at: middle / steps) { fitting = middle } else { tooLarge = middle }
    }
    return tight.adjusted(scale: max(fitting / steps, constraints.minimumScale), tightening: 0)
  }

  private func fits(_ constraints: TextConstraints, at scale: Double) -> Bool {
    var room: TextConstraints = constraints
    (room.width, room.height, room.lineSpacing) = (room.width / scale, room.height / scale, room.lineSpacing / scale)
    room.reservedLines = 0
    let metrics: TextMetrics = measure(room)
    return !metrics.isTruncated && metrics.size.height <= room.height + Self.tolerance
  }

  private func adjusted(scale: Double, tightening: Double) -> ShapedText {
    let factor: Float = Float(scale)
    let glyphs: [Glyph] = glyphs.map { glyph in
      var copy: Glyph = glyph
      let saved: Double = glyph.advance == 0 ? 0 : self.items[Int(glyph.item)].font.request.size * tightening
      (copy.advance, copy.xOffset, copy.yOffset) = (
        (glyph.advance - Float(saved)) * factor, glyph.xOffset * factor, glyph.yOffset * factor
      )
      return copy
    }
    var (spans, items): ([TextSpan], [TextItem]) = (spans, items)
    for index in items.indices { items[index].font = items[index].font.scaled(by: scale) }
    for (index, span) in spans.enumerated() {
      (spans[index].font, spans[index].baselineOffset) = (span.font.scaled(by: scale), span.baselineOffset * scale)
      spans[index].attachment = span.attachment.map {
        .init(width: $0.width * scale, ascent: $0.ascent * scale, descent: $0.descent * scale)
      }
    }
    return ShapedText(spans, direction: direction, glyphs: glyphs, items: items)
  }
}
