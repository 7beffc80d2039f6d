import Foundation
import MartletBuild

/// Usage: MartletDocsTool ROOT. Prints `docs/compatibility.md` with its generated parts up to date.
@main enum DocsTool {
  static func main() throws {
    let root: URL = URL(fileURLWithPath: CommandLine.arguments[1])
    let api: PublicAPI = try PublicAPI(sources: root.appendingPathComponent("Sources"))
    let parts: [String: String] = [
      "names": table(
        ["area", "types", "modifiers and environment values"],
        api.areas.map { [$0.name, code($0.types), code($0.members)] }),
      "no effect": table(["API", "why"], Compatibility.noEffect.map { [code($0.names), $0.why] }),
      "frameworks": table(["framework", "instead"], Compatibility.frameworks.map { [$0.names[0], $0.why] }),
      "unavailable": table(
        ["API", "instead"],
        Compatibility.unavailable.map { [code($0.names.map { $0 + "…" }), $0.why] }
          + api.unavailable.map { [code([$0.name]), $0.message] }),
    ]
    let page: String = try String(contentsOf: root.appendingPathComponent("docs/compatibility.md"), encoding: .utf8)
    print(
      page.replacing(/(?s)<!-- generated: (.*?) -->.*?<!-- end -->/) {
        "<!-- generated: \($0.1) -->\n\(parts[String($0.1)] ?? "")\n<!-- end -->"
      },
      terminator: "")
  }

  private static func code(_ names: [String]) -> String { names.map { "`\($0)`" }.joined(separator: ", ") }

  private static func table(_ heading: [String], _ rows: [[String]]) -> String {
    ([heading, heading.map { _ in "---" }] + rows).map { "| " + $0.joined(separator: " | ") + " |" }.joined(
      separator: "\n")
  }
}
