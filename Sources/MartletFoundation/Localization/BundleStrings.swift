import Foundation
import MartletCatalogs
import MartletSupport
import Synchronization

/// The string tables of one bundle, each read when it is first needed. Names are looked up, never used as paths.
final class BundleStrings: Sendable {
  private struct TableKey: Hashable {
    let name: String
    let language: String
    let device: Device
  }

  private static let all: Mutex<[String: BundleStrings]> = Mutex([:])

  /// The language that keys are written in, if anything says.
  let sourceLanguage: String?
  let languages: [String]
  /// By language, then by file name. Catalogs, and files outside any `.lproj` folder, are under the empty language.
  private let files: [String: [String: URL]]
  private let tables: Mutex<[TableKey: [String: Translation]]> = Mutex([:])

  private static func at(_ path: String) -> BundleStrings {
    all.withLock { all in
      let strings: BundleStrings = all[path] ?? BundleStrings(URL(fileURLWithPath: path))
      all[path] = strings
      return strings
    }
  }

  private init(_ folder: URL) {
    func entries(_ folder: URL) -> [String: URL] {
      let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
      let urls: [URL] = names.map(folder.appendingPathComponent)
      return Dictionary(
        urls.map { ($0.deletingPathExtension().lastPathComponent + "." + $0.pathExtension.lowercased(), $0) }
      ) { first, _ in first }
    }
    let top: [String: URL] = entries(folder)
    var files: [String: [String: URL]] = ["": top]
    for (name, url) in top where name.hasSuffix(".lproj") { files[String(name.dropLast(6))] = entries(url) }
    let catalogs: [StringCatalog] = top.filter { $0.key.hasSuffix(".xcstrings") }.sorted { $0.key < $1.key }.compactMap
    { _, url in
      Self.reporting { try StringCatalog(url, languages: [], device: .iphone) }
    }
    self.files = files
    languages = Set(files.keys).union(catalogs.flatMap(\.languages)).subtracting(["", "Base", "base"]).sorted()
    let declared: String? = top["Info.plist"].flatMap {
      let list: Any? = try? PropertyListSerialization.propertyList(from: Data(contentsOf: $0), format: nil)
      return (list as? [String: Any])?["CFBundleDevelopmentRegion"] as? String
    }
    sourceLanguage =
      catalogs.first?.sourceLanguage ?? declared.flatMap { $0.hasPrefix("$") ? nil : $0 }
      ?? (languages.isEmpty ? nil : "en")
  }

  /// The strings of a bundle's folder. Foundation's main bundle stands for the app's.
  static func of(_ folder: String) -> BundleStrings {
    at(folder == Bundle.main.bundlePath ? Bundle._app.bundlePath : folder)
  }

  private static func reporting<Value>(_ read: () throws -> Value) -> Value? {
    do { return try read() } catch {
      Diagnostics.report("\(error)")
      return nil
    }
  }

  /// The languages to look a key up in: the variants of the first wanted one that the bundle has, nearest first, and
  /// then the source language.
  func searchOrder(for wanted: [String]) -> [String] {
    let best: [String] = wanted.lazy.map(variants).first { !$0.isEmpty } ?? []
    return best + variants(of: sourceLanguage ?? "en").filter { !best.contains($0) }
  }

  private func variants(of identifier: String) -> [String] {
    guard !languages.isEmpty else { return [] }
    func writing(_ identifier: String) -> [Substring] {
      let parts: [Substring] = Locale.Language(identifier: identifier).maximalIdentifier.split(separator: "-")
      return parts.prefix(2).map { $0 == "no" ? "nb" : $0 }
    }
    let language: Locale.Language = Locale.Language(identifier: identifier)
    // Mexico's Spanish is nearest to Latin America's, and Angola's Portuguese to Portugal's.
    let regions: [Locale.Region?] = sequence(first: language, next: \.parent).prefix(4).compactMap(\.region) + [nil]
    let same: [String] = languages.filter { writing($0) == writing(identifier) }
    let near: [String] = regions.flatMap { region in same.filter { Locale.Language(identifier: $0).region == region } }
    return near.isEmpty ? same : near
  }

  func translation(of key: String, table name: String, language: String, device: Device) -> Translation? {
    tables.withLock { tables in
      let tableKey: TableKey = TableKey(name: name, language: language, device: device)
      if tables[tableKey] == nil { tables[tableKey] = read(tableKey) }
      return tables[tableKey]?[key]
    }
  }

  /// The empty language stands for the files that are not localized.
  private func read(_ key: TableKey) -> [String: Translation] {
    var table: [String: Translation] = [:]
    if !key.language.isEmpty, let url = files[""]?[key.name + ".xcstrings"] {
      table =
        Self.reporting { try StringCatalog(url, languages: [key.language], device: key.device) }?.tables[key.language]
        ?? [:]
    }
    for folder in key.language.isEmpty ? ["", "base", "Base"] : [key.language] {
      for url in [".strings", ".stringsdict"].compactMap({ files[folder]?[key.name + $0] }) {
        table.merge(Self.reporting { try StringsFile.table(at: url, device: key.device) } ?? [:]) { $1 }
      }
    }
    return table
  }
}

extension Bundle {
  /// Stands behind Foundation's lists of localizations, which miss string catalogs and the user's languages.
  public var _localizations: (all: [String], preferred: [String], source: String) {
    let strings: BundleStrings = .of(resourcePath ?? bundlePath)
    let source: String = strings.sourceLanguage ?? "en"
    return (
      Set(strings.languages + [source]).sorted(), [strings.searchOrder(for: UserSettings.languages).first ?? source],
      source
    )
  }
}
