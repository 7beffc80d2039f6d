import SwiftUI

/// A menu that sorts a trip's activities, or deletes the trip once that is confirmed.
struct TripOptions: View {
  let trip: Trip
  let delete: () -> Void
  @AppStorage(ActivityOrder.key) private var order: ActivityOrder = .date
  @State private var isConfirming: Bool = false

  var body: some View {
    Menu("More", systemImage: "ellipsis") {
      Section("Sort Activities By") {
        Picker("Sort Activities By", selection: $order.animation()) {
          ForEach(ActivityOrder.allCases) { Text($0.title) }
        }
      }
      Button("Delete Trip…", systemImage: "trash", role: .destructive) { isConfirming = true }
    }
    .confirmationDialog(
      "Delete “\(trip.name)” and its activities? This cannot be undone.", isPresented: $isConfirming,
      titleVisibility: .visible
    ) {
      Button("Delete", role: .destructive, action: delete)
    }
  }
}

#Preview("Options") {
  let trip: Trip = Trip.samples()[0]
  NavigationStack {
    Color.clear.navigationTitle(trip.name).navigationBarTitleDisplayMode(.inline).toolbar { TripOptions(trip: trip) {} }
  }
}
