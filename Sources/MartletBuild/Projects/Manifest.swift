import Foundation
import MartletSupport
internal import SwiftParser
internal import SwiftSyntax
internal import SwiftSyntaxBuilder

/// A `Package.swift`, as SwiftPM reads it.
struct Manifest: Decodable {
  struct Product: Decodable {
    let name: String
    let targets: [String]
  }

  struct Condition: Decodable {
    let platformNames: [String]
    let config: String?
  }

  struct Target: Decodable {
    struct Resource: Decodable {
      let path: String
      let rule: [String: [String: String]]
    }

    struct Setting: Decodable {
      let tool: String
      let condition: Condition?
      let kind: [String: [String: Loose]]
    }

    let name: String
    let type: String
    let path: String?
    let sources: [String]?
    let exclude: [String]
    let resources: [Resource]?
    let settings: [Setting]
    let dependencies: [[String: [Loose]]]
  }

  struct Dependency: Decodable {
    let path: String?
    let location: [String: [Loose]]?
    let requirement: [String: [Loose]]?
  }

  /// A place in SwiftPM's JSON that holds values of several types.
  struct Loose: Decodable {
    let words: [String]
    let fields: [String: String]
    let condition: Condition?

    init(from decoder: any Decoder) throws {
      words = (try? [String(from: decoder)]) ?? (try? [String](from: decoder)) ?? []
      (fields, condition) = ((try? [String: String](from: decoder)) ?? [:], try? Condition(from: decoder))
    }
  }

  let name: String
  let platforms: [[String: Loose]]
  let products: [Product]
  let targets: [Target]
  let swiftLanguageVersions: [String]?
  private let dependencies: [[String: [Dependency]]]
  private let toolsVersion: [String: Loose]
  /// The arguments of a playground's `.iOSApplication` that are plain texts.
  var application: [String: String]?

  var languageMode: String {
    swiftLanguageVersions?.max() ?? (toolsVersion["_version"]?.words.first?.hasPrefix("6") == true ? "6" : "5")
  }

  var sources: [PackageSource] {
    dependencies.flatMap(\.values).joined().compactMap { dependency in
      if let path = dependency.path { return .local(URL(fileURLWithPath: "/").following(path)) }
      guard let place = dependency.location?.values.first?.first,
        let url = place.fields["urlString"] ?? place.words.first,
        let rule = dependency.requirement?.first, let value = rule.value.first
      else { return nil }
      if let limit = value.fields["upperBound"].flatMap({ Version($0) }),
        let least = value.fields["lowerBound"].flatMap({ Version($0.prefix { $0 != "-" }) })
      {
        return .git(url, .versions(least, below: limit))
      }
      let exact: Version? = rule.key == "exact" ? value.words.first.flatMap { Version($0) } : nil
      return .git(url, exact.map { .versions($0, below: $0.next(at: 2)) } ?? .named(value.words.first ?? "HEAD"))
    }
  }

  /// SwiftPM runs a manifest, which takes a second, so its answer is kept until the manifest changes.
  static func read(in root: URL) throws -> Manifest {
    let file: URL = root.appendingPathComponent("Package.swift")
    guard let data = FileManager.default.contents(atPath: file.path) else {
      throw BuildError("\(file.path): the file cannot be read")
    }
    let text: String = String(String(decoding: data, as: UTF8.self).trimmingPrefix("\u{FEFF}"))
    let playground: PlaygroundRewriter = PlaygroundRewriter(root: root)
    let portable: String = playground.rewrite(Parser.parse(source: text)).description
    let folder: URL = cacheFolder.appendingPathComponent("manifests/" + (root.path + text).stableHash)
    let answer: URL = folder.appendingPathComponent("package.json")
    return try locking(folder) {
      if !answer.exists {
        let copy: URL = folder.appendingPathComponent("Package.swift")
        try Data(portable.utf8).update(copy)
        let place: URL = playground.application == nil && !data.starts(with: [0xEF]) ? root : folder
        let result: ToolResult = try runTool(
          [
            "swift", "package", "--package-path", place.path, "--scratch-path", folder.path + "/.build", "dump-package",
          ], in: folder)
        guard result.succeeded else { throw BuildError("\(file.path): SwiftPM cannot read it\n\(result.errors)") }
        try Data(result.output.utf8).update(answer)
      }
      var manifest: Manifest = try JSONDecoder().decode(Manifest.self, from: Data(contentsOf: answer))
      manifest.application = playground.application
      return manifest
    }
  }
}

/// Makes a playground's manifest one that SwiftPM knows on Linux.
private final class PlaygroundRewriter: SyntaxRewriter {
  private let root: URL
  var application: [String: String]?

  init(root: URL) { self.root = root }

  override func visit(_ node: ImportDeclSyntax) -> DeclSyntax {
    guard node.path.trimmedDescription == "AppleProductTypes" else { return DeclSyntax(node) }
    return DeclSyntax(node.with(\.path, [ImportPathComponentSyntax(name: .identifier("Swift"))]))
  }

  /// The copy is read in another folder, so the paths of local packages must be whole.
  override func visit(_ node: LabeledExprSyntax) -> LabeledExprSyntax {
    guard node.label?.text == "path",
      let path = node.expression.as(StringLiteralExprSyntax.self)?.representedLiteralValue,
      node.parent?.parent?.as(FunctionCallExprSyntax.self)?.calledExpression.trimmedDescription.hasSuffix(".package")
        == true
    else { return super.visit(node) }
    return node.with(\.expression, ExprSyntax(StringLiteralExprSyntax(content: root.following(path).path)))
  }

  override func visit(_ node: FunctionCallExprSyntax) -> ExprSyntax {
    guard let member = node.calledExpression.as(MemberAccessExprSyntax.self),
      member.declName.baseName.text == "iOSApplication"
    else { return super.visit(node) }
    application = node.arguments.reduce(into: [:]) {
      $0[$1.label?.text ?? ""] = $1.expression.as(StringLiteralExprSyntax.self)?.representedLiteralValue
    }
    let kept: [LabeledExprSyntax] = node.arguments.filter { ["name", "targets"].contains($0.label?.text) }
    return ExprSyntax(
      node.with(\.calledExpression, ExprSyntax(member.with(\.declName.baseName, .identifier("executable"))))
        .with(
          \.arguments, LabeledExprListSyntax(kept.dropLast() + kept.suffix(1).map { $0.with(\.trailingComma, nil) })))
  }
}
