import MartletBuild
import MartletCore
import MartletImages
import MartletRequests
import SwiftUI

/// What both tools know of the app that they run.
@Observable @MainActor final class Studio {
  let session: LiveSession
  /// Nil in the view debugger.
  private(set) var canvas: CanvasModel?
  private(set) var name: String = "Martlet"
  private(set) var isBuilding: Bool = true
  /// Why what is shown is out of date.
  private(set) var problem: Problem?
  private(set) var outline: Outline = Outline()
  private(set) var layers: [Image] = []
  var chosenID: Int? { didSet { if chosenID != oldValue { askForViews() } } }
  var wantsViews: Bool { didSet { askForViews() } }

  struct Problem: Equatable {
    let title: String
    let details: String
    var isFromBuild: Bool = false
  }

  var title: String { "\(name) \(canvas == nil ? "Inspector" : "Previews")" }
  var chosen: Outline.Entry? { outline.entries.first { $0.id == chosenID } }

  init(request: StudioRequest) {
    session = LiveSession(
      path: request.path, options: request.options, arguments: request.arguments, wantsPreviews: !request.isInspector)
    wantsViews = request.isInspector
    if !request.isInspector { canvas = CanvasModel(request: request, studio: self) }
    session.onChange = { [unowned self] in handle($0) }
  }

  private func handle(_ change: LiveSession.Change) {
    switch change {
    case .building: isBuilding = true
    case .failed(let message): (isBuilding, problem) = (false, Problem(buildOutput: message))
    case .ready:
      (isBuilding, problem, name) = (false, nil, session.program?.name ?? name)
      canvas?.programChanged()
    case .launched:
      if problem?.isFromBuild != true { problem = nil }
      (outline, chosenID) = (Outline(), nil)
      askForViews()
    case .app(.ended(let status)):
      if canvas == nil, let status { exit(status) }
      problem = Problem(
        title: canvas == nil ? "The App Crashed" : "The Preview Crashed",
        details: (canvas?.output.last { $0.contains("Fatal error") }.map { $0 + "\n" } ?? "")
          + "It starts again when you save a file.")
    case .app(.output(let text)): canvas?.print(text)
    case .app(.message(.frame(let width, let height, let scale), let bytes)):
      canvas?.show(
        Image(bytes, width: width, height: height),
        size: CGSize(width: Double(width) / scale, height: Double(height) / scale))
    case .app(.message(.inspection(let window), let bytes)): show(window, layers: bytes)
    case .app(.message(.patchFailed, _)): break
    }
  }

  private func show(_ window: InspectedWindow, layers bytes: Data) {
    let (width, height): (Int, Int) = (Int(window.size.width.rounded(.up)), Int(window.size.height.rounded(.up)))
    outline = Outline(window, map: session.map)
    layers = (0..<window.layerCount).map {
      Image(bytes.dropFirst($0 * width * height * 4), width: width, height: height)
    }
    canvas?.outlineChanged()
    if chosen != nil { askForViews() }
  }

  @ObservationIgnored private var lastAsked: InspectionRequest??

  private func askForViews() {
    let wanted: InspectionRequest? =
      wantsViews ? InspectionRequest(chosen: chosen?.detailID, wantsLayers: canvas == nil) : nil
    if lastAsked != .some(wanted) || outline.entries.isEmpty { session.send(.inspect(wanted)) }
    lastAsked = wanted
  }
}

extension Image {
  fileprivate init(_ bytes: Data, width: Int, height: Int) {
    let bitmap: Bitmap = Bitmap(width: width, height: height)
    _ = bytes.copyBytes(to: bitmap.pixels)
    self.init(decorative: CGImage(ImageFile(bitmap)), scale: 1)
  }
}

extension Studio.Problem {
  /// The errors alone, without the compiler's excerpts of the source.
  fileprivate init(buildOutput: String) {
    let lines: [Substring] = buildOutput.replacing(FileManager.default.currentDirectoryPath + "/", with: "").split(
      separator: "\n")
    let errors: [Substring] = lines.filter { !$0.hasPrefix(" ") && $0.contains(": error: ") }.map {
      $0.replacing(": error: ", with: ": ")
    }
    self.init(
      title: "Build Failed", details: (errors.isEmpty ? lines : errors).prefix(200).joined(separator: "\n"),
      isFromBuild: true)
  }
}
