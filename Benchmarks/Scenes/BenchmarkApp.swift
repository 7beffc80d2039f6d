import SwiftUI

@Observable @MainActor final class Model {
  static let shared: Model = Model()

  let scene: String = CommandLine.arguments.dropFirst().first ?? "launch"
  var items: [Item] = []
  var contentWidth: CGFloat = 800

  init() { items = Item.list(["mount": 1, "update": 1000, "resize": 0][scene] ?? 20) }

  func change(to frame: Int) {
    switch scene {
    case "mount": items = Item.list(1000)
    case "update": items[5].number = frame * 37
    case "resize": contentWidth = CGFloat(driver_content_width(Int32(frame)))
    default: break
    }
  }
}

@main struct BenchmarkApp: App {
  private let model: Model = .shared

  var body: some Scene {
    WindowGroup {
      ScrollView {
        if model.scene == "resize" { Paragraphs(model: model) } else { Rows(model: model) }
      }
      .font(.system(size: 14))
      .onAppear {
        driver_start(
          model.scene, { frame in MainActor.assumeIsolated { Model.shared.change(to: Int(frame)) } },
          { MainActor.assumeIsolated { Model.shared.items = [] } })
      }
    }
    .defaultSize(width: 800, height: 600)
  }
}
