import Foundation

/// The sets in some asset catalogs.
package struct AssetIndex: Sendable {
  /// Folders by name and extension, as in `Trips/Alps.imageset`.
  package private(set) var sets: [String: URL] = [:]

  package init(catalogs: [URL]) { for catalog in catalogs { add(catalog, prefix: "") } }

  package static func entries(of folder: URL) -> [URL] {
    ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).filter { !$0.hasPrefix(".") }.sorted()
      .map(folder.appendingPathComponent)
  }

  /// Reads the `Contents.json` of a folder. Xcode puts up with trailing commas there.
  package static func contents<Contents: Decodable>(of folder: URL) throws -> Contents {
    let decoder: JSONDecoder = JSONDecoder()
    decoder.allowsJSON5 = true
    return try decoder.decode(Contents.self, from: Data(contentsOf: folder.appendingPathComponent("Contents.json")))
  }

  private struct Group: Decodable {
    struct Properties: Decodable {
      var providesNamespace: Bool?

      enum CodingKeys: String, CodingKey {
        case providesNamespace = "provides-namespace"
      }
    }

    var properties: Properties?
  }

  private mutating func add(_ group: URL, prefix: String) {
    for entry in Self.entries(of: group) where entry.lastPathComponent != "Contents.json" {
      if entry.pathExtension.hasSuffix("set") {
        sets[prefix + entry.lastPathComponent] = entry
      } else if entry.resolvingSymlinksInPath().path.count > group.resolvingSymlinksInPath().path.count {
        let isNamespace: Bool = (try? Self.contents(of: entry) as Group)?.properties?.providesNamespace == true
        add(entry, prefix: isNamespace ? prefix + entry.lastPathComponent + "/" : prefix)
      }
    }
  }
}
