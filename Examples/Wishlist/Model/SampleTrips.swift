import SwiftData
import SwiftUI

extension Trip {
  /// The trips that the app starts with, in the user's language.
  static func samples() -> [Trip] {
    var trips: [Trip] = []
    var date: Date = Date(timeIntervalSince1970: 1_772_366_400)
    func add(
      _ name: String.LocalizationValue, _ place: String.LocalizationValue, _ picture: String, _ season: Season,
      done: Int = 0, _ activities: [String.LocalizationValue]
    ) {
      date += 17 * 86_400
      let trip: Trip = Trip(
        name: String(localized: name), subtitle: String(localized: place), picture: picture, season: season,
        created: date)
      trip.activities = activities.enumerated().map {
        Activity(name: String(localized: $1), isDone: $0 < done, created: date + Double($0))
      }
      trips.insert(trip, at: 0)
    }
    add("Starry Desert", "Atacama, Chile", "Atacama", .winter, [])
    add(
      "Maple Trails", "Vermont, United States", "Maples", .autumn, done: 1,
      ["Drive Route 100", "Pick apples", "Find a covered bridge"])
    add(
      "Tuscan Hills", "Val d’Orcia, Italy", "Tuscany", .spring,
      ["Cycle to Pienza", "Learn to make pici", "Soak in the hot springs"])
    add(
      "Island Hopping", "Cyclades, Greece", "Islands", .summer, done: 4,
      ["Take the ferry to Naxos", "Swim at Sarakiniko", "Sail around Milos", "Watch the sunset in Oia"])
    add(
      "Powder Days", "Banff, Canada", "Powder", .winter,
      ["Ski Lake Louise", "Skate on a frozen lake", "Walk Johnston Canyon"])
    add(
      "Canyon Country", "Monument Valley, United States", "Canyon", .autumn,
      ["Hike the Wildcat Trail", "Watch the sunrise from the rim"])
    add(
      "Alpine Traverse", "Dolomites, Italy", "Alps", .summer, done: 2,
      [
        "Hike around Tre Cime", "Sleep in a mountain hut", "Climb a via ferrata", "Row on Lago di Braies",
        "Picnic on Seceda",
      ])
    add(
      "Balloons at Dawn", "Cappadocia, Türkiye", "Balloons", .spring,
      ["Fly at sunrise", "Sleep in a cave", "Hike Rose Valley", "Throw a pot in Avanos"])
    add(
      "Desert Camp", "Merzouga, Morocco", "Dunes", .autumn,
      ["Ride into the dunes", "Sleep under the stars", "Try sandboarding"])
    add(
      "Midnight Sun", "Lofoten, Norway", "Fjord", .summer, done: 1,
      ["Kayak at midnight", "Hike up Reinebringen", "Stay in a fisherman’s cabin"])
    add(
      "Northern Lights", "Abisko, Sweden", "Aurora", .winter, done: 1,
      ["Take the night train north", "Photograph the aurora", "Drive a dog sled", "Try a lakeside sauna"])
    add(
      "Cherry Blossoms", "Fuji Five Lakes, Japan", "Blossoms", .spring, done: 3,
      [
        "Picnic under the blossoms", "Cycle around Lake Kawaguchi", "Climb to Chureito Pagoda", "Soak in an onsen",
        "Eat hōtō noodles", "See Fuji at sunrise",
      ])
    return trips
  }
}

extension ModelContainer {
  /// Adds the samples at the first launch, and never again, even when they have all been deleted.
  @MainActor func seedOnce() {
    let (defaults, key): (UserDefaults, String) = (.standard, "isSeeded")
    guard !defaults.bool(forKey: key) else { return }
    if (try? mainContext.fetchCount(FetchDescriptor<Trip>())) == 0 { seed() }
    if (try? mainContext.save()) != nil { defaults.set(true, forKey: key) }
  }

  @MainActor fileprivate func seed() {
    let trips: [Trip] = Trip.samples()
    for trip in trips { mainContext.insert(trip) }
    UserDefaults.standard.set(GoalSet(Goal.all(for: trips).filter(\.isEarned)).rawValue, forKey: GoalSet.celebratedKey)
  }
}

extension View {
  /// Gives a preview the samples, in memory.
  func sampleTrips() -> some View {
    modelContainer(for: Trip.self, inMemory: true) { try? $0.get().seed() }
  }
}
