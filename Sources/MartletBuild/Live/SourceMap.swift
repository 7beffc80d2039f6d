import Foundation
import MartletRequests
import MartletSupport
internal import SwiftSyntax

/// A statement of a view builder, as it stands in the file now.
package struct WrittenView: Equatable, Sendable {
  package let path: String
  package let lines: ClosedRange<Int>
  /// What is made, such as `Text`.
  package let name: String
  /// What it is made from.
  package let arguments: String
  package let modifiers: [String]
}

/// Finds the views of a running program in its source, although edits have moved them since they were compiled.
package struct SourceMap: Sendable {
  private struct Version: Hashable {
    let module: String
    let path: String
  }

  private(set) var files: [String: ReloadableFile] = [:]
  private var places: [String: SourceLocationConverter] = [:]
  private var skeletonLines: [Version: [Int]] = [:]

  package init() {}

  mutating func add(_ file: ReloadableFile, compiledIn module: String) {
    (files[file.url.path], places[file.url.path]) = (file, SourceLocationConverter(fileName: "", tree: file.tree))
    skeletonLines[Version(module: module, path: file.url.path)] = file.lines
  }

  package func view(at spot: SourceSpot) -> WrittenView? {
    guard let file = files[spot.path], let places = places[spot.path],
      let old = skeletonLines[Version(module: spot.module, path: spot.path)], !old.isEmpty
    else { return nil }
    let anchor: Int = max(0, old.partitionPoint { $0 > spot.line } - 1)
    let line: Int = spot.line + file.lines[anchor] - old[anchor]
    guard let token = file.tree.token(at: places.position(ofLine: line, column: spot.column)),
      let statement = token.ancestorOrSelf(mapping: { $0.as(CodeBlockItemSyntax.self) })
    else { return nil }
    var (base, modifiers): (Syntax, [String]) = (Syntax(statement.item), [])
    while let call = base.as(FunctionCallExprSyntax.self),
      let member = call.calledExpression.as(MemberAccessExprSyntax.self),
      let inner = member.base, inner.trimmedDescription != "self"
    {
      let closure: String = call.trailingClosure == nil ? "" : " { … }"
      modifiers.append(
        ".\(member.declName.baseName.text)" + (call.leftParen == nil ? "" : "(\(call.arguments.brief))") + closure)
      base = Syntax(inner)
    }
    let call: FunctionCallExprSyntax? = base.as(FunctionCallExprSyntax.self)
    return WrittenView(
      path: spot.path, lines: line...max(line, statement.endLocation(converter: places).line),
      name: base.is(MacroExpansionExprSyntax.self) || base.is(MacroExpansionDeclSyntax.self)
        ? "#Preview" : call?.calledExpression.brief ?? base.brief,
      arguments: call?.arguments.brief ?? "", modifiers: modifiers.reversed())
  }
}

extension SyntaxProtocol {
  fileprivate var brief: String {
    let line: String = trimmedDescription.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    return line.count > 80 ? line.prefix(79) + "…" : line
  }
}
