import Foundation
import FoundationXML
import MartletCLDR
import MartletCatalogs
import MartletSupport

/// A project's strings as XLIFF 1.2, which translators' tools read. Units are named as Xcode names them.
package struct XLIFF {
  private static let divider: String = "|==|"

  private let project: Project
  private var catalogs: [CatalogFile]

  package init(_ project: Project) throws {
    (self.project, catalogs) = (project, try project.catalogs.map(CatalogFile.init))
    if catalogs.isEmpty { throw BuildError("\(project.name) has no string catalog. `martlet strings` makes one.") }
  }

  private func name(of catalog: CatalogFile) -> String {
    String(catalog.url.path.trimmingPrefix(project.root.path + "/"))
  }

  /// The paths to the texts in a localization, such as `variations`, `plural`, `one`.
  private static func forms(in value: Any?) -> [[String]] {
    (value as? [String: Any] ?? [:]).sorted { $0.key < $1.key }.flatMap { name, inner in
      name == "stringUnit" ? [[]] : forms(in: inner).map { [name] + $0 }
    }
  }

  package func document(for language: String) -> String {
    let samples: [Double] = (0...200).map(Double.init) + [1.5, 1e6]
    let categories: Set<String> = Set(samples.map { CLDR.pluralCategory(of: $0, language: language) } + ["other"])
    let files: [String] = catalogs.map { catalog in
      let units: [String] = catalog.keys.filter {
        !$0.isEmpty && catalog[$0, ["extractionState"]] as? String != "stale"
          && catalog[$0, ["shouldTranslate"]] as? Bool != false
      }.flatMap { self.units(for: $0, in: catalog, language: language, categories: categories.sorted()) }
      return """
          <file original="\(name(of: catalog).markupEscaped)" source-language="\(catalog.sourceLanguage.markupEscaped)" \
        target-language="\(language.markupEscaped)" datatype="plaintext">
            <body>
        \(units.joined())    </body>
          </file>

        """
    }
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">
      \(files.joined())</xliff>

      """
  }

  private func units(for key: String, in catalog: CatalogFile, language: String, categories: [String]) -> [String] {
    func unit(_ language: String, _ form: [String]) -> [String: Any]? {
      catalog[key, ["localizations", language] + form + ["stringUnit"]] as? [String: Any]
    }
    var given: [[String]] = Self.forms(in: catalog[key, ["localizations", language]])
    let isStarted: Bool = !given.isEmpty
    if !isStarted { given = Self.forms(in: catalog[key, ["localizations", catalog.sourceLanguage]]) }
    var seen: Set<[String]> = []
    // Each language has plural forms of its own.
    let forms: [[String]] = (given.isEmpty ? [[]] : given).flatMap { form in
      form.dropLast().last == "plural"
        ? categories.map { form.dropLast() + [$0] } + (isStarted || form.last == "zero" ? [form] : []) : [form]
    }.filter { seen.insert($0).inserted }
    return forms.map { form in
      let source: String? = [form, form.dropLast() + ["other"], []].lazy.compactMap {
        unit(catalog.sourceLanguage, $0)?["value"] as? String
      }.first
      let id: String =
        form.isEmpty ? key : key + Self.divider + form.filter { $0 != "variations" }.joined(separator: ".")
      var lines: [String] = ["<source>\((source ?? key).markupEscaped)</source>"]
      if let own = unit(language, form), let value = own["value"] as? String, !value.isEmpty {
        let state: String =
          ["needs_review": "needs-review-l10n", "new": "new"][own["state"] as? String ?? ""] ?? "translated"
        lines.append("<target state=\"\(state)\">\(value.markupEscaped)</target>")
      }
      if let comment = catalog[key, ["comment"]] as? String { lines.append("<note>\(comment.markupEscaped)</note>") }
      return "      <trans-unit id=\"\(id.markupEscaped)\" xml:space=\"preserve\">\n"
        + lines.map { "        \($0)\n" }.joined() + "      </trans-unit>\n"
    }
  }

  /// Takes in a file's translations. Returns how many were new, and why each other was left out.
  package mutating func read(_ file: URL) throws -> (changed: Int, leftOut: [String]) {
    let reader: UnitReader = try UnitReader(file)
    var (changed, leftOut): (Int, [String]) = (0, [])
    for unit in reader.units where !unit.text.isEmpty {
      let index: Int? =
        catalogs.firstIndex { name(of: $0) == unit.file }
        ?? catalogs.firstIndex { $0.url.lastPathComponent == URL(fileURLWithPath: unit.file).lastPathComponent }
      let cut: Range<String.Index>? =
        index.flatMap { catalogs[$0][unit.id, []] } == nil ? unit.id.range(of: Self.divider, options: .backwards) : nil
      let key: String = cut.map { String(unit.id[..<$0.lowerBound]) } ?? unit.id
      guard let index, catalogs[index][key, []] != nil else {
        leftOut.append("no catalog has \(unit.id.debugDescription)")
        continue
      }
      let form: [String] = (cut.map { unit.id[$0.upperBound...] } ?? "").split(separator: ".").flatMap {
        (["plural", "device"].contains($0) ? ["variations"] : []) + [String($0)]
      }
      let (own, source): ([String], [String]) = (
        ["localizations", unit.language], ["localizations", catalogs[index].sourceLanguage]
      )
      if !form.contains("substitutions"), let misfit = FormatString(unit.text).misfit(forKey: FormatString(key)) {
        leftOut.append("%\(misfit.conversion) in \(unit.text.debugDescription) does not fit \(key.debugDescription)")
        continue
      }
      let state: String = unit.state.hasPrefix("needs-review") ? "needs_review" : "translated"
      let isChanged: Bool = catalogs[index].changes { catalog in
        let isSame: Bool = catalog[key, own + form + ["stringUnit", "value"]] as? String == unit.text
        if !isSame || unit.state != "new" { catalog.set(state, at: own + form + ["stringUnit", "state"], of: key) }
        catalog.set(unit.text, at: own + form + ["stringUnit", "value"], of: key)
        guard let start = form.firstIndex(of: "substitutions") else { return }
        for field in ["argNum", "formatSpecifier"].map({ form.prefix(start + 2) + [$0] })
        where catalog[key, own + field] == nil {
          catalog.set(catalog[key, source + field], at: own + field, of: key)
        }
      }
      if isChanged { changed += 1 }
    }
    return (changed, leftOut)
  }

  package func save() throws { for catalog in catalogs { try catalog.save() } }
}

private final class UnitReader: NSObject, XMLParserDelegate {
  struct Unit {
    var file: String = ""
    var language: String = ""
    var id: String = ""
    var state: String = ""
    var text: String = ""
  }

  private(set) var units: [Unit] = []
  private var next: Unit = Unit()
  private var open: [String] = []
  private var hasFiles: Bool = false

  init(_ file: URL) throws {
    super.init()
    guard let data = FileManager.default.contents(atPath: file.path) else {
      throw BuildError("\(file.path): the file cannot be read")
    }
    let parser: XMLParser = XMLParser(data: data)
    parser.delegate = self
    guard parser.parse(), parser.parserError == nil, open.isEmpty else {
      throw BuildError("\(file.path):\(parser.lineNumber): it is not well-formed XML")
    }
    guard hasFiles else { throw BuildError("\(file.path): it is not XLIFF 1.2 with a target language") }
  }

  func parser(
    _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
    attributes: [String: String]
  ) {
    open.append(name)
    if name == "file" {
      next = Unit(file: attributes["original"] ?? "", language: attributes["target-language"] ?? "")
      hasFiles = hasFiles || !next.language.isEmpty
    }
    if name == "trans-unit" { (next.id, next.state, next.text) = (attributes["id"] ?? "", "", "") }
    if open.suffix(2) == ["trans-unit", "target"] { next.state = attributes["state"] ?? "" }
  }

  func parser(_ parser: XMLParser, foundCharacters text: String) {
    if open.contains("target"), !open.contains("alt-trans") { next.text += text }
  }

  func parser(_ parser: XMLParser, foundCDATA data: Data) {
    self.parser(parser, foundCharacters: String(decoding: data, as: UTF8.self))
  }

  func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?) {
    _ = open.popLast()
    if name == "trans-unit", !next.language.isEmpty { units.append(next) }
  }
}
