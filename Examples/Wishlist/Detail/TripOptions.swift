import SwiftUI

/// A menu that sorts a trip's activities, or deletes the trip once that is confirmed.
struct TripOptions: View {
  let trip: Trip
  let delete: () -> Void
  @Environment(TripStore.self) private var store: TripStore
  @State private var isConfirming: Bool = false

  var body: some View {
    Menu("More", systemImage: "ellipsis") {
      Section("Sort Activities By") {
        Picker(
          "Sort Activities By",
          selection: Binding(
            get: { store.activityOrder }, set: { order in withAnimation { store.activityOrder = order } })
        ) {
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
  let store: TripStore = .sample()
  NavigationStack { Color.clear.navigationTitle(store.trips[0].name).toolbar { TripOptions(trip: store.trips[0]) {} } }
    .environment(store)
}
