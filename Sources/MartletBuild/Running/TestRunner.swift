import Foundation
internal import SwiftParser
internal import SwiftSyntax

/// The program that runs a project's tests. Linux cannot look XCTest's methods up, so they are read from the source.
package struct TestRunner {
  /// Set to a pattern of names to run XCTest's tests. Otherwise Swift Testing's are run.
  package static let variable: String = "MARTLET_XCTEST"

  package private(set) var project: Project
  package private(set) var hasXCTest: Bool = false
  package private(set) var hasSwiftTesting: Bool = false

  package init(_ tested: Project) throws {
    project = tested
    var (imports, cases): ([String], [String]) = ([], [])
    for build in try Builder(tested, kind: .test).builds(in: "modules") where build.module.isTest {
      let files: [SourceFile] = try build.scan()
      let finder: CaseFinder = CaseFinder(viewMode: .sourceAccurate)
      for file in files {
        finder.isActive = build.conditions.active(in: file.tree)
        finder.walk(file.tree)
      }
      hasSwiftTesting = hasSwiftTesting || files.contains { $0.imports.contains("Testing") }
      imports.append("@testable import \(build.module.name)")
      cases += finder.cases
    }
    hasXCTest = !cases.isEmpty
    guard hasXCTest || hasSwiftTesting else {
      throw BuildError(
        "\(tested.name) has no tests. They go in a test target, or in a folder whose name ends in Tests.")
    }
    var runner: Module = Module(name: "MartletTestRunner")
    (runner.isFetched, runner.isTest) = (true, true)
    runner.entry = """
      import Testing
      import XCTest
      \(imports.joined(separator: "\n"))

      @main enum _TestMain {
        static func chosen<T: XCTestCase>(_ all: [(String, (T) -> () throws -> Void)], by pattern: String) -> [XCTestCaseEntry] {
          let tests = all.filter { pattern.isEmpty || "\\(T.self)/\\($0.0)".range(of: pattern, options: .regularExpression) != nil }
          return tests.isEmpty ? [] : [testCase(tests)]
        }

        static func main() {
          if let pattern = ProcessInfo.processInfo.environment["\(Self.variable)"] {
            var all: [XCTestCaseEntry] = []
            \(cases.map { "all += chosen([\($0)], by: pattern)" }.joined(separator: "\n"))
            if all.isEmpty { exit(69) }
            XCTMain(all, arguments: ["tests"]) as Never
          }
          Task { await Testing.__swiftPMEntryPoint() as Never }
          while true { _ = RunLoop.main.run(mode: .default, before: .distantFuture) }
        }
      }

      """
    project.modules.append(runner)
  }
}

private final class CaseFinder: SyntaxVisitor {
  var isActive: (Syntax) -> Bool = { _ in true }
  private var parents: [String: String] = [:]
  private var methods: [String: [(name: String, isAsync: Bool)]] = [:]

  private func isHidden(_ modifiers: DeclModifierListSyntax) -> Bool {
    modifiers.contains { ["private", "fileprivate", "static", "class", "override"].contains($0.name.text) }
  }

  override func visit(_ node: ClassDeclSyntax) -> SyntaxVisitorContinueKind {
    guard isActive(Syntax(node)), !isHidden(node.modifiers), node.genericParameterClause == nil else {
      return .skipChildren
    }
    parents[node.enclosingTypeName(including: true)] =
      node.inheritanceClause?.inheritedTypes.first?.type.trimmedDescription
    return .visitChildren
  }

  override func visit(_ node: FunctionDeclSyntax) -> SyntaxVisitorContinueKind {
    if node.name.text.hasPrefix("test"), node.signature.parameterClause.parameters.isEmpty,
      node.signature.returnClause == nil, !isHidden(node.modifiers), isActive(Syntax(node))
    {
      methods[node.enclosingTypeName(including: false), default: []].append(
        (node.name.text, node.signature.effectSpecifiers?.asyncSpecifier != nil))
    }
    return .skipChildren
  }

  /// The tests of each class, with those that it inherits, as source.
  var cases: [String] {
    parents.keys.sorted().compactMap { type in
      let line: [String] = Array(sequence(first: type) { self.parents[$0] }.prefix(parents.count + 1))
      let all: [String] = line.flatMap { methods[$0] ?? [] }.map { name, isAsync in
        isAsync
          ? "(\"\(name)\", asyncTest { (test: \(type)) in { try await test.\(name)() } })"
          : "(\"\(name)\", { (test: \(type)) in { try MainActor.assumeIsolated { try test.\(name)() } } })"
      }
      return line.last?.hasSuffix("XCTestCase") == true && !all.isEmpty ? all.joined(separator: ",\n") : nil
    }
  }
}

extension SyntaxProtocol {
  /// The whole name of the type or extension that this is in.
  func enclosingTypeName(including includesSelf: Bool) -> String {
    sequence(first: Syntax(self), next: \.parent).dropFirst(includesSelf ? 0 : 1).compactMap { node -> String? in
      guard node.isProtocol((any DeclGroupSyntax).self) else { return nil }
      return node.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
        ?? node.asProtocol((any NamedDeclSyntax).self)?.name.text
    }.reversed().joined(separator: ".")
  }
}
