import SwiftUI

struct ShapesPage: View {
  private let left: some Shape = Circle().inset(by: 10).offset(x: -10, y: -8)
  private let right: some Shape = RoundedRectangle(cornerRadius: 20).inset(by: 12).offset(x: 10, y: 10)

  var body: some View {
    Page {
      Specimen("Shapes") {
        Tiles {
          Tile("continuous") { RoundedRectangle(cornerRadius: 18) }
          Tile("circular") { RoundedRectangle(cornerRadius: 18, style: .circular) }
          Tile("uneven") { UnevenRoundedRectangle(topLeadingRadius: 30, bottomTrailingRadius: 30) }
          Tile("custom") { Star() }
          Tile("rotation") { RoundedRectangle(cornerRadius: 18).inset(by: 9).rotation(.degrees(30)) }
          Tile("tangent arcs") {
            Path { path in
              path.move(to: CGPoint(x: 32, y: 60))
              for (corner, next) in [((-2, 60), (32, 0)), ((32, 0), (66, 60)), ((66, 60), (-2, 60))] {
                path.addArc(
                  tangent1End: CGPoint(x: corner.0, y: corner.1), tangent2End: CGPoint(x: next.0, y: next.1), radius: 7)
              }
            }
          }
          Tile("concentric") {
            ContainerRelativeShape().padding(8).background(.blue.quaternary, in: .rect(cornerRadius: 22))
          }
          Tile("fill, stroke") {
            Star().fill(.yellow).stroke(.orange, style: StrokeStyle(lineWidth: 3, lineJoin: .round))
          }
        }
        .foregroundStyle(.blue.gradient, .gray)
      }
      Specimen("Strokes") {
        Tiles {
          Tile("strokeBorder") { Circle().strokeBorder(.pink, lineWidth: 10) }
          Tile("trim") {
            Circle().inset(by: 5).stroke(.pink.quaternary, lineWidth: 10)
            Circle().inset(by: 5).trim(to: 0.7).stroke(.pink, style: StrokeStyle(lineWidth: 10, lineCap: .round))
              .rotationEffect(.degrees(-90))
          }
          Tile("dashes") {
            Circle().inset(by: 2).stroke(style: StrokeStyle(lineWidth: 4, lineCap: .round, dash: [7, 8.7])).fill(.pink)
          }
          Tile("outlined") {
            Star().scale(0.8).stroke(style: StrokeStyle(lineWidth: 7, lineJoin: .round)).stroke(.pink, lineWidth: 1.5)
          }
        }
      }
      Specimen("Boolean operations") {
        Tiles {
          combination("union", left.union(right))
          combination("intersection", left.intersection(right))
          combination("subtracting", left.subtracting(right))
          combination("difference", left.symmetricDifference(right))
        }
      }
    }
  }

  private func combination(_ name: String, _ shape: some Shape) -> some View {
    Tile(name) { shape.fill(.green.tertiary).stroke(.green, style: StrokeStyle(lineWidth: 2, lineJoin: .round)) }
  }
}

#Preview("Shapes") { ShapesPage() }
