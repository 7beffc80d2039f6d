import Foundation
import MartletCatalogs
import MartletSupport

/// Builds a project in the user's cache folder, as far as it has changed. Nothing is written inside the project.
package struct Builder {
  /// What a module was last compiled from.
  private struct Attempt: Codable {
    let stamps: [String: FileStamp]
    let configuration: [String]
    /// Nil if it failed.
    var objects: [String]?
    var importsGTK: Bool = false
  }

  private let project: Project
  private let installation: Installation
  private let isRelease: Bool
  private let folder: URL

  /// Builds of one project with different files have a `variant` each, so that they do not undo each other.
  package init(_ project: Project, isRelease: Bool, variant: String = "") throws {
    (self.project, installation, self.isRelease) = (project, try Installation(), isRelease)
    let hash: String = (project.root.path + installation.folder.path).stableHash
    folder = cacheFolder.appendingPathComponent(
      "\(project.main.name.prefix(60))-\(hash)/\(project.platform)-\(isRelease ? "release" : "debug")\(variant)")
  }

  /// The folder of the program is its main bundle.
  private var bundle: URL { folder.appendingPathComponent("app") }
  private var program: URL { bundle.appendingPathComponent(project.name) }

  private func builds(in name: String) -> [ModuleBuild] {
    project.modules.map {
      ModuleBuild(
        module: $0, project: project, installation: installation, isRelease: isRelease,
        parent: folder.appendingPathComponent(name))
    }
  }

  /// Returns the program. `willCompile` is called if there is compiling to do.
  package func build(willCompile: () -> Void) throws -> URL {
    try locking(folder) {
      try checkStrings()
      try FileManager.default.createDirectory(at: bundle, withIntermediateDirectories: true)
      var (attempts, stamps): ([Attempt], [String: FileStamp]) = (
        [], [installation.library.path: FileStamp(installation.library)]
      )
      var isStarted: Bool = false
      for build in builds(in: "modules") {
        // A change to a module reaches those after it.
        for file in build.module.sources { stamps[file.path] = FileStamp(file) }
        let settings: [String] = (attempts.last?.configuration ?? []) + build.configuration
        attempts.append(
          try compile(build, Attempt(stamps: stamps, configuration: settings)) {
            guard !exchange(&isStarted, with: true) else { return }
            willCompile()
            try installation.checkCompiler()
            unlink(program.path)
          })
      }
      if !program.exists { try link(attempts) }
      try BundleLayout(project: project, folder: bundle).update()
      return program
    }
  }

  private func compile(_ build: ModuleBuild, _ wanted: Attempt, willStart: () throws -> Void) throws -> Attempt {
    let record: URL = build.folder.appendingPathComponent("attempt.json")
    let last: Attempt? = try? JSONDecoder().decode(Attempt.self, from: Data(contentsOf: record))
    if let last, last.objects != nil, last.stamps == wanted.stamps, last.configuration == wanted.configuration {
      return last
    }
    try willStart()
    // The compiler would miss a second edit within one second, so it has to start afresh.
    let hidesChange: Bool = wanted.stamps.contains { path, new in
      last?.stamps[path].map { $0 != new && $0.second == new.second } ?? false
    }
    if hidesChange || last == nil { try? FileManager.default.removeItem(at: build.folder) }
    try JSONEncoder().encode(wanted).update(record)
    let files: [SourceFile] = try build.scan()
    if files.contains(where: { !$0.missingFrameworks.isEmpty }) {
      throw BuildFailure(project: project.name, report: try report())
    }
    if last?.objects == nil || last?.configuration != wanted.configuration, build.module.name == project.main.name {
      for note in notes { Diagnostics.write("martlet: note: \(note)") }
    }
    let (result, objects): (ToolResult, [String]) = try build.compile(files)
    guard result.succeeded else {
      var report: Report = Report(notes: [])
      report.add(files, compilerOutput: result.errors)
      throw BuildFailure(project: project.name, report: report, compilerOutput: result.errors)
    }
    if !result.errors.isEmpty { Diagnostics.write(result.errors) }
    var attempt: Attempt = wanted
    (attempt.objects, attempt.importsGTK) = (objects, files.contains { $0.imports.contains("MartletGTK") })
    try JSONEncoder().encode(attempt).update(record)
    return attempt
  }

  private func link(_ attempts: [Attempt]) throws {
    let output: URL = folder.appendingPathComponent("program")
    let result: ToolResult = try runTool(
      ["swiftc", "-use-ld=lld", "-o", output.path] + attempts.flatMap { $0.objects ?? [] }
        + installation.linkerArguments
        + (attempts.contains(where: \.importsGTK) ? try installation.gtkArguments().linker : []), in: folder,
      mergesOutput: true)
    guard result.succeeded else { throw BuildError("\(project.name) did not link\n\(result.errors)") }
    guard rename(output.path, program.path) == 0 else {
      throw BuildError("\(program.path): \(String(cString: strerror(errno)))")
    }
  }

  private var notes: [String] {
    project.notes + project.modules.flatMap(\.unbuilt).map { "\($0.path) was not built, as that needs Apple's tools" }
  }

  /// What the project needs that Martlet lacks, and its calls that have no effect.
  package func check() throws -> Report {
    try locking(folder) {
      try installation.checkCompiler()
      try checkStrings()
      return try report()
    }
  }

  private func report() throws -> Report {
    var report: Report = Report(notes: notes)
    for build in builds(in: "check") {
      let files: [SourceFile] = try build.scan()
      report.add(files, compilerOutput: try build.check(files).errors)
    }
    return report
  }

  /// The project without the files that import a missing framework, or that depend on such a file.
  package func withoutMissingFrameworks() throws -> (project: Project, leftOut: [URL]) {
    var kept: [SourceFile] = try builds(in: "check").flatMap { try $0.scan() }
    var (leftOut, newest): ([SourceFile], [SourceFile]) = ([], kept.filter { !$0.missingFrameworks.isEmpty })
    while !newest.isEmpty {
      leftOut += newest
      kept.removeAll { file in newest.contains { $0.url == file.url } }
      let present: Set<String> = Set(
        kept.flatMap { [$0.declared.top, $0.declared.extended, $0.declared.members].joined() })
      let gone: Set<String> = Set(leftOut.flatMap(\.declared.top)).union(
        Set(leftOut.flatMap(\.declared.extended)).subtracting(present))
      newest = kept.filter { !$0.names.isDisjoint(with: gone) }
    }
    var (rest, files): (Project, Set<URL>) = (project, Set(leftOut.map(\.url)))
    for index in rest.modules.indices { rest.modules[index].sources.removeAll(where: files.contains) }
    return (rest, leftOut.map(\.url))
  }

  /// Fails on a broken file of translations. One that has passed is not read again until it changes.
  private func checkStrings() throws {
    let record: URL = folder.appendingPathComponent("strings.json")
    let passed: [String: FileStamp] =
      (try? JSONDecoder().decode([String: FileStamp].self, from: Data(contentsOf: record))) ?? [:]
    var stamps: [String: FileStamp] = [:]
    for file in project.modules.flatMap(\.resources)
    where StringsFile.extensions.contains(file.pathExtension.lowercased()) {
      stamps[file.path] = FileStamp(file)
      if stamps[file.path] != passed[file.path] { try StringsFile.check(file) }
    }
    if stamps != passed { try JSONEncoder().encode(stamps).write(to: record) }
  }
}
