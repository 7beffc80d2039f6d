import SwiftData
import SwiftUI

struct AddTripView: View {
  @Environment(\.modelContext) private var context: ModelContext
  @Environment(\.dismiss) private var dismiss: DismissAction
  @FocusState private var isNaming: Bool
  @State private var isImporting: Bool = false
  @State private var detent: PresentationDetent = .large
  @State private var name: String = ""
  @State private var place: String = ""
  @State private var season: Season = .spring
  @State private var picture: String = Trip.pictures[0]
  @State private var photo: Data?

  private var trimmedName: String { name.trimmingCharacters(in: .whitespaces) }

  var body: some View {
    NavigationStack {
      Form {
        Section {
          TextField("Name", text: $name).focused($isNaming)
          TextField("Place", text: $place)
        }
        Section("Season") { seasons }
        Section("Picture") {
          pictures
          Button("Choose a Picture…", systemImage: "photo") { isImporting = true }
        }
      }
      .formStyle(.grouped)
      .defaultFocus($isNaming, true)
      .onSubmit(save)
      .navigationTitle("New Trip")
      .navigationBarTitleDisplayMode(.inline)
      .toolbar {
        ToolbarItem(placement: .cancellationAction) {
          Button("Close", systemImage: "xmark") { dismiss() }
        }
        ToolbarItem(placement: .confirmationAction) {
          Button("Save", systemImage: "checkmark", action: save).disabled(trimmedName.isEmpty)
        }
      }
    }
    .presentationDetents([.medium, .large], selection: $detent)
    .fileImporter(isPresented: $isImporting, allowedContentTypes: [.image]) {
      guard let file = try? $0.get() else { return }
      let isScoped: Bool = file.startAccessingSecurityScopedResource()
      defer { if isScoped { file.stopAccessingSecurityScopedResource() } }
      photo = (try? Data(contentsOf: file)) ?? photo
    }
  }

  private var seasons: some View {
    HStack(spacing: 4) {
      ForEach(Season.allCases) { choice in
        Button {
          withAnimation(.snappy) { season = choice }
        } label: {
          VStack(spacing: 6) {
            Image(systemName: choice.symbol).font(.title3).frame(height: 26)
            Text(choice.title).font(.footnote.weight(.medium)).lineLimit(1).minimumScaleFactor(0.7)
          }
          .foregroundStyle(season == choice ? Color.white : Color.primary)
          .frame(maxWidth: .infinity).padding(.vertical, 10)
          .background(Color.accentColor.opacity(season == choice ? 1 : 0), in: .rect(cornerRadius: 18))
        }
        .accessibilityAddTraits(season == choice ? .isSelected : [])
      }
    }
    .buttonStyle(.plain).dynamicTypeSize(...DynamicTypeSize.xxxLarge)
    .listRowInsets(EdgeInsets(top: 8, leading: 8, bottom: 8, trailing: 8))
  }

  private var pictures: some View {
    LazyVGrid(columns: Array(repeating: GridItem(spacing: 10), count: 4), spacing: 10) {
      ForEach(Trip.pictures, id: \.self) { choice in
        tile(TripPicture(name: choice), isChosen: photo == nil && picture == choice) {
          (picture, photo) = (choice, nil)
        }
        .accessibilityLabel(LocalizedStringKey(choice))
      }
      if let photo { tile(TripPicture(name: picture, photo: photo), isChosen: true) {}.accessibilityLabel("Picture") }
    }
    .buttonStyle(.plain)
  }

  private func tile(_ content: TripPicture, isChosen: Bool, choose: @escaping () -> Void) -> some View {
    Button {
      withAnimation(.snappy, choose)
    } label: {
      content.aspectRatio(1, contentMode: .fit).clipShape(.rect(cornerRadius: 14)).overlay {
        RoundedRectangle(cornerRadius: 18).strokeBorder(.tint, lineWidth: 2.5).padding(-4).opacity(isChosen ? 1 : 0)
      }
    }
    .accessibilityAddTraits(isChosen ? .isSelected : [])
  }

  private func save() {
    guard !trimmedName.isEmpty else { return }
    withAnimation {
      context.insert(Trip(name: trimmedName, subtitle: place, picture: picture, photo: photo, season: season))
    }
    dismiss()
  }
}

#Preview("Add Trip") {
  AddTripView().sampleTrips()
}
