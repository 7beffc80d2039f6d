import Foundation
import PackagePlugin

/// Checks a target's translations, and makes `Bundle.main` there the bundle that holds its resources, as it is in Xcode.
@main struct MartletPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let output: URL = context.pluginWorkDirectoryURL.appending(path: "Martlet+Prelude.swift")
    let translations: [URL] = (target.sourceModule?.sourceFiles.map(\.url) ?? []).filter {
      ["xcstrings", "strings", "stringsdict"].contains($0.pathExtension)
    }
    return [
      .buildCommand(
        displayName: "Preparing the resources of \(target.name)",
        executable: try context.tool(named: "MartletPluginTool").url,
        arguments: ([output] + translations).map(\.path), inputFiles: translations, outputFiles: [output])
    ]
  }
}
