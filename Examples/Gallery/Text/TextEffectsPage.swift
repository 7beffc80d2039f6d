import Martlet
import SwiftUI

struct TextEffectsPage: View {
  @State private var isCalm: Bool = false

  var body: some View {
    Page {
      Specimen("TextRenderer") {
        Text("Ride the \(Text("rolling waves").customAttribute(Wavy()).foregroundStyle(.cyan)) home").font(
          .title.bold()
        )
        .textRenderer(WaveRenderer(strength: isCalm ? 0 : 1)).padding(.vertical, 6)
        Button(isCalm ? "Stir" : "Calm") { withAnimation(.bouncy(duration: 0.8)) { isCalm.toggle() } }
      }
      Specimen("A background that follows a run") {
        Text(
          "Bring \(Text("a warm coat, good boots and a flask of something hot").background(.yellow.opacity(0.4), cornerRadius: 6)) for the crossing."
        )
        .lineSpacing(4)
      }
      Specimen("Styling by match") {
        Text(
          "Change at Narvik for the Lofoten ferry. The Lofoten Islands are three hours on.",
          styling: [
            "Narvik": { Text($0).bold() }, "Lofoten": { Text($0).foregroundStyle(.indigo).fontWeight(.medium) },
            "Lofoten Islands": { Text($0).foregroundStyle(.white).background(.indigo.gradient, cornerRadius: 6) },
          ]
        )
        .lineSpacing(4)
      }
    }
  }
}

private struct Wavy: TextAttribute {}

private struct WaveRenderer: TextRenderer {
  var strength: Double

  var animatableData: Double {
    get { strength }
    set { strength = newValue }
  }

  func draw(layout: Text.Layout, in context: inout GraphicsContext) {
    for run in layout.joined() {
      guard run[Wavy.self] != nil else {
        context.draw(run)
        continue
      }
      for (index, glyph) in run.enumerated() {
        var copy: GraphicsContext = context
        copy.addFilter(.shadow(color: .cyan.opacity(0.5 * strength), radius: 4, y: 3))
        copy.translateBy(x: 0, y: 6 * strength * sin(Double(index) * 0.7))
        copy.draw(glyph)
      }
    }
  }
}

#Preview("Text Effects") { TextEffectsPage() }
