package import Foundation
package import MartletGraphics
import MartletSupport

/// What picks one variant of an asset.
package struct AssetTraits: Hashable, Sendable {
  package var isDark: Bool
  package var hasIncreasedContrast: Bool
  package var scale: Double

  package init(isDark: Bool, hasIncreasedContrast: Bool, scale: Double) {
    (self.isDark, self.hasIncreasedContrast, self.scale) = (isDark, hasIncreasedContrast, scale)
  }
}

package struct ImageAsset: Sendable {
  package let url: URL
  /// Pixels per point.
  package let scale: Double
  package let isTemplate: Bool
}

/// The image and colour sets of every `.xcassets` folder in a bundle. Names are looked up, never used as paths.
package final class AssetCatalog: @unchecked Sendable {
  private static let lock: NSLock = NSLock()
  nonisolated(unsafe) private static var catalogs: [String: AssetCatalog] = [:]

  /// Set folders by name and extension, as in `Trips/Alps.imageset`.
  private var folders: [String: URL] = [:]
  private var looseFiles: [String: URL] = [:]
  private var contents: [URL: AssetContents?] = [:]

  package static func of(_ bundle: Bundle) -> AssetCatalog {
    let path: String = bundle.resourcePath ?? bundle.bundlePath
    return lock.withLock {
      let catalog: AssetCatalog = catalogs[path] ?? AssetCatalog(resources: URL(fileURLWithPath: path))
      catalogs[path] = catalog
      return catalog
    }
  }

  private init(resources: URL) {
    for entry in Self.entries(of: resources) {
      if entry.pathExtension == "xcassets" {
        index(entry, prefix: "")
      } else {
        looseFiles[entry.lastPathComponent] = entry
      }
    }
  }

  private static func entries(of folder: URL) -> [URL] {
    ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).sorted().map {
      folder.appendingPathComponent($0)
    }
  }

  private func index(_ group: URL, prefix: String) {
    for entry in Self.entries(of: group) where entry.lastPathComponent != "Contents.json" {
      if entry.pathExtension.hasSuffix("set") {
        folders[prefix + entry.lastPathComponent] = entry
      } else if entry.resolvingSymlinksInPath().path.count > group.resolvingSymlinksInPath().path.count {
        let hasContents: Bool = FileManager.default.fileExists(
          atPath: entry.appendingPathComponent("Contents.json").path)
        let isNamespace: Bool = hasContents && AssetContents(folder: entry)?.properties?.providesNamespace == true
        index(entry, prefix: isNamespace ? prefix + entry.lastPathComponent + "/" : prefix)
      }
    }
  }

  private func set(_ name: String) -> (folder: URL, contents: AssetContents)? {
    guard let folder = folders[name] else { return nil }
    return Self.lock.withLock {
      let read: AssetContents? = contents[folder] ?? AssetContents(folder: folder)
      contents[folder] = .some(read)
      return read.map { (folder, $0) }
    }
  }

  package func color(named name: String, for traits: AssetTraits) -> RGBA? {
    guard let (folder, contents) = set(name + ".colorset"),
      let color = AssetContents.Variant.best(of: (contents.colors ?? []).filter { $0.color != nil }, for: traits)?.color
    else { return nil }
    if color.rgba == nil { Diagnostics.report("\(folder.path)/Contents.json: the colour has no readable components") }
    return color.rgba
  }

  /// The image set of that name, or else a picture file of that name among the resources.
  package func image(named name: String, for traits: AssetTraits) -> ImageAsset? {
    guard let (folder, contents) = set(name + ".imageset") else {
      return [(name + "@3x.png", 3), (name + "@2x.png", 2), (name + ".png", 1), (name, 1)].lazy.compactMap {
        file, scale in
        self.looseFiles[file].map { ImageAsset(url: $0, scale: scale, isTemplate: false) }
      }.first
    }
    guard
      let variant = AssetContents.Variant.best(of: (contents.images ?? []).filter { $0.filename != nil }, for: traits),
      let file = Self.entries(of: folder).first(where: {
        $0.lastPathComponent.lowercased() == variant.filename?.lowercased()
      })
    else { return nil }
    return ImageAsset(
      url: file, scale: variant.pixelsPerPoint, isTemplate: contents.properties?.renderingIntent == "template")
  }
}
