import Foundation

/// Martlet's prebuilt modules and libraries, which are in `lib/martlet` beside the folder that the command is in.
package struct Installation: Sendable {
  package static let version: String = "0.1.0"
  static let shared: Result<Installation, any Error> = Result { try Installation() }

  let folder: URL
  /// What can be imported: its own modules, and the toolchain's.
  let modules: Set<String>

  private init() throws {
    let command: URL = URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath()
    folder = command.deletingLastPathComponent().deletingLastPathComponent().appendingPathComponent("lib/martlet")
    let list: URL = folder.appendingPathComponent("module-names")
    guard let names = try? String(contentsOf: list, encoding: .utf8) else {
      throw BuildError("\(list.path) is missing. Install Martlet with `make install`.")
    }
    modules = Set(names.split(separator: "\n").map(String.init))
  }

  /// A name as an identifier that no module of ours or of the toolchain has.
  func programName(_ name: String) -> String {
    let plain: String = Module.identifier(name)
    let isTaken: Bool = ["Builtin", "main"].contains(plain) || modules.contains(plain)
    return plain.first?.isLetter == true && !isTaken ? plain : "App_" + plain
  }

  /// The names of the system's packages that apps need (`runtime`), or can use (`extras`).
  func packages(_ group: String) throws -> [String] {
    try String(contentsOf: folder.appendingPathComponent(group + "-packages"), encoding: .utf8).split(separator: "\n")
      .map(String.init)
  }

  /// The compiler's `lib/swift`.
  func toolchainFolder() throws -> URL {
    let info: String = try runTool(["swiftc", "-print-target-info"], in: cacheFolder).output
    guard let path = info.firstMatch(of: /"runtimeResourcePath": "(.*)"/)?.1 else {
      throw BuildError("swiftc is not on the PATH. Martlet needs Swift to build apps.")
    }
    return URL(fileURLWithPath: String(path))
  }

  /// The program that has the tools' windows.
  var studio: URL { folder.appendingPathComponent("../../libexec/martlet-studio").standardized }
  var library: URL { folder.appendingPathComponent("libMartlet.so") }

  var compilerArguments: [String] {
    [
      "-I", folder.appendingPathComponent("modules").path, "-load-plugin-executable",
      folder.appendingPathComponent("MartletMacros").path + "#MartletMacros",
    ]
  }

  func linkerArguments(for kind: BuildKind) -> [String] {
    [library.path, "-Xlinker", "-rpath", "-Xlinker", kind == .package ? "$ORIGIN/.." : folder.path] + optionalLibraries
      + (kind == .package ? ["-no-toolchain-stdlib-rpath"] : kind.isLive ? ["-Xlinker", "--export-dynamic"] : [])
  }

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
