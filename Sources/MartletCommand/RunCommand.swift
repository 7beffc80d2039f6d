import Foundation
import MartletBuild
import MartletSupport

enum RunCommand: Subcommand {
  static let help: String = """
    usage: martlet run [PATH] [--release | --watch] [options] [-- ARGUMENTS]

    Builds a program and runs it, passing on its output and exit status.

      --release         build with optimisation
      --watch           on each save, replace the edited bodies in the running app, or else build and start it again
    \(Arguments.sharedHelp)

    example: martlet run Examples/Wishlist
    """

  static func run(_ given: Arguments) throws {
    var (arguments, watches): (Arguments, Bool) = (given, false)
    while let option = arguments.nextOption() {
      switch option {
      case "--release": arguments.options.isRelease = true
      case "--watch": watches = true
      default: arguments.refuse(option)
      }
    }
    if watches, arguments.options.isRelease { arguments.fail("an optimised build cannot be watched") }
    let project: Project = try arguments.project()
    if watches { MainActor.assumeIsolated { [arguments] in watch(arguments) } }
    let program: URL = try Command.build(project, kind: arguments.options.isRelease ? .release : .debug)
    try become(program, arguments: arguments.passedOn, platform: project.platform)
  }

  @MainActor private static func watch(_ arguments: Arguments) {
    let session: LiveSession = LiveSession(
      path: arguments.path, options: arguments.options, arguments: arguments.passedOn, wantsPreviews: false)
    session.onChange = { change in
      switch change {
      case .building: Command.showProgress("Building…")
      case .ready: Command.showProgress("Up to date.")
      case .failed(let message): Diagnostics.write(message)
      case .app(.ended(let status?)): exit(status)
      case .app(.ended(nil)): Diagnostics.write("martlet: the app crashed. It starts again when you save a file.")
      case .app, .launched: break
      }
    }
    withExtendedLifetime(session) { while true { _ = RunLoop.main.run(mode: .default, before: .distantFuture) } }
  }
}
