import SwiftUI

struct RichTextPage: View {
  @State private var opened: URL?

  var body: some View {
    Page {
      Specimen("One paragraph, many runs") {
        Text("\(Text("The Grand Lighthouse Hotel & Thermal Baths of Saint-Malo").bold()) \(stars)").font(.title2)
        Text(
          "Pictures \(Image("Sunset")) keep their colours, and \(Text("templates \(Image("Drop"))").foregroundStyle(.teal)) take the run’s."
        )
      }
      Specimen("Markdown") {
        Text("**Bold**, *italic*, ***both***, ~~struck~~ and `code`. A # stays as it is.")
        Text("Read the [terms of travel](https://example.com/terms), or write to desk@example.com.")
        Link("A link of its own", destination: URL(string: "https://example.com")!)
        if let opened { Text("Opened \(opened, format: .url)").font(.footnote).foregroundStyle(.secondary) }
      }
      .environment(\.openURL, OpenURLAction(handler: open))
      Specimen("Lines and fills") {
        Text(
          "\(underlined("Solid", .solid)), \(underlined("dotted", .dot)), \(underlined("dashed", .dash)), \(underlined("and both", .dashDot))"
        )
        Text(
          "\(Text("€120").strikethrough(color: .red).foregroundStyle(.secondary)) €89 \(Text("a night").textScale(.secondary))"
        )
        Text("A gradient across \(Text("just one run").bold().foregroundStyle(sunrise)) of it.").font(.title3)
      }
      Specimen("Spacing and case") {
        Text("Boarding pass").textCase(.uppercase).tracking(3).font(.subheadline.weight(.semibold))
        Text(
          "E = mc\(Text("2").font(.caption).baselineOffset(7)), and H\(Text("2").font(.caption).baselineOffset(-3))O, \(Text("kerned tight").kerning(-0.8))"
        )
      }
      Specimen("AttributedString") { Text(attributed) }
      Specimen("Selection") {
        Text("Drag across this sentence, or double-click a word, and copy it with Ctrl+C.").textSelection(.enabled)
      }
    }
  }

  private var stars: Text {
    (0..<5).reduce(Text(verbatim: "")) { stars, _ in stars + Text(Image(systemName: "star.fill")) }.foregroundStyle(
      .orange)
  }

  private var sunrise: LinearGradient {
    LinearGradient(colors: [.orange, .pink, .purple], startPoint: .leading, endPoint: .trailing)
  }

  private func underlined(_ key: LocalizedStringKey, _ pattern: Text.LineStyle.Pattern) -> Text {
    Text(key).underline(pattern: pattern, color: .indigo)
  }

  private var attributed: AttributedString {
    var string: AttributedString = AttributedString(
      localized: "Any *range* can have a colour, a highlight, or a typeface of its own.")
    if let range = string.range(of: "colour") { string[range].foregroundColor = .pink }
    if let range = string.range(of: "highlight") { string[range].backgroundColor = .yellow.opacity(0.4) }
    if let range = string.range(of: "typeface") { string[range].font = .system(.body, design: .serif).italic() }
    return string
  }

  private func open(_ url: URL) -> OpenURLAction.Result {
    opened = url
    return .handled
  }
}

#Preview("Rich Text") { RichTextPage() }
