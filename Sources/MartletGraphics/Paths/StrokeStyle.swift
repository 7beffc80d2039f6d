import Foundation

/// How the ends of a stroked line look.
public enum CGLineCap: Int32, Sendable {
  case butt, round, square
}

/// How the corners of a stroked line look.
public enum CGLineJoin: Int32, Sendable {
  case miter, round, bevel
}

/// How a path is stroked.
public struct StrokeStyle: Hashable, Sendable {
  /// The width of the line.
  public var lineWidth: CGFloat
  /// The shape of its ends.
  public var lineCap: CGLineCap
  /// The shape of its corners.
  public var lineJoin: CGLineJoin
  /// How long a mitre may be, in line widths, before it is bevelled.
  public var miterLimit: CGFloat
  /// The lengths of painted and unpainted stretches, in turn.
  public var dash: [CGFloat]
  /// How far into the dash pattern the line starts.
  public var dashPhase: CGFloat
  package var isAntialiased: Bool = true

  /// Creates a stroke style.
  public init(
    lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter, miterLimit: CGFloat = 10,
    dash: [CGFloat] = [], dashPhase: CGFloat = 0
  ) {
    (self.lineWidth, self.lineCap, self.lineJoin) = (lineWidth, lineCap, lineJoin)
    (self.miterLimit, self.dash, self.dashPhase) = (miterLimit, dash, dashPhase)
  }
}

/// How a path is filled.
public struct FillStyle: Hashable, Sendable {
  /// Whether the even-odd rule decides what is inside, rather than the non-zero one.
  public var isEOFilled: Bool
  /// Whether edges are smoothed.
  public var isAntialiased: Bool

  /// Creates a fill style.
  public init(eoFill: Bool = false, antialiased: Bool = true) { (isEOFilled, isAntialiased) = (eoFill, antialiased) }
}

/// Which pixels a path covers.
package enum Coverage: Hashable, Sendable {
  case fill(FillStyle)
  indirect case stroke(StrokeStyle)
  /// The inside, grown outward by half of a width. It gives symbols their weight.
  case emboldened(FillStyle, by: CGFloat)

  package func bounds(of path: Path) -> Bounds {
    switch self {
    case .fill: return path.hull
    case .emboldened(_, let width): return path.hull.outset(by: width / 2)
    case .stroke(let style):
      guard case .elements = path.storage else { return path.hull.outset(by: style.lineWidth / 2) }
      return path.hull.outset(by: style.lineWidth / 2 * max(style.lineJoin == .miter ? style.miterLimit : 1, 1.5))
    }
  }
}
