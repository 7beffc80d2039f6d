import SwiftData
import SwiftUI

struct TripDetail: View {
  @Bindable var trip: Trip
  @AppStorage(ActivityOrder.key) private var order: ActivityOrder = .date
  @Environment(\.modelContext) private var context: ModelContext
  @Environment(\.dismiss) private var dismiss: DismissAction
  @State private var isEditing: Bool = false
  @FocusState private var isAdding: Bool
  @State private var newActivity: String = ""

  var body: some View {
    List {
      TripHeader(trip: trip).listRowInsets(EdgeInsets()).listRowSeparator(.hidden)
      if isEditing {
        editingRows
      } else if trip.activities.isEmpty {
        Button("Add the First Activity", systemImage: "plus.circle.fill") {
          withAnimation { (isEditing, isAdding) = (true, true) }
        }
      } else {
        ForEach(order.sort(trip.activities)) { ActivityRow(activity: $0) }
      }
    }
    .listStyle(.plain)
    .ignoresSafeArea(edges: .top)
    .navigationBarTitleDisplayMode(.inline)
    .toolbar {
      if isEditing {
        ToolbarItem(placement: .confirmationAction) {
          Button("Done", systemImage: "checkmark") {
            addActivity()
            withAnimation { isEditing = false }
          }
          .keyboardShortcut(.return)
        }
      } else {
        ToolbarItemGroup {
          Button("Edit", systemImage: "pencil") { withAnimation { isEditing = true } }
          TripOptions(trip: trip) {
            context.delete(trip)
            dismiss()
          }
        }
      }
    }
    .onDisappear { isEditing = false }
  }

  @ViewBuilder private var editingRows: some View {
    Label {
      TextField("Trip Name", text: $trip.name).fontWeight(.semibold)
    } icon: {
      Image(systemName: "suitcase")
    }
    ForEach(order.sort(trip.activities)) { activity in
      EditableActivityRow(activity: activity) { withAnimation { context.delete(activity) } }
    }
    Label {
      TextField("New Activity", text: $newActivity).focused($isAdding).onSubmit(addActivity)
    } icon: {
      Image(systemName: "plus.circle.fill")
    }
  }

  private func addActivity() {
    let name: String = newActivity.trimmingCharacters(in: .whitespaces)
    newActivity = ""
    if !name.isEmpty { withAnimation { trip.activities.append(Activity(name: name)) } }
  }
}

private struct TripHeader: View {
  let trip: Trip

  var body: some View {
    TripPicture(of: trip)
      .containerRelativeFrame(.vertical) { height, _ in max(300, height * 0.55) }
      .overlay { Scrim() }
      .overlay(alignment: .bottomLeading) {
        VStack(alignment: .leading, spacing: 2) {
          Text(trip.name).font(.title.bold()).fontWidth(.expanded)
          HStack(alignment: .firstTextBaseline) {
            Text(trip.subtitle).opacity(0.85)
            Spacer()
            if trip.doneCount > 0 {
              Text(trip.shareDone, format: .percent.precision(.fractionLength(0))).font(.headline).monospacedDigit()
                .contentTransition(.numericText(value: trip.shareDone)).animation(.smooth, value: trip.shareDone)
            }
          }
          if trip.doneCount > 0 {
            ProgressBar(value: trip.shareDone).padding(.top, 10).animation(.bouncy, value: trip.shareDone)
          }
        }
        .foregroundStyle(.white).padding(16).padding(.bottom, 4)
        .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
      }
  }
}

private struct ActivityRow: View {
  let activity: Activity

  var body: some View {
    Button {
      withAnimation { activity.isDone.toggle() }
    } label: {
      Label {
        Text(activity.name).foregroundStyle(activity.isDone ? Color.secondary : Color.primary)
      } icon: {
        Image(systemName: activity.isDone ? "checkmark.circle.fill" : "circle")
          .foregroundStyle(activity.isDone ? Color.accentColor : Color.secondary.opacity(0.6))
          .contentTransition(.symbolEffect(.replace))
      }
    }
    .accessibilityValue(activity.isDone ? "Done" : "Not done").accessibilityAddTraits(
      activity.isDone ? .isSelected : [])
  }
}

private struct EditableActivityRow: View {
  @Bindable var activity: Activity
  let delete: () -> Void

  var body: some View {
    HStack(spacing: 14) {
      Button(role: .destructive, action: delete) {
        Image(systemName: "minus.circle.fill").imageScale(.large).frame(minWidth: 26).padding(.vertical, -5)
      }
      .buttonStyle(.borderless).accessibilityLabel("Delete \(activity.name)")
      TextField("Activity", text: $activity.name)
    }
  }
}

#Preview("Trip") {
  TripNavigation { TripDetail(trip: Trip.samples()[0]) }.sampleTrips()
}
