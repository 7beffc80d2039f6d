import Foundation
import MartletBuild
import MartletRequests

enum RunCommand {
  private static let help: String = """
    usage: martlet run [PATH] [--release] [--platform ios|macos] [-- ARGUMENTS]

    Builds a program and runs it, passing on its output and exit status.

      --release         build with optimisation
      --platform NAME   pick the #if os() branches, the metrics and the window's first size (default: ios)

    example: martlet run Examples/Wishlist
    """

  static func run(_ given: Arguments) throws {
    var arguments: Arguments = given
    var isRelease: Bool = false
    while let option = arguments.nextOption(help: help) {
      guard option == "--release" else { arguments.fail("there is no option \(option)") }
      isRelease = true
    }
    let program: URL = try Command.build(
      Project(path: arguments.path), platform: arguments.platform, isRelease: isRelease)
    setenv(RenderRequest.platformVariable, arguments.platform, 1)
    // Becoming the program passes on its signals and its exit status as they are.
    execv(program.path, ([program.path] + arguments.passedOn).map { strdup($0) } + [nil])
    throw BuildError("\(program.path): \(String(cString: strerror(errno)))")
  }
}
