import SwiftUI

/// All the trips of one season.
struct SeasonView: View {
  let season: Season
  @Environment(TripStore.self) private var store: TripStore

  var body: some View {
    ScrollView {
      LazyVGrid(columns: [GridItem(.adaptive(minimum: 300), spacing: 16)], spacing: 16) {
        ForEach(store.trips(in: season)) { trip in
          TripLink(trip: trip) { WideCard(route: $0) }.buttonStyle(CardButtonStyle())
        }
      }
      .padding([.horizontal, .bottom]).padding(.top, 8)
    }
    .navigationTitle(season.title)
  }
}

#Preview("Season") {
  TripNavigation { SeasonView(season: .summer) }.environment(TripStore.sample())
}
