import SwiftUI

struct SymbolEffectsPage: View {
  @State private var plays: Int = 0

  var body: some View {
    Page {
      Specimen("When a value changes") {
        Tiles {
          Tile("Bounce") { Image(systemName: "bell.badge.fill").symbolEffect(.bounce, value: plays) }
          Tile("Wiggle") { Image(systemName: "phone.fill").symbolEffect(.wiggle, value: plays) }
          Tile("Rotate") { Image(systemName: "gearshape.fill").symbolEffect(.rotate, value: plays) }
          Tile("Forward") { Image(systemName: "arrow.forward").symbolEffect(.wiggle.forward, value: plays) }
        }
        .font(.largeTitle).foregroundStyle(.tint)
      }
      Specimen("While active") {
        Tiles {
          Tile("Pulse") { Image(systemName: "record.circle").symbolEffect(.pulse) }
          Tile("Breathe") { Image(systemName: "heart.fill").symbolEffect(.breathe) }
          Tile("Cumulative") { Image(systemName: "wifi").symbolEffect(.variableColor) }
          Tile("Iterative") {
            Image(systemName: "speaker.wave.3.fill").symbolEffect(.variableColor.iterative.reversing)
          }
          Tile("Scale") { Image(systemName: "star.fill").symbolEffect(.scale.up, isActive: plays % 2 == 1) }
          Tile("Disappear") { Image(systemName: "cloud.fill").symbolEffect(.disappear, isActive: plays % 2 == 1) }
          Tile("Replace") {
            Image(systemName: plays % 2 == 1 ? "pause.fill" : "play.fill").contentTransition(.symbolEffect(.replace))
          }
          Tile("Spin") {
            Image(systemName: "arrow.triangle.2.circlepath").symbolEffect(
              .rotate, options: .repeat(.continuous).speed(0.5))
          }
        }
        .font(.largeTitle).foregroundStyle(.pink)
      }
      Button("Play") { plays += 1 }.buttonStyle(.borderedProminent).frame(maxWidth: .infinity)
    }
  }
}

#Preview("Symbol Effects") { SymbolEffectsPage() }
