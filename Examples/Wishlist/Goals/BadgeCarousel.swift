import SwiftUI

/// The badges that are earned. One that is new comes to the middle, and flips from grey to colour.
struct BadgeCarousel: View {
  let goals: [Goal]
  @AppStorage(GoalSet.celebratedKey) private var celebrated: GoalSet = GoalSet([])
  @State private var centred: Goal.ID?
  @State private var width: CGFloat = 0

  private static let itemWidth: CGFloat = 124

  var body: some View {
    ScrollView(.horizontal) {
      HStack(alignment: .top, spacing: 0) { ForEach(goals, content: item) }.scrollTargetLayout().padding(.vertical, 22)
    }
    .contentMargins(.horizontal, max(0, width - Self.itemWidth) / 2)
    .scrollTargetBehavior(.viewAligned)
    .scrollPosition(id: $centred, anchor: .center)
    .scrollIndicators(.hidden).dynamicTypeSize(...DynamicTypeSize.xxxLarge)
    .onGeometryChange(for: CGFloat.self, of: \.size.width) { width = $0 }
    .onAppear {
      centred = goals.last { !celebrated.contains($0) }?.id ?? centred ?? goals[goals.count / 2].id
      withAnimation(.bouncy(duration: 0.8).delay(0.35)) { celebrated = GoalSet(goals) }
    }
  }

  private func item(_ goal: Goal) -> some View {
    let isLit: Bool = celebrated.contains(goal)
    return VStack(spacing: 12) {
      ZStack { Badge(goal: goal, size: 100, isLit: isLit).id(isLit).transition(Flip()) }
        .scrollTransition(.interactive(timingCurve: .linear).threshold(.centered)) { badge, phase in
          badge.scaleEffect(phase.isIdentity ? 1 : 0.74).rotation3DEffect(
            .degrees(-38 * phase.value), axis: (0, 1, 0), perspective: 0.5)
        }
      VStack(spacing: 2) {
        goal.title.font(.subheadline.weight(.semibold))
        goal.requirement.font(.caption).foregroundStyle(.secondary)
      }
      .fixedSize().scrollTransition(.interactive.threshold(.centered)) { $0.opacity($1.isIdentity ? 1 : 0) }
    }
    .multilineTextAlignment(.center).frame(width: Self.itemWidth)
    .accessibilityElement(children: .combine)
  }
}

/// Turns a view over like a coin, of which only the side that faces us shows.
private struct Flip: Transition {
  func body(content: Content, phase: TransitionPhase) -> some View {
    content.modifier(Turn(degrees: 180 * phase.value))
  }

  @Animatable struct Turn: ViewModifier {
    var degrees: Double

    func body(content: Content) -> some View {
      content.rotation3DEffect(.degrees(degrees), axis: (0, 1, 0), perspective: 0.5).opacity(abs(degrees) < 90 ? 1 : 0)
    }
  }
}
