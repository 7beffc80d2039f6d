import SwiftData
import SwiftUI

/// All the trips of one season.
struct SeasonView: View {
  let season: Season
  @Query private var trips: [Trip]

  init(season: Season) {
    self.season = season
    _trips = Query(filter: #Predicate { $0.season == season }, sort: \.created, order: .reverse)
  }

  var body: some View {
    ScrollView {
      LazyVGrid(columns: [GridItem(.adaptive(minimum: 300), spacing: 16)], spacing: 16) {
        ForEach(trips) { trip in
          TripLink(trip: trip) { WideCard(route: $0) }.buttonStyle(CardButtonStyle())
        }
      }
      .padding([.horizontal, .bottom]).padding(.top, 8)
    }
    .navigationTitle(season.title)
  }
}

#Preview("Season") {
  TripNavigation { SeasonView(season: .summer) }.sampleTrips()
}
