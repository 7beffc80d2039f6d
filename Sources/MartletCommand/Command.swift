import Foundation
import MartletBuild
import MartletCatalogs
import MartletSupport

/// The `martlet` command.
@main enum Command {
  private static let help: String = """
    Martlet runs SwiftUI code on Linux.

    usage: martlet run [PATH] [options]      build an app and run it
           martlet render [PATH] [options]   draw an app or a preview, with no display
           martlet check [PATH] [options]    list what a project needs that is not available here

    PATH is an Xcode project, a package, a playground, a folder of Swift files and resources, or one file.
    The default is the current folder.
    `martlet COMMAND --help` lists a command's options.
    """

  static func main() {
    guard let name = CommandLine.arguments.dropFirst().first else {
      Diagnostics.fail("a command is needed.\n\n" + help, status: 2)
    }
    let arguments: Arguments = Arguments(command: name, CommandLine.arguments.dropFirst(2))
    do {
      switch name {
      case "run": try RunCommand.run(arguments)
      case "render": try RenderCommand.run(arguments)
      case "check": try CheckCommand.run(arguments)
      case "-h", "--help", "help": finish(printing: help)
      default: Diagnostics.fail("there is no command \"\(name)\". The commands are run, render and check.", status: 2)
      }
    } catch let failure as BuildFailure {
      Diagnostics.write(failure.details)
      Diagnostics.fail(failure.description)
    } catch {
      Diagnostics.fail(error is BuildError || error is CatalogError ? "\(error)" : error.localizedDescription)
    }
  }

  static func finish(printing text: String) -> Never {
    print(text)
    exit(0)
  }

  static func showProgress(_ text: String) { if isatty(STDERR_FILENO) != 0 { Diagnostics.write(text) } }

  static func build(_ project: Project, isRelease: Bool = false, variant: String = "") throws -> URL {
    try Builder(project, isRelease: isRelease, variant: variant).build { showProgress("Building \(project.name)…") }
  }
}
