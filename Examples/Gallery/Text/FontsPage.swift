import SwiftUI

struct FontsPage: View {
  var body: some View {
    Page {
      Specimen("Text styles") {
        ForEach(Font.TextStyle.allCases, id: \.self) { Text(String(describing: $0)).font(.system($0)) }
      }
      Specimen("Designs") {
        ForEach([Font.Design.default, .rounded, .serif, .monospaced], id: \.self) { design in
          Row("\(design)") { Text("Wander **far**, *slowly*").fontDesign(design) }
        }
      }
      Specimen("Widths") {
        ForEach(
          [
            ("compressed", Font.Width.compressed), ("condensed", .condensed), ("standard", .standard),
            ("expanded", .expanded),
          ], id: \.0
        ) { name, width in
          Row(name) { Text("Northern Lights").font(.title3.bold()).fontWidth(width) }
        }
      }
      Specimen("Features") {
        Row("small caps") { Text("Orient Express").font(.body.lowercaseSmallCaps()) }
        Row("serif small caps") { Text("Orient Express").font(.system(.body, design: .serif).lowercaseSmallCaps()) }
        Row("digits") { Text(verbatim: "11:11 and 08:00").monospacedDigit() }
        Row("by family") { Text("Orient Express").font(.custom("Noto Serif Display", size: 20)) }
        Row("by PostScript name") { Text("Orient Express").font(.custom("NotoSerif-BoldItalic", size: 18)) }
      }
      Specimen("Dynamic Type and @ScaledMetric") {
        ForEach([DynamicTypeSize.xSmall, .large, .xxxLarge, .accessibility2], id: \.self) {
          ScaledSwatch().dynamicTypeSize($0)
        }
      }
    }
  }
}

private struct ScaledSwatch: View {
  @ScaledMetric private var side: CGFloat = 20
  @Environment(\.dynamicTypeSize) private var size: DynamicTypeSize

  var body: some View {
    HStack(spacing: side / 2) {
      RoundedRectangle(cornerRadius: side / 4).fill(.indigo.gradient).frame(width: side, height: side)
      Text(String(describing: size))
    }
  }
}

#Preview("Fonts") { FontsPage() }
