import MartletTesting
import SwiftUI

/// Prints the µs a paragraph for the first 200, for all, and for a new width. Each time is that of a whole frame,
/// without painting, of a `VStack` of `Text`s.
@main enum TextBenchmark {
  @Observable final class Model {
    var width: CGFloat = 400
  }

  struct Column: View {
    let paragraphs: [String]
    let model: Model

    var body: some View {
      ScrollView { Paragraphs(paragraphs: paragraphs).frame(width: model.width) }
    }
  }

  struct Paragraphs: View {
    let paragraphs: [String]

    var body: some View {
      VStack(alignment: .leading, spacing: 8) { ForEach(paragraphs.indices, id: \.self) { Text(paragraphs[$0]) } }
    }
  }

  @MainActor static func main() throws {
    let paragraphs: [String] = try String(contentsOfFile: CommandLine.arguments[1], encoding: .utf8).split(
      separator: "\n"
    ).map(String.init)
    let model: Model = Model()
    var hosts: [ViewHost] = []
    func microseconds(_ work: () -> Void) -> Double { ContinuousClock().measure(work) / .microseconds(1) }
    func show(_ some: some Sequence<String>) { hosts.append(ViewHost(Column(paragraphs: Array(some), model: model))) }

    // Loading the fonts is not timed.
    show([String(repeating: "x \u{628} \u{4E00} ", count: 20)])
    let first: Double = microseconds { show(paragraphs.prefix(200)) }
    let rest: Double = microseconds { show(paragraphs.dropFirst(200)) }
    let resizing: Double = microseconds {
      for width in [380.0, 360, 340] {
        model.width = width
        for host in hosts { host.update() }
      }
    }
    let count: Double = Double(paragraphs.count)
    print(String(format: "martlet %.1f %.1f %.2f", first / 200, (first + rest) / count, resizing / count / 3))
  }
}
