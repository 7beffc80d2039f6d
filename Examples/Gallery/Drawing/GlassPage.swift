import SwiftUI

struct GlassPage: View {
  @State private var isApart: Bool = false
  @Namespace private var namespace: Namespace.ID

  var body: some View {
    Page {
      Specimen("Materials") {
        VStack {
          ForEach(
            [("Ultra thin", Material.ultraThin), ("Thin", .thin), ("Regular", .regular), ("Thick", .thick)], id: \.0
          ) { name, material in
            Text(name).font(.subheadline.weight(.medium)).frame(maxWidth: 220, minHeight: 38).background(
              material, in: .rect(cornerRadius: 12))
          }
        }
        .frame(maxWidth: .infinity).padding().background { Scenery() }
      }
      Specimen("Glass") {
        VStack(spacing: 18) {
          HStack {
            Text("Regular").padding(14).glassEffect()
            Text("Clear").foregroundStyle(.white).padding(14).glassEffect(.clear)
            Text("Tinted").foregroundStyle(.white).padding(14).glassEffect(.regular.tint(.orange).interactive())
          }
          GlassEffectContainer(spacing: 20) {
            HStack(spacing: isApart ? 40 : 8) {
              ForEach(["pencil", "eraser", "scissors"], id: \.self) { tool($0).glassEffect() }
            }
          }
          GlassEffectContainer {
            HStack(spacing: 14) {
              ForEach(["sun.max", "cloud.rain", "location"], id: \.self) { name in
                tool(name).glassEffect().glassEffectUnion(id: name == "location", namespace: namespace)
              }
            }
          }
        }
        .fontWeight(.medium).frame(maxWidth: .infinity).padding(.vertical, 22).background { Scenery() }
        Toggle("Move the tools apart", isOn: $isApart.animation(.smooth(duration: 1)))
      }
    }
  }

  private func tool(_ name: String) -> some View { Image(systemName: name).font(.title3).frame(width: 54, height: 54) }
}

#Preview("Glass") { GlassPage() }
