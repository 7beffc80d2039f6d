import Foundation
import MartletBuild

enum CheckCommand: Subcommand {
  static let help: String = """
    usage: martlet check [PATH] [--json] [options]

    Lists what a project uses that is not available here, and its calls that have no effect.
    The exit status is 1 if it would not build.

      --json            write the list as JSON
    \(Arguments.sharedHelp)

    example: martlet check MyApp.xcodeproj
    """

  static func run(_ given: Arguments) throws {
    var (arguments, isJSON): (Arguments, Bool) = (given, false)
    while let option = arguments.nextOption() {
      guard option == "--json" else { arguments.refuse(option) }
      isJSON = true
    }
    let project: Project = try arguments.project()
    Command.showProgress("Checking \(project.name)…")
    let report: Report = try Builder(project, kind: .debug).check()
    let verdict: String =
      "\(project.name) " + (report.builds ? "needs nothing that Martlet lacks." : "does not build as it is.")
    let text: String = [report.text(isBrief: false), verdict].filter { !$0.isEmpty }.joined(separator: "\n\n")
    print(isJSON ? String(decoding: try report.json(), as: UTF8.self) : text)
    exit(report.builds ? 0 : 1)
  }
}
