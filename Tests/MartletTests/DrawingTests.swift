import MartletTesting
import SwiftUI
import Testing

@MainActor struct DrawingTests {
  @Test func shapesFillStrokeAndClip() {
    let circle = picture { Circle().fill(Color.pureRed) }
    #expect([circle[20, 20], circle[2, 2]] == [0xFF0000, 0xFFFFFF])
    let border = picture { Color.pureBlue.border(Color.pureRed, width: 3) }
    #expect([border[2, 20], border[3, 20]] == [0xFF0000, 0x0000FF])
    let clipped = picture {
      Color.pureBlue.frame(width: 100, height: 100).frame(width: 30, height: 30).clipShape(.circle)
    }
    #expect([clipped[20, 20], clipped[6, 6]] == [0x0000FF, 0xFFFFFF])
    let arc = picture { Circle().trim(from: 0, to: 0.25).stroke(.black, lineWidth: 8) }
    #expect([arc[33, 33], arc[6, 33], arc[33, 6]] == [0, 0xFFFFFF, 0xFFFFFF])
  }

  @Test func shapesTransformWithinTheirFrames() {
    let moved = picture { Rectangle().scale(0.5).offset(x: 10).fill(.black) }
    #expect([moved[35, 20], moved[15, 20], moved[35, 5]] == [0, 0xFFFFFF, 0xFFFFFF])
    #expect(picture { Rectangle().rotation(.degrees(45)).fill(.black) }[1, 1] == 0xFFFFFF)
  }

  @Test func neighboursWithFractionalSizesLeaveNoGap() {
    #expect(Set(picture { HStack(spacing: 0) { ForEach(0..<7) { _ in Color.black } } }.pixels).count == 1)
  }

  @Test func gradientsRunBetweenTheirPoints() {
    let linear = picture { LinearGradient(colors: [.black, .white], startPoint: .leading, endPoint: .trailing) }
    #expect(linear[0, 5] < 0x080808 && linear[39, 5] > 0xF7F7F7 && linear[20, 0] == linear[20, 39])
    // Fading out does not pass through grey.
    #expect(
      picture { LinearGradient(colors: [.pureRed, .clear], startPoint: .top, endPoint: .bottom) }[20, 20] >> 16 == 0xFF)
    let radial = picture {
      RadialGradient(colors: [.pureRed, .pureBlue], center: .center, startRadius: 5, endRadius: 15)
    }
    #expect([radial[20, 20], radial[1, 1]] == [0xFF0000, 0x0000FF])
  }

  @Test func shadowsAreOffsetAndBlurred() {
    let hard = picture { box(10, 10, .pureRed).shadow(color: .black, radius: 0, x: 10) }
    #expect([hard[20, 20], hard[30, 20], hard[36, 20]] == [0xFF0000, 0, 0xFFFFFF])
    let soft = picture { box(10, 10).shadow(color: .black, radius: 4) }
    #expect(soft[26, 20] < soft[29, 20] && soft[29, 20] < soft[38, 20])
  }

  @Test func aMaterialBlursWhatIsBehindIt() {
    let blurred = picture {
      HStack(spacing: 0) {
        Color.black
        Color.white
      }.overlay(.ultraThinMaterial)
    }
    #expect(blurred[5, 20] < blurred[19, 20] && blurred[20, 20] < blurred[35, 20])
    #expect(abs(Int(blurred[19, 20] & 255) - Int(blurred[20, 20] & 255)) < 10)
  }

  @Test func hitsFollowTransformsShapesAndOrder() {
    let log = Log()
    let host = show(100, 100) {
      ZStack {
        box(100, 10).onTapGesture { log.add("bar") }.rotationEffect(.degrees(90)).zIndex(1)
        Circle().onTapGesture { log.add("circle") }
        Color.red.allowsHitTesting(false)
      }
    }
    for point in [(50, 10), (10, 50), (3, 3)] { host.tap(at: CGPoint(x: point.0, y: point.1)) }
    #expect(log.take() == ["bar", "circle"])
  }

  @Test(arguments: [CGFloat.nan, .infinity, -5, 1e12]) func badNumbersSpoilNothingElse(bad: CGFloat) {
    let drawn = picture {
      ZStack(alignment: .topLeading) {
        Group {
          Circle().stroke(lineWidth: bad).frame(width: bad)
          Text("a").font(.system(size: bad)).padding(bad)
          RoundedRectangle(cornerRadius: bad).shadow(radius: bad).scaleEffect(bad)
          Text("a").offset(x: bad).opacity(bad).rotationEffect(.degrees(bad))
          LazyVStack(spacing: bad) {
            ForEach(0..<3) { _ in Image(systemName: "star").resizable().aspectRatio(bad, contentMode: .fit) }
          }
        }
        .frame(width: 40, height: 40)
        box(5, 5, .pureRed)
      }
    }
    #expect(drawn[2, 2] == 0xFF0000)
  }
}
