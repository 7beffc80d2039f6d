import Foundation

/// Martlet's prebuilt modules and libraries, which are in `lib/martlet` beside the folder that the command is in.
package struct Installation {
  let folder: URL

  package init() throws {
    let command: URL = URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath()
    folder = command.deletingLastPathComponent().deletingLastPathComponent().appendingPathComponent("lib/martlet")
    guard FileManager.default.fileExists(atPath: library.path) else {
      throw BuildError("\(library.path) is missing. Install Martlet with `make install`.")
    }
  }

  var library: URL { folder.appendingPathComponent("libMartlet.so") }

  var compilerArguments: [String] {
    [
      "-I", folder.appendingPathComponent("modules").path, "-load-plugin-executable",
      folder.appendingPathComponent("MartletMacros").path + "#MartletMacros",
      library.path, "-Xlinker", "-rpath", "-Xlinker", folder.path,
    ] + optionalLibraries
  }

  /// A program loads these only if it calls them.
  private var optionalLibraries: [String] {
    (["--as-needed"] + ["libMartletData.so", "libMartletNetworking.so"].map { folder.appendingPathComponent($0).path }
      + ["--no-as-needed"])
      .flatMap { ["-Xlinker", $0] }
  }

  /// What a program that calls GTK itself needs as well.
  func gtkArguments() throws -> [String] {
    try String(contentsOf: folder.appendingPathComponent("gtk-flags"), encoding: .utf8).split(separator: "\n").map(
      String.init)
      + ["-I", folder.appendingPathComponent("CGTK").path, folder.appendingPathComponent("libMartletGTK.so").path]
  }

  /// Compiled modules fit only the compiler that made them.
  func checkCompiler() throws {
    let expected: String =
      (try? String(contentsOf: folder.appendingPathComponent("compiler-version"), encoding: .utf8)) ?? ""
    let (process, pipe): (Process, Pipe) = (Process.swiftc(["--version"]), Pipe())
    (process.standardOutput, process.standardError) = (pipe, FileHandle.nullDevice)
    try process.run()
    let found: String = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    process.waitUntilExit()
    guard process.terminationStatus == 0 else {
      throw BuildError("swiftc is not on the PATH. Martlet needs Swift to build apps.")
    }
    guard found == expected else {
      throw BuildError(
        "Martlet was built with \(expected.prefix { $0 != "\n" }), but swiftc is \(found.prefix { $0 != "\n" }). Run `make install` again."
      )
    }
  }
}

extension Process {
  static func swiftc(_ arguments: [String]) -> Process {
    let process: Process = Process()
    (process.executableURL, process.arguments) = (URL(fileURLWithPath: "/usr/bin/env"), ["swiftc"] + arguments)
    return process
  }
}
