import Foundation

/// Why a project could not be loaded or built.
package struct BuildError: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }
}

/// A Swift file, or a folder of Swift files and resources.
package struct Project {
  package let root: URL
  package let name: String
  private(set) var sources: [URL] = []
  /// Files, and the folders that stay whole. All go straight into the main bundle, or into their `.lproj` folder there.
  private(set) var resources: [URL] = []

  private static let wholeFolders: Set<String> = ["xcassets", "bundle"]
  private static let ignoredFolders: Set<String> = ["xcodeproj", "xcworkspace", "docc", "playground"]
  /// Far above any app, and below a home folder given by mistake.
  private static let fileLimit: Int = 50_000

  package init(path: String) throws {
    let given: URL = URL(fileURLWithPath: path).standardizedFileURL.resolvingSymlinksInPath()
    guard FileManager.default.fileExists(atPath: given.path) else {
      throw BuildError("\(path): there is no such file or folder")
    }
    root = given.pathExtension == "xcodeproj" ? given.deletingLastPathComponent() : given
    name =
      given.isFolder && !["xcodeproj", "swiftpm"].contains(given.pathExtension)
      ? given.lastPathComponent : given.deletingPathExtension().lastPathComponent
    guard root.isFolder else {
      guard root.pathExtension == "swift" else { throw BuildError("\(path): it is neither a Swift file nor a folder") }
      sources = [root]
      return
    }
    var visited: Set<String> = []
    try add(root, visited: &visited)
    guard !sources.isEmpty else { throw BuildError("\(path): the folder has no Swift files") }
  }

  private mutating func add(_ folder: URL, visited: inout Set<String>) throws {
    guard visited.insert(folder.resolvingSymlinksInPath().path).inserted else { return }
    let names: [String]
    do { names = try FileManager.default.contentsOfDirectory(atPath: folder.path) } catch {
      throw BuildError("\(folder.path): \(error.localizedDescription)")
    }
    for name in names.sorted() where !name.hasPrefix(".") && name != "__MACOSX" {
      let entry: URL = folder.appendingPathComponent(name)
      if entry.isFolder, !Self.wholeFolders.contains(entry.pathExtension) {
        if !Self.ignoredFolders.contains(entry.pathExtension), !name.hasSuffix("Tests") {
          try add(entry, visited: &visited)
        }
      } else if entry.pathExtension != "swift" {
        resources.append(entry)
      } else if name != "Package.swift" {
        sources.append(entry)
      }
      guard sources.count + resources.count <= Self.fileLimit else {
        throw BuildError("\(root.path): it has over \(Self.fileLimit) files, which is too many for one app")
      }
    }
  }

  /// The name as a Swift identifier that no module of ours or of the toolchain has.
  var moduleName: String {
    let identifier: String = String(name.map { $0.isASCII && ($0.isLetter || $0.isNumber) ? $0 : "_" })
    let taken: Set<String> = [
      "Swift", "SwiftUI", "Foundation", "Observation", "Dispatch", "Glibc", "Synchronization", "Builtin", "main",
      "Combine", "SwiftData", "PhotosUI", "UIKit",
    ]
    return identifier.first?.isLetter == true && !taken.contains(identifier) && !identifier.hasPrefix("Martlet")
      ? identifier : "App_" + identifier
  }
}

extension URL {
  var isFolder: Bool {
    var isFolder: Bool = false
    return FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) && isFolder
  }
}

/// Changes whenever a file does.
struct FileStamp: Codable, Equatable {
  /// All that the compiler looks at to see whether a file has changed.
  let second: Int
  private let details: [Int]

  init(_ file: URL) {
    var status: stat = stat()
    stat(file.path, &status)
    second = status.st_mtim.tv_sec
    details = [status.st_size, status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec]
  }
}
