import SwiftData
import SwiftUI

struct GoalsView: View {
  @Query private var trips: [Trip]

  var body: some View {
    let goals: [Goal] = Goal.all(for: trips)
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

private struct GoalRow: View {
  let goal: Goal

  var body: some View {
    HStack(spacing: 14) {
      Badge(goal: goal, size: 46, isLit: false)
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

#Preview("Goals") {
  TripNavigation { GoalsView() }.sampleTrips()
}
