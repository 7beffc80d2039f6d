import Foundation
import MartletBuild
import MartletRequests

enum RunCommand {
  private static let help: String = """
    usage: martlet run [PATH] [--release] [options] [-- ARGUMENTS]

    Builds a program and runs it, passing on its output and exit status.

      --release         build with optimisation
    \(Arguments.sharedHelp)

    example: martlet run Examples/Wishlist
    """

  static func run(_ given: Arguments) throws {
    var arguments: Arguments = given
    while let option = arguments.nextOption(help: help) {
      guard option == "--release" else { arguments.fail("there is no option \(option)") }
      arguments.options.isRelease = true
    }
    let project: Project = try arguments.project()
    let program: URL = try Command.build(project, isRelease: arguments.options.isRelease)
    setenv(RenderRequest.platformVariable, project.platform, 1)
    // Becoming the program passes on its signals and its exit status as they are.
    execv(program.path, ([program.path] + arguments.passedOn).map { strdup($0) } + [nil])
    throw BuildError("\(program.path): \(String(cString: strerror(errno)))")
  }
}
