import Charts
import SwiftUI

/// Scenes that have no peers. They show how cost grows with `BENCH_FACTOR`.
enum Workload: String {
  case grid, nested, shuffle, chart, scripts
  case shuffleList = "shuffle-list"

  /// Whether it is built afresh for each frame, rather than changed.
  var isMounted: Bool { self == .grid || self == .scripts }
}

@Observable @MainActor final class Model {
  static let shared: Model = Model()

  let workload: Workload = CommandLine.arguments.last.flatMap(Workload.init) ?? .grid
  let factor: Int = ProcessInfo.processInfo.environment["BENCH_FACTOR"].flatMap { Int($0) } ?? 1
  var frame: Int = 0
  var rows: [Int] = []
  var isShown: Bool = true
  @ObservationIgnored private var dice: Dice = Dice()

  init() { (rows, isShown) = (Array(0..<1000 * factor), !workload.isMounted) }

  func change(to frame: Int) {
    (self.frame, isShown) = (frame, true)
    if workload == .shuffle || workload == .shuffleList { rows.shuffle(using: &dice) }
  }
}

/// The system's generator would cost more than the frame.
private struct Dice: RandomNumberGenerator {
  private var state: UInt64 = 1

  mutating func next() -> UInt64 {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return state
  }
}

@main struct WideApp: App {
  private let model: Model = .shared

  var body: some Scene {
    WindowGroup {
      ZStack { if model.isShown { Content(model: model) } }
        .font(.system(size: 14))
        .onAppear {
          driver_start(
            model.workload.isMounted ? "mount" : model.workload.rawValue,
            { frame in MainActor.assumeIsolated { Model.shared.change(to: Int(frame)) } },
            { MainActor.assumeIsolated { Model.shared.isShown = false } })
        }
    }
    .defaultSize(width: 800, height: 600)
  }
}

private struct Content: View {
  let model: Model

  private static let sentences: [String] = [
    "يمر القطار بثلاث محطات قبل أن يصل إلى المدينة القديمة عند الغروب. ",
    "रेलगाड़ी शाम को पुराने शहर पहुँचने से पहले तीन स्टेशनों पर रुकती है। ",
    "列車は三つの駅に止まってから、夕方に古い町へ着きます。",
    "รถไฟจอดสามสถานีก่อนถึงเมืองเก่าในตอนเย็น ",
  ]

  var body: some View {
    switch model.workload {
    case .grid:
      let side: Int = Int((1000 * Double(model.factor)).squareRoot().rounded())
      ScrollView([.horizontal, .vertical]) {
        Grid {
          ForEach(0..<side, id: \.self) { y in GridRow { ForEach(0..<side, id: \.self) { Text("\($0), \(y)") } } }
        }
      }
    case .nested: Nest(depth: 3 * model.factor).frame(width: CGFloat(driver_content_width(Int32(model.frame))))
    case .shuffle: ScrollView { VStack { ForEach(model.rows, id: \.self) { Text("Row \($0)") } } }
    case .shuffleList: List(model.rows, id: \.self) { Text("Row \($0)") }
    case .chart:
      let phase: Double = Double(model.frame) / 10
      Chart(model.rows, id: \.self) {
        let x: Double = Double($0) / Double(model.factor)
        LineMark(x: .value("Time", x), y: .value("Level", sin(x / 40 + phase) + sin(x * 3.7) / 10))
      }
    case .scripts:
      ScrollView {
        VStack(alignment: .leading) {
          ForEach(0..<200 * model.factor, id: \.self) {
            Text(String($0) + " " + String(repeating: Self.sentences[$0 % Self.sentences.count], count: 5))
          }
        }
      }
    }
  }
}

/// Stacks within stacks, on each axis in turn.
private struct Nest: View {
  let depth: Int

  var body: some View {
    if depth == 0 {
      Text("The innermost text, which has to wrap")
    } else if depth.isMultiple(of: 2) {
      HStack(spacing: 2) {
        Text(String(depth))
        Nest(depth: depth - 1)
        Color.blue.frame(maxWidth: 4)
      }
    } else {
      VStack(spacing: 2) {
        Text("Level \(depth)")
        Nest(depth: depth - 1)
        Spacer(minLength: 0)
      }
    }
  }
}
