import Foundation
internal import SwiftParser
internal import SwiftSyntax

/// What the build needs to know about one of the user's files.
struct SourceFile {
  let url: URL
  let declaresMain: Bool
  let importsGTK: Bool
  let hasTopLevelCode: Bool
  /// The text to compile instead, if it has `os()` conditions. No compiler flag turns those on.
  let resolvedText: String?

  init(_ url: URL, platform: String) throws {
    guard let data = FileManager.default.contents(atPath: url.path) else {
      throw BuildError("\(url.path): the file cannot be read")
    }
    var bytes: [UInt8] = Array(data.starts(with: [0xEF, 0xBB, 0xBF]) ? data.dropFirst(3) : data)
    let tree: SourceFileSyntax = bytes.withUnsafeBufferPointer { Parser.parse(source: $0) }
    let scanner: Scanner = Scanner(viewMode: .sourceAccurate)
    scanner.walk(tree)
    self.url = url
    (declaresMain, importsGTK) = (scanner.declaresMain, scanner.importsGTK)
    hasTopLevelCode = tree.statements.contains { statement in
      !statement.item.is(DeclSyntax.self)
        && statement.item.as(MacroExpansionExprSyntax.self)?.macroName.text != "Preview"
    }
    for (range, system) in scanner.conditions {
      let isChosen: Bool = system.lowercased() == platform || (system == "OSX" && platform == "macos")
      // The same length, so that columns stay as they are.
      if isChosen {
        bytes.replaceSubrange(range, with: "(true)".utf8 + Array(repeating: UInt8(ascii: " "), count: range.count - 6))
      }
    }
    resolvedText =
      scanner.conditions.isEmpty ? nil : String(decoding: bytes, as: UTF8.self)
  }

  private final class Scanner: SyntaxVisitor {
    var declaresMain: Bool = false
    var importsGTK: Bool = false
    var conditions: [(range: Range<Int>, system: String)] = []

    override func visit(_ node: ImportDeclSyntax) -> SyntaxVisitorContinueKind {
      importsGTK = importsGTK || node.path.first?.name.text == "MartletGTK"
      return .skipChildren
    }

    override func visit(_ node: AttributeSyntax) -> SyntaxVisitorContinueKind {
      declaresMain = declaresMain || node.attributeName.trimmedDescription == "main"
      return .visitChildren
    }

    override func visit(_ node: FunctionCallExprSyntax) -> SyntaxVisitorContinueKind {
      guard node.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text == "os",
        sequence(first: Syntax(node), next: \.parent).contains(where: {
          $0.keyPathInParent == \IfConfigClauseSyntax.condition
        })
      else { return .visitChildren }
      conditions.append(
        (
          node.positionAfterSkippingLeadingTrivia.utf8Offset..<node.endPositionBeforeTrailingTrivia.utf8Offset,
          node.arguments.trimmedDescription
        ))
      return .skipChildren
    }
  }
}
