import Foundation
import PackagePlugin

/// Checks a target's translations, names its assets, and makes `Bundle.main` there the bundle that holds its resources, as it is in Xcode.
@main struct MartletPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let output: URL = context.pluginWorkDirectoryURL.appending(path: "Martlet+Prelude.swift")
    let translations: [URL] = (target.sourceModule?.sourceFiles.map(\.url) ?? []).filter {
      ["xcstrings", "strings", "stringsdict"].contains($0.pathExtension)
    }
    let catalogs: [URL] = (target.sourceModule?.sourceFiles.map(\.url) ?? []).filter { $0.pathExtension == "xcassets" }
    // A build does not look inside a folder to see whether it has changed.
    let sets: [URL] = catalogs.flatMap { catalog in
      (FileManager.default.subpaths(atPath: catalog.path) ?? []).filter { $0.hasSuffix("Contents.json") }.map {
        catalog.appending(path: $0)
      }
    }
    let info: [URL] = [target.directoryURL.appending(path: "Info.plist")].filter {
      FileManager.default.fileExists(atPath: $0.path)
    }
    return [
      .buildCommand(
        displayName: "Preparing the resources of \(target.name)",
        executable: try context.tool(named: "MartletPluginTool").url,
        arguments: [output.path, target.name] + ([target.directoryURL] + catalogs + translations).map(\.path),
        inputFiles: translations + sets + info,
        outputFiles: [output, context.pluginWorkDirectoryURL.appending(path: "martlet-identity.json")])
    ]
  }
}
