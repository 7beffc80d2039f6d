import Foundation
import MartletCatalogs
import MartletSupport

/// Run by the build plugin, with the prelude to write and then the files of translations to check.
@main enum PluginTool {
  static func main() throws {
    for path in CommandLine.arguments.dropFirst(2) {
      do { try StringsFile.check(URL(fileURLWithPath: path)) } catch {
        Diagnostics.write("\(error.path):\(error.line ?? 1): error: \(error.cause)")
        exit(1)
      }
    }
    try (AppPrelude.common + AppPrelude.mainBundle).write(
      toFile: CommandLine.arguments[1], atomically: true, encoding: .utf8)
  }
}
