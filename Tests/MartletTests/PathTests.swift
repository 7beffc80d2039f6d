import MartletTesting
import SwiftUI
import Testing

@MainActor struct PathTests {
  /// Whole coordinates on a small grid, so that edges often touch, overlap and cross at corners.
  private func randomPath(_ random: inout SeededGenerator) -> Path {
    func number() -> CGFloat { CGFloat(Int.random(in: 0...10, using: &random) * 10) }
    return Path { path in
      for _ in 0..<2 {
        switch number() {
        case ..<30: path.addRect(rect(number(), number(), number(), number()))
        case ..<60: path.addEllipse(in: rect(number(), number(), number(), number()))
        default:
          path.addLines((0..<6).map { _ in CGPoint(x: number(), y: number()) })
          path.closeSubpath()
        }
      }
    }
  }

  @Test(arguments: 0..<20 as Range<UInt64>) func booleanOperationsAgreeWithLogic(seed: UInt64) {
    var random = SeededGenerator(state: seed)
    let (a, b) = (randomPath(&random), randomPath(&random))
    let results = [a.union(b), a.intersection(b), a.subtracting(b), a.symmetricDifference(b)]
    for _ in 0..<100 {
      let point = CGPoint(x: .random(in: 0...150, using: &random), y: .random(in: 0...150, using: &random))
      let around = [(0, 0), (-0.2, 0), (0.2, 0), (0, -0.2), (0, 0.2)].map {
        CGPoint(x: point.x + $0.0, y: point.y + $0.1)
      }
      guard Set(around.map { [a.contains($0), b.contains($0)] }).count == 1 else { continue }
      let (inA, inB) = (a.contains(point), b.contains(point))
      #expect(results.map { $0.contains(point) } == [inA || inB, inA && inB, inA && !inB, inA != inB], "at \(point)")
    }
  }

  @Test(arguments: 0..<8 as Range<UInt64>) func anOutlineCoversWhatItsStrokeDoes(seed: UInt64) {
    var random = SeededGenerator(state: seed)
    let path = randomPath(&random)
    let style = StrokeStyle(lineWidth: 8, lineCap: .round, lineJoin: .round, dash: seed % 2 == 0 ? [] : [20, 14])
    let (stroked, filled) = (
      show(200, 200) { path.stroke(.black, style: style) }, show(200, 200) { path.strokedPath(style).fill(.black) }
    )
    #expect(stroked.picture.distance(to: filled.picture.pixels) < 128)
  }

  @Test func aPathIsMeasuredTrimmedAndDescribed() {
    let arch = Path {
      $0.move(to: .zero)
      $0.addQuadCurve(to: CGPoint(x: 40, y: 0), control: CGPoint(x: 20, y: 40))
    }
    #expect(isClose(arch.boundingRect.height, 20, within: 0.05))
    #expect(isClose(arch.trimmedPath(from: 0, to: 0.5).currentPoint?.x ?? 0, 20, within: 0.05))
    #expect(Path(arch.description) == arch)
  }

  @Test func aContinuousCornerStartsEarlierThanACircularOne() {
    func corner(_ style: RoundedCornerStyle) -> Path {
      RoundedRectangle(cornerRadius: 100, style: style).path(in: rect(0, 0, 400, 400))
    }
    let point = CGPoint(x: 102, y: 0.2)
    #expect(corner(.circular).contains(point) && !corner(.continuous).contains(point))
  }

  @Test func aContainerRelativeShapeIsConcentric() {
    let inset = picture { ContainerRelativeShape().fill(.black).padding(5).containerShape(.rect(cornerRadius: 15)) }
    #expect(inset == picture { RoundedRectangle(cornerRadius: 10).fill(.black).padding(5) })
  }
}
