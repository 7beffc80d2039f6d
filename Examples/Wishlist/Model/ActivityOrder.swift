import SwiftUI

/// One order serves every trip.
enum ActivityOrder: String, CaseIterable, Identifiable {
  case name, date, done

  static let key: String = "activityOrder"

  var id: Self { self }

  var title: LocalizedStringKey {
    switch self {
    case .name: "Name"
    case .date: "Date Added"
    case .done: "Done"
    }
  }

  func sort(_ activities: [Activity]) -> [Activity] {
    let byDate: [Activity] = activities.sorted { $0.created < $1.created }
    return switch self {
    case .name: byDate.sorted { $0.name.localizedStandardCompare($1.name) == .orderedAscending }
    case .date: byDate
    case .done: byDate.filter { !$0.isDone } + byDate.filter(\.isDone)
    }
  }
}
