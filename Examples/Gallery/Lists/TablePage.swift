import SwiftUI

struct Crossing: Identifiable, Hashable {
  let id: Int
  let from: String
  let to: String
  let minutes: Int

  static let all: [Crossing] = [
    ("Oban", "Craignure", 50), ("Oban", "Castlebay", 285), ("Mallaig", "Armadale", 35), ("Mallaig", "Eigg", 75),
    ("Uig", "Tarbert", 100),
    ("Uig", "Lochmaddy", 105), ("Ullapool", "Stornoway", 160),
  ].enumerated().map { Crossing(id: $0, from: $1.0, to: $1.1, minutes: $1.2) }

  var duration: Text { Text(Duration.seconds(minutes * 60), format: .units(allowed: [.hours, .minutes])) }
}

struct TablePage: View {
  @State private var order: [KeyPathComparator<Crossing>] = [KeyPathComparator(\.minutes)]
  @State private var selection: Set<Crossing.ID> = [0]

  var body: some View {
    Table(Crossing.all.sorted(using: order), selection: $selection, sortOrder: $order) {
      TableColumn("To", value: \.to)
      TableColumn("From", value: \.from)
      TableColumn("Takes", value: \.minutes) { $0.duration.monospacedDigit() }.width(min: 90, ideal: 90)
    }
  }
}

#Preview("Table") { TablePage() }
