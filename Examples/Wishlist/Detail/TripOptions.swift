import SwiftUI

/// Sorts a trip's activities, or deletes the trip once that is confirmed.
struct TripOptions: View {
  let trip: Trip
  let delete: () -> Void
  @Environment(TripStore.self) private var store: TripStore
  @Environment(\.dismiss) private var dismiss: DismissAction
  @State private var isConfirming: Bool = false

  var body: some View {
    NavigationStack {
      Form {
        Section {
          ForEach(ActivityOrder.allCases) { order in
            Button {
              withAnimation { store.activityOrder = order }
            } label: {
              HStack {
                Text(order.title).foregroundStyle(Color.primary)
                Spacer()
                if store.activityOrder == order { Image(systemName: "checkmark").fontWeight(.semibold) }
              }
            }
          }
        } header: {
          Text("Sort Activities By")
        } footer: {
          Text("The order applies to all your trips.")
        }
        Section {
          if isConfirming {
            Text("Delete “\(trip.name)” and its activities? This cannot be undone.")
            Button("Delete", role: .destructive, action: delete)
            Button("Keep Trip") { withAnimation { isConfirming = false } }
          } else {
            Button("Delete Trip…", systemImage: "trash", role: .destructive) { withAnimation { isConfirming = true } }
          }
        }
      }
      .navigationTitle(trip.name)
      .navigationBarTitleDisplayMode(.inline)
      .toolbar {
        ToolbarItem(placement: .cancellationAction) {
          Button("Close", systemImage: "xmark") { dismiss() }
        }
      }
    }
  }
}

#Preview("Options") {
  let store: TripStore = .sample()
  TripOptions(trip: store.trips[0]) {}.environment(store)
}
