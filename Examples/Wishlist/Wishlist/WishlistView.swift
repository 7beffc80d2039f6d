import SwiftData
import SwiftUI

struct WishlistView: View {
  @ScaledMetric(relativeTo: .largeTitle) private var cardWidth: CGFloat = 148
  @Query(sort: \Trip.created, order: .reverse) private var trips: [Trip]
  @State private var isAdding: Bool = false
  @Namespace private var namespace: Namespace.ID

  var body: some View {
    ScrollView {
      VStack(alignment: .leading, spacing: 28) {
        TripStrip(trips: Array(trips.prefix(4))) { route in
          WideCard(route: route).containerRelativeFrame(.horizontal) { width, _ in min(width - 24, 440) }
        }
        .scrollTargetBehavior(.viewAligned(limitBehavior: .alwaysByOne))
        ForEach(Season.allCases) { season in
          let trips: [Trip] = trips.filter { $0.season == season }
          if !trips.isEmpty {
            VStack(alignment: .leading, spacing: 12) {
              SeasonHeader(season: season).padding(.horizontal)
              TripStrip(trips: trips) { route in
                TripCard(route: route).containerRelativeFrame(.horizontal) { width, _ in
                  min(width, max(cardWidth, (width - 24) / 3))
                }
              }
            }
          }
        }
      }
      .padding(.top, 8).padding(.bottom)
    }
    .navigationTitle("Wishlist")
    .toolbar {
      ToolbarItem(placement: .primaryAction) {
        Button("Add Trip", systemImage: "plus") { isAdding = true }.buttonStyle(.borderedProminent).keyboardShortcut(
          "n"
        ).disabled(isAdding)
      }
      .matchedTransitionSource(id: "add", in: namespace)
    }
    .sheet(isPresented: $isAdding) { AddTripView().navigationTransition(.zoom(sourceID: "add", in: namespace)) }
  }
}

/// A row of cards that scrolls sideways.
private struct TripStrip<Card: View>: View {
  let trips: [Trip]
  @ViewBuilder let card: (TripRoute) -> Card

  var body: some View {
    ScrollView(.horizontal) {
      HStack(alignment: .top, spacing: 12) {
        ForEach(trips) { TripLink(trip: $0, label: card).buttonStyle(CardButtonStyle()) }
      }
      .scrollTargetLayout().padding(.vertical, 4)
    }
    .contentMargins(.horizontal, 16).scrollIndicators(.hidden).padding(.vertical, -4)
  }
}

private struct SeasonHeader: View {
  let season: Season
  @Environment(\.dynamicTypeSize) private var typeSize: DynamicTypeSize

  var body: some View {
    VStack(alignment: .leading, spacing: 2) {
      Text(season.title).font(.title3.bold()).fontWidth(.expanded)
      let layout: AnyLayout =
        typeSize.isAccessibilitySize
        ? AnyLayout(VStackLayout(alignment: .leading)) : AnyLayout(HStackLayout(alignment: .firstTextBaseline))
      layout {
        Text(season.motto).foregroundStyle(.secondary).frame(maxWidth: .infinity, alignment: .leading)
        NavigationLink("Show All", value: season).buttonStyle(.borderless).fontWeight(.medium).fixedSize()
      }
      .font(.subheadline)
    }
  }
}

#Preview("Wishlist") {
  TripNavigation { WishlistView() }.sampleTrips()
}
