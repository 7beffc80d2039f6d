import Foundation
import MartletRequests

/// Keeps an app, or one of its previews, running and up to date with its source.
@MainActor package final class LiveSession {
  package enum Change {
    case building
    /// What runs is up to date.
    case ready
    case failed(String)
    case launched
    case app(LiveApp.Event)
  }

  package var onChange: (Change) -> Void = { _ in }
  /// Sets up each start. Nil leaves nothing running.
  package var prepare: (AppRun) -> AppRun? = { $0 }
  package private(set) var program: LiveProject.Program?
  package private(set) var map: SourceMap = SourceMap()
  private let arguments: [String]
  private var project: LiveProject?
  private var app: LiveApp?
  private var hasEnded: Bool = false
  private var patches: [Patch] = []

  package init(path: String, options: BuildOptions, arguments: [String], wantsPreviews: Bool) {
    self.arguments = arguments
    project = LiveProject(path: path, options: options, wantsPreviews: wantsPreviews) { [weak self] in self?.handle($0)
    }
  }

  private func handle(_ event: LiveProject.Event) {
    switch event {
    case .building: onChange(.building)
    case .failed(let message): onChange(.failed(message))
    case .built(let new, let map):
      (program, self.map, patches) = (new, map, [])
      onChange(.ready)
      launch()
    case .patched(let libraries, let map):
      (self.map, patches) = (map, patches + libraries)
      onChange(.ready)
      if hasEnded { launch() } else { send(.patch(libraries)) }
    }
  }

  package func launch() {
    stop()
    guard let program else { return }
    var run: AppRun = AppRun(program.url, platform: program.platform)
    run.arguments = arguments
    guard let prepared = prepare(run) else { return }
    do {
      app = try LiveApp(prepared, patches: patches) { [unowned self] event in
        if case .message(.patchFailed, _) = event { project?.rebuild() }
        if case .ended = event { hasEnded = true }
        onChange(.app(event))
      }
      hasEnded = false
      onChange(.launched)
    } catch {
      project?.rebuild()
    }
  }

  package func send(_ message: ToApp) { app?.send(message) }

  package func stop() { app.take()?.stop() }
}
