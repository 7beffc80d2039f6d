import Foundation
import PackagePlugin

/// Makes `Bundle.main` in an app's target the bundle that holds the target's resources, as it is in Xcode.
@main struct MartletPlugin: BuildToolPlugin {
  private static let source: String = """
    import SwiftUI

    extension Bundle {
      nonisolated static var main: Bundle { _app }
    }

    """

  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let template: URL = context.pluginWorkDirectoryURL.appending(path: "MainBundle.txt")
    let output: URL = context.pluginWorkDirectoryURL.appending(path: "Martlet+MainBundle.swift")
    // Writing it again unchanged would rebuild the app every time.
    if (try? String(contentsOf: template, encoding: .utf8)) != Self.source {
      try Self.source.write(to: template, atomically: true, encoding: .utf8)
    }
    return [
      .buildCommand(
        displayName: "Pointing Bundle.main at the resources of \(target.name)",
        executable: URL(filePath: "/usr/bin/env"),
        arguments: ["cp", template.path, output.path], inputFiles: [template], outputFiles: [output])
    ]
  }
}
