import SwiftUI

struct EffectsPage: View {
  var body: some View {
    Page {
      Specimen("Filters") {
        Tiles {
          Tile("blur") { Scenery().blur(radius: 3) }
          Tile("grayscale") { Scenery().grayscale(1) }
          Tile("hue") { Scenery().hueRotation(.degrees(120)) }
          Tile("contrast") { Scenery().contrast(1.8) }
          Tile("brightness") { Scenery().brightness(0.25) }
          Tile("invert") { Scenery().colorInvert() }
          Tile("multiply") { Scenery().colorMultiply(.orange) }
          Tile("mask") { Scenery().mask { Image(systemName: "heart.fill").resizable().scaledToFit() } }
        }
      }
      Specimen("Blending and groups") {
        Tiles {
          ForEach([BlendMode.multiply, .screen, .difference, .plusDarker], id: \.self) { mode in
            Tile("\(mode)") {
              Scenery()
              Circle().fill(.cyan).padding(10).blendMode(mode)
            }
          }
          Tile("opacity") { pair.opacity(0.5) }
          Tile("as a group") { pair.compositingGroup().opacity(0.5) }
          Tile("shadow") { pair.shadow(radius: 3, y: 2) }
          Tile("cut out") {
            Scenery().overlay { Text("Aa").font(.title.weight(.black)).blendMode(.destinationOut) }.compositingGroup()
          }
        }
      }
      Specimen("Transforms") {
        Tiles {
          Tile("rotation") { Scenery().scaleEffect(0.8).rotationEffect(.degrees(15)) }
          Tile("3D about y") { Scenery().rotation3DEffect(.degrees(40), axis: (0, 1, 0), perspective: 0.6) }
          Tile("3D about x") { Scenery().rotation3DEffect(.degrees(40), axis: (1, 0, 0), perspective: 0.6) }
          Tile("custom") { Scenery().padding(6).modifier(Skew(amount: -0.25)) }
        }
      }
    }
  }

  private var pair: some View {
    ZStack {
      Circle().fill(.blue).padding([.trailing, .bottom], 20)
      Circle().fill(.orange).padding([.leading, .top], 20)
    }
  }
}

private struct Skew: GeometryEffect {
  var amount: CGFloat

  var animatableData: CGFloat {
    get { amount }
    set { amount = newValue }
  }

  func effectValue(size: CGSize) -> ProjectionTransform {
    ProjectionTransform(CGAffineTransform(a: 1, b: 0, c: amount, d: 1, tx: -amount * size.height / 2, ty: 0))
  }
}

#Preview("Filters") { EffectsPage() }
