import Foundation

/// Why some code does not build here, or does nothing.
package struct Cause: Hashable, Encodable {
  package enum Kind: String, CaseIterable, Encodable {
    case framework, unavailable, unknown, error, noEffect
  }

  package let kind: Kind
  package let title: String
  /// The way out or, for a call that has no effect, the reason.
  package let advice: String?
}

struct Finding: Hashable {
  let file: String
  let line: Int
  let cause: Cause
}

/// What a project needs that Martlet lacks, grouped by cause.
package struct Report {
  package struct Group: Encodable {
    package struct Place: Encodable {
      let file: String
      let line: Int
    }

    let kind: Cause.Kind
    let cause: String
    let advice: String?
    let places: [Place]
  }

  let notes: [String]
  private var findings: Set<Finding> = []

  init(notes: [String]) { self.notes = notes }

  package var builds: Bool { findings.allSatisfy { $0.cause.kind == .noEffect } }
  /// Whether something is missing for certain, and is not just a mistake in the code.
  var hasLacks: Bool { findings.contains { [.framework, .unavailable].contains($0.cause.kind) } }
  var errorCount: Int { findings.count { $0.cause.kind != .noEffect } }

  mutating func add(_ files: [SourceFile], compilerOutput: String) {
    let own: Set<String> = Set(files.flatMap { $0.declared.extended.union($0.declared.members) })
    findings.formUnion(files.flatMap(\.findings).filter { $0.cause.kind != .noEffect || !own.contains($0.cause.title) })
    let byPath: [String: SourceFile] = Dictionary(files.map { ($0.url.path, $0) }) { first, _ in first }
    let frameworks: [Cause] = files.flatMap(\.missingFrameworks)
    var errors: [Finding] = []
    for (file, line, message) in Self.errors(in: compilerOutput) {
      var cause: Cause = Compatibility.cause(ofError: message, frameworks: frameworks)
      if cause.kind == .unknown, let framework = byPath[file]?.missingFrameworks.first { cause = framework }
      errors.append(Finding(file: file, line: line, cause: cause))
    }
    findings.formUnion(errors.filter { $0.cause.kind != .error })
    // Other errors in a file that lacks something mostly follow from that.
    let explained: Set<String> = Set(
      findings.filter { [.framework, .unavailable, .unknown].contains($0.cause.kind) }.map(\.file))
    findings.formUnion(errors.filter { !explained.contains($0.file) })
  }

  /// An error in a macro's expansion is put where the macro is used.
  private static func errors(in output: String) -> [(file: String, line: Int, message: String)] {
    var (found, expanded): ([(file: String, line: Int, message: String)], String?) = ([], nil)
    for line in output.split(separator: "\n") where line.contains(": error: ") || line.contains(": note: expanded code")
    {
      if let match = line.wholeMatch(of: /macro expansion .*?: error: (.*)/) {
        expanded = String(match.1)
      } else if let match = line.wholeMatch(of: /(?:`- )?(\/.*?):(\d+):\d+: (error|note): (.*?)(?: \[#\w+\])?/),
        let message = match.3 == "error" ? String(match.4) : expanded.take()
      {
        found.append((String(match.1), Int(match.2) ?? 1, message))
      }
    }
    return found
  }

  package var groups: [Group] {
    Cause.Kind.allCases.flatMap { kind in
      Dictionary(grouping: findings.filter { $0.cause.kind == kind }, by: \.cause)
        .sorted { ($1.value.count, $0.key.title) < ($0.value.count, $1.key.title) }
        .map { cause, all in
          Group(
            kind: kind, cause: cause.title, advice: cause.advice,
            places: all.sorted { ($0.file, $0.line) < ($1.file, $1.line) }.map {
              Group.Place(file: $0.file, line: $0.line)
            })
        }
    }
  }

  package func json() throws -> Data {
    struct Whole: Encodable {
      let builds: Bool
      let findings: [Group]
      let notes: [String]
    }
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    return try encoder.encode(Whole(builds: builds, findings: groups, notes: notes))
  }

  /// A brief one has only what stops the build, and a few places for each cause.
  package func text(isBrief: Bool) -> String {
    let headings: [Cause.Kind: String] = [
      .framework: "Missing frameworks", .unavailable: "Not available", .error: "Other errors",
      .unknown: "Unknown names, which Martlet lacks unless they are misspelt", .noEffect: "No effect here",
    ]
    let (here, limit): (String, Int) = (FileManager.default.currentDirectoryPath + "/", isBrief ? 3 : .max)
    var sections: [String] = Cause.Kind.allCases.filter { !isBrief || $0 != .noEffect }.compactMap { kind in
      let lines: [String] = groups.filter { $0.kind == kind }.flatMap { group -> [String] in
        var lines: [String] = ["  " + [group.cause, group.advice].compactMap { $0 }.joined(separator: ": ")]
        lines += group.places.prefix(limit).map { "      \($0.file.trimmingPrefix(here)):\($0.line)" }
        if group.places.count > limit { lines.append("      and \(group.places.count - limit) more") }
        return lines
      }
      return lines.isEmpty ? nil : ([headings[kind] ?? ""] + lines).joined(separator: "\n")
    }
    if !isBrief, !notes.isEmpty { sections.append((["Left out"] + notes).joined(separator: "\n  ")) }
    return sections.joined(separator: "\n\n")
  }
}

/// A project that did not compile.
package struct BuildFailure: Error, CustomStringConvertible {
  let project: String
  let report: Report
  var compilerOutput: String = ""

  package var lacksFrameworks: Bool { report.groups.contains { $0.kind == .framework } }

  /// A few mistakes are best told in the compiler's own words.
  package var details: String {
    report.hasLacks || report.errorCount > 5 ? report.text(isBrief: true) + "\n" : compilerOutput
  }

  package var description: String {
    "\(project) did not build"
      + (report.hasLacks ? ". `martlet check` lists every place, and --exclude leaves files out." : "")
  }
}
