import Foundation

/// What names an app's data folder. The build works it out, and leaves it among the app's resources.
package struct AppIdentity: Codable {
  package static let fileName: String = "martlet-identity.json"

  /// The `CFBundleIdentifier` of the app's `Info.plist`.
  package let declared: String?
  /// From the project's name and place.
  package let derived: String

  package init(name: String, root: URL, infoFile: URL?) {
    let info: Any? = infoFile.flatMap {
      try? PropertyListSerialization.propertyList(from: Data(contentsOf: $0), format: nil)
    }
    declared = ((info as? [String: Any])?["CFBundleIdentifier"] as? String).flatMap {
      $0.contains(".") && $0.first != "." && Self.plain($0) == $0 ? $0 : nil
    }
    derived = "local.\(Self.plain(name))-\(root.resolvingSymlinksInPath().path.stableHash)"
  }

  /// For a program that was built with neither `martlet` nor the plugin.
  package init(programName: String) { (declared, derived) = (nil, "local." + Self.plain(programName)) }

  private static func plain(_ name: String) -> String {
    String(name.prefix(155).map { $0.isASCII && ($0.isLetter || $0.isNumber || ".-".contains($0)) ? $0 : "_" })
  }

  /// Leaves a file that is up to date alone.
  package func write(in folder: URL) throws {
    let (encoder, file): (JSONEncoder, URL) = (JSONEncoder(), folder.appendingPathComponent(Self.fileName))
    encoder.outputFormatting = .sortedKeys
    let data: Data = try encoder.encode(self)
    if FileManager.default.contents(atPath: file.path) != data { try data.write(to: file, options: .atomic) }
  }
}

extension String {
  /// FNV-1a, as Swift's own hashes differ from run to run.
  package var stableHash: String {
    String(utf8.reduce(0xCBF2_9CE4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }, radix: 36)
  }
}

/// One of the XDG base folders.
package func userFolder(_ variable: String, orInHome fallback: String) -> URL {
  let given: String? = ProcessInfo.processInfo.environment[variable].flatMap { $0.hasPrefix("/") ? $0 : nil }
  return URL(fileURLWithPath: given ?? NSHomeDirectory() + "/" + fallback, isDirectory: true)
}
