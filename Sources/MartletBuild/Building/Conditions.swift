internal import SwiftIfConfig
internal import SwiftSyntax

/// What `#if` sees in a module.
struct Conditions {
  let platform: String
  let flags: [String]
  let languageMode: String
  /// Those that are installed, and the project's own.
  let modules: Set<String>

  func isChosen(system: String) -> Bool { system.lowercased() == platform || (system == "OSX" && platform == "macos") }

  /// Both kits are installed, but each platform has only its own.
  func hides(_ module: String) -> Bool { (platform == "ios" ? ["AppKit", "Cocoa"] : ["UIKit"]).contains(module) }

  /// The code without the branches that are not compiled.
  func active(in tree: SourceFileSyntax) -> (Syntax) -> Bool {
    let regions: ConfiguredRegions = tree.configuredRegions(in: Configuration(conditions: self))
    return { regions.isActive($0) == .active }
  }
}

private struct Configuration: BuildConfiguration {
  let conditions: Conditions

  func isCustomConditionSet(name: String) -> Bool { conditions.flags.contains(name) }
  func hasFeature(name: String) -> Bool { false }
  func hasAttribute(name: String) -> Bool { true }
  func canImport(importPath: [(TokenSyntax, String)], version: CanImportVersion) -> Bool {
    importPath.first.map { conditions.modules.contains($0.1) && !conditions.hides($0.1) } ?? false
  }
  func isActiveTargetOS(name: String) -> Bool { name == "Linux" || conditions.isChosen(system: name) }
  func isActiveTargetEnvironment(name: String) -> Bool { false }
  func isActiveTargetRuntime(name: String) -> Bool { name == "_Native" || name == "_multithreaded" }
  func isActiveTargetPointerAuthentication(name: String) -> Bool { name == "_none" }
  func isActiveTargetObjectFormat(name: String) -> Bool { name == "ELF" }

  func isActiveTargetArchitecture(name: String) -> Bool {
    #if arch(arm64)
      name == "arm64"
    #else
      name == "x86_64"
    #endif
  }

  var targetPointerBitWidth: Int { Int.bitWidth }
  var targetAtomicBitWidths: [Int] { [8, 16, 32, 64] }
  var endianness: Endianness { .little }
  var languageVersion: VersionTuple { conditions.languageMode == "6" ? compilerVersion : VersionTuple(5, 10) }
  var compilerVersion: VersionTuple { VersionTuple(6, 3) }
}
