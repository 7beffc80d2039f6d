import MartletRequests
import SwiftUI

/// All that is known of the chosen view.
struct DetailsPane: View {
  @Environment(Studio.self) private var studio: Studio
  @Environment(\.openURL) private var openURL: OpenURLAction

  var body: some View {
    Divider()
    Group {
      if let entry = studio.chosen {
        ScrollView { details(of: entry).frame(maxWidth: .infinity, alignment: .leading).padding(16) }
      } else {
        Text("Click a view to see its details.").foregroundStyle(.secondary).frame(maxHeight: .infinity)
      }
    }
    .frame(width: 290)
  }

  private func details(of entry: Outline.Entry) -> some View {
    let view: InspectedView = entry.view
    return VStack(alignment: .leading, spacing: 18) {
      VStack(alignment: .leading, spacing: 4) {
        Text(entry.name).font(.title2.bold())
        if let written = entry.written, let place = entry.place {
          Button(place) { if !Editor.open(written) { openURL(URL(fileURLWithPath: written.path)) } }.buttonStyle(.link)
          if !written.arguments.isEmpty { Text(written.arguments).code().foregroundStyle(.secondary) }
        }
      }
      section(
        "Layout",
        [
          ("Origin", view.frame.map { "\(number($0.minX)), \(number($0.minY))" }),
          ("Size", view.frame.map { size($0.size) }),
          ("Proposed", view.proposed), ("Answered", view.answered.map(size)),
        ].compactMap { name, text in text.map { InspectedView.Value(name, $0) } })
      if let modifiers = entry.written?.modifiers, !modifiers.isEmpty {
        titled("Modifiers") { ForEach(modifiers.indices, id: \.self) { Text(modifiers[$0]).code() } }
      }
      if view.runs > 0 {
        section("Body", [.init("Runs", "\(view.runs)"), .init("Last for", cause(view.reasons))])
      }
      section("State", view.state)
      section("Environment", view.environment)
    }
  }

  private func cause(_ reasons: [String]) -> String {
    let words: [String: String] = [
      "@self": "new inputs", "@dependencies": "an observed object", "@environment": "the environment",
    ]
    return reasons.contains("@identity")
      ? "its first showing" : reasons.map { words[$0] ?? String($0.trimmingPrefix("_")) }.joined(separator: ", ")
  }

  private func number(_ value: CGFloat) -> String { Double(value).formatted(.number.precision(.fractionLength(0...1))) }
  private func size(_ size: CGSize) -> String { "\(number(size.width)) × \(number(size.height))" }

  private func titled(_ title: String, @ViewBuilder content: () -> some View) -> some View {
    VStack(alignment: .leading, spacing: 5) {
      Text(title).font(.headline)
      content()
    }
  }

  @ViewBuilder private func section(_ title: String, _ values: [InspectedView.Value]) -> some View {
    if !values.isEmpty {
      titled(title) {
        ForEach(values.indices, id: \.self) { index in
          let isLong: Bool = values[index].text.count > 20
          (isLong
            ? AnyLayout(VStackLayout(alignment: .leading, spacing: 2))
            : AnyLayout(HStackLayout(alignment: .firstTextBaseline))) {
              Text(values[index].name).foregroundStyle(.secondary).fixedSize()
              Text(values[index].text).code().lineLimit(6).frame(
                maxWidth: .infinity, alignment: isLong ? .leading : .trailing)
            }
        }
      }
    }
  }
}

extension Text {
  @MainActor fileprivate func code() -> some View {
    font(.system(size: 12, design: .monospaced)).textSelection(.enabled)
  }
}
