import SwiftUI

struct InspectorWindow: View {
  @State private var spread: Double = 60
  @Environment(Studio.self) private var studio: Studio

  var body: some View {
    @Bindable var studio: Studio = studio
    NavigationSplitView {
      ScrollViewReader { scroller in
        List(studio.outline.entries, selection: $studio.chosenID, rowContent: Row.init)
          .environment(\.defaultMinListRowHeight, 22)
          .onChange(of: studio.chosenID) { if let id = studio.chosenID { scroller.scrollTo(id) } }
      }
      .navigationSplitViewColumnWidth(min: 200, ideal: 310, max: 600)
    } detail: {
      HStack(spacing: 0) {
        ExplodedView(spread: spread).background(Color.primary.opacity(0.06), ignoresSafeAreaEdges: [])
          .overlay { if studio.layers.isEmpty, studio.isBuilding { ProgressView("Building…") } }
          .overlay(alignment: .bottom) { ProblemCard() }
        DetailsPane()
      }
      .overlay(alignment: .top) { Divider() }
      .navigationTitle("Layers")
      .toolbar {
        BuildIndicator()
        Slider(value: $spread, in: 0...120) { Text("Spacing") }.frame(width: 190)
      }
    }
  }

  private struct Row: View {
    let entry: Outline.Entry

    var body: some View {
      HStack(spacing: 5) {
        Text(entry.name).fontWeight(entry.view.type == nil ? .regular : .semibold).layoutPriority(1)
        Text(entry.written?.arguments ?? "").foregroundStyle(.secondary)
      }
      .font(.callout).lineLimit(1).padding(.leading, CGFloat(min(entry.depth, 22)) * 8)
    }
  }
}
