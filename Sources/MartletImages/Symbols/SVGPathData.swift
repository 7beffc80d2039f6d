import Foundation
import MartletGraphics

/// Reads the `d` attribute of an SVG path, so that symbols stay outlines that take any paint and weight.
struct SVGPathData {
  private(set) var path: Path = Path()
  private var rest: ArraySlice<UInt8>
  private var current: CGPoint = .zero
  /// The last curve's final control point, which a smooth curve mirrors.
  private var control: CGPoint?

  init(_ data: some StringProtocol) {
    rest = ArraySlice(data.utf8)
    var command: Character = "M"
    while skipSeparators(), let next = rest.first {
      if Character(Unicode.Scalar(next)).isLetter { command = Character(Unicode.Scalar(rest.removeFirst())) }
      let before: Int = rest.count
      run(command)
      if rest.count == before && command.lowercased() != "z" { return }
      command = ["M": "L", "m": "l", "Z": "?", "z": "?"][command] ?? command
    }
  }

  private mutating func run(_ command: Character) {
    let base: CGPoint = command.isLowercase ? current : .zero
    let mirrored: CGPoint = control.map { current.offset(by: current.relative(to: $0)) } ?? current
    control = nil
    switch command.lowercased() {
    case "m": path.move(to: point(base))
    case "l": path.addLine(to: point(base))
    case "h": path.addLine(to: CGPoint(x: base.x + number(), y: current.y))
    case "v": path.addLine(to: CGPoint(x: current.x, y: base.y + number()))
    case "c", "s":
      let first: CGPoint = command.lowercased() == "c" ? point(base) : mirrored
      let second: CGPoint = point(base)
      path.addCurve(to: point(base), control1: first, control2: second)
      control = second
    case "q", "t":
      let only: CGPoint = command.lowercased() == "q" ? point(base) : mirrored
      path.addQuadCurve(to: point(base), control: only)
      control = only
    case "a":
      arc(radii: point(.zero), rotation: .degrees(number()), isLarge: flag(), isIncreasing: flag(), to: point(base))
    case "z": path.closeSubpath()
    // These two are not SVG's, and are for Martlet's own drawings.
    case "o":
      let (center, radius): (CGPoint, CGFloat) = (point(.zero), number())
      path.addEllipse(in: Bounds.empty.including(center).outset(by: radius).rect)
    case "r":
      let (corner, size): (CGPoint, CGPoint) = (point(.zero), point(.zero))
      path.addPath(
        Path(roundedRect: CGRect(x: corner.x, y: corner.y, width: size.x, height: size.y), cornerRadius: number()))
    default: break
    }
    current = path.currentPoint ?? current
  }

  /// Works where the ellipse is a unit circle, and the chord alone fixes the centre.
  private mutating func arc(radii: CGPoint, rotation: Angle, isLarge: Bool, isIncreasing: Bool, to end: CGPoint) {
    guard radii.x != 0, radii.y != 0, end != current else { return path.addLine(to: end) }
    let toEllipse: CGAffineTransform = CGAffineTransform(rotationAngle: rotation.radians).scaledBy(
      x: abs(radii.x), y: abs(radii.y))
    let (from, to): (CGPoint, CGPoint) = (current.applying(toEllipse.inverted()), end.applying(toEllipse.inverted()))
    let chord: CGPoint = to.relative(to: from)
    let length: CGFloat = hypot(chord.x, chord.y)
    let radius: CGFloat = max(1, length / 2)
    let rise: CGFloat =
      sqrt(max(0, radius * radius - length * length / 4)) / length * (isLarge == isIncreasing ? -1 : 1)
    let center: CGPoint = CGPoint(x: from.x + chord.x / 2 - chord.y * rise, y: from.y + chord.y / 2 + chord.x * rise)
    func angle(_ point: CGPoint) -> Angle { .radians(atan2(point.y - center.y, point.x - center.x)) }
    path.addArc(
      center: center, radius: radius, startAngle: angle(from), endAngle: angle(to), clockwise: !isIncreasing,
      transform: toEllipse)
  }

  @discardableResult private mutating func skipSeparators() -> Bool {
    rest = rest.drop { $0 <= UInt8(ascii: " ") || $0 == UInt8(ascii: ",") }
    return !rest.isEmpty
  }

  private mutating func point(_ base: CGPoint) -> CGPoint { CGPoint(x: base.x + number(), y: base.y + number()) }

  private mutating func flag() -> Bool { skipSeparators() && rest.removeFirst() == UInt8(ascii: "1") }

  /// Numbers may abut: "1.5.5-2" is three.
  private mutating func number() -> CGFloat {
    skipSeparators()
    var text: String = ""
    while let next = rest.first.map({ Character(Unicode.Scalar($0)) }),
      next.isNumber || next == "e" || (next == "." && !text.contains("."))
        || ("+-".contains(next) && (text.isEmpty || text.last == "e"))
    {
      text.append(next)
      rest.removeFirst()
    }
    return Double(text) ?? 0
  }
}
