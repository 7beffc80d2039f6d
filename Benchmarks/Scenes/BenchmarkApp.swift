import SwiftUI

@Observable @MainActor final class Model {
  static let shared: Model = Model()

  let scene: String = CommandLine.arguments.dropFirst().first ?? "launch"
  /// How many times the peers' workload it does.
  private let factor: Int = ProcessInfo.processInfo.environment["BENCH_FACTOR"].flatMap { Int($0) } ?? 1
  var items: [Item] = []
  var frame: Int = 0
  var contentWidth: CGFloat = 800
  var position: ScrollPosition = ScrollPosition()

  init() { items = Item.list(["mount": 1, "update": count(1000), "launch": 20, "idle": 20][scene] ?? 0) }

  func count(_ usual: Int) -> Int { usual * factor }

  func change(to frame: Int) {
    switch scene {
    case "mount": items = Item.list(count(1000))
    case "update": items[5].number = frame * 37
    case "resize": contentWidth = CGFloat(driver_content_width(Int32(frame)))
    case "scroll": position.scrollTo(y: CGFloat(frame * 40))
    case "animate", "animate-views": self.frame = frame
    default: break
    }
  }
}

@main struct BenchmarkApp: App {
  private let model: Model = .shared

  var body: some Scene {
    WindowGroup {
      Group {
        switch model.scene {
        case "animate": DotCanvas(model: model)
        case "animate-views": DotViews(model: model)
        case "scroll": LazyRows(model: model)
        case "resize": ScrollView { Paragraphs(model: model) }
        default: ScrollView { Rows(model: model) }
        }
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
