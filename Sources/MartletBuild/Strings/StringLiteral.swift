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
  /// The calls whose `table:` and `comment:` are about their key.
  private static let lookups: Set<String> = [
    "Text", "String", "AttributedString", "LocalizedStringKey", "LocalizedStringResource", "init", "NSLocalizedString",
    "localizedString",
  ]

  let position: Position
  /// Its text, with a mark for each interpolation.
  let pattern: String
  /// Where each interpolation is, and its specifier if its arguments settle that.
  private let holes: [(position: Position, specifier: String?)]
  /// The key that this is the default value of.
  private(set) var ownKey: String?
  private(set) var table: String?
  private(set) var comment: String?
  /// The `value:` of `NSLocalizedString`.
  private(set) var fallback: String?
  /// Whether the source alone shows it to be a key.
  private(set) var isDeclaredKey: Bool = false
  /// False if its table or a specifier is known only at run time.
  private(set) var isSettled: Bool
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
    isSettled = !node.segments.contains {
      $0.as(ExpressionSegmentSyntax.self)?.expressions.isComputed("specifier") == true
    }
    readSurroundings(of: node)
  }

  private mutating func readSurroundings(of node: StringLiteralExprSyntax) {
    let choices: Set<SyntaxKind> = [.unresolvedTernaryExpr, .exprList, .sequenceExpr]
    let holder: Syntax? = sequence(first: Syntax(node), next: \.parent).dropFirst().first { !choices.contains($0.kind) }
    // A macro moves the initial value to where the compiler's places are not the file's.
    if holder?.is(InitializerClauseSyntax.self) == true,
      let type = holder?.parent?.as(PatternBindingSyntax.self)?.typeAnnotation?.type.trimmedDescription
    {
      isDeclaredKey = LiteralTypes.names.contains { [$0, $0 + "?"].contains(type) }
    }
    guard let argument = holder?.as(LabeledExprSyntax.self),
      let call = argument.parent?.parent?.as(FunctionCallExprSyntax.self), let first = call.arguments.first,
      let callee = call.calledExpression.lastToken(viewMode: .sourceAccurate)?.text, Self.lookups.contains(callee)
    else { return }
    comment = call.arguments.text(labelled: "comment").flatMap { $0.isEmpty ? nil : $0 }
    table = call.arguments.text(labelled: "tableName") ?? call.arguments.text(labelled: "table")
    if ["tableName", "table"].contains(where: call.arguments.isComputed) { isSettled = false }
    if argument.label?.text == "defaultValue" {
      ownKey = first.expression.as(StringLiteralExprSyntax.self)?.representedLiteralValue
    }
    guard argument == first, holes.isEmpty else { return }
    if first.label?.text == "stringLiteral", LiteralTypes.names.contains(callee) { isDeclaredKey = true }
    if callee == "NSLocalizedString" || (callee == "localizedString" && first.label?.text == "forKey") {
      (isDeclaredKey, fallback) = (true, call.arguments.text(labelled: "value").flatMap { $0.isEmpty ? nil : $0 })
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
  fileprivate func isComputed(_ label: String) -> Bool {
    text(labelled: label) == nil && contains { $0.label?.text == label && !$0.expression.is(NilLiteralExprSyntax.self) }
  }

  fileprivate func text(labelled label: String) -> String? {
    first { $0.label?.text == label }?.expression.as(StringLiteralExprSyntax.self)?.representedLiteralValue
  }
}
