import SwiftUI

struct GoalsView: View {
  @Environment(TripStore.self) private var store: TripStore

  var body: some View {
    let goals: [Goal] = Goal.all(for: store.trips)
    let (earned, ahead): ([Goal], [Goal]) = (goals.filter(\.isEarned), goals.filter { !$0.isEarned })
    List {
      Section("Earned") {
        if earned.isEmpty {
          Text("Finish an activity to earn your first badge.").foregroundStyle(.secondary)
        } else {
          BadgeCarousel(goals: earned).listRowInsets(EdgeInsets())
        }
      }
      if !ahead.isEmpty {
        Section("Up Next") {
          ForEach(ahead.sorted { $0.progress > $1.progress }) { GoalRow(goal: $0) }
        }
      }
    }
    .navigationTitle("Goals")
  }
}

private struct BadgeCarousel: View {
  let goals: [Goal]

  var body: some View {
    ScrollView(.horizontal) {
      HStack(alignment: .top, spacing: 4) {
        ForEach(goals) { goal in
          VStack(spacing: 2) {
            Badge(goal: goal, size: 92).padding(.bottom, 10)
            goal.title.font(.subheadline.weight(.semibold))
            goal.requirement.font(.caption).foregroundStyle(.secondary)
          }
          .multilineTextAlignment(.center).frame(width: 138)
          .accessibilityElement(children: .combine)
          .transition(.scale.combined(with: .opacity))
        }
      }
      .padding(.horizontal, 8).padding(.vertical, 22)
    }
    .scrollIndicators(.hidden).dynamicTypeSize(...DynamicTypeSize.xxxLarge)
  }
}

private struct GoalRow: View {
  let goal: Goal

  var body: some View {
    HStack(spacing: 14) {
      Badge(goal: goal, size: 46)
      VStack(alignment: .leading, spacing: 2) {
        goal.title.font(.headline)
        remaining.font(.subheadline).foregroundStyle(.secondary)
        ProgressBar(value: goal.progress).padding(.top, 6)
      }
    }
  }

  private var remaining: Text {
    goal.activitiesToGo.map { Text("^[\($0) activity](inflect: true) to go") } ?? goal.requirement
  }
}

/// A rosette: grey until it is earned.
private struct Badge: View {
  let goal: Goal
  let size: CGFloat

  var body: some View {
    Rosette().fill(goal.isEarned ? goal.color.gradient : Color.gray.opacity(0.2).gradient)
      .shadow(color: goal.color.opacity(goal.isEarned ? 0.35 : 0), radius: 7, y: 4)
      .overlay { Circle().strokeBorder(.white.opacity(goal.isEarned ? 0.45 : 0), lineWidth: 1.5).padding(size * 0.14) }
      .overlay {
        Image(systemName: goal.symbol).font(.system(size: size * (goal.isEarned ? 0.36 : 0.44))).foregroundStyle(
          goal.isEarned ? Color.white : Color.gray)
      }
      .frame(width: size, height: size)
      .accessibilityHidden(true)
  }
}

private struct Rosette: Shape {
  func path(in rect: CGRect) -> Path {
    Path { path in
      path.addLines(
        (0..<240).map { step in
          let angle: CGFloat = CGFloat(step) / 240 * 2 * .pi
          let radius: CGFloat = rect.width * (0.478 + 0.022 * cos(angle * 12))
          return CGPoint(x: rect.midX + radius * cos(angle), y: rect.midY + radius * sin(angle))
        })
      path.closeSubpath()
    }
  }
}

#Preview("Goals") {
  TripNavigation { GoalsView() }.environment(TripStore.sample())
}
