import SwiftUI

struct SymbolsPage: View {
  private let layered: [String] = [
    "plus.circle.fill", "cloud.sun.fill", "bell.badge.fill", "person.badge.plus", "exclamationmark.triangle.fill",
  ]

  var body: some View {
    Page {
      Specimen("Composed by rule") {
        ForEach(["heart", "bolt", "leaf"], id: \.self) { name in
          symbols(["", ".fill", ".circle", ".circle.fill", ".square.fill", ".slash", ".badge.plus"].map { name + $0 })
        }
        symbols([
          "a.circle", "m.circle.fill", "k.square", "7.circle", "42.circle.fill", "3.square.fill", "dollarsign.circle",
        ])
      }
      Specimen("Rendering modes") {
        mode("Monochrome").foregroundStyle(.blue)
        mode("Hierarchical").symbolRenderingMode(.hierarchical).foregroundStyle(.blue)
        mode("Palette").foregroundStyle(.pink, .mint)
        mode("Multicolour").symbolRenderingMode(.multicolor).background(.fill, in: .rect(cornerRadius: 8).inset(by: -5))
      }
      Specimen("Weight, scale and value") {
        HStack {
          ForEach([Font.Weight.ultraLight, .light, .regular, .semibold, .bold, .black], id: \.self) {
            Image(systemName: "square.and.arrow.up").fontWeight($0).frame(maxWidth: .infinity)
          }
        }
        .font(.title2)
        HStack {
          ForEach([Image.Scale.small, .medium, .large], id: \.self) {
            Label("Add", systemImage: "plus.circle").imageScale($0).frame(maxWidth: .infinity)
          }
        }
        HStack {
          ForEach(["wifi", "cellularbars"], id: \.self) { name in
            ForEach([0.2, 0.6, 1], id: \.self) { Image(systemName: name, variableValue: $0).frame(maxWidth: .infinity) }
          }
        }
        .font(.title2)
      }
    }
  }

  private func symbols(_ names: [String]) -> some View {
    HStack(spacing: 0) { ForEach(names, id: \.self) { Image(systemName: $0).frame(maxWidth: .infinity) } }.font(.title2)
  }

  private func mode(_ name: String) -> some View {
    HStack {
      Text(name).font(.subheadline).foregroundStyle(Color.secondary).frame(width: 100, alignment: .leading)
      symbols(layered)
    }
  }
}

#Preview("Symbols") { SymbolsPage() }
