import MartletBuild
import MartletSupport
import SwiftUI

/// The windows of `martlet preview` and `martlet inspect`.
@main struct StudioApp: App {
  @State private var studio: Studio = Studio(request: Self.request)

  private static var request: StudioRequest {
    let json: String = ProcessInfo.processInfo.environment[StudioRequest.variable] ?? ""
    guard let request = try? JSONDecoder().decode(StudioRequest.self, from: Data(json.utf8)) else {
      Diagnostics.fail("this program is started by `martlet preview` and `martlet inspect`", status: 2)
    }
    return request
  }

  var body: some Scene {
    WindowGroup(studio.title) {
      Group { if let canvas = studio.canvas { CanvasWindow(canvas: canvas) } else { InspectorWindow() } }
        .environment(studio).frame(minWidth: 720, minHeight: 420).onDisappear(perform: studio.session.stop)
    }
    .defaultSize(width: 1180, height: 840)
  }
}
