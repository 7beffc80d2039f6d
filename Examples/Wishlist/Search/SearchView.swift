import SwiftData
import SwiftUI

struct SearchView: View {
  @Query(sort: \Trip.created, order: .reverse) private var allTrips: [Trip]
  @State private var text: String = ""

  private var query: String { text.trimmingCharacters(in: .whitespaces) }

  var body: some View {
    let trips: [Trip] = allTrips.filter { $0.name.match(for: query) != nil || $0.subtitle.match(for: query) != nil }
    let activities: [(activity: Activity, trip: Trip)] = allTrips.flatMap { trip in
      trip.activities.filter { $0.name.match(for: query) != nil }.map { ($0, trip) }
    }
    List {
      if query.isEmpty {
        Section("Recent") {
          ForEach(allTrips.prefix(6)) { ResultRow(trip: $0, title: $0.name, detail: $0.subtitle, query: query) }
        }
      }
      if !trips.isEmpty {
        Section("Trips") {
          ForEach(trips) { ResultRow(trip: $0, title: $0.name, detail: $0.subtitle, query: query) }
        }
      }
      if !activities.isEmpty {
        Section("Activities") {
          ForEach(activities, id: \.activity.id) {
            ResultRow(trip: $0.trip, title: $0.activity.name, detail: $0.trip.name, query: query)
          }
        }
      }
    }
    .overlay { if !query.isEmpty && trips.isEmpty && activities.isEmpty { NoResults(query: query) } }
    .navigationTitle("Search")
    .searchable(text: $text, prompt: "Trips and activities")
  }
}

private struct ResultRow: View {
  let trip: Trip
  let title: String
  let detail: String
  let query: String

  var body: some View {
    TripLink(trip: trip) { route in
      HStack(spacing: 14) {
        TripPicture(of: trip).frame(width: 52, height: 52).origin(of: route, cornerRadius: 14)
        VStack(alignment: .leading, spacing: 2) {
          highlighted(title)
          highlighted(detail).font(.subheadline).foregroundStyle(.secondary)
        }
      }
    }
    .listRowInsets(EdgeInsets(top: 12, leading: 12, bottom: 12, trailing: 16))
  }

  private func highlighted(_ string: String) -> Text {
    guard let range = string.match(for: query) else { return Text(string) }
    let match: Text = Text(string[range]).bold().foregroundStyle(.tint)
    return Text("\(string[..<range.lowerBound])\(match)\(string[range.upperBound...])")
  }
}

private struct NoResults: View {
  let query: String

  var body: some View {
    VStack(spacing: 6) {
      Image(systemName: "magnifyingglass").font(.system(size: 44)).foregroundStyle(.secondary).padding(.bottom, 10)
        .accessibilityHidden(true)
      Text("No Results for “\(query)”").font(.title2.bold())
      Text("Check the spelling, or try a place.").foregroundStyle(.secondary)
    }
    .multilineTextAlignment(.center).padding(32)
  }
}

extension String {
  fileprivate func match(for query: String) -> Range<Index>? {
    query.isEmpty ? nil : range(of: query, options: [.caseInsensitive, .diacriticInsensitive])
  }
}

#Preview("Search") {
  TripNavigation { SearchView() }.sampleTrips()
}
