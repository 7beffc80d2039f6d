import MartletTesting
import SwiftUI
import Testing

@MainActor struct SymbolTests {
  private func symbol(_ name: String) -> Picture { picture { Image(systemName: name).font(.system(size: 24)) } }

  @Test func namesComposeByRule() {
    let names =
      ["", ".fill", ".circle", ".circle.fill", ".square", ".slash", ".slash.fill", ".badge.plus", ".badge.minus"].map {
        "leaf" + $0
      } + ["q.circle", "r.circle", "42.circle"]
    #expect(names.allSatisfy { UIImage(systemName: $0) != nil })
    #expect(Set(names.map { symbol($0).pixels }).count == names.count)
    #expect(symbol("leaf.fill").ink > symbol("leaf").ink)
  }

  @Test func aSymbolCanBeSaved() throws {
    let saved = try #require(UIImage(systemName: "star.fill")?.pngData().flatMap { UIImage(data: $0, scale: 3) })
    #expect(isClose(picture { Image(uiImage: saved) }.ink, picture { Image(systemName: "star.fill") }.ink, within: 8))
  }

  @Test func aVariantIsTheSymbolOfThatName() {
    #expect(
      picture { Image(systemName: "heart").symbolVariant(.circle.fill).font(.system(size: 24)) }
        == symbol("heart.circle.fill"))
  }

  @Test(arguments: ["", "no.such.thing", "../heart", "Heart", "heart.", "circle.fill.fill.fill.nothing"])
  func anUnknownNameShowsThePlaceholder(name: String) {
    #expect(UIImage(systemName: name) == nil)
    #expect(symbol(name).ink > 0 && symbol(name) == symbol("unknown"))
  }

  @Test func weightAndScaleChangeTheInk() {
    let weights = [Font.Weight.light, .regular, .bold].map { weight in
      picture { Image(systemName: "plus").fontWeight(weight) }.ink
    }
    let scales = [Image.Scale.small, .medium, .large].map { scale in
      picture { Image(systemName: "star.fill").imageScale(scale) }.ink
    }
    for inks in [weights, scales] { #expect(inks[0] < inks[1] && inks[1] < inks[2]) }
  }

  @Test func renderingModesColourTheLayers() {
    func colors(_ mode: SymbolRenderingMode) -> Set<UInt32> {
      let drawn = picture {
        Image(systemName: "plus.circle.fill").resizable().symbolRenderingMode(mode).foregroundStyle(
          Color.pureRed, Color.pureBlue)
      }
      return [drawn[20, 20], drawn[12, 12]]
    }
    #expect(colors(.monochrome) == [0xFFFFFF, 0xFF0000])
    #expect(colors(.palette) == [0xFF0000, 0x0000FF])
    #expect(colors(.hierarchical).contains(0xFF0000) && colors(.hierarchical).isDisjoint(with: [0xFFFFFF, 0x0000FF]))
  }

  @Test func forwardFollowsTheLayoutDirection() {
    #expect(
      picture {
        Image(systemName: "arrow.forward").font(.system(size: 24)).environment(\.layoutDirection, .rightToLeft)
      }.distance(to: symbol("arrow.left").pixels) < 64)
  }

  @Test func symbolsFollowTheFontAndTheForeground() throws {
    let filled = picture { Image(systemName: "square.fill").font(.system(size: 30)).foregroundStyle(Color.pureRed) }
    #expect([filled[20, 20], filled[2, 2]] == [0xFF0000, 0xFFFFFF])
    let placeholder = picture { Image(systemName: "no.such.symbol") }
    for name in [
      "plus", "trash", "checkmark.circle.fill", "xmark.circle", "person.badge.plus", "chevron.right", "1.circle",
      "heart.fill", "gearshape",
    ] {
      #expect(picture { Image(systemName: name) } != placeholder, "\(name)")
    }
  }
}
