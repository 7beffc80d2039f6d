import Foundation
internal import SwiftParser
internal import SwiftSyntax

/// A string literal in the source, and what the call around it says of it.
struct StringLiteral {
  struct Position: Hashable {
    let path: String
    let line: Int
    let column: Int
  }

  /// Stands for an interpolation in `pattern`.
  private static let hole: String = "\u{F8FF}"

  let position: Position
  /// Its text, with a mark for each interpolation.
  let pattern: String
  /// Where each interpolation is, and its specifier if its arguments settle that.
  private let holes: [(position: Position, specifier: String?)]
  /// The key that this is the default value of.
  private(set) var ownKey: String?
  private(set) var table: String?
  private(set) var comment: String?
  /// That of `NSLocalizedString`, whose key is a plain string.
  private(set) var fallback: String??
  let isInPreview: Bool
  let isCompiled: Bool

  static func all(in file: SourceFile, conditions: Conditions) -> [StringLiteral] {
    let places: SourceLocationConverter = SourceLocationConverter(fileName: file.url.path, tree: file.tree)
    let isActive: (Syntax) -> Bool = conditions.active(in: file.tree)
    return file.tree.tokens(viewMode: .sourceAccurate).compactMap { token in
      guard let node = token.parent?.as(StringLiteralExprSyntax.self), node.openingQuote == token else { return nil }
      return StringLiteral(node, places: places, isCompiled: isActive(Syntax(node)))
    }
  }

  private init?(_ node: StringLiteralExprSyntax, places: SourceLocationConverter, isCompiled: Bool) {
    func position(_ node: some SyntaxProtocol) -> Position {
      let start: SourceLocation = node.startLocation(converter: places)
      return Position(path: start.file, line: start.line, column: start.column)
    }
    let marked: [StringLiteralSegmentListSyntax.Element] = node.segments.map {
      $0.is(ExpressionSegmentSyntax.self) ? .stringSegment(StringSegmentSyntax(content: .stringSegment(Self.hole))) : $0
    }
    guard let text = node.with(\.segments, StringLiteralSegmentListSyntax(marked)).representedLiteralValue else {
      return nil
    }
    (self.position, pattern, self.isCompiled) = (position(node), text, isCompiled)
    holes = node.segments.compactMap { $0.as(ExpressionSegmentSyntax.self) }.map { hole in
      let isPlain: Bool = hole.expressions.count == 1 && hole.expressions.first?.label == nil
      return (position(hole.leftParen), hole.expressions.text(labelled: "specifier") ?? (isPlain ? nil : "%@"))
    }
    isInPreview = sequence(first: Syntax(node), next: \.parent).contains {
      $0.asProtocol((any FreestandingMacroExpansionSyntax).self)?.macroName.text == "Preview"
        || $0.asProtocol((any DeclGroupSyntax).self)?.inheritanceClause?.description.contains("PreviewProvider") == true
    }
    guard let argument = node.parent?.as(LabeledExprSyntax.self),
      let call = argument.parent?.parent?.as(FunctionCallExprSyntax.self), let first = call.arguments.first
    else { return }
    comment = call.arguments.text(labelled: "comment").flatMap { $0.isEmpty ? nil : $0 }
    table = call.arguments.text(labelled: "tableName") ?? call.arguments.text(labelled: "table")
    if argument.label?.text == "defaultValue" {
      ownKey = first.expression.as(StringLiteralExprSyntax.self)?.representedLiteralValue
    }
    if call.calledExpression.trimmedDescription == "NSLocalizedString", argument == first, holes.isEmpty {
      fallback = .some(call.arguments.text(labelled: "value").flatMap { $0.isEmpty ? nil : $0 })
    }
  }

  /// The text with a specifier for each interpolation, numbered if that is asked for and there are several.
  func format(specifiers: [Position: String], isNumbered: Bool = false) -> String {
    guard !holes.isEmpty else { return pattern }
    let parts: [String] = pattern.replacing("%", with: "%%").components(separatedBy: Self.hole)
    return zip(holes.enumerated(), parts.dropFirst()).reduce(parts[0]) { format, next in
      let specifier: String = next.0.element.specifier ?? specifiers[next.0.element.position] ?? "%@"
      return format + (isNumbered && holes.count > 1 ? "%\(next.0.offset + 1)$" + specifier.dropFirst() : specifier)
        + next.1
    }
  }

  /// The patterns of the literals that could have given a key.
  static func patterns(of key: String) -> [String] {
    [key, key.replacing(/%%|%[-+ #0-9.]*l*[@a-zA-Z]/) { $0.output == "%%" ? "%" : hole }]
  }
}

extension LabeledExprListSyntax {
  fileprivate func text(labelled label: String) -> String? {
    first { $0.label?.text == label }?.expression.as(StringLiteralExprSyntax.self)?.representedLiteralValue
  }
}
