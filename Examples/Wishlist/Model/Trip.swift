import SwiftUI

@Observable final class Trip: Identifiable, Hashable {
  var name: String
  /// The place.
  var subtitle: String
  /// The name of an image in the asset catalog, or the path of a file.
  var picture: String
  var season: Season
  var activities: [Activity] = []
  let created: Date

  init(name: String, subtitle: String, picture: String, season: Season, created: Date = .now) {
    self.name = name
    self.subtitle = subtitle
    self.picture = picture
    self.season = season
    self.created = created
  }

  var doneCount: Int { activities.count(where: \.isDone) }
  var shareDone: Double { activities.isEmpty ? 0 : Double(doneCount) / Double(activities.count) }
  var isFinished: Bool { shareDone == 1 }

  static func == (a: Trip, b: Trip) -> Bool { a === b }
  func hash(into hasher: inout Hasher) { hasher.combine(id) }

  static let pictures: [String] = [
    "Blossoms", "Tuscany", "Balloons", "Islands", "Alps", "Fjord", "Canyon", "Maples", "Dunes", "Aurora", "Powder",
    "Atacama",
  ]
}

@Observable final class Activity: Identifiable {
  var name: String
  var isDone: Bool
  let created: Date

  init(name: String, isDone: Bool = false, created: Date = .now) {
    self.name = name
    self.isDone = isDone
    self.created = created
  }
}

enum ActivityOrder: CaseIterable, Identifiable {
  case name, date, done

  var id: Self { self }

  var title: LocalizedStringKey {
    switch self {
    case .name: "Name"
    case .date: "Date Added"
    case .done: "Done"
    }
  }

  func sort(_ activities: [Activity]) -> [Activity] {
    switch self {
    case .name: activities.sorted { $0.name.localizedStandardCompare($1.name) == .orderedAscending }
    case .date: activities.sorted { $0.created < $1.created }
    case .done: activities.filter { !$0.isDone } + activities.filter(\.isDone)
    }
  }
}
