import MartletText

/// Turns the lines of a text into things to draw.
@MainActor struct TextPainter {
  typealias Output = (DisplayItem.Content, _ origin: CGPoint) -> Void

  let layout: TextLayout
  let text: ResolvedText
  let size: CGSize
  /// Pixels per point.
  let scale: CGFloat
  let isRedacted: Bool
  /// Stand in for the paints of the text while those animate.
  var paints: [Paint]?

  func draw(_ line: PlacedLine, _ output: Output) {
    if isRedacted { return drawBars(line, output) }
    if text.hasExtras {
      for (background, bounds) in line.stretches(by: { text.styles[$0.span].extras?.background }) {
        draw(background, in: bounds, output)
      }
    }
    for run in line.runs { drawForeground(run, glyphs: 0..<run.count, output) }
  }

  /// Draws part of one run, with its share of any background.
  func draw(_ run: PlacedRun, glyphs: Range<Int>, of line: PlacedLine, _ output: Output) {
    guard !glyphs.isEmpty else { return }
    let (left, right): (Double, Double) = (run.cells[glyphs.lowerBound].left, run.cells[glyphs.upperBound - 1].right)
    if let background = text.styles[run.span].extras?.background {
      draw(background, in: line.bounds(from: left, to: right), output)
    }
    drawForeground(run, glyphs: glyphs, output)
  }

  private func paint(ofSpan span: Int) -> Paint {
    let paint: Paint = paints?[span] ?? text.styles[span].paint
    guard let spans = text.styles[span].extras?.gradientSpans else { return paint.fitted(to: size) }
    let extent: Bounds = layout.lines(ofSpans: spans).reduce(.empty) { extent, index in
      layout[index].stretches { spans.contains($0.span) ? true : nil }.reduce(extent) { $0.union($1.bounds) }
    }
    return paint.fitted(to: extent.rect)
  }

  private func snap(_ value: Double) -> Double { (value * Double(scale)).rounded() / Double(scale) }

  private func draw(_ background: ResolvedText.Extras.Background, in bounds: Bounds, _ output: Output) {
    // Rounded corners would cut into the letters at the ends.
    let margin: Double = min(background.cornerRadius, bounds.height * 0.12)
    let rect: CGRect = Bounds(
      minX: snap(bounds.minX - margin), minY: snap(bounds.minY), maxX: snap(bounds.maxX + margin),
      maxY: snap(bounds.maxY)
    ).rect
    output(
      .path(
        Path(roundedRect: rect, cornerRadius: background.cornerRadius), .fill(FillStyle()),
        background.paint.fitted(to: rect)), .zero)
  }

  private func drawForeground(_ run: PlacedRun, glyphs: Range<Int>, _ output: Output) {
    let (paint, isWhole): (Paint, Bool) = (paint(ofSpan: run.span), glyphs.count == run.count)
    if let ink = isWhole ? run.ink : run.ink(of: glyphs) { output(.glyphs(ink, paint), .zero) }
    guard let extras = text.styles[run.span].extras else { return }
    if let image = extras.image, let box = run.attachment {
      let origin: CGPoint = CGPoint(x: snap(run.left), y: snap(run.baseline - box.ascent))
      let size: CGSize = CGSize(width: box.width, height: box.ascent + box.descent)
      for content in image.contents(in: size, paint: paint.offset(by: origin.negated)) { output(content, origin) }
    }
    let (left, right): (Double, Double) =
      isWhole ? (run.left, run.right) : (run.cells[glyphs.lowerBound].left, run.cells[glyphs.upperBound - 1].right)
    let em: Double = run.font.request.size
    let thickness: Double = max(1 / Double(scale), snap(em * (run.font.weight >= 600 ? 0.08 : 0.06)))
    for (line, drop) in [(extras.underline, em * 0.11), (extras.strikethrough, -em * 0.27 - thickness / 2)] {
      guard let line else { continue }
      let y: Double = snap(run.baseline) + snap(drop) + thickness / 2
      let path: Path = Path { $0.addLines([CGPoint(x: snap(left), y: y), CGPoint(x: snap(right), y: y)]) }
      // The phase carries a pattern on from one run to the next.
      let stroke: StrokeStyle = StrokeStyle(
        lineWidth: thickness, dash: line.dashes.map { $0 * thickness }, dashPhase: max(0, snap(left)))
      output(.path(path, .stroke(stroke), line.paint ?? paint), .zero)
    }
  }

  private func drawBars(_ line: PlacedLine, _ output: Output) {
    for (paint, bounds) in line.stretches(by: { paint(ofSpan: $0.span) }) {
      let height: Double = line.extent.ascent * 0.84
      let rect: CGRect = CGRect(
        x: snap(bounds.minX), y: snap(line.baseline - height * 0.94), width: snap(bounds.width), height: snap(height))
      output(.path(Path(roundedRect: rect, cornerRadius: height * 0.16), .fill(FillStyle()), paint.redacted), .zero)
    }
  }
}
