import MartletControls
import MartletHeadless
import MartletPaint
import MartletRequests
import MartletSupport

extension App {
  /// Runs the app: in a window or, under `martlet render`, with no display.
  public static func main() {
    if Launcher.prepare(for: self) { Launcher.launch(Self().scenes) }
  }
}

/// The entry point that `martlet` gives a project that has previews but no app.
@MainActor @preconcurrency public func _runPreview() {
  Agent.connect()
  Launcher.answerQuestion()
  Launcher.launchPreview(named: Launcher.request?.preview)
}

/// Picks the host.
@MainActor package enum Launcher {
  private static let environment: [String: String] = ProcessInfo.processInfo.environment

  static let request: RenderRequest? = environment[RenderRequest.variable].flatMap {
    try? JSONDecoder().decode(RenderRequest.self, from: Data($0.utf8))
  }

  /// What app delegates do before the first window opens.
  package static var beforeLaunch: [() -> Void] = []

  /// What the first window starts with.
  package static var traits: WindowTraits {
    let platform: Platform = environment[RenderRequest.platformVariable].flatMap(Platform.init) ?? .ios
    let standard: CGSize = platform == .ios ? phoneSize : CGSize(width: 900, height: 600)
    let given: [Double]? = request?.job == .serve ? nil : request?.size
    var traits: WindowTraits = WindowTraits(size: given.map { CGSize(width: $0[0], height: $0[1]) } ?? standard)
    (traits.platform, traits.scale) = (platform, request.map { CGFloat($0.scale) } ?? 1)
    return traits
  }

  /// On its side, for an app that is never upright.
  private static let phoneSize: CGSize = {
    let info: [String: Any] = Bundle._app.infoDictionary ?? [:]
    let ways: String =
      "\(info["UISupportedInterfaceOrientations_iPhone"] ?? info["UISupportedInterfaceOrientations"] ?? "")"
    return ways.contains("Landscape") && !ways.contains("Portrait")
      ? CGSize(width: 874, height: 402) : CGSize(width: 402, height: 874)
  }()

  /// Returns false if a preview was asked for and shown, in place of the app that has this entry point.
  package static func prepare(for entry: Any.Type) -> Bool {
    findResources(ofModule: String(_typeName(entry).prefix { $0 != "." }))
    Agent.connect()
    answerQuestion()
    if let name = request?.preview { launchPreview(named: name) }
    return request?.preview == nil
  }

  /// SwiftPM puts a target's resources in a folder named `Package_Target.resources`, beside the program.
  private static func findResources(ofModule module: String) {
    let folder: URL = Bundle.main.bundleURL
    let name: String? = try? FileManager.default.contentsOfDirectory(atPath: folder.path).first {
      $0.replacing("-", with: "_").hasSuffix("_\(module).resources")
    }
    if let name, let bundle = Bundle(url: folder.appendingPathComponent(name)) { Bundle._app = bundle }
  }

  /// Ends the process if a tool only wants to know something of it.
  static func answerQuestion() {
    guard let request, request.job == .listPreviews || request.job == .writeIcon else { return }
    finish(request) {
      request.job == .writeIcon
        ? Image.appIcon(side: 256)?.png() ?? Data() : try JSONEncoder().encode(Previews.list(partsOf: request.preview))
    }
  }

  private static func finish(_ request: RenderRequest, answer: () throws -> Data) -> Never {
    do { try answer().write(to: URL(fileURLWithPath: request.outputs[0])) } catch { Diagnostics.fail("\(error)") }
    exit(RenderRequest.finishedStatus)
  }

  static func launchPreview(named name: String?) {
    let view: AnyView = Previews.view(named: name)
    launch(WindowGroup { view })
  }

  package static func launch(_ scene: some Scene) {
    Application.isLaunched = true
    for start in exchange(&beforeLaunch, with: []) { start() }
    guard let request else {
      return windowSystem.run(Application(scene, traits: traits), appName: ProcessInfo.processInfo.processName)
    }
    Task {
      if request.job == .serve { return Agent.shared?.serve(scene, request, traits: traits) ?? () }
      if request.job == .audit {
        let pictures: [AuditedPicture] = await Auditor.audit(scene, request, traits: traits)
        finish(request) { try JSONEncoder().encode(pictures) }
      }
      do { try await Renderer.render(scene, request, traits: traits) } catch { Diagnostics.fail("\(error)") }
      exit(Autosave.flush() ? RenderRequest.finishedStatus : 1)
    }
    while true { _ = RunLoop.main.run(mode: .default, before: .distantFuture) }
  }

  /// Linked in by SwiftPM, or else loaded now, so that an app that never opens a window does not need GTK.
  private static var windowSystem: any WindowSystem.Type {
    guard let loaded = loadType("10MartletGTK11GTKLauncherC", from: "libMartletGTK.so") as? any WindowSystem.Type else {
      Diagnostics.fail("a window needs GTK 4: \(dlerror().map { String(cString: $0) } ?? "its host is missing")")
    }
    return loaded
  }
}
