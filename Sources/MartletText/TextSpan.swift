package import Foundation

/// A piece of a paragraph in one font.
@frozen package struct TextSpan: Equatable {
  /// The room that a picture takes in a line.
  @frozen package struct Attachment: Equatable {
    package var width: Double, ascent: Double, descent: Double
  }

  package var string: String
  package var font: SizedFont
  /// Added after each character.
  package var spacing: Double = 0
  package var baselineOffset: Double = 0
  package var attachment: Attachment?

  package init(_ string: String, font: SizedFont) { (self.string, self.font) = (string, font) }

  /// `baseline` is measured from the picture's top.
  package init(pictureOf size: CGSize, baseline: Double, font: SizedFont) {
    self.init("\u{FFFC}", font: font)
    attachment = Attachment(width: size.width, ascent: baseline, descent: size.height - baseline)
  }

  package static func == (a: TextSpan, b: TextSpan) -> Bool {
    a.font === b.font && a.spacing == b.spacing && a.baselineOffset == b.baselineOffset && a.attachment == b.attachment
      && a.string.utf8.elementsEqual(b.string.utf8)
  }

  @MainActor var extent: LineExtent {
    LineExtent(
      ascent: max(font.ascent, attachment?.ascent ?? 0) + baselineOffset,
      descent: max(font.descent, attachment?.descent ?? 0) - baselineOffset, leading: font.leading)
  }
}

/// How far a line reaches above and below its baseline.
@frozen package struct LineExtent: Equatable {
  package var ascent: Double, descent: Double, leading: Double

  @inlinable package var height: Double { ascent + descent }

  /// Each line takes its tallest run's metrics.
  func union(_ other: LineExtent) -> LineExtent {
    LineExtent(
      ascent: max(ascent, other.ascent), descent: max(descent, other.descent),
      leading: other.ascent > ascent ? other.leading : leading)
  }

  func gap(_ constraints: TextConstraints) -> Double {
    constraints.lineSpacing > 0 ? max(leading, constraints.lineSpacing) : leading
  }
}

/// Which way paragraphs run.
@frozen package struct TextDirection: Equatable {
  package var isRightToLeft: Bool
  /// Unless it is fixed, the first letter of each paragraph decides, where there is one.
  package var isFixed: Bool

  package init(isRightToLeft: Bool = false, isFixed: Bool = false) {
    (self.isRightToLeft, self.isFixed) = (isRightToLeft, isFixed)
  }
}

/// The room that a text is given, and what to do when it is not enough.
@frozen package struct TextConstraints: Equatable {
  @frozen package enum Truncation: Sendable {
    case head, middle, tail
  }

  package var width: Double = .infinity
  package var height: Double = .infinity
  package var lineLimit: Int = .max
  /// How many lines there is room for, even if the text has fewer.
  package var reservedLines: Int = 0
  package var lineSpacing: Double = 0
  package var minimumScale: Double = 1
  package var truncation: Truncation = .tail
  package var allowsTightening: Bool = false

  @inlinable package init() {}
}

@frozen package struct TextMetrics {
  package var size: CGSize
  package var firstBaseline: Double
  package var lastBaseline: Double
  package var isTruncated: Bool
}
