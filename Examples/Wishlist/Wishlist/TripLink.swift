import SwiftUI

/// A trip to show, and the view to zoom out of.
struct TripRoute: Hashable {
  let trip: Trip
  let origin: Namespace.ID
}

/// A link to a trip. One trip can be on screen twice, so each link has a namespace of its own.
struct TripLink<Label: View>: View {
  let trip: Trip
  @ViewBuilder let label: (TripRoute) -> Label
  @Namespace private var origin: Namespace.ID

  var body: some View {
    let route: TripRoute = TripRoute(trip: trip, origin: origin)
    NavigationLink(value: route) { label(route) }
  }
}

extension View {
  /// Rounds this view's corners, and has the trip zoom out of it.
  func origin(of route: TripRoute, cornerRadius: CGFloat) -> some View {
    matchedTransitionSource(id: route.trip, in: route.origin) { $0.clipShape(.rect(cornerRadius: cornerRadius)) }
  }
}
