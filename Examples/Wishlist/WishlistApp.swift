import SwiftData
import SwiftUI

@main struct WishlistApp: App {
  var body: some Scene {
    WindowGroup { RootView() }.modelContainer(for: Trip.self) { try? $0.get().seedOnce() }
  }
}

struct RootView: View {
  var body: some View {
    TabView {
      Tab("Wishlist", systemImage: "suitcase") { TripNavigation { WishlistView() } }
      Tab("Goals", systemImage: "trophy") { TripNavigation { GoalsView() } }
      Tab(role: .search) { TripNavigation { SearchView() } }
    }
  }
}

/// A navigation stack that knows how to show trips and seasons.
struct TripNavigation<Root: View>: View {
  @ViewBuilder let root: Root

  var body: some View {
    NavigationStack {
      root
        .navigationDestination(for: TripRoute.self) {
          TripDetail(trip: $0.trip).navigationTransition(.zoom(sourceID: $0.trip, in: $0.origin))
        }
        .navigationDestination(for: Season.self) { SeasonView(season: $0) }
    }
  }
}

#Preview("App") {
  RootView().sampleTrips()
}
