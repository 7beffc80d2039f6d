import Foundation
import MartletBuild
import MartletSupport

enum PackageCommand: Subcommand {
  static let help: String = """
    usage: martlet package [PATH] [-o DIR] [options]

    Builds an app with optimisation, and makes a Debian package and a tarball that run without Swift.

      -o DIR            where they go (default: the current folder)
      --version TEXT    its version (default: that of its Info.plist, or 1.0)
      --maintainer TEXT who answers for the package, as "Name <address>"
      --martlet         package this installation of Martlet instead
    \(Arguments.sharedHelp)

    example: martlet package Examples/Wishlist -o dist
    """

  static func run(_ given: Arguments) throws {
    var (arguments, packager, path, isMartlet): (Arguments, Packager, String, Bool) = (
      given, try Packager(), ".", false
    )
    while let option = arguments.nextOption() {
      switch option {
      case "-o", "--output": path = arguments.value(of: option)
      case "--version": packager.version = arguments.value(of: option)
      case "--maintainer": packager.maintainer = arguments.value(of: option)
      case "--martlet": isMartlet = true
      default: arguments.refuse(option)
      }
    }
    arguments.options.isRelease = true
    let (folder, project): (URL, Project?) = (
      URL(fileURLWithPath: path).standardizedFileURL, isMartlet ? nil : try arguments.project()
    )
    let program: URL? = try project.map { try Command.build($0, kind: .package) }
    Command.showProgress("Packing…")
    let files: [URL] =
      if let project, let program { try packager.package(project, program: program, into: folder) } else {
        try packager.packageMartlet(into: folder)
      }
    if files.count == 1 { Diagnostics.write("martlet: note: this system has no dpkg, so there is no Debian package") }
    print(files.map(\.shownPath).joined(separator: "\n"))
  }
}
