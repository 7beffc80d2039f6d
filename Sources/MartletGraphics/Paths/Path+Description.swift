import Foundation

extension Path: LosslessStringConvertible {
  /// Each element as its numbers, followed by `m`, `l`, `q`, `c` or `h`.
  public var description: String {
    func line(_ points: CGPoint..., command: String) -> [String] {
      points.flatMap { [$0.x, $0.y] }.map { $0.description.replacing(/\.0$/, with: "") } + [command]
    }
    return elements.flatMap { element in
      switch element {
      case .move(let end): line(end, command: "m")
      case .line(let end): line(end, command: "l")
      case .quadCurve(let end, let control): line(control, end, command: "q")
      case .curve(let end, let first, let second): line(first, second, end, command: "c")
      case .closeSubpath: ["h"]
      }
    }.joined(separator: " ")
  }

  /// Creates a path from its description.
  public init?(_ string: String) {
    self.init()
    var numbers: [Double] = []
    func point(_ index: Int) -> CGPoint { CGPoint(x: numbers[index * 2], y: numbers[index * 2 + 1]) }
    for word in string.split(whereSeparator: \.isWhitespace) {
      if let number = Double(word) {
        numbers.append(number)
        continue
      }
      switch (word, numbers.count) {
      case ("m", 2): move(to: point(0))
      case ("l", 2): addLine(to: point(0))
      case ("q", 4): addQuadCurve(to: point(1), control: point(0))
      case ("c", 6): addCurve(to: point(2), control1: point(0), control2: point(1))
      case ("h", 0): closeSubpath()
      default: return nil
      }
      numbers = []
    }
    guard numbers.isEmpty else { return nil }
  }
}
