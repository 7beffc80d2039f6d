import SwiftData
import SwiftUI

@Model final class Trip {
  var name: String
  /// The place.
  var subtitle: String
  /// The name of an image in the asset catalog.
  var picture: String
  /// The person's own picture, which takes its place.
  @Attribute(.externalStorage) var photo: Data?
  var season: Season
  var created: Date
  @Relationship(deleteRule: .cascade) var activities: [Activity] = []

  init(name: String, subtitle: String, picture: String, photo: Data? = nil, season: Season, created: Date = .now) {
    self.name = name
    self.subtitle = subtitle
    self.picture = picture
    self.photo = photo
    self.season = season
    self.created = created
  }

  var doneCount: Int { activities.count(where: \.isDone) }
  var shareDone: Double { activities.isEmpty ? 0 : Double(doneCount) / Double(activities.count) }
  var isFinished: Bool { shareDone == 1 }

  static let pictures: [String] = [
    "Blossoms", "Tuscany", "Balloons", "Islands", "Alps", "Fjord", "Canyon", "Maples", "Dunes", "Aurora", "Powder",
    "Atacama",
  ]
}

@Model final class Activity {
  var name: String
  var isDone: Bool
  var created: Date
  var trip: Trip?

  init(name: String, isDone: Bool = false, created: Date = .now) {
    self.name = name
    self.isDone = isDone
    self.created = created
  }
}
