import MartletControls
import MartletHeadless
import MartletRequests
import MartletSupport

extension App {
  /// Runs the app: in a window or, under `martlet render`, with no display.
  public static func main() {
    Launcher.findResources(ofModule: String(String(reflecting: Self.self).prefix { $0 != "." }))
    if let name = Launcher.request?.preview { return Launcher.launchPreview(named: name) }
    Launcher.launch(Self().scenes)
  }
}

/// The entry point that `martlet` gives a project that has previews but no app.
@MainActor public func _runPreview() { Launcher.launchPreview(named: Launcher.request?.preview) }

/// Picks the host.
@MainActor enum Launcher {
  private static let environment: [String: String] = ProcessInfo.processInfo.environment

  static let request: RenderRequest? = environment[RenderRequest.variable].flatMap {
    try? JSONDecoder().decode(RenderRequest.self, from: Data($0.utf8))
  }

  /// SwiftPM puts a target's resources in a folder named `Package_Target.resources`, beside the program.
  static func findResources(ofModule module: String) {
    let folder: URL = Bundle.main.bundleURL
    let name: String? = try? FileManager.default.contentsOfDirectory(atPath: folder.path).first {
      $0.replacing("-", with: "_").hasSuffix("_\(module).resources")
    }
    if let name, let bundle = Bundle(url: folder.appendingPathComponent(name)) { Bundle._app = bundle }
  }

  static func launchPreview(named name: String?) {
    let view: AnyView = Previews.view(named: name)
    launch(WindowGroup { view })
  }

  static func launch(_ scene: some Scene) {
    let platform: Platform = environment[RenderRequest.platformVariable].flatMap(Platform.init) ?? .ios
    var traits: WindowTraits = WindowTraits(
      size: platform == .ios ? CGSize(width: 402, height: 874) : CGSize(width: 900, height: 600))
    traits.platform = platform
    Application.isLaunched = true
    guard let request else {
      return windowSystem.run(Application(scene, traits: traits), appName: ProcessInfo.processInfo.processName)
    }
    Task { [traits] in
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
