import SwiftUI

/// A badge, and how near it is. Goals are worked out from the trips, and never stored.
struct Goal: Identifiable {
  let id: String
  let title: Text
  let requirement: Text
  let symbol: String
  let color: Color
  let progress: Double
  let activitiesToGo: Int?

  var isEarned: Bool { progress >= 1 }

  static func all(for trips: [Trip]) -> [Goal] {
    let done: Int = trips.reduce(0) { $0 + $1.doneCount }
    let milestones: [(count: Int, title: LocalizedStringKey, symbol: String, color: Color)] = [
      (1, "First Step", "flag.fill", .green), (10, "Explorer", "map.fill", .indigo),
      (25, "Adventurer", "binoculars.fill", .teal), (50, "Globetrotter", "globe.europe.africa", .purple),
    ]
    let counted: [Goal] = milestones.map { count, title, symbol, color in
      Goal(
        id: "\(count)", title: Text(title),
        requirement: Text("Finish \(count) activities"),
        symbol: symbol, color: color, progress: min(1, Double(done) / Double(count)), activitiesToGo: count - done)
    }
    let seasonal: [Goal] = Season.allCases.map { season in
      let nearest: Trip? = trips.filter { $0.season == season && !$0.activities.isEmpty }.max {
        $0.shareDone < $1.shareDone
      }
      return Goal(
        id: "\(season)", title: Text(season.badgeTitle), requirement: Text("Finish a whole trip"),
        symbol: season.symbol,
        color: season.color, progress: nearest?.shareDone ?? 0,
        activitiesToGo: nearest.map { $0.activities.count - $0.doneCount })
    }
    return counted + seasonal
  }
}

/// Some goals, in a form that `AppStorage` keeps.
struct GoalSet: RawRepresentable {
  /// The badges that have been shown in colour.
  static let celebratedKey: String = "celebratedGoals"

  let rawValue: String

  func contains(_ goal: Goal) -> Bool { rawValue.split(separator: ",").contains(goal.id[...]) }
}

extension GoalSet {
  init(_ goals: [Goal]) { rawValue = goals.map(\.id).joined(separator: ",") }
}
