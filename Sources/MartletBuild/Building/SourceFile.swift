import Foundation
internal import SwiftParser
internal import SwiftSyntax

/// What the build needs to know about one of the user's files. Branches of `#if` that are not compiled do not count.
struct SourceFile {
  let url: URL
  let tree: SourceFileSyntax
  let declaresMain: Bool
  let hasTopLevelCode: Bool
  let imports: Set<String>
  /// Every name that it mentions.
  let names: Set<String>
  /// What it declares at its top level for other files, and what it declares in types and extensions.
  let declared: (top: Set<String>, extended: Set<String>, members: Set<String>)
  let findings: [Finding]
  /// The text to compile instead, if there is any difference. No compiler flag turns `os(iOS)` on.
  let resolvedText: String?

  init(_ url: URL, conditions: Conditions) throws {
    guard let data = FileManager.default.contents(atPath: url.path) else {
      throw BuildError("\(url.path): the file cannot be read")
    }
    var bytes: [UInt8] = Array(data.starts(with: [0xEF, 0xBB, 0xBF]) ? data.dropFirst(3) : data)
    let tree: SourceFileSyntax = bytes.withUnsafeBufferPointer { Parser.parse(source: $0) }
    let scanner: SourceScanner = SourceScanner(tree, conditions: conditions)
    (self.url, self.tree) = (url, tree)
    (declaresMain, imports, names) = (scanner.declaresMain, scanner.imports, scanner.names)
    declared = (scanner.topLevel, scanner.extended, scanner.members)
    hasTopLevelCode = tree.statements.contains { statement in
      !statement.item.is(DeclSyntax.self)
        && statement.item.as(MacroExpansionExprSyntax.self)?.macroName.text != "Preview"
    }
    let lines: SourceLocationConverter? =
      scanner.marks.isEmpty ? nil : SourceLocationConverter(fileName: "", tree: tree)
    findings = scanner.marks.map {
      Finding(file: url.path, line: lines?.location(for: $0.position).line ?? 1, cause: $0.cause)
    }
    for (range, text) in scanner.edits {
      // Lines and columns stay as they are.
      for place in range where bytes[place] != UInt8(ascii: "\n") { bytes[place] = UInt8(ascii: " ") }
      bytes.replaceSubrange(range.prefix(text.utf8.count), with: text.utf8)
    }
    resolvedText = scanner.edits.isEmpty ? nil : String(decoding: bytes, as: UTF8.self)
  }

  var missingFrameworks: [Cause] { findings.map(\.cause).filter { $0.kind == .framework } }
}
