import Foundation

/// Martlet's prebuilt modules and libraries, which are in `lib/martlet` beside the folder that the command is in.
package struct Installation {
  let folder: URL
  /// What can be imported: its own modules, and the toolchain's.
  let modules: Set<String>

  package init() throws {
    let command: URL = URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath()
    folder = command.deletingLastPathComponent().deletingLastPathComponent().appendingPathComponent("lib/martlet")
    let list: URL = folder.appendingPathComponent("module-names")
    guard let names = try? String(contentsOf: list, encoding: .utf8) else {
      throw BuildError("\(list.path) is missing. Install Martlet with `make install`.")
    }
    modules = Set(names.split(separator: "\n").map(String.init))
  }

  var library: URL { folder.appendingPathComponent("libMartlet.so") }

  var compilerArguments: [String] {
    [
      "-I", folder.appendingPathComponent("modules").path, "-load-plugin-executable",
      folder.appendingPathComponent("MartletMacros").path + "#MartletMacros",
    ]
  }

  var linkerArguments: [String] { [library.path, "-Xlinker", "-rpath", "-Xlinker", folder.path] + optionalLibraries }

  /// A program loads these only if it calls them.
  private var optionalLibraries: [String] {
    (["--as-needed"]
      + ["libMartletCharts.so", "libMartletData.so", "libMartletNetworking.so"].map {
        folder.appendingPathComponent($0).path
      }
      + ["--no-as-needed"])
      .flatMap { ["-Xlinker", $0] }
  }

  /// What a program that calls GTK itself needs as well.
  func gtkArguments() throws -> (compiler: [String], linker: [String]) {
    let flags: [String] = try String(contentsOf: folder.appendingPathComponent("gtk-flags"), encoding: .utf8)
      .split(separator: "\n").map(String.init)
    let libraries: [String] = flags.filter { $0.hasPrefix("-l") || $0.hasPrefix("-L") }
    return (
      flags.filter { !libraries.contains($0) } + ["-I", folder.appendingPathComponent("CGTK").path],
      libraries + [folder.appendingPathComponent("libMartletGTK.so").path]
    )
  }

  /// Compiled modules fit only the compiler that made them.
  func checkCompiler() throws {
    let expected: String =
      (try? String(contentsOf: folder.appendingPathComponent("compiler-version"), encoding: .utf8)) ?? ""
    let found: ToolResult = try runTool(["swiftc", "--version"], in: cacheFolder)
    guard found.succeeded else { throw BuildError("swiftc is not on the PATH. Martlet needs Swift to build apps.") }
    guard found.output == expected else {
      throw BuildError(
        "Martlet was built with \(expected.prefix { $0 != "\n" }), but swiftc is \(found.output.prefix { $0 != "\n" }). Run `make install` again."
      )
    }
  }
}
