import SwiftUI

struct ColumnsPage: View {
  @State private var port: String? = "Oban"
  @State private var crossing: Crossing?
  @State private var query: String = ""
  @State private var showsInspector: Bool = false
  @Environment(\.dismiss) private var dismiss: DismissAction

  var body: some View {
    NavigationSplitView {
      List(selection: $port) {
        Section("Mainland") { ForEach(["Oban", "Mallaig", "Ullapool"], id: \.self, content: row) }
        Section("Skye") { row("Uig").tag("Uig") }
      }
      .navigationTitle("Ports").toolbar { Button(role: .close) { dismiss() } }
    } content: {
      List(matches, selection: $crossing) { NavigationLink($0.to, value: $0) }
        .navigationTitle(port ?? "").searchable(text: $query)
    } detail: {
      detail.toolbar { Toggle("Details", systemImage: "info.circle", isOn: $showsInspector) }
        .inspector(isPresented: $showsInspector) {
          Form { LabeledContent("Cars", value: "70") }.formStyle(.grouped).presentationDetents([.medium])
        }
    }
  }

  private var matches: [Crossing] {
    Crossing.all.filter { $0.from == port && (query.isEmpty || $0.to.localizedStandardContains(query)) }
  }

  private func row(_ port: String) -> some View {
    Label(port, systemImage: "ferry").badge(Crossing.all.count { $0.from == port })
  }

  @ViewBuilder private var detail: some View {
    if let crossing {
      crossing.duration.font(.largeTitle.bold()).navigationTitle("\(crossing.from) to \(crossing.to)")
        .navigationBarTitleDisplayMode(.inline)
    } else {
      ContentUnavailableView("No Crossing", systemImage: "water.waves", description: Text("Choose where to go."))
    }
  }
}

#Preview("Columns") { ColumnsPage() }
