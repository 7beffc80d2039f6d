import SwiftUI

struct RowsPage: View {
  @State private var code: String = "harbour"
  @State private var budget: Decimal = 250
  @State private var ports: [String] = ["Oban", "Craignure", "Tobermory", "Mallaig"]
  @State private var favourite: String = "Oban"

  var body: some View {
    List {
      Section("Fields") {
        SecureField("Booking code", text: $code)
        TextField("Budget", value: $budget, format: .currency(code: "EUR"))
      }
      Section("Swipe a row, or right-click it") {
        ForEach(ports, id: \.self) { port in
          Label(port, systemImage: port == favourite ? "star.fill" : "mappin")
            .swipeActions(edge: .leading) {
              Button("Favourite", systemImage: "star") { favourite = port }.tint(.orange)
            }
        }
        .onDelete { ports.remove(atOffsets: $0) }
      }
    }
  }
}

#Preview("Rows") { RowsPage() }
