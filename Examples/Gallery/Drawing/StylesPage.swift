import SwiftUI

struct StylesPage: View {
  private let tile: RoundedRectangle = RoundedRectangle(cornerRadius: 14)
  private let wheel: [Color] = [.red, .orange, .yellow, .green, .cyan, .blue, .purple, .pink, .red]

  var body: some View {
    Page {
      Specimen("Colours") {
        strip([Color.red, .orange, .yellow, .green, .mint, .teal, .cyan, .blue, .indigo, .purple, .pink, .brown, .neon])
        strip(
          [
            UIColor.label, .secondaryLabel, .systemGray, .systemGray2, .systemGray3, .systemGray4, .systemGray5,
            .systemGray6,
          ].map(Color.init(uiColor:)))
        strip((0...12).map { Color.blue.mix(with: .yellow, by: Double($0) / 12) })
        HStack(spacing: 18) {
          Text("Primary")
          Text("Secondary").foregroundStyle(.secondary)
          Text("Tertiary").foregroundStyle(.tertiary)
        }
        .font(.headline).foregroundStyle(.indigo)
      }
      Specimen("Styles") {
        Tiles {
          Tile("linear") {
            tile.fill(.linearGradient(colors: [.cyan, .indigo], startPoint: .topLeading, endPoint: .bottomTrailing))
          }
          Tile("radial") { tile.fill(.radialGradient(colors: [.yellow, .pink], startRadius: 4, endRadius: 44)) }
          Tile("elliptical") { tile.fill(.ellipticalGradient(colors: [.mint, .blue])).frame(height: 40) }
          Tile("angular") { Circle().strokeBorder(.conicGradient(colors: wheel), lineWidth: 16) }
          Tile("image") { tile.fill(.pink.quinary).fill(.image(Image(.heart).interpolation(.none), scale: 1.5)) }
          Tile("drop shadow") {
            tile.fill(.orange.gradient.shadow(.drop(color: .orange.opacity(0.6), radius: 4, y: 3))).padding(4)
          }
          Tile("inner shadow") { tile.fill(.orange.shadow(.inner(radius: 4, y: 2))).padding(4) }
          Tile("custom") { tile.fill(Dusk()) }
        }
      }
      Specimen("Mesh") {
        MeshGradient(
          width: 3, height: 3,
          points: [[0, 0], [0.5, 0], [1, 0], [0, 0.5], [0.7, 0.35], [1, 0.6], [0, 1], [0.4, 1], [1, 1]],
          colors: [.indigo, .purple, .pink, .blue, .white, .orange, .teal, .mint, .yellow]
        )
        .frame(height: 150).clipShape(tile)
      }
    }
  }

  private func strip(_ colors: [Color]) -> some View {
    HStack(spacing: 0) { ForEach(colors.indices, id: \.self) { colors[$0] } }.frame(height: 26).clipShape(.capsule)
  }
}

private struct Dusk: ShapeStyle {
  func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
    Gradient(colors: environment.colorScheme == .dark ? [.indigo, .black] : [.blue, .orange]).colorSpace(.perceptual)
  }
}

#Preview("Styles") { StylesPage() }
