import Foundation
import MartletCatalogs

/// Brings a project's string catalogs up to date with its source.
package struct StringExtraction {
  package struct Change {
    package enum Kind: String, CaseIterable {
      case added, changed, stale, removed
    }

    package let catalog: URL
    package let kind: Kind
    package let key: String
  }

  private struct Use {
    var comments: [String] = []
    /// What the source language shows, if that is not the key.
    var value: String?
    var hasOwnValue: Bool = false
  }

  package private(set) var changes: [Change] = []
  package private(set) var notes: [String] = []
  private var catalogs: [CatalogFile] = []

  package init(_ project: Project) throws {
    var (uses, spared): ([URL: [String: Use]], Set<String>) = ([:], [])
    for catalog in project.catalogs { uses[catalog] = [:] }
    for (build, files, code) in try Builder(project, kind: .debug).intermediateCode() {
      let types: LiteralTypes = LiteralTypes(code, files: build.module.sources)
      for literal in files.flatMap({ StringLiteral.all(in: $0, conditions: build.conditions) }) {
        guard literal.isCompiled, literal.isSettled, !literal.isInPreview else {
          spared.insert(literal.ownKey ?? literal.pattern)
          continue
        }
        guard literal.isDeclaredKey || types.localized.contains(literal.position),
          let catalog = catalog(literal.table ?? "Localizable", of: build.module, in: project)
        else { continue }
        let key: String = literal.ownKey ?? literal.format(specifiers: types.specifiers)
        let value: String = literal.fallback ?? literal.format(specifiers: types.specifiers, isNumbered: true)
        var use: Use = uses[catalog]?[key] ?? Use()
        if let comment = literal.comment, !use.comments.contains(comment) { use.comments.append(comment) }
        if literal.ownKey != nil || literal.fallback != nil {
          (use.value, use.hasOwnValue) = (value, true)
        }
        if use.value == nil, value != key { use.value = value }
        uses[catalog, default: [:]][key] = use
      }
    }
    for (url, own) in uses.sorted(by: { $0.key.path < $1.key.path }) { try update(url, with: own, sparing: spared) }
  }

  /// Nil for a table that is kept in `.strings` files.
  private mutating func catalog(_ table: String, of module: Module, in project: Project) -> URL? {
    let (name, resources): (String, [URL]) = (
      table.replacing("/", with: "-"), module.resources + project.main.resources
    )
    if let found = resources.first(where: { $0.lastPathComponent == name + ".xcstrings" }) { return found }
    if resources.contains(where: { $0.lastPathComponent == name + ".strings" }) {
      let note: String = "the table \(name) is in .strings files, which are left as they are"
      if !notes.contains(note) { notes.append(note) }
      return nil
    }
    let beside: URL? =
      module.resources.first { $0.pathExtension == "xcstrings" }
      ?? module.sources.min { $0.pathComponents.count < $1.pathComponents.count }
    return beside?.deletingLastPathComponent().appendingPathComponent(name + ".xcstrings")
  }

  private mutating func update(_ url: URL, with uses: [String: Use], sparing spared: Set<String>) throws {
    var catalog: CatalogFile = try CatalogFile(url)
    let state: [String] = ["extractionState"]
    let unit: [String] = ["localizations", catalog.sourceLanguage, "stringUnit"]
    func note(_ kind: Change.Kind, _ key: String, _ edit: (inout CatalogFile) -> Void) {
      if catalog.changes(by: edit) { changes.append(Change(catalog: url, kind: kind, key: key)) }
    }
    for key in catalog.keys where uses[key] == nil && !StringLiteral.patterns(of: key).contains(where: spared.contains)
    {
      guard !["manual", "migrated"].contains(catalog[key, state] as? String) else { continue }
      let isEmpty: Bool = (catalog[key, []] as? [String: Any])?.isEmpty == true
      note(isEmpty ? .removed : .stale, key) { $0.set(isEmpty ? nil : "stale", at: isEmpty ? [] : state, of: key) }
    }
    for (key, use) in uses.sorted(by: { $0.key < $1.key }) where catalog[key, state] as? String != "manual" {
      let isNew: Bool = catalog[key, []] == nil
      note(isNew ? .added : .changed, key) { catalog in
        if isNew { catalog.set([String: Any](), at: [], of: key) }
        if isNew || catalog[key, state] as? String == "stale" {
          catalog.set(use.hasOwnValue ? "extracted_with_value" : nil, at: state, of: key)
        }
        let written: Set<Substring> = Set((catalog[key, ["comment"]] as? String ?? "").split(separator: "\n"))
        if !use.comments.isEmpty, written != Set(use.comments.flatMap { $0.split(separator: "\n") }) {
          catalog.set(use.comments.joined(separator: "\n"), at: ["comment"], of: key)
        }
        // Someone who has edited the source language's text in the catalog has the last word.
        if let value = use.value, isNew || (use.hasOwnValue && catalog[key, unit + ["state"]] as? String == "new") {
          catalog.set("new", at: unit + ["state"], of: key)
          catalog.set(value, at: unit + ["value"], of: key)
        }
      }
    }
    catalogs.append(catalog)
  }

  package func save() throws { for catalog in catalogs { try catalog.save() } }
}

extension Project {
  /// Those of its own whose keys come from Swift code.
  var catalogs: [URL] {
    ownModules.flatMap(\.resources).filter {
      $0.pathExtension == "xcstrings"
        && !["InfoPlist", "AppShortcuts"].contains(where: $0.deletingPathExtension().path.hasSuffix)
        && !$0.deletingLastPathComponent().path.hasSuffix(".lproj")
    }
  }

  /// The source language, and then those that it is translated into.
  package var languages: [String] {
    let read: [StringCatalog] = catalogs.compactMap { try? StringCatalog($0, languages: [], device: .iphone) }
    let folders: [String] = ownModules.flatMap(\.resources).filter { StringsFile.extensions.contains($0.pathExtension) }
      .map { $0.deletingLastPathComponent() }.filter { $0.pathExtension == "lproj" }.map {
        $0.deletingPathExtension().lastPathComponent
      }
    let source: String = read.first?.sourceLanguage ?? info["CFBundleDevelopmentRegion"] as? String ?? "en"
    return [source] + Set(read.flatMap(\.languages) + folders).subtracting([source, "Base", "mul"]).sorted()
  }

  /// Tells whether a key is one that translators are given: it has words, and is not for previews alone.
  package func translatedKeys() throws -> (String) -> Bool {
    let exempt: Set<String> = Set(
      try catalogs.map(CatalogFile.init).flatMap { file in
        file.keys.filter { file[$0, ["shouldTranslate"]] as? Bool == false }
      })
    let literals: [StringLiteral] = try Builder(self, kind: .debug).builds(in: "check").flatMap { build in
      try build.scan().flatMap { StringLiteral.all(in: $0, conditions: build.conditions) }
    }
    let samples: Set<String> = Set(literals.map(\.pattern)).subtracting(
      literals.filter { !$0.isInPreview }.map(\.pattern))
    return { key in
      let patterns: [String] = StringLiteral.patterns(of: key)
      return !exempt.contains(key) && patterns[1].contains(where: \.isLetter)
        && !patterns.contains(where: samples.contains)
    }
  }
}
