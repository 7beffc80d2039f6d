import Foundation
import MartletCatalogs
import MartletSupport

/// Run by the build plugin, with the prelude to write, the target's name and folder, and then the asset catalogs and the files of translations.
@main enum PluginTool {
  static func main() throws {
    let inputs: [URL] = CommandLine.arguments.dropFirst(4).map { URL(fileURLWithPath: $0) }
    let assets: AssetIndex = AssetIndex(catalogs: inputs.filter { $0.pathExtension == "xcassets" })
    for file in inputs where file.pathExtension != "xcassets" {
      do { try StringsFile.check(file) } catch {
        Diagnostics.write("\(error.path):\(error.line ?? 1): error: \(error.cause)")
        exit(1)
      }
    }
    let root: URL = URL(fileURLWithPath: CommandLine.arguments[3])
    try AppIdentity(name: CommandLine.arguments[2], root: root, infoFile: root.appendingPathComponent("Info.plist"))
      .write(in: URL(fileURLWithPath: CommandLine.arguments[1]).deletingLastPathComponent())
    try (AppPrelude.common + AppPrelude.network + AppPrelude.mainBundle + assets.swiftSymbols(bundle: ".main")).write(
      toFile: CommandLine.arguments[1], atomically: true, encoding: .utf8)
  }
}
