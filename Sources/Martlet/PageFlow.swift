import MartletCore
import MartletSupport

/// Divides a tall drawing into pages.
@MainActor struct PageFlow {
  private(set) var pages: [(span: Range<Double>, items: [DisplayItem])] = []

  init(_ items: [DisplayItem], height: Double, pageHeight: Double) {
    var (lines, shapes): ([ClosedRange<Double>], [ClosedRange<Double>]) = ([], [])
    Self.measure(items, transform: .identity) { span, isText in
      if span.upperBound - span.lowerBound < pageHeight / 2 {
        if isText { lines.append(span) } else { shapes.append(span) }
      }
    }
    // Rows of cards may touch, so that only their text can be kept whole.
    let choices: [[ClosedRange<Double>]] = [Self.merged(lines + shapes), Self.merged(lines)]
    var breaks: [Double] = [0]
    while let top = breaks.last, top + pageHeight < height - 0.01 {
      let limit: Double = top + pageHeight
      let candidates: [Double] = choices.map { spans in
        spans.dropFirst(spans.partitionPoint { $0.upperBound > limit }).first.map { min($0.lowerBound, limit) } ?? limit
      }
      breaks.append(candidates.first { $0 >= top + pageHeight / 2 } ?? limit)
    }
    pages = zip(zip(breaks, breaks.dropFirst() + [height]), Self.deal(items, breaks: breaks)).map { ($0.0..<$0.1, $1) }
  }

  private static func measure(
    _ items: [DisplayItem], transform: CGAffineTransform, found: (ClosedRange<Double>, _ isText: Bool) -> Void
  ) {
    for item in items {
      let own: CGAffineTransform = transform.translatedBy(x: item.origin.x, y: item.origin.y)
      var (box, isText): (Bounds, Bool) = (item.bounds.applying(transform), false)
      switch item.content {
      case .group(.transform(let added), let inner): measure(inner, transform: added.concatenating(own), found: found)
      case .group(_, let inner): measure(inner, transform: own, found: found)
      case .still(let still): measure(still.expanded, transform: own, found: found)
      case .glyphs(let run, _): (box, isText) = (line(of: run).applying(own), true)
      case .path, .picture, .link: break
      }
      if case .group = item.content { continue }
      if !box.isEmpty { found(box.minY...box.maxY, isText) }
    }
  }

  private static func line(of run: GlyphRun) -> Bounds {
    let baseline: Double = Double(run.glyphs[0].y)
    return Bounds(
      minX: run.bounds.minX, minY: baseline - run.font.ascent, maxX: run.bounds.maxX, maxY: baseline + run.font.descent)
  }

  /// Those that overlap by more than rounding become one.
  private static func merged(_ spans: [ClosedRange<Double>]) -> [ClosedRange<Double>] {
    spans.sorted { $0.lowerBound < $1.lowerBound }.reduce(into: []) { all, next in
      guard let last = all.last, next.lowerBound < last.upperBound - 0.6 else { return all.append(next) }
      all[all.count - 1] = last.lowerBound...max(last.upperBound, next.upperBound)
    }
  }

  /// The items of each page. A line of text is on one page only, so that it is found only once.
  private static func deal(_ items: [DisplayItem], breaks: [Double]) -> [[DisplayItem]] {
    var pages: [[DisplayItem]] = Array(repeating: [], count: breaks.count)
    func page(_ y: Double) -> Int { max(0, breaks.partitionPoint { $0 > y } - 1) }
    for item in items where !item.bounds.isEmpty {
      let (first, last): (Int, Int) = (page(item.bounds.minY), page(item.bounds.maxY))
      switch item.content {
      case .glyphs(let run, _): pages[page(Double(run.glyphs[0].y) + Double(item.origin.y))].append(item)
      case .group(let effect, let inner) where first < last && effect.keepsPlaces:
        let own: [[DisplayItem]] = deal(inner, breaks: breaks[first...last].map { $0 - Double(item.origin.y) })
        for (index, part) in zip(first..., own) where !part.isEmpty {
          pages[index].append(DisplayItem(.group(effect, part), at: item.origin))
        }
      default: for index in first...last { pages[index].append(item) }
      }
    }
    return pages
  }
}

extension DisplayItem.Effect {
  fileprivate var keepsPlaces: Bool {
    switch self {
    case .transform, .projection, .blur: false
    default: true
    }
  }
}
