import MartletTesting
import SwiftUI
import Testing

@MainActor struct ColorTests {
  private func parts(_ color: Color, _ scheme: ColorScheme = .light) -> [Float] {
    var environment = EnvironmentValues()
    environment.colorScheme = scheme
    let resolved = color.resolve(in: environment)
    return [resolved.red, resolved.green, resolved.blue, resolved.opacity]
  }

  private func matches(_ a: [Float], _ b: [Float]) -> Bool { a.elementsEqual(b) { isClose($0, $1, within: 0.0001) } }

  /// The values were observed on Apple's SwiftUI by the author of mburger89/MetalUI.
  @Test func systemColoursHaveTheirRecordedValues() {
    #expect(matches(parts(.blue) + parts(.red), [0, 0.5333, 1, 1, 1, 0.2196, 0.2353, 1]))
    #expect(matches(parts(.blue, .dark) + parts(.red, .dark), [0, 0.5686, 1, 1, 1, 0.2588, 0.2706, 1]))
    #expect(matches(parts(Color(.sRGBLinear, red: 0.2, green: 0.4, blue: 0.6)), [0.4845, 0.6652, 0.7977, 1]))
    #expect(isClose(parts(.red.opacity(0.3).opacity(0.5))[3], 0.15, within: 1e-6))
    let labels = show(2, 1, platform: .macos) {
      HStack(spacing: 0) {
        Color.primary
        Color.secondary
      }.background(.white)
    }.picture
    #expect([labels[0, 0], labels[1, 0]] == [0x272727, 0x808080])
  }

  @Test func semanticColoursFollowTheAppearance() {
    #expect(parts(Color(.label)) == [0, 0, 0, 1] && parts(Color(.label), .dark) == [1, 1, 1, 1])
    #expect(parts(Color(.systemBackground), .dark) == [0, 0, 0, 1])
    let own = Color(UIColor { $0.userInterfaceStyle == .dark ? .green : .red })
    #expect(parts(own) == [1, 0, 0, 1] && parts(own, .dark) == [0, 1, 0, 1])
  }

  @Test func aColourDescribesItself() {
    #expect([Color.red, .blue.opacity(0.5), .pureRed].map(\.description) == ["red", "50% blue", "#FF0000FF"])
  }

  @Test func coloursMix() {
    #expect(matches(parts(Color.pureRed.mix(with: .pureBlue, by: 0.25, in: .device)), [0.75, 0, 0.25, 1]))
    // Half way in lightness, as Oklab measures it.
    #expect(isClose(parts(Color.black.mix(with: .white, by: 0.5))[0], 0.3886, within: 0.002))
  }

  @Test func gradientsOfEveryKindPutTheirColoursInPlace() {
    let colors = [Color.pureRed, .pureBlue]
    let radial = picture { RadialGradient(colors: colors, center: .center, startRadius: 5, endRadius: 15) }
    #expect([radial[20, 20], radial[2, 20]] == [0xFF0000, 0x0000FF])
    let elliptical = picture { EllipticalGradient(colors: colors).frame(width: 40, height: 20) }
    #expect(isClose(elliptical[29, 20], elliptical[20, 24], within: 12) && elliptical[0, 10] == 0x0000FF)
    let angular = picture { AngularGradient(colors: colors, center: .center) }
    #expect(isClose(angular[38, 21], 0xFF0000, within: 20) && isClose(angular[38, 18], 0x0000FF, within: 20))
    let mesh = picture {
      MeshGradient(
        width: 2, height: 2, points: [[0, 0], [1, 0], [0, 1], [1, 1]], colors: colors + [.black, .white])
    }
    for (x, y, color) in [(0, 0, 0xFF0000), (39, 0, 0x0000FF), (0, 39, 0), (39, 39, 0xFFFFFF)] as [(Int, Int, UInt32)] {
      #expect(isClose(mesh[x, y], color, within: 12))
    }
  }

  @Test func anImagePaintRepeats() {
    let tile = Image(size: CGSize(width: 10, height: 10)) { $0.fill(Path(rect(0, 0, 5, 10)), with: .color(.pureRed)) }
    let tiled = picture { Rectangle().fill(.image(tile)) }
    #expect([2, 7, 32, 37].map { tiled[$0, 25] } == [0xFF0000, 0xFFFFFF, 0xFF0000, 0xFFFFFF])
  }

  @Test func aStyleCastsShadowsOutsideOrInside() {
    let drop = picture { Rectangle().fill(Color.pureRed.shadow(.drop(color: .black, radius: 0, x: 5))).padding(10) }
    #expect([drop[12, 20], drop[32, 20]] == [0xFF0000, 0])
    let inner = picture { Rectangle().fill(Color.pureRed.shadow(.inner(color: .black, radius: 0, x: 5))).padding(10) }
    #expect([inner[12, 20], inner[20, 20], inner[32, 20]] == [0, 0xFF0000, 0xFFFFFF])
  }

  @Test func colourSpacesConvertToExtendedSRGB() {
    let (wide, linear) = (
      Color(.displayP3, red: 1, green: 0, blue: 0).resolve(in: .init()),
      Color(.sRGBLinear, white: 0.2).resolve(in: .init())
    )
    #expect(isClose(wide.red, 1.0931, within: 0.001) && isClose(wide.green, -0.2266, within: 0.001))
    #expect(isClose(linear.red, 0.4845, within: 0.0001))
    #expect(picture { Color(hue: 2 / 3, saturation: 1, brightness: 1) }[5, 5] == 0x0000FF)
  }

  @Test func stylesResolveAgainstTheEnvironment() {
    struct Adaptive: ShapeStyle {
      func resolve(in environment: EnvironmentValues) -> Color {
        environment.colorScheme == .dark ? .pureBlue : .pureRed
      }
    }
    let host = show(10, 10) { Rectangle().fill(Adaptive()) }
    #expect(host.picture[5, 5] == 0xFF0000)
    host.colorScheme = .dark
    #expect(host.picture[5, 5] == 0x0000FF)
    #expect(
      [0xFF7F7F, 0xFF8080].contains(
        picture { Rectangle().foregroundStyle(.secondary).foregroundStyle(Color.pureRed) }[5, 5]))
    #expect(picture { Rectangle().fill(.tint).tint(Color.pureBlue) }[5, 5] == 0x0000FF)
    #expect(picture { Color.blue }[5, 5] == 0x0088FF)
  }
}
