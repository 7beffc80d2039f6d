import MartletTesting
import SwiftUI
import Testing

@MainActor struct EffectTests {
  private var overlapping: some View {
    ZStack {
      Color.pureRed
      Color.pureBlue
    }
  }

  @Test func opacityReachesEachViewUnlessTheyAreAGroup() {
    #expect(isClose(picture { overlapping.opacity(0.5) }[5, 5], 0x8040C0))
    #expect(isClose(picture { overlapping.compositingGroup().opacity(0.5) }[5, 5], 0x8080FF))
    #expect(isClose(picture { overlapping.drawingGroup().opacity(0.5) }[5, 5], 0x8080FF))
  }

  @Test func colourFiltersChangeEachPixel() {
    #expect(picture { Color.pureRed.colorInvert() }[5, 5] == 0x00FFFF)
    #expect(picture { Color.white.colorMultiply(.pureBlue) }[5, 5] == 0x0000FF)
    #expect(isClose(picture { Color.pureRed.saturation(0) }[5, 5], 0x363636))
    #expect(isClose(picture { Color.black.brightness(0.5) }[5, 5], 0x808080))
    #expect(isClose(picture { Color.pureRed.contrast(0) }[5, 5], 0x808080))
  }

  @Test func blendModesMixWithWhatIsBehind() {
    func blended(_ mode: BlendMode) -> UInt32 {
      picture { Color.pureRed.overlay(Color.pureBlue.blendMode(mode)) }[5, 5]
    }
    #expect([.multiply, .screen, .difference, .plusDarker].map(blended) == [0, 0xFF00FF, 0xFF00FF, 0])
    let hole = picture {
      Color.pureRed.overlay(box(10, 10).blendMode(.destinationOut)).compositingGroup().background(Color.pureBlue)
    }
    #expect([hole[5, 5], hole[20, 20]] == [0xFF0000, 0x0000FF])
  }

  @Test func aMaskKeepsWhatItCovers() {
    let masked = picture { Color.black.mask(alignment: .leading) { box(10, nil).opacity(0.5) } }
    #expect(isClose(masked[5, 5], 0x808080) && masked[15, 5] == 0xFFFFFF)
  }

  @Test func aBlurSpreadsInkAndKeepsIt() {
    let blurred = picture { box(10, 10).blur(radius: 3) }
    #expect(blurred[13, 20] != 0xFFFFFF && isClose(blurred.ink, 100, within: 4))
  }

  @Test func aTurnInSpaceHasPerspectiveAndHitsFollowIt() {
    let log = Log()
    let host = show(200, 200) {
      box(100, 100).onTapGesture { log.add("hit") }.rotation3DEffect(.degrees(60), axis: (0, 1, 0))
    }
    let heights = [70, 112].map { x in (0..<200).count { host.picture[x, $0] == 0 } }
    #expect(heights[0] > 120 && (60..<90).contains(heights[1]))
    for point in [(70, 40), (112, 52), (140, 100)] { host.tap(at: CGPoint(x: point.0, y: point.1)) }
    #expect(log.take() == ["hit"])
  }

  private struct Shift: GeometryEffect {
    func effectValue(size: CGSize) -> ProjectionTransform {
      ProjectionTransform(CGAffineTransform(translationX: size.width, y: 0))
    }
  }

  @Test func aGeometryEffectMovesDrawingAndHits() {
    let log = Log()
    let host = show(40, 40) { box(10, 10).onTapGesture { log.add("hit") }.modifier(Shift()) }
    #expect([host.picture[20, 20], host.picture[30, 20]] == [0xFFFFFF, 0])
    for x in [20, 30] { host.tap(at: CGPoint(x: x, y: 20)) }
    #expect(log.take() == ["hit"])
  }

  @Test func glassBlursWhatIsBehindIt() {
    let stripes = HStack(spacing: 1) { ForEach(0..<20) { _ in box(1, nil) } }
    let glazed = picture { stripes.overlay(Color.clear.glassEffect(in: .rect).padding(.top, 10)) }
    #expect(!isClose(glazed[20, 0], glazed[21, 0], within: 100) && isClose(glazed[20, 25], glazed[21, 25], within: 3))
  }

  @Test(arguments: [0, 40] as [CGFloat]) func glassShapesMergeWithinTheirContainersSpacing(spacing: CGFloat) {
    let host = show(140, 60) {
      GlassEffectContainer(spacing: spacing) {
        HStack(spacing: 8) { ForEach(0..<2) { _ in box(50, 50, .clear).glassEffect() } }
      }
      .background(.black)
    }
    #expect((host.picture[70, 30] != 0) == (spacing > 0))
    #expect(host.picture[70, 5] == 0, "the neck is no wider than the shapes")
  }

  @Test func aMaterialStillBlursWhenItIsTurnedOrBlurred() {
    let (stripes, pane) = (
      HStack(spacing: 1) { ForEach(0..<20) { _ in box(1, nil) } }, Rectangle().fill(.ultraThinMaterial)
    )
    let turned = picture { stripes.overlay(pane.rotation3DEffect(.degrees(10), axis: (0, 1, 0))) }
    for drawn in [turned, picture { stripes.overlay(pane.blur(radius: 1)) }] {
      #expect(isClose(drawn[20, 20], drawn[21, 20], within: 3))
    }
  }

  @Test func aTapKnowsItsPlaceInAScaledView() {
    let place = Box(CGPoint.zero)
    show(40, 40) { box(20, 20).onTapGesture { place.value = $0 }.scaleEffect(2) }.tap(at: CGPoint(x: 10, y: 30))
    #expect(place.value == CGPoint(x: 5, y: 15))
  }

  @Test func aCanvasTransformsClipsAndLayers() {
    let drawn = picture {
      Canvas { context, size in
        var moved = context
        moved.translateBy(x: 20, y: 0)
        moved.clip(to: Path(rect(0, 0, 10, 10)))
        moved.fill(Path(CGRect(origin: .zero, size: size)), with: .color(.pureRed))
        context.opacity = 0.5
        context.drawLayer { layer in
          for _ in 0..<2 { layer.fill(Path(rect(0, 20, 10, 10)), with: .color(.black)) }
        }
        context.opacity = 1
        context.addFilter(.colorInvert())
        context.fill(Path(rect(20, 20, 10, 10)), with: .color(.pureRed))
      }
    }
    #expect([drawn[5, 5], drawn[25, 5], drawn[35, 5], drawn[25, 25]] == [0xFFFFFF, 0xFF0000, 0xFFFFFF, 0x00FFFF])
    #expect(isClose(drawn[5, 25], 0x808080))
  }

  @Test func aCanvasDrawsTextAndViewsAndFollowsState() {
    let color = Box(Color.pureRed)
    let host = show(40, 40) {
      Canvas { context, _ in
        if let symbol = context.resolveSymbol(id: 7) { context.draw(symbol, at: CGPoint(x: 30, y: 30)) }
      } symbols: {
        box(10, 10, color.value).tag(7)
      }
    }
    #expect([host.picture[30, 30], host.picture[20, 20]] == [0xFF0000, 0xFFFFFF])
    color.value = .pureBlue
    #expect(host.picture[30, 30] == 0x0000FF)
    let text = picture { Canvas { context, _ in context.draw(Text("Hi"), at: CGPoint(x: 20, y: 20)) } }
    #expect(isClose(text.ink, picture { Text("Hi") }.ink, within: 1))
  }
}
