import MartletRequests
import SwiftUI

struct CanvasWindow: View {
  @Bindable var canvas: CanvasModel
  @Environment(Studio.self) private var studio: Studio

  var body: some View {
    @Bindable var studio: Studio = studio
    NavigationSplitView {
      List(canvas.previews, id: \.name, selection: $canvas.preview) { preview in
        VStack(alignment: .leading, spacing: 1) {
          Text(preview.name)
          if let file = preview.file { Text(file).font(.caption).foregroundStyle(.secondary) }
        }
        .lineLimit(1).truncationMode(.middle).padding(.vertical, 2)
      }
      .navigationSplitViewColumnWidth(min: 150, ideal: 210, max: 360)
    } detail: {
      VStack(spacing: 0) {
        switches
        Divider()
        HStack(spacing: 0) {
          Stage(canvas: canvas).overlay { placeholder }.overlay(alignment: .bottom) { ProblemCard() }
          if studio.wantsViews { DetailsPane() }
        }
        if canvas.output != [""] { Console(lines: canvas.output) }
      }
      .navigationTitle(canvas.preview ?? "")
      .toolbar {
        BuildIndicator()
        Picker("Mode", selection: $studio.wantsViews) {
          Text("Live").tag(false)
          Text("Select").tag(true)
        }
        .pickerStyle(.segmented).labelsHidden().frame(width: 140)
        Button("Restart", systemImage: "arrow.clockwise") { canvas.restart(keepsPicture: true) }.help(
          "Start the preview again")
      }
    }
  }

  private var switches: some View {
    HStack(spacing: 16) {
      Picker("Size", selection: $canvas.device) {
        Text("Its own").tag(DevicePreset?.none)
        ForEach(DevicePreset.all, id: \.self) { Text($0.name).tag(Optional($0)) }
      }
      Picker("Language", selection: $canvas.language) {
        Text("System").tag(String?.none)
        ForEach(canvas.languages, id: \.self) {
          Text(Locale.current.localizedString(forIdentifier: $0) ?? $0).tag(Optional($0))
        }
      }
      Picker("Text", selection: $canvas.typeSize) {
        ForEach(RenderRequest.typeSizes.indices, id: \.self) { Text(RenderRequest.typeSizes[$0]) }
      }
      Toggle("Dark", isOn: $canvas.isDark)
    }
    .fixedSize().frame(minWidth: 0, maxWidth: .infinity).padding(.vertical, 8).clipped()
  }

  @ViewBuilder private var placeholder: some View {
    if canvas.picture == nil, studio.problem == nil {
      if studio.isBuilding {
        ProgressView("Building…")
      } else if canvas.previews.isEmpty {
        ContentUnavailableView(
          "No Previews", systemImage: "eye", description: Text("Add a #Preview, and save the file."))
      }
    }
  }
}

/// What the preview has printed.
private struct Console: View {
  let lines: [String]

  var body: some View {
    Divider()
    ScrollView {
      Text(lines.dropLast(lines.last == "" ? 1 : 0).joined(separator: "\n")).font(
        .system(size: 12, design: .monospaced)
      )
      .textSelection(.enabled).frame(maxWidth: .infinity, alignment: .leading).padding(10)
    }
    .defaultScrollAnchor(.bottom).defaultScrollAnchor(.top, for: .alignment).frame(height: 110).accessibilityIdentifier(
      "Output")
  }
}
