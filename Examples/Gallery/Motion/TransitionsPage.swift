import SwiftUI

struct TransitionsPage: View {
  @State private var step: Int = 0
  @Namespace private var namespace: Namespace.ID

  private var isOn: Bool { step % 2 == 0 }

  var body: some View {
    Page {
      Specimen("Coming and going") {
        Tiles {
          tile("Opacity", .opacity)
          tile("Scale", .scale)
          tile("Slide", .slide)
          tile("Move", .move(edge: .top))
          tile("Push", .push(from: .bottom))
          tile("Offset", .offset(x: 24, y: 24).combined(with: .opacity))
          tile("Blur", AnyTransition(.blurReplace))
          tile("Custom", AnyTransition(Twirl()))
        }
      }
      Specimen("Content") {
        HStack {
          Text(1_289 + step * 11, format: .number).monospacedDigit().contentTransition(
            .numericText(value: Double(step)))
          Spacer()
          Text("Aa").font(isOn ? .title3 : .largeTitle.bold()).contentTransition(.interpolate)
          Spacer()
          Text(isOn ? "Day" : "Night").contentTransition(.opacity).frame(minWidth: 76)
          Image(systemName: isOn ? "sun.max.fill" : "moon.fill").foregroundStyle(isOn ? .orange : .indigo)
            .contentTransition(.symbolEffect(.replace)).frame(width: 36)
        }
        .font(.title.weight(.semibold)).frame(minHeight: 44)
      }
      Specimen("Matched geometry") {
        HStack {
          if isOn { card.frame(width: 44, height: 44) }
          Spacer()
          if !isOn { card.frame(width: 150, height: 88) }
        }
        .frame(height: 88)
      }
      Specimen("Glass that morphs") {
        GlassEffectContainer(spacing: 16) {
          HStack(spacing: 18) {
            ForEach(isOn ? ["pencil"] : ["pencil", "eraser", "scissors"], id: \.self) { name in
              Image(systemName: name).font(.title3).frame(width: 52, height: 52).glassEffect().glassEffectID(
                name, in: namespace)
            }
          }
        }
        .frame(maxWidth: .infinity, minHeight: 96).background { Scenery() }
      }
    }
    .safeAreaInset(edge: .bottom) {
      Button("Change") { withAnimation(.smooth(duration: 0.6)) { step += 1 } }.buttonStyle(.glassProminent).controlSize(
        .large
      ).padding(.bottom, 8)
    }
  }

  private var card: some View {
    RoundedRectangle(cornerRadius: 14).fill(.teal.gradient).matchedGeometryEffect(id: "card", in: namespace)
  }

  private func tile(_ name: String, _ transition: AnyTransition) -> some View {
    Tile(name) {
      ZStack {
        RoundedRectangle(cornerRadius: 16).fill(.quinary)
        if isOn { RoundedRectangle(cornerRadius: 16).fill(.blue.gradient).transition(transition) }
      }
      .clipShape(.rect(cornerRadius: 16))
    }
  }
}

private struct Twirl: Transition {
  func body(content: Content, phase: TransitionPhase) -> some View {
    content.scaleEffect(phase.isIdentity ? 1 : 0).rotationEffect(.degrees(180 * phase.value)).hueRotation(
      .degrees(90 * phase.value))
  }
}

#Preview("Transitions") { TransitionsPage() }
