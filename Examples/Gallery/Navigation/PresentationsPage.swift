import SwiftUI

struct PresentationsPage: View {
  @State private var showsSheet: Bool = false
  @State private var showsColumns: Bool = false
  @State private var showsTabs: Bool = false
  @State private var isImporting: Bool = false
  @State private var file: URL?

  var body: some View {
    Page {
      Specimen("Pages") {
        TabView {
          ForEach([("sailboat.fill", Color.blue), ("fish.fill", .teal), ("sun.horizon.fill", .orange)], id: \.0) {
            symbol, color in
            Rectangle().fill(color.gradient).overlay {
              Image(systemName: symbol).font(.system(size: 64)).foregroundStyle(.white)
            }
          }
        }
        .tabViewStyle(.page).frame(height: 190).clipShape(.rect(cornerRadius: 14))
      }
      Specimen("Over the window") {
        FlowLayout {
          Button("Sheet") { showsSheet = true }
          Button("Split View") { showsColumns = true }
          Button("Tabs") { showsTabs = true }
          Button(file?.lastPathComponent ?? "File…") { isImporting = true }
        }
        .buttonStyle(.bordered)
      }
    }
    .sheet(isPresented: $showsSheet) {
      NavigationStack { RowsPage().navigationBarTitle("Ports", displayMode: .inline) }.presentationDetents([
        .medium, .large,
      ])
    }
    .fullScreenCover(isPresented: $showsColumns) { ColumnsPage() }
    .fullScreenCover(isPresented: $showsTabs) { tabs }
    .fileImporter(isPresented: $isImporting, allowedContentTypes: [.item]) { file = try? $0.get() }
  }

  private var tabs: some View {
    TabView {
      Tab("Start", systemImage: "house") { Button("Close") { showsTabs = false }.buttonStyle(.bordered) }
      TabSection("Timetables") {
        Tab("Crossings", systemImage: "ferry") { TablePage() }.badge(Crossing.all.count)
        Tab("Ports", systemImage: "mappin") { RowsPage() }
      }
    }
    .tabViewStyle(.sidebarAdaptable)
  }
}

#Preview("Presentations") { PresentationsPage() }
