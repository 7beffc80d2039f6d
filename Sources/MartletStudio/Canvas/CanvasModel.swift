import MartletBuild
import MartletRequests
import SwiftUI

/// Which preview is shown, and how.
@Observable @MainActor final class CanvasModel {
  private static let lineLimit: Int = 1000

  private unowned let studio: Studio
  private(set) var previews: [PreviewInfo] = []
  private(set) var languages: [String] = []
  private(set) var picture: (image: Image, size: CGSize)?
  private(set) var output: [String] = [""]

  /// Its name, which outlasts the edits that move it.
  var preview: String? { didSet { if preview != oldValue { restart(keepsPicture: false) } } }
  /// A language holds for a whole process.
  var language: String? { didSet { if language != oldValue { restart(keepsPicture: true) } } }
  var device: DevicePreset? { didSet { configure() } }
  var isDark: Bool = false { didSet { configure() } }
  var typeSize: Int = RenderRequest().typeSize { didSet { configure() } }
  @ObservationIgnored var scale: Double = 1 { didSet { if scale != oldValue { configure() } } }
  @ObservationIgnored private var wantedPlace: (path: String, line: Int)?
  @ObservationIgnored private var isSwitching: Bool = false

  init(request: StudioRequest, studio: Studio) {
    (self.studio, preview) = (studio, request.preview)
    studio.session.prepare = { [unowned self] given in
      guard let id = previews.first(where: { $0.name == preview })?.id else { return nil }
      var run: AppRun = given
      run.request = self.request
      run.request?.preview = id
      if let language { run.setLocale(language) }
      output = [""]
      return run
    }
    request.selection.map(select)
    request.followSelections { [weak self] in self?.select($0) }
  }

  private var request: RenderRequest {
    var request: RenderRequest = RenderRequest()
    request.use(device)
    (request.job, request.isDark, request.typeSize, request.scale) = (.serve, isDark, typeSize, scale)
    return request
  }

  private func configure() { studio.session.send(.configure(request)) }

  func restart(keepsPicture: Bool) {
    if !keepsPicture { picture = nil }
    if !isSwitching { studio.session.launch() }
  }

  /// The session starts the new program next.
  func programChanged() {
    guard let program = studio.session.program else { return }
    (previews, languages, isSwitching) = (program.previews, program.languages, true)
    defer { isSwitching = false }
    guard !previews.contains(where: { $0.name == preview }) else { return }
    preview = (previews.first { $0.id.hasSuffix("/" + (preview ?? "")) } ?? ownPreview ?? previews.first)?.name
  }

  func show(_ image: Image, size: CGSize) { picture = (image, size) }

  func print(_ text: String) {
    let lines: [String] = (output.removeLast() + text).components(separatedBy: "\n")
    output = (output + lines.map { $0.prefix(2000) }.filter { !$0.isStackTrace }.map(String.init)).suffix(
      Self.lineLimit)
  }

  /// The preview in the file that has the wanted place.
  private var ownPreview: PreviewInfo? {
    previews.first { $0.file.map { wantedPlace?.path.hasSuffix("/" + $0) } == true }
  }

  private func select(_ place: String) {
    guard let parts = place.wholeMatch(of: /(.*):(\d+)/), let line = Int(parts.2) else { return }
    (wantedPlace, studio.wantsViews) = ((String(parts.1), line), true)
    outlineChanged()
  }

  /// Highlights the wanted place or, if it is not on screen, goes to its file's preview.
  func outlineChanged() {
    guard let (path, line) = wantedPlace, !studio.outline.entries.isEmpty else { return }
    if let entry = studio.outline.entry(atLine: line, of: path) {
      (studio.chosenID, wantedPlace) = (entry.id, nil)
    } else if let own = ownPreview, own.name != preview {
      preview = own.name
    } else {
      (studio.chosenID, wantedPlace) = (nil, nil)
    }
  }
}
