import SwiftUI

struct RowsPage: View {
  @State private var ports: [String] = ["Oban", "Craignure", "Tobermory", "Mallaig"]
  @State private var favourite: String = "Oban"
  @State private var selection: String?

  var body: some View {
    List(selection: $selection) {
      Section("Swipe, drag or right-click a row") {
        ForEach(ports, id: \.self) { port in
          Label(port, systemImage: port == favourite ? "star.fill" : "mappin").badge(port.count % 4)
            .swipeActions(edge: .leading) {
              Button("Favourite", systemImage: "star") { favourite = port }.tint(.orange)
            }
        }
        .onDelete { ports.remove(atOffsets: $0) }
        .onMove { ports.move(fromOffsets: $0, toOffset: $1) }
      }
      Section("Outline") { OutlineGroup(Region.all, children: \.parts) { Text($0.id) } }
    }
    .refreshable {
      try? await Task.sleep(for: .seconds(1))
      ports.sort()
    }
    .toolbar { EditButton() }
  }
}

private struct Region: Identifiable {
  let id: String
  var parts: [Region]?

  static let all: [Region] = [
    Region(
      id: "Inner Hebrides",
      parts: [Region(id: "Mull"), Region(id: "Small Isles", parts: [Region(id: "Eigg"), Region(id: "Rùm")])]),
    Region(id: "Outer Hebrides", parts: [Region(id: "Barra"), Region(id: "Lewis")]),
  ]
}

#Preview("Rows") { NavigationStack { RowsPage() } }
