import Foundation
import MartletSupport

/// Lays out a program's resources beside it. They are links rather than copies, so that an edited one needs no build.
struct BundleLayout {
  let project: Project
  let folder: URL

  func update() throws {
    var own: [String] = [project.name, AppIdentity.fileName]
    if !project.info.isEmpty { own.append("Info.plist") }
    var wanted: [String: String] = [:]
    for module in project.modules {
      let prefix: String = module.bundleName.map { $0 + "/" } ?? ""
      for (index, resource) in module.resources.enumerated() {
        let language: String = resource.deletingLastPathComponent().lastPathComponent
        let inner: String = prefix + (language.hasSuffix(".lproj") ? language + "/" : "")
        var name: String = inner + resource.lastPathComponent
        if resource.pathExtension == "xcassets", wanted[name] != nil {
          name = "\(inner)\(index)-\(resource.lastPathComponent)"
        }
        // Of two with one name, the first is kept.
        if wanted[name] == nil, !own.contains(name) { wanted[name] = resource.path }
      }
    }
    try prune("", keeping: &wanted, own: own)
    for (name, target) in wanted {
      let link: URL = folder.appendingPathComponent(name)
      try FileManager.default.createDirectory(at: link.deletingLastPathComponent(), withIntermediateDirectories: true)
      try FileManager.default.createSymbolicLink(atPath: link.path, withDestinationPath: target)
    }
    let info: URL = folder.appendingPathComponent("Info.plist")
    if !project.info.isEmpty {
      try PropertyListSerialization.data(fromPropertyList: project.info, format: .xml, options: 0).update(info)
    }
    try AppIdentity(name: project.name, root: project.root, infoFile: info).write(in: folder)
  }

  /// Removes the links that are out of date, and takes those that are right off the list.
  private func prune(_ prefix: String, keeping wanted: inout [String: String], own: [String]) throws {
    let files: FileManager = .default
    for child in try files.contentsOfDirectory(atPath: folder.path + "/" + prefix) {
      let (name, entry): (String, URL) = (prefix + child, folder.appendingPathComponent(prefix + child))
      if let target = try? files.destinationOfSymbolicLink(atPath: entry.path) {
        if wanted[name] == target { wanted[name] = nil } else { try files.removeItem(at: entry) }
      } else if entry.isFolder {
        let isWanted: Bool = wanted.keys.contains { $0.hasPrefix(name + "/") }
        try prune(name + "/", keeping: &wanted, own: own)
        if !isWanted { rmdir(entry.path) }
      } else if name == "Info.plist", !own.contains(name) {
        try files.removeItem(at: entry)
      }
    }
  }
}
