/// A shape that points can have.
public protocol ChartSymbolShape: Shape {}

/// One of the built-in symbols.
public struct BasicChartSymbolShape: ChartSymbolShape {
  /// Zero for a circle.
  private var corners: Int = 0
  /// How far in the points between its corners are, if it has any.
  private var waist: CGFloat?
  private var turn: CGFloat = 0
  private var outline: CGFloat?

  /// One of the symbols.
  public static let circle: Self = Self(), square: Self = Self(corners: 4, turn: .pi / 4),
    triangle: Self = Self(corners: 3),
    diamond: Self = Self(corners: 4), pentagon: Self = Self(corners: 5), plus: Self = Self(corners: 4, waist: 0.35),
    cross: Self = Self(corners: 4, waist: 0.35, turn: .pi / 4), asterisk: Self = Self(corners: 6, waist: 0.35)

  static let all: [Self] = [circle, square, triangle, diamond, pentagon, plus, cross, asterisk]

  /// The symbol's outline alone.
  public func strokeBorder(lineWidth: CGFloat = 1) -> Self {
    Self(corners: corners, waist: waist, turn: turn, outline: lineWidth)
  }

  public func path(in rect: CGRect) -> Path {
    let box: CGRect = rect.insetBy(dx: (outline ?? 0) / 2, dy: (outline ?? 0) / 2)
    var path: Path = corners == 0 ? Path(ellipseIn: box) : Path()
    if corners > 0 {
      let count: Int = waist == nil ? corners : corners * 2
      path.addLines(
        (0..<count).map { index in
          let (angle, reach): (CGFloat, CGFloat) = (
            turn + 2 * .pi * CGFloat(index) / CGFloat(count), 0.63 * (index.isMultiple(of: 2) ? 1 : waist ?? 1)
          )
          return CGPoint(x: box.midX + sin(angle) * reach * box.width, y: box.midY - cos(angle) * reach * box.height)
        })
      path.closeSubpath()
    }
    return outline.map { path.strokedPath(StrokeStyle(lineWidth: $0)) } ?? path
  }
}

struct SymbolView<Outline: Shape>: View {
  let shape: Outline
  var body: some View { shape }
}
