import Foundation
import MartletCatalogs
import MartletSupport

/// Run by the build plugin, with the prelude to write and then the asset catalogs and the files of translations.
@main enum PluginTool {
  static func main() throws {
    let inputs: [URL] = CommandLine.arguments.dropFirst(2).map { URL(fileURLWithPath: $0) }
    let assets: AssetIndex = AssetIndex(catalogs: inputs.filter { $0.pathExtension == "xcassets" })
    for file in inputs where file.pathExtension != "xcassets" {
      do { try StringsFile.check(file) } catch {
        Diagnostics.write("\(error.path):\(error.line ?? 1): error: \(error.cause)")
        exit(1)
      }
    }
    try (AppPrelude.common + AppPrelude.mainBundle + assets.swiftSymbols).write(
      toFile: CommandLine.arguments[1], atomically: true, encoding: .utf8)
  }
}
