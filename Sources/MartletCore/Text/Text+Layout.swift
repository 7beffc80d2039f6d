import MartletText

extension Text {
  /// The lines of a text, as a `TextRenderer` sees them.
  public struct Layout: RandomAccessCollection, Equatable, Sendable {
    /// A line, and what draws it.
    @MainActor final class Source: IdentityHashable {
      let painter: TextPainter
      let line: PlacedLine

      init(_ painter: TextPainter, line: PlacedLine) { (self.painter, self.line) = (painter, line) }
    }

    private let lines: [Line]
    /// Whether some of the text is left out.
    public let isTruncated: Bool

    @MainActor init(_ painter: TextPainter) {
      lines = (0..<painter.layout.lineCount).map { Line(Source(painter, line: painter.layout[$0])) }
      isTruncated = painter.layout.isTruncated
    }

    public var startIndex: Int { 0 }
    public var endIndex: Int { lines.count }
    public subscript(index: Int) -> Line { lines[index] }

    /// The place of a character in its text.
    public struct CharacterIndex: Comparable, Hashable, Strideable, Sendable {
      fileprivate let offset: Int

      public func advanced(by n: Int) -> CharacterIndex { CharacterIndex(offset: offset + n) }
      public func distance(to other: CharacterIndex) -> Int { other.offset - offset }
    }

    /// The room that some glyphs take, in the coordinates of their text.
    public struct TypographicBounds: Equatable, Sendable {
      /// The left end of the baseline.
      public var origin: CGPoint = .zero
      /// The length of the baseline, the reach above and below it, and the gap to the next line.
      public var width: CGFloat = 0, ascent: CGFloat = 0, descent: CGFloat = 0, leading: CGFloat = 0

      /// Creates empty bounds.
      public init() {}

      fileprivate init(left: Double, right: Double, baseline: Double, extent: LineExtent) {
        (origin, width) = (CGPoint(x: left, y: baseline), right - left)
        (ascent, descent, leading) = (extent.ascent, extent.descent, extent.leading)
      }

      /// The bounds as a rectangle.
      public var rect: CGRect { CGRect(x: origin.x, y: origin.y - ascent, width: width, height: ascent + descent) }

      fileprivate func offset(by shift: CGPoint) -> TypographicBounds {
        var copy: TypographicBounds = self
        copy.origin = origin.offset(by: shift)
        return copy
      }
    }

    /// How glyphs are drawn.
    public struct DrawingOptions: OptionSet, Sendable {
      public let rawValue: UInt32
      public init(rawValue: UInt32) { self.rawValue = rawValue }

      /// Asks that glyphs in motion not be snapped to pixels. Those that a context has moved never are.
      public static let disablesSubpixelQuantization: DrawingOptions = DrawingOptions(rawValue: 1)
    }

    /// A line of a text, as its runs from left to right.
    public struct Line: RandomAccessCollection, Equatable, Sendable {
      let source: Source
      private let bounds: TypographicBounds
      private let runs: [Run]
      /// The left end of the baseline.
      public var origin: CGPoint

      @MainActor fileprivate init(_ source: Source) {
        let line: PlacedLine = source.line
        (self.source, runs) = (source, line.runs.map { Run($0, source) })
        bounds = TypographicBounds(
          left: line.runs.first?.left ?? 0, right: line.runs.last?.right ?? 0, baseline: line.baseline,
          extent: line.extent)
        origin = bounds.origin
      }

      var shift: CGPoint { origin.relative(to: bounds.origin) }
      /// The room that the line takes.
      public var typographicBounds: TypographicBounds { bounds.offset(by: shift) }
      public var startIndex: Int { 0 }
      public var endIndex: Int { runs.count }

      public subscript(index: Int) -> Run {
        var run: Run = runs[index]
        run.shift = shift
        return run
      }
    }

    /// Glyphs of one style and direction, from left to right.
    public struct Run: RandomAccessCollection, Equatable, Sendable {
      let source: Source
      let placed: PlacedRun
      var shift: CGPoint = .zero
      fileprivate let cells: [PlacedRun.Cell]
      private let bounds: TypographicBounds
      private let attributes: [Attribute]
      /// The way that the run reads.
      public let layoutDirection: LayoutDirection

      @MainActor fileprivate init(_ placed: PlacedRun, _ source: Source) {
        (self.source, self.placed, cells) = (source, placed, placed.cells)
        bounds = TypographicBounds(
          left: placed.left, right: placed.right, baseline: placed.baseline, extent: placed.extent)
        attributes = source.painter.text.styles[placed.span].extras?.attributes ?? []
        layoutDirection = placed.isRightToLeft ? .rightToLeft : .leftToRight
      }

      /// The room that the run takes.
      public var typographicBounds: TypographicBounds { bounds.offset(by: shift) }
      /// Where each glyph's characters start.
      public var characterIndices: [CharacterIndex] { self[indices].characterIndices }
      public var startIndex: Int { 0 }
      public var endIndex: Int { cells.count }
      public subscript(index: Int) -> RunSlice { self[index..<index + 1] }
      public subscript(bounds: Range<Int>) -> RunSlice { RunSlice(run: self, indices: bounds) }
      /// The run's attribute of a type, if it has one.
      public subscript<T: TextAttribute>(key: T.Type) -> T? { attributes.lazy.compactMap { $0.value as? T }.first }

      public static func == (a: Run, b: Run) -> Bool { a.placed === b.placed && a.shift == b.shift }
    }

    /// Some neighbouring glyphs of a run.
    public struct RunSlice: RandomAccessCollection, Equatable, Sendable {
      /// The run.
      public var run: Run
      public var indices: Range<Int>

      /// Creates a slice.
      public init(run: Run, indices: Range<Int>) { (self.run, self.indices) = (run, indices) }

      /// The room that the glyphs take.
      public var typographicBounds: TypographicBounds {
        var bounds: TypographicBounds = run.typographicBounds
        guard let first = run.cells[indices].first, let last = run.cells[indices].last else {
          return TypographicBounds()
        }
        (bounds.origin.x, bounds.width) = (first.left + run.shift.x, last.right - first.left)
        return bounds
      }

      /// Where each glyph's characters start.
      public var characterIndices: [CharacterIndex] { run.cells[indices].map { CharacterIndex(offset: $0.offset) } }
      public var startIndex: Int { indices.lowerBound }
      public var endIndex: Int { indices.upperBound }
      public subscript(index: Int) -> RunSlice { run[index] }
      public subscript(bounds: Range<Int>) -> RunSlice { run[bounds] }
      /// The run's attribute of a type, if it has one.
      public subscript<T: TextAttribute>(key: T.Type) -> T? { run[key] }
    }
  }
}
