import Foundation
import MartletCatalogs
import MartletSupport

/// Builds a project in the user's cache folder, unless it is unchanged. Nothing is written inside the project.
package struct Builder {
  private let project: Project
  private let installation: Installation
  private let platform: String
  private let isRelease: Bool
  private let folder: URL

  package init(_ project: Project, installation: Installation, platform: String, isRelease: Bool) {
    (self.project, self.installation, self.platform, self.isRelease) = (project, installation, platform, isRelease)
    let hash: String = (project.root.path + installation.folder.path).stableHash
    folder = userFolder("XDG_CACHE_HOME", orInHome: ".cache").appendingPathComponent(
      "martlet/\(project.moduleName.prefix(60))-\(hash)/\(platform)-\(isRelease ? "release" : "debug")")
  }

  private struct Attempt: Codable {
    let stamps: [String: FileStamp]
    let symbols: String
    let succeeded: Bool
  }

  private var generated: URL { folder.appendingPathComponent("generated") }
  /// The folder of the program is its main bundle.
  private var bundle: URL { folder.appendingPathComponent("app") }
  private var program: URL { bundle.appendingPathComponent(project.name) }

  /// Returns the program. `willCompile` is called if there is compiling to do.
  package func build(willCompile: () -> Void) throws -> URL {
    try FileManager.default.createDirectory(at: bundle, withIntermediateDirectories: true)
    let lock: Int32 = open(folder.appendingPathComponent("lock").path, O_CREAT | O_RDWR | O_CLOEXEC, 0o600)
    flock(lock, LOCK_EX)
    defer { close(lock) }

    try checkStrings()
    let record: URL = folder.appendingPathComponent("stamps.json")
    let symbols: String = AssetIndex(catalogs: project.resources.filter { $0.pathExtension == "xcassets" }).swiftSymbols
    let stamps: [String: FileStamp] = Dictionary(
      (project.sources + [installation.library]).map { ($0.path, FileStamp($0)) }
    ) { first, _ in first }
    let last: Attempt? = try? JSONDecoder().decode(Attempt.self, from: Data(contentsOf: record))
    if last?.stamps != stamps || last?.symbols != symbols || last?.succeeded != true
      || !FileManager.default.isExecutableFile(atPath: program.path)
    {
      willCompile()
      // The compiler would miss a second edit within one second, so it has to start afresh.
      let hidesChange: Bool = stamps.contains { path, new in
        last?.stamps[path].map { $0 != new && $0.second == new.second } ?? false
      }
      if hidesChange || last == nil { try? FileManager.default.removeItem(at: generated) }
      try JSONEncoder().encode(Attempt(stamps: stamps, symbols: symbols, succeeded: false)).write(to: record)
      try compile(assetSymbols: symbols)
      try JSONEncoder().encode(Attempt(stamps: stamps, symbols: symbols, succeeded: true)).write(to: record)
    }
    try linkResources()
    try AppIdentity(
      name: project.name, root: project.root, infoFile: project.resources.first { $0.lastPathComponent == "Info.plist" }
    ).write(in: bundle)
    return program
  }

  /// Fails on a broken file of translations. One that has passed is not read again until it changes.
  private func checkStrings() throws {
    let record: URL = folder.appendingPathComponent("strings.json")
    let passed: [String: FileStamp] =
      (try? JSONDecoder().decode([String: FileStamp].self, from: Data(contentsOf: record))) ?? [:]
    var stamps: [String: FileStamp] = [:]
    for file in project.resources where StringsFile.extensions.contains(file.pathExtension.lowercased()) {
      stamps[file.path] = FileStamp(file)
      if stamps[file.path] != passed[file.path] { try StringsFile.check(file) }
    }
    if stamps != passed { try JSONEncoder().encode(stamps).write(to: record) }
  }

  /// A file that is left alone is not compiled again.
  private func write(_ text: String, to path: String) throws -> String {
    let file: URL = generated.appendingPathComponent(path)
    try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    if FileManager.default.contents(atPath: file.path) != Data(text.utf8) { try Data(text.utf8).write(to: file) }
    return file.path
  }

  /// The compiler reads each resolved copy under its original's name, so errors and backtraces point at the user's file.
  private func overlayOptions(for files: [SourceFile]) throws -> [String] {
    let copies: [[String: String]] = try files.compactMap { file in
      try file.resolvedText.map {
        ["type": "file", "name": file.url.path, "external-contents": try write($0, to: file.url.lastPathComponent)]
      }
    }
    let overlay: Data = try JSONSerialization.data(
      withJSONObject: ["version": 0, "use-external-names": false, "roots": copies],
      options: [.sortedKeys, .withoutEscapingSlashes])
    return copies.isEmpty
      ? [] : ["-vfsoverlay", try write(String(decoding: overlay, as: UTF8.self), to: "overlay.json")]
  }

  private func incrementalOptions(for inputs: [String]) throws -> [String] {

    var objects: [String: [String: String]] = [
      "": ["swift-dependencies": generated.appendingPathComponent("module.swiftdeps").path]
    ]
    for input in inputs {
      let stem: String = generated.appendingPathComponent(URL(fileURLWithPath: input).lastPathComponent).path
      objects[input] = ["object": stem + ".o", "swift-dependencies": stem + ".swiftdeps"]
    }
    let objectMap: String = try write(
      String(decoding: JSONEncoder().encode(objects), as: UTF8.self), to: "objects.json")
    return [
      "-incremental", "-output-file-map", objectMap, "-enable-batch-mode", "-j",
      "\(ProcessInfo.processInfo.activeProcessorCount)",
    ]
  }

  private func compile(assetSymbols: String) throws {
    try installation.checkCompiler()
    let files: [SourceFile] = try project.sources.map { try SourceFile($0, platform: platform) }
    let declaresMain: Bool = files.contains(where: \.declaresMain)
    let hasMainFile: Bool = files.contains { $0.url.lastPathComponent == "main.swift" }
    let isScript: Bool = !declaresMain && (hasMainFile || (files.count == 1 && files[0].hasTopLevelCode))
    var inputs: [String] = files.map(\.url.path)
    // Top-level code outside `main.swift` compiles only on its own.
    if !isScript || hasMainFile {
      let entry: String = isScript || declaresMain ? "" : AppPrelude.previewEntry
      inputs.append(
        try write(AppPrelude.common + AppPrelude.moduleBundle + assetSymbols + entry, to: AppPrelude.fileName))
    }
    let output: URL = folder.appendingPathComponent("program")
    let options: [String] =
      [
        "-module-name", project.moduleName, "-swift-version", "5", "-enable-bare-slash-regex", "-gline-tables-only",
        "-use-ld=lld", "-o", output.path,
      ]
      + (isRelease
        ? ["-O", "-whole-module-optimization"] : ["-Onone", "-DDEBUG"] + (try incrementalOptions(for: inputs)))
      + (isScript ? [] : ["-parse-as-library"]) + (try overlayOptions(for: files))
      + (files.contains(where: \.importsGTK) ? try installation.gtkArguments() : [])
    let compiler: Process = .swiftc(options + inputs + installation.compilerArguments)
    (compiler.standardOutput, compiler.standardInput, compiler.currentDirectoryURL) = (
      FileHandle.standardError, FileHandle.nullDevice, folder
    )
    try compiler.run()
    compiler.waitUntilExit()
    guard compiler.terminationStatus == 0 else { throw BuildError("\(project.name) did not build") }
    // A copy that is running keeps its old file.
    guard rename(output.path, program.path) == 0 else {
      throw BuildError("\(program.path): \(String(cString: strerror(errno)))")
    }
  }

  /// Links rather than copies, so that an edited resource needs no build. Of two with one name, the first is kept.
  private func linkResources() throws {
    var wanted: [String: String] = [:]
    for (index, resource) in project.resources.enumerated()
    where ![project.name, AppIdentity.fileName].contains(resource.lastPathComponent) {
      let language: String = resource.deletingLastPathComponent().lastPathComponent
      var name: String = (language.hasSuffix(".lproj") ? language + "/" : "") + resource.lastPathComponent
      if resource.pathExtension == "xcassets", wanted[name] != nil { name = "\(index)-\(name)" }
      wanted[name] = wanted[name] ?? resource.path
    }
    let files: FileManager = .default
    let languages: Set<String> = Set(wanted.keys.filter { $0.contains("/") }.map { String($0.prefix { $0 != "/" }) })
    var present: [String] = try files.contentsOfDirectory(atPath: bundle.path)
    for name in present where name.hasSuffix(".lproj") {
      let path: String = bundle.appendingPathComponent(name).path
      if !languages.contains(name) || (try? files.destinationOfSymbolicLink(atPath: path)) != nil {
        try files.removeItem(atPath: path)
      }
    }
    for language in languages {
      try files.createDirectory(at: bundle.appendingPathComponent(language), withIntermediateDirectories: true)
      present += try files.contentsOfDirectory(atPath: bundle.appendingPathComponent(language).path).map {
        "\(language)/\($0)"
      }
    }
    for name in present {
      let link: String = bundle.appendingPathComponent(name).path
      guard let target = try? files.destinationOfSymbolicLink(atPath: link) else { continue }
      if wanted[name] == target { wanted[name] = nil } else { try files.removeItem(atPath: link) }
    }
    for (name, target) in wanted {
      try files.createSymbolicLink(atPath: bundle.appendingPathComponent(name).path, withDestinationPath: target)
    }
  }
}
